//! The home page, invitations, links to a friend and for a device, the privacy policy and the deletion of an account.

use axum::http::{HeaderMap, header};
use axum::response::Html;
use gomoku_protocol::{DeviceCode, DeviceLink, FriendCode, FriendLink, InviteCode, Leaderboard, Link};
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
const PRIVACY: [(&str, &str); 9] = [
    ("privacy-guest-title", "privacy-guest"),
    ("privacy-stored-title", "privacy-stored"),
    ("privacy-sync-title", "privacy-sync"),
    ("privacy-games-title", "privacy-games"),
    ("privacy-friends-title", "privacy-friends"),
    ("privacy-watching-title", "privacy-watching"),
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

/// The links that lead to one place in the app.
struct Destination {
    in_app: String,
    in_browser: String,
    /// A page that is only ever reached by scanning has no code of its own.
    to_scan: Option<String>,
}

impl Destination {
    /// The server's lobby, or one of its invitations.
    fn game(node: &Node, code: Option<InviteCode>) -> Self {
        let link = Link { server: node.address.clone(), code };
        let in_browser = code.map_or_else(|| "/play/".to_owned(), |code| format!("/play/#join={code}"));
        Self { in_app: link.for_app(), in_browser, to_scan: Some(link_to_scan(&link)) }
    }

    fn friend(node: &Node, code: FriendCode) -> Self {
        let link = FriendLink { server: node.address.clone(), code };
        Self { in_app: link.for_app(), in_browser: format!("/play/#friend={code}"), to_scan: Some(link.for_web()) }
    }

    fn device(node: &Node, code: DeviceCode) -> Self {
        let link = DeviceLink { server: node.address.clone(), code };
        Self { in_app: link.for_app(), in_browser: format!("/play/#device={code}"), to_scan: None }
    }
}

/// The ways into the app: buttons for this device, and a QR code for another.
fn way_in(words: &Words, destination: &Destination, browser: Browser) -> Markup {
    let picture = destination
        .to_scan
        .as_ref()
        .and_then(|link| QrCode::new(link).ok())
        .map(|code| code.render::<svg::Color>().build());
    let has_browser_app = browser_app::is_built_in();
    html! {
        div.ways {
            @if browser == Browser::WeChat {
                p role="alert" { (words.say("leave-wechat")) }
            }
            @if has_browser_app {
                a.button href=(destination.in_browser) { (words.say("play-in-browser")) }
            }
            @if browser != Browser::WeChat {
                a.button.lesser[has_browser_app] href=(destination.in_app) { (words.say("open")) }
            }
        }
        @if let Some(picture) = picture {
            div.qr role="img" aria-label=(words.say("scan")) { (PreEscaped(&picture[picture.find("<svg").unwrap_or(0)..])) }
        }
    }
}

fn way_to_game(words: &Words, node: &Node, code: Option<InviteCode>, browser: Browser) -> Markup {
    html! {
        (way_in(words, &Destination::game(node, code), browser))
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
            (way_to_game(words, node, None, browser))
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
            (way_to_game(words, node, Some(code), browser))
        }
    };
    page(words, "invited", &body)
}

pub fn friend(words: &Words, node: &Node, code: FriendCode, browser: Browser) -> Html<String> {
    personal_link(words, "befriend", "befriend-effect", &Destination::friend(node, code), browser)
}

pub fn device(words: &Words, node: &Node, code: DeviceCode, browser: Browser) -> Html<String> {
    personal_link(words, "add-device", "add-device-effect", &Destination::device(node, code), browser)
}

/// Says what a player's link does, by the ids of two messages, and leads into the app.
fn personal_link(
    words: &Words,
    title: &str,
    effect: &str,
    destination: &Destination,
    browser: Browser,
) -> Html<String> {
    let body = html! {
        section.single {
            (hosts())
            h1 { (words.say(title)) }
            p.quiet { (words.say(effect)) }
            (way_in(words, destination, browser))
        }
    };
    page(words, title, &body)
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
                p { (words.say_with(text, "quota", node.settings.sync_quota_mb.get())) }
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
