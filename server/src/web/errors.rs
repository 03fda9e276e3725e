//! The pages that say what went wrong. Each names its cause and leads somewhere.

use axum::body::to_bytes;
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use maud::html;

use super::{Reader, layout, pictures};
use crate::words::Words;

/// Programs read these, and get their errors as plain text unless they ask for a page.
const FOR_PROGRAMS: [&str; 3] = ["/ws", "/healthz", "/metrics"];
/// The most bytes of a plain error that a page repeats.
const LONGEST_DETAIL: usize = 1024;
/// The most characters of an address that a page quotes. A link cannot put a message of its own on the page.
const LONGEST_QUOTE: usize = 24;
/// The level of the animal that brings the news, which is the owl.
const MESSENGER: u8 = 8;

/// Something that went wrong, in the reader's language.
pub struct ErrorPage {
    words: &'static Words,
    status: StatusCode,
    title: String,
    cause: String,
    /// What a library or the operating system said, in English.
    detail: String,
    /// The label and the address of the best place to go next, if that is not the home page.
    way_on: Option<(String, String)>,
}

impl ErrorPage {
    /// `title` is the id of a message.
    pub fn new(words: &'static Words, status: StatusCode, title: &str, cause: String) -> Self {
        Self { words, status, title: words.say(title), cause, detail: String::new(), way_on: None }
    }

    /// Both `title` and `cause` are ids of messages.
    pub fn not_found(words: &'static Words, title: &str, cause: &str) -> Self {
        Self::new(words, StatusCode::NOT_FOUND, title, words.say(cause))
    }

    /// For an error of which only the status is known.
    fn of_status(words: &'static Words, status: StatusCode) -> Self {
        let refused = |cause| Self::new(words, status, "error-refused", words.say(cause));
        match status {
            StatusCode::NOT_FOUND => Self::not_found(words, "error-not-found", "error-no-page"),
            StatusCode::FORBIDDEN => refused("error-forbidden"),
            StatusCode::METHOD_NOT_ALLOWED => refused("error-method"),
            StatusCode::PAYLOAD_TOO_LARGE => refused("error-too-large"),
            _ if status.is_client_error() => refused("error-unreadable"),
            _ => Self::new(words, status, "error-unavailable", words.say("error-database")).leading_to("try-again", ""),
        }
    }

    /// Adds a button. `label` is the id of a message.
    pub fn leading_to(self, label: &str, address: impl Into<String>) -> Self {
        Self { way_on: Some((self.words.say(label), address.into())), ..self }
    }
}

impl IntoResponse for ErrorPage {
    fn into_response(self) -> Response {
        let body = html! {
            section.single {
                (pictures::face(MESSENGER))
                h1 { (self.title) }
                p { (self.cause) }
                @if !self.detail.is_empty() { p.quiet.note lang="en" { (self.detail) } }
                div.ways {
                    @if let Some((label, address)) = &self.way_on { a.button href=(address) { (label) } }
                    a.button.lesser[self.way_on.is_some()] href="/" { (self.words.say("home")) }
                }
            }
        };
        (self.status, layout::document(self.words, &self.title, &html! {}, &body)).into_response()
    }
}

/// The start of some text from an address, for a message to quote.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

fn mentions_html(headers: &HeaderMap, name: HeaderName) -> bool {
    headers.get(name).and_then(|value| value.to_str().ok()).is_some_and(|value| value.contains("text/html"))
}

/// Makes a page of every error that is not one yet, such as those of the router and of axum's extractors.
pub async fn explain(Reader(words): Reader, request: Request, next: Next) -> Response {
    let wants_page = !FOR_PROGRAMS.contains(&request.uri().path()) || mentions_html(request.headers(), header::ACCEPT);
    let response = next.run(request).await;
    let is_error = response.status().is_client_error() || response.status().is_server_error();
    if !wants_page || !is_error || mentions_html(response.headers(), header::CONTENT_TYPE) {
        return response;
    }
    let (mut plain, body) = response.into_parts();
    let detail = to_bytes(body, LONGEST_DETAIL).await.unwrap_or_default();
    let detail = String::from_utf8_lossy(&detail).trim().to_owned();
    let mut page = ErrorPage { detail, ..ErrorPage::of_status(words, plain.status) }.into_response();
    plain.headers.remove(header::CONTENT_TYPE);
    plain.headers.remove(header::CONTENT_LENGTH);
    page.headers_mut().extend(plain.headers);
    page
}
