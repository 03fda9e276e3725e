//! The home page, invitations, the privacy policy and the deletion of an account.

use axum::http::{HeaderMap, header};
use axum::response::Html;
use gomoku_protocol::{InviteCode, Leaderboard, Link};
use maud::{Markup, PreEscaped, html};
use qrcode::QrCode;
use qrcode::render::svg;

use super::layout::page;
use super::{browser_app, leaderboard, pictures};
use crate::node::Node;
use crate::words::Words;

/// The levels whose animals welcome a visitor.
const HOSTS: [u8; 5] = [1, 4, 5, 7, 9];
/// The ids of each heading of the privacy policy, and of its text.
const PRIVACY: [(&str, &str); 6] = [
    ("privacy-guest-title", "privacy-guest"),
    ("privacy-stored-title", "privacy-stored"),
    ("privacy-games-title", "privacy-games"),
    ("privacy-events-title", "privacy-events"),
    ("privacy-address-title", "privacy-address"),
    ("privacy-deleting-title", "privacy-deleting"),
];

/// What a QR code leads to. A web page works on any phone, but only if it has a game to offer.
pub fn link_to_scan(link: &Link) -> String {
    if browser_app::is_built_in() { link.for_web() } else { link.for_app() }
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
        p.quiet.note { (words.say("or-enter")) br; b { (node.address.short()) } }
    }
}

fn hosts() -> Markup {
    html! { div.faces { @for level in HOSTS { (pictures::face(level)) } } }
}

/// The way into a game comes first, and then the leaderboard.
pub fn home(words: &Words, node: &Node, board: &Leaderboard, browser: Browser) -> Html<String> {
    let body = html! {
        section.welcome {
            (hosts())
            h1 { (words.say("play-here")) }
            p.quiet { (words.say_with("online", "count", node.online())) }
            (way_in(words, node, None, browser))
        }
        (leaderboard::section(words, board))
    };
    page(words, "play-here", &body)
}

pub fn invitation(words: &Words, node: &Node, code: InviteCode, browser: Browser) -> Html<String> {
    let body = html! {
        section.single {
            (hosts())
            h1 { (words.say("invited")) }
            p.code { (code) }
            (way_in(words, node, Some(code), browser))
        }
    };
    page(words, "invited", &body)
}

fn contact(words: &Words, node: &Node) -> Markup {
    html! { @if let Some(contact) = &node.settings.contact { p { (words.say_with("contact", "contact", contact)) } } }
}

pub fn privacy(words: &Words, node: &Node) -> Html<String> {
    let body = html! {
        section.prose {
            h1 { (words.say("privacy")) }
            @for (heading, text) in PRIVACY {
                h2 { (words.say(heading)) }
                p { (words.say(text)) }
            }
            (contact(words, node))
        }
    };
    page(words, "privacy", &body)
}

/// `result` is the id of the message that says how an attempt went.
pub fn deletion(words: &Words, node: &Node, result: Option<&str>) -> Html<String> {
    let body = html! {
        section.prose {
            h1 { (words.say("delete")) }
            @if let Some(result) = result { p role="alert" { (words.say(result)) } }
            p { (words.say("delete-how")) }
            p { (words.say("delete-effect")) }
            form method="post" action="/delete" {
                label { (words.say("recovery-code")) input name="code" required autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false"; }
                button.button.grave { (words.say("delete")) }
            }
            (contact(words, node))
        }
    };
    page(words, "delete", &body)
}
