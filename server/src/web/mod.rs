//! The HTTP routes.

pub mod browser_app;
mod encoding;
mod errors;
mod event;
mod layout;
mod leaderboard;
mod pages;
mod pictures;
mod replay;

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::{DefaultBodyLimit, FromRequestParts, Path, Query, RawQuery, State, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Extension, Form, Router, middleware};
use browser_app::Download;
use errors::{ErrorPage, quote};
use gomoku_protocol::{LONGEST_REPLY, LONGEST_REQUEST, LONGEST_UPLOAD, Order, RecoveryCode, Refusal};
use gomoku_rules::RuleSet;
pub use pages::link_to_scan;
use serde::Deserialize;
use sha2::{Digest, Sha256};

use crate::gate::{Crowded, Origin};
use crate::node::Node;
use crate::services::{accounts, archive};
use crate::words::{self, Words};
use crate::writer::verdict;
use crate::{metrics, session};

type Shared = State<Arc<Node>>;

pub fn routes(node: Arc<Node>) -> Router {
    let style = ([(header::CONTENT_TYPE, "text/css")], include_str!("style.css"));
    Router::new()
        .route("/", get(home))
        .route("/join/{code}", get(invitation))
        .route("/friend/{code}", get(friend))
        .route("/device/{code}", get(device))
        .route("/play", get(async || Redirect::permanent("/play/")))
        .route("/play/", get(play))
        .route("/play/{file}", get(play))
        .route("/game/{token}", get(replay))
        .merge(event::routes())
        .route("/privacy", get(async |State(node): Shared, Reader(words)| pages::privacy(words, &node)))
        .route(
            "/delete",
            get(async |State(node): Shared, Reader(words)| pages::deletion(words, &node, None)).post(delete),
        )
        .route("/style.css", get(async move || style))
        .route("/healthz", get(health))
        .route("/metrics", get(report))
        .fallback(async || StatusCode::NOT_FOUND)
        .layer(middleware::map_response(harden))
        .route("/ws", get(socket))
        .layer(middleware::from_fn(errors::explain))
        .layer(DefaultBodyLimit::max(LONGEST_REQUEST))
        .with_state(node)
}

/// Most pages have no scripts, so none may run. The browser app and events' pages have policies of their own.
async fn harden(mut response: Response) -> Response {
    let policy = "default-src 'none'; style-src 'self'; img-src data:; form-action 'self'; frame-ancestors 'none'";
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::VARY, "Accept-Language, User-Agent"),
        (header::CONNECTION, "close"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// The words for whoever is reading.
struct Reader(&'static Words);

impl<S: Sync> FromRequestParts<S> for Reader {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Self::Rejection> {
        let languages = parts.headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        Ok(Self(words::best_for(languages.unwrap_or_default())))
    }
}

impl FromRequestParts<Arc<Node>> for Origin {
    type Rejection = (StatusCode, &'static str);

    async fn from_request_parts(parts: &mut Parts, node: &Arc<Node>) -> Result<Self, Self::Rejection> {
        let ip = if node.settings.behind_proxy {
            // Only the last entry is the proxy's own word.
            let last = parts.headers.get_all("x-forwarded-for").iter().next_back();
            let entry = last.and_then(|value| value.to_str().ok()?.rsplit(',').next()).unwrap_or_default().trim();
            entry.parse::<IpAddr>().or_else(|_| entry.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
        } else {
            parts.extensions.get().map(SocketAddr::ip)
        };
        ip.map(Self::from).ok_or_else(|| {
            let complaint = "the proxy sent no address in X-Forwarded-For, which --behind-proxy needs";
            tracing::error!("{complaint}");
            (StatusCode::BAD_REQUEST, complaint)
        })
    }
}

async fn socket(State(node): Shared, origin: Origin, upgrade: WebSocketUpgrade) -> Response {
    if !node.health.is_healthy() {
        return UNAVAILABLE.into_response();
    }
    let pass = match node.limits.sockets.admit(origin) {
        Ok(pass) => pass,
        Err(crowded) => {
            node.metrics.refusals.inc();
            return match crowded {
                Crowded::Server => (StatusCode::SERVICE_UNAVAILABLE, "the server is full"),
                Crowded::Address => (StatusCode::TOO_MANY_REQUESTS, "too many connections from this address"),
            }
            .into_response();
        }
    };
    // Somewhat more than an upload is read, so that the usual excess gets an orderly refusal.
    let longest = LONGEST_UPLOAD + 4 * LONGEST_REQUEST;
    let upgrade = upgrade.max_message_size(longest).max_frame_size(longest);
    upgrade
        .read_buffer_size(512)
        .write_buffer_size(4096)
        .max_write_buffer_size(LONGEST_REPLY + (64 << 10))
        .on_upgrade(move |socket| session::run(node, socket, origin, pass))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Selection {
    rule: RuleSet,
    order: Order,
}

const UNAVAILABLE: (StatusCode, &str) = (StatusCode::SERVICE_UNAVAILABLE, "the database is unavailable\n");

async fn home(
    State(node): Shared,
    Reader(words): Reader,
    chosen: Result<Query<Selection>, QueryRejection>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Response {
    let Ok(Query(chosen)) = chosen else {
        let cause = words.say_with("no-leaderboard", "text", quote(&query.unwrap_or_default()));
        return ErrorPage::new(words, StatusCode::BAD_REQUEST, "error-not-found", cause).into_response();
    };
    match node.leaderboards.read(&node.db, chosen.rule, chosen.order, None).await {
        Ok(board) => pages::home(words, &node, &board, pages::Browser::of(&headers)).into_response(),
        Err(_) => UNAVAILABLE.into_response(),
    }
}

/// Says nothing of whether the invitation exists, so it is no way to guess one.
async fn invitation(
    State(node): Shared,
    Reader(words): Reader,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Response {
    if let Ok(code) = code.parse() {
        return pages::invitation(words, &node, code, pages::Browser::of(&headers)).into_response();
    }
    let cause = words.say_with("bad-invitation", "text", quote(&code));
    let mut page = ErrorPage::new(words, StatusCode::NOT_FOUND, "error-invitation", cause);
    if browser_app::is_built_in() {
        page = page.leading_to("play-online", "/play/#/online");
    }
    page.into_response()
}

/// Says nothing of whose code it is, or whether it is anybody's.
async fn friend(State(node): Shared, Reader(words): Reader, Path(code): Path<String>, headers: HeaderMap) -> Response {
    if let Ok(code) = code.parse() {
        return pages::friend(words, &node, code, pages::Browser::of(&headers)).into_response();
    }
    let cause = words.say_with("bad-friend-code", "text", quote(&code));
    ErrorPage::new(words, StatusCode::NOT_FOUND, "error-invitation", cause).into_response()
}

/// Says nothing of whose code it is, or whether it still works.
async fn device(State(node): Shared, Reader(words): Reader, Path(code): Path<String>, headers: HeaderMap) -> Response {
    if let Ok(code) = code.parse() {
        return pages::device(words, &node, code, pages::Browser::of(&headers)).into_response();
    }
    let cause = words.say_with("bad-device-code", "text", quote(&code));
    ErrorPage::new(words, StatusCode::NOT_FOUND, "error-not-found", cause).into_response()
}

async fn play(
    Reader(words): Reader,
    file: Option<Path<String>>,
    Extension(download): Extension<Download>,
    headers: HeaderMap,
) -> Response {
    match browser_app::file(file.as_ref().map_or(browser_app::INDEX, |name| name), &headers, &download) {
        Some(response) => response,
        None if browser_app::is_built_in() => StatusCode::NOT_FOUND.into_response(),
        None => ErrorPage::not_found(words, "play-in-browser", "no-browser-app").into_response(),
    }
}

#[derive(Deserialize)]
struct Moment {
    /// How many moves to show.
    #[serde(rename = "move")]
    plies: Option<String>,
}

async fn replay(
    State(node): Shared,
    Reader(words): Reader,
    Path(token): Path<String>,
    Query(Moment { plies }): Query<Moment>,
) -> Response {
    let past = match verdict(archive::past_game(&node.db, &token, &node.key).await) {
        Ok(Ok(past)) => past,
        Ok(Err(_)) => return ErrorPage::not_found(words, "error-not-found", "no-game").into_response(),
        Err(_) => return UNAVAILABLE.into_response(),
    };
    if let Ok(plies) = plies.as_deref().map(str::parse).transpose() {
        return replay::page(words, &past, plies).into_response();
    }
    let cause = words.say_with("bad-move", "text", quote(&plies.unwrap_or_default()));
    let page = ErrorPage::new(words, StatusCode::BAD_REQUEST, "error-not-found", cause);
    page.leading_to("see-game", format!("/game/{token}")).into_response()
}

#[derive(Deserialize)]
struct Deletion {
    code: String,
}

async fn delete(
    State(node): Shared,
    Reader(words): Reader,
    origin: Origin,
    Form(form): Form<Deletion>,
) -> Result<(StatusCode, Html<String>), (StatusCode, &'static str)> {
    let allowed = node.limits.guess_on_web(origin);
    let verdict = match allowed.and_then(|()| form.code.parse::<RecoveryCode>().map_err(|_| Refusal::UnknownCode)) {
        Ok(code) => {
            let deleted = node.writer.submit(None, move |tx| {
                Box::pin(async move {
                    let player = accounts::with_recovery_code(tx, code).await?;
                    accounts::delete(tx, player).await
                })
            });
            deleted.await.map_err(|_| UNAVAILABLE)?
        }
        Err(reason) => Err(reason),
    };
    let (status, message) = match verdict {
        Ok(()) => (StatusCode::OK, "deleted"),
        Err(Refusal::TooManyGuesses) => (StatusCode::TOO_MANY_REQUESTS, "too-many"),
        Err(_) => (StatusCode::NOT_FOUND, "wrong-code"),
    };
    Ok((status, pages::deletion(words, &node, Some(message))))
}

async fn health(State(node): Shared) -> (StatusCode, &'static str) {
    if node.health.is_healthy() { (StatusCode::OK, "ok\n") } else { UNAVAILABLE }
}

/// For this computer, and for whoever has the token. What comes through a proxy on this computer does not count.
async fn report(State(node): Shared, Extension(peer): Extension<SocketAddr>, headers: HeaderMap) -> Response {
    let is_forwarded =
        ["x-forwarded-for", "x-real-ip", "forwarded", "via"].into_iter().any(|name| headers.contains_key(name));
    let shown = headers.get(header::AUTHORIZATION).and_then(|value| value.as_bytes().strip_prefix(b"Bearer "));
    // Hashes are compared, so that the time taken says nothing of the token.
    let tokens = shown.zip(node.settings.metrics_token.as_ref());
    let has_token = tokens.is_some_and(|(shown, token)| Sha256::digest(shown) == Sha256::digest(token));
    if !has_token && (is_forwarded || !peer.ip().to_canonical().is_loopback()) {
        return (StatusCode::FORBIDDEN, "metrics are for the server's own computer, or need its --metrics-token\n")
            .into_response();
    }
    (
        [(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")],
        metrics::report(&node.metrics, node.limits.sockets.len(), node.online()),
    )
        .into_response()
}
