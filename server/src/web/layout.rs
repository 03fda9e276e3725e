//! What every page has around its content. `html!` escapes all that goes into it, so names stay text.

use axum::response::Html;
use maud::{DOCTYPE, Markup, html};

use crate::words::Words;

/// `title` is the id of a message.
pub fn page(words: &Words, title: &str, body: &Markup) -> Html<String> {
    document(words, &words.say(title), &html! {}, body)
}

pub fn document(words: &Words, title: &str, more_head: &Markup, body: &Markup) -> Html<String> {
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
