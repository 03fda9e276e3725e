//! The web pages. `html!` escapes all that goes into it, so names stay text.

use axum::http::{HeaderMap, header};
use axum::response::Html;
use gomoku_protocol::{InviteCode, Leaderboard, Link, Order};
use gomoku_rules::RuleSet;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use qrcode::QrCode;
use qrcode::render::svg;

use super::browser_app;
use crate::node::Node;
use crate::words::Words;

const COLUMNS: [&str; 6] =
    ["column-player", "column-rating", "column-wins", "column-losses", "column-streak", "column-best-streak"];

/// `title` is the id of a message.
pub(super) fn page(words: &Words, title: &str, body: &Markup) -> Html<String> {
    document(words, &words.say(title), &html! {}, body)
}

pub(super) fn document(words: &Words, title: &str, more_head: &Markup, body: &Markup) -> Html<String> {
    let page = html! {
        (DOCTYPE)
        html lang=(words.tag) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · " (words.say("app")) }
                link rel="icon" href="data:,";
                link rel="stylesheet" href="/style.css";
                (more_head)
            }
            body {
                header { a href="/" { span.stone.black {} span.stone.white {} (words.say("app")) } }
                main { (body) }
                footer { a href="/privacy" { (words.say("privacy")) } a href="/delete" { (words.say("delete")) } }
            }
        }
    };
    Html(page.into_string())
}

/// What a QR code leads to. A web page works on any phone, but only if it has a game to offer.
pub fn link_to_scan(link: &Link) -> String {
    if browser_app::is_built_in() { link.for_web() } else { link.for_app() }
}

/// A page with one thing to say. Both arguments are ids of messages.
pub fn notice(words: &Words, title: &str, text: &str) -> Html<String> {
    page(words, title, &html! { section.wide { h1 { (words.say(title)) } p { (words.say(text)) } } })
}

/// What a page is being read in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Browser {
    /// It opens no `gomoku://` link, allows no download, and has storage of its own.
    WeChat,
    Other,
}

impl Browser {
    pub fn of(request: &HeaderMap) -> Self {
        let agent = request.get(header::USER_AGENT).map(|value| String::from_utf8_lossy(value.as_bytes()));
        if agent.is_some_and(|agent| agent.contains("MicroMessenger")) { Self::WeChat } else { Self::Other }
    }
}

/// The ways into the app: buttons for this device, and a QR code for another.
fn way_in(words: &Words, node: &Node, code: Option<InviteCode>, browser: Browser) -> Markup {
    let link = Link { server: node.address.clone(), code };
    let picture = QrCode::new(link_to_scan(&link)).map(|code| code.render::<svg::Color>().build()).unwrap_or_default();
    let has_browser_app = browser_app::is_built_in();
    html! {
        div.ways {
            @if browser == Browser::WeChat {
                p role="alert" { (words.say("leave-wechat")) }
            }
            @if has_browser_app {
                a.button href={ "/play/" @if let Some(code) = code { "#join=" (code) } } { (words.say("play-in-browser")) }
            }
            @if browser != Browser::WeChat {
                a.button.lesser[has_browser_app] href=(link.for_app()) { (words.say("open")) }
            }
        }
        div.qr role="img" aria-label=(words.say("scan")) { (PreEscaped(&picture[picture.find("<svg").unwrap_or(0)..])) }
        p.quiet { (words.say("or-enter")) br; b { (node.address.short()) } }
    }
}

pub fn leaderboard(words: &Words, node: &Node, board: &Leaderboard, browser: Browser) -> Html<String> {
    let tab = |label: &str, rule: RuleSet, order: Order| {
        let href = format!("/?rule={rule}&order={}", if order == Order::Rating { "rating" } else { "streak" });
        html! { a href=(href) aria-current=[((rule, order) == (board.rule, board.order)).then_some("page")] { (words.say(label)) } }
    };
    let body = html! {
        section.wide {
            h1 { (words.say("leaderboard")) }
            div.tabs {
                nav aria-label=(words.say("rules")) { @for rule in RuleSet::ALL { (tab(&rule.to_string(), rule, board.order)) } }
                nav aria-label=(words.say("order")) { (tab("column-rating", board.rule, Order::Rating)) (tab("column-streak", board.rule, Order::Streak)) }
            }
            @if board.rows.is_empty() {
                p.quiet { (words.say("empty")) }
            } @else {
                table {
                    thead { tr { th { "#" } @for column in COLUMNS { th { (words.say(column)) } } } }
                    tbody {
                        @for row in &board.rows {
                            @let record = row.standing;
                            tr {
                                td { (row.rank) }
                                td { bdi { (row.name) } }
                                td { b { (record.rating) } @if record.provisional { "?" } }
                                @for count in [record.wins, record.losses, record.streak, record.best_streak] { td { (count) } }
                            }
                        }
                    }
                }
                @if board.rows.iter().any(|row| row.standing.provisional) { p.quiet { (words.say("provisional")) } }
            }
        }
        section.join {
            h2 { (words.say("play-here")) }
            p.quiet { (words.say_with("online", "count", node.online())) }
            (way_in(words, node, None, browser))
        }
    };
    page(words, "leaderboard", &body)
}

pub fn invitation(words: &Words, node: &Node, code: InviteCode, browser: Browser) -> Html<String> {
    let ways = way_in(words, node, Some(code), browser);
    let body = html! { section.join { h1 { (words.say("invited")) } p.code { (code) } (ways) } };
    page(words, "invited", &body)
}

fn contact(words: &Words, node: &Node) -> Markup {
    html! { @if let Some(contact) = &node.settings.contact { p { (words.say_with("contact", "contact", contact)) } } }
}

pub fn privacy(words: &Words, node: &Node) -> Html<String> {
    let body = html! {
        section.wide {
            h1 { (words.say("privacy")) }
            @for id in ["privacy-guest", "privacy-stored", "privacy-games", "privacy-events", "privacy-address", "privacy-deleting"] { p { (words.say(id)) } }
            (contact(words, node))
        }
    };
    page(words, "privacy", &body)
}

/// `result` is the id of the message that says how an attempt went.
pub fn deletion(words: &Words, node: &Node, result: Option<&str>) -> Html<String> {
    let body = html! {
        section.wide {
            h1 { (words.say("delete")) }
            @if let Some(result) = result { p role="alert" { (words.say(result)) } }
            p { (words.say("delete-how")) }
            p { (words.say("delete-effect")) }
            form method="post" action="/delete" {
                label { (words.say("recovery-code")) input name="code" required autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false"; }
                button.button { (words.say("delete")) }
            }
            (contact(words, node))
        }
    };
    page(words, "delete", &body)
}
