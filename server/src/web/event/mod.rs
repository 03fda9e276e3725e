//! An event's public pages and files. Each is made once for a version of the event, however many are watching.

mod document;
mod exports;
mod live;
mod printing;
mod tables;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use document::Document;
use gomoku_protocol::Refusal;
use maud::{Markup, html};
use moka::future::Cache;
use tokio::time::{Instant, sleep, timeout_at};

use super::errors::ErrorPage;
use super::{Reader, Shared, UNAVAILABLE, layout};
use crate::clock::unix_ms;
use crate::db::{Failure, Outcome};
use crate::node::Node;
use crate::services::events::Published;
use crate::topics::Topic;
use crate::words::Words;

const CACHED_BYTES: u64 = 32 << 20;
/// How far a page may lag behind its event.
const LAG: Duration = Duration::from_secs(1);
/// How long a request for a page that has not changed may wait for it to.
const LONGEST_WAIT: Duration = Duration::from_secs(8);

/// One of an event's pages or files.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    /// With the pairings of a round, or else of the latest.
    Overview(Option<usize>),
    Game {
        round: usize,
        board: usize,
    },
    Pairings,
    Slips,
    Table,
    Json,
    Csv,
    Sgf,
}

impl Part {
    /// `rest` is what follows the event's address.
    fn at(rest: &str) -> Option<Self> {
        Some(match rest.trim_end_matches('/').split('/').collect::<Vec<_>>()[..] {
            [".json"] => Self::Json,
            [".csv"] => Self::Csv,
            [".sgf"] => Self::Sgf,
            [""] => Self::Overview(None),
            ["", "pairings"] => Self::Pairings,
            ["", "slips"] => Self::Slips,
            ["", "table"] => Self::Table,
            ["", round] => Self::Overview(Some(round.parse().ok()?)),
            ["", round, board] => Self::Game { round: round.parse().ok()?, board: board.parse().ok()? },
            _ => return None,
        })
    }
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    address: String,
    version: i64,
    part: Part,
    language: &'static str,
}

#[derive(Clone)]
struct Caches {
    /// By address, so that the database is asked about an event once in [`LAG`].
    events: Cache<String, Arc<Published>>,
    documents: Cache<Key, Document>,
    /// A game changes while its event does not, so its page lasts only for [`LAG`].
    games: Cache<Key, Document>,
}

pub fn routes() -> Router<Arc<Node>> {
    let documents = |life| {
        let builder = Cache::builder().weigher(|_: &Key, document: &Document| document.weight());
        builder.max_capacity(CACHED_BYTES).time_to_live(life).build()
    };
    let caches = Caches {
        events: Cache::builder().time_to_live(LAG).build(),
        documents: documents(Duration::from_secs(30)),
        games: documents(LAG),
    };
    let file =
        |kind: &'static str, contents: &'static str| get(async move || ([(header::CONTENT_TYPE, kind)], contents));
    Router::new()
        .route("/event/{*path}", get(serve))
        .route("/follow.js", file("text/javascript", include_str!("../../../../web/src/follow.js")))
        .route("/projector.js", file("text/javascript", include_str!("../../../../web/src/projector.js")))
        .route("/event.css", file("text/css", concat!(include_str!("event.css"), include_str!("projector.css"))))
        .layer(Extension(caches))
}

/// A reader who has the present version and sends `Prefer: wait` is answered when there is another.
async fn serve(
    State(node): Shared,
    Reader(words): Reader,
    Extension(caches): Extension<Caches>,
    Path(path): Path<String>,
    headers: HeaderMap,
) -> Response {
    let (address, rest) = path.split_at(path.find(['/', '.']).unwrap_or(path.len()));
    let part = Part::at(rest);
    let answer = || answer(&node, words, &caches, address, part, &headers);
    // A game's page changes with the time, since it may be shown late.
    let will_wait = matches!(part, Some(Part::Overview(_)))
        && headers.get("prefer").is_some_and(|preference| preference.as_bytes().starts_with(b"wait"));
    let response = answer().await;
    if !will_wait || response.status() != StatusCode::NOT_MODIFIED {
        return response;
    }
    let Ok(published) = public_event(&node, &caches, address, part).await else { return answer().await };
    let mut listener = node.hub.listen(Topic::Event(published.id));
    let until = Instant::now() + LONGEST_WAIT;
    loop {
        // After this, nothing is cached from before the listening began, or from before the latest news.
        sleep(LAG).await;
        let response = answer().await;
        if response.status() != StatusCode::NOT_MODIFIED || timeout_at(until, listener.changed()).await != Ok(true) {
            return response;
        }
    }
}

async fn answer(
    node: &Node,
    words: &'static Words,
    caches: &Caches,
    address: &str,
    part: Option<Part>,
    headers: &HeaderMap,
) -> Response {
    let published = match public_event(node, caches, address, part).await {
        Ok(published) => published,
        Err(failure) => return failed(&failure, ErrorPage::not_found(words, "error-not-found", "no-event")),
    };
    let no_such_part = ErrorPage::not_found(words, "error-not-found", "no-event-part")
        .leading_to("see-event", format!("/event/{address}"));
    let Some(part) = part else { return no_such_part.into_response() };
    match cached_document(node, words, caches, &published, part).await {
        Ok(document) => document.answer(headers),
        Err(failure) => failed(&failure, no_such_part),
    }
}

/// `refusal` is the page for anything but a fault of the database.
fn failed(failure: &Failure, refusal: ErrorPage) -> Response {
    if matches!(failure, Failure::Refused(_)) { refusal.into_response() } else { UNAVAILABLE.into_response() }
}

async fn public_event(
    node: &Node,
    caches: &Caches,
    address: &str,
    part: Option<Part>,
) -> Result<Arc<Published>, Arc<Failure>> {
    let reading = node.events.at_address(&node.db, address.to_owned());
    // A program that has just changed an event expects to read the change, which costs one look at its version.
    let published = if part == Some(Part::Json) {
        reading.await?
    } else {
        caches.events.try_get_with_by_ref(address, reading).await?
    };
    if published.is_public(unix_ms()) { Ok(published) } else { Err(Arc::new(Refusal::UnknownEvent.into())) }
}

async fn cached_document(
    node: &Node,
    words: &'static Words,
    caches: &Caches,
    published: &Published,
    part: Part,
) -> Result<Document, Arc<Failure>> {
    let key = Key { address: published.address.clone(), version: published.version, part, language: words.tag };
    let cache = if matches!(part, Part::Game { .. }) { &caches.games } else { &caches.documents };
    cache.try_get_with(key, make(node, words, published, part)).await
}

async fn make(node: &Node, words: &Words, published: &Published, part: Part) -> Outcome<Document> {
    let body = match part {
        Part::Json => return Ok(Document::new("application/json", exports::json(published))),
        Part::Csv => return Ok(Document::new("text/csv; charset=utf-8", exports::csv(words, published))),
        Part::Sgf => {
            return Ok(Document::new("application/x-go-sgf; charset=utf-8", exports::sgf(node, published).await?));
        }
        Part::Overview(round) => live::overview(words, published, round.unwrap_or(published.event.rounds.len()))?,
        Part::Game { round, board } => live::game(node, words, published, round, board).await?,
        Part::Pairings => printing::pairings(words, published),
        Part::Slips => printing::slips(words, published),
        Part::Table => printing::table(words, published),
    };
    let is_live = matches!(part, Part::Overview(_) | Part::Game { .. });
    let head: Markup = html! {
        link rel="stylesheet" href="/event.css";
        @if is_live { script type="module" src="/follow.js" {} }
    };
    let Html(page) = layout::document(words, &published.event.plan.name, &head, &body);
    Ok(Document::new("text/html; charset=utf-8", page))
}
