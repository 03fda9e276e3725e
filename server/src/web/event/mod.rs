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

use super::{Reader, Shared, UNAVAILABLE, pages};
use crate::node::Node;
use crate::store::{Failure, Outcome, Published};
use crate::words::Words;

const CACHED_BYTES: u64 = 32 << 20;
/// How far a page may lag behind its event.
const LAG: Duration = Duration::from_secs(1);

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
    let script = ([(header::CONTENT_TYPE, "text/javascript")], include_str!("../../../../web/src/follow.js"));
    let style = ([(header::CONTENT_TYPE, "text/css")], include_str!("event.css"));
    Router::new()
        .route("/event/{*path}", get(serve))
        .route("/follow.js", get(async move || script))
        .route("/event.css", get(async move || style))
        .layer(Extension(caches))
}

async fn serve(
    State(node): Shared,
    Reader(words): Reader,
    Extension(caches): Extension<Caches>,
    Path(path): Path<String>,
    headers: HeaderMap,
) -> Response {
    match find(&node, words, &caches, &path).await {
        Ok(document) => document.answer(&headers),
        Err(failure) if matches!(*failure, Failure::Refused(_)) => {
            (StatusCode::NOT_FOUND, pages::notice(words, "event", "no-event")).into_response()
        }
        Err(_) => UNAVAILABLE.into_response(),
    }
}

async fn find(node: &Node, words: &'static Words, caches: &Caches, path: &str) -> Result<Document, Arc<Failure>> {
    let not_found = || Arc::new(Failure::from(Refusal::UnknownEvent));
    let (address, rest) = path.split_at(path.find(['/', '.']).unwrap_or(path.len()));
    let part = Part::at(rest).ok_or_else(not_found)?;
    let reading = node.store.event_at(address.to_owned());
    // A program that has just changed an event expects to read the change, which costs one look at its version.
    let published =
        if part == Part::Json { reading.await? } else { caches.events.try_get_with_by_ref(address, reading).await? };
    if !published.is_public() {
        return Err(not_found());
    }
    let key = Key { address: address.to_owned(), version: published.version, part, language: words.tag };
    let cache = if matches!(part, Part::Game { .. }) { &caches.games } else { &caches.documents };
    cache.try_get_with(key, make(node, words, &published, part)).await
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
        @if is_live { script defer src="/follow.js" {} }
    };
    let Html(page) = pages::document(words, &published.event.plan.name, &head, &body);
    Ok(Document::new("text/html; charset=utf-8", page))
}
