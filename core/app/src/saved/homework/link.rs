//! Homework as it passes between a teacher and a pupil, in a link or a file.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gomoku_protocol::event_name;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::{Assignment, Results};
use crate::saved::{self, Format};

/// What comes before a message in a link.
const MARK: &str = "#homework=";
/// In bytes. It is room for the results of five thousand pupils.
const LONGEST_TEXT: usize = 8 << 20;
/// A pupil keeps the marks of problems that their teacher has since replaced, so there can be more than a set holds.
const MOST_MARKS: usize = 10 * Assignment::MOST_PROBLEMS;
/// How many characters of the words before an unreadable link are quoted to identify it.
const LONGEST_QUOTE: usize = 60;

/// What a link or a file carries, as JSON in Base64 after a `#`, so that no server is ever sent it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Message {
    Set(Assignment),
    Results(Results),
}

#[derive(Serialize, Deserialize)]
struct Envelope {
    message: Message,
}

impl Format for Envelope {
    const VERSION: u32 = 1;

    fn flaw(&self) -> Option<&'static str> {
        let is_sound = match &self.message {
            Message::Set(set) => set.is_sound(),
            Message::Results(results) => event_name(&results.name).is_ok() && results.marks.len() <= MOST_MARKS,
        };
        (!is_sound).then_some("its name or one of its problems is not valid")
    }
}

impl Message {
    /// With the address of a browser app, the link opens there. Without one, it opens in the installed app.
    pub fn link(self, browser_app: Option<&str>) -> String {
        let digits = URL_SAFE_NO_PAD.encode(saved::encode(&Envelope { message: self }));
        format!("{}{MARK}{digits}", browser_app.unwrap_or("gomoku://join"))
    }

    pub fn is_in(text: &[u8]) -> bool {
        text.len() <= LONGEST_TEXT && text.windows(MARK.len()).any(|window| window == MARK.as_bytes())
    }

    /// Reads every link in a text. One that is cut short, damaged or from a newer app gives whatever identifies it: the
    /// name or the title in it, or else the words before it, which may be none.
    pub fn all_in(text: &[u8]) -> Vec<Result<Self, String>> {
        let text = String::from_utf8_lossy(text);
        let mut parts = text.split(MARK);
        let mut before_link = parts.next().unwrap_or_default();
        let mut found = Vec::new();
        for part in parts {
            let bytes = decode_digits(part);
            if let Some((message, length)) = first_message(&bytes) {
                found.push(Ok(message));
                before_link = skip_digits(part, (length * 4).div_ceil(3));
            } else {
                found.push(Err(name_in(&bytes).unwrap_or_else(|| quote(before_link))));
                before_link = part.trim_start_matches(is_digit);
            }
        }
        found
    }
}

/// Whether it is one of the 64 digits of Base64 as links have it.
const fn is_digit(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_')
}

/// Decodes the Base64 that `text` begins with. Mail breaks a long link into lines and may quote each with `>`, and a
/// one-line field joins the next message to its end, so the result can go on past the end of the link.
fn decode_digits(text: &str) -> Vec<u8> {
    let unwrapped = text.chars().filter(|&character| !character.is_whitespace() && character != '>');
    let mut digits: String = unwrapped.take_while(|&character| is_digit(character)).collect();
    while !digits.len().is_multiple_of(4) {
        digits.push('A');
    }
    URL_SAFE_NO_PAD.decode(digits).unwrap_or_default()
}

fn skip_digits(text: &str, count: usize) -> &str {
    text.match_indices(is_digit).nth(count - 1).map_or("", |(last, _)| &text[last + 1..])
}

/// The message that `bytes` begin with, and its length with the line break that ends it.
fn first_message(bytes: &[u8]) -> Option<(Message, usize)> {
    let mut values = serde_json::Deserializer::from_slice(bytes).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    let end = values.byte_offset();
    let envelope: Envelope = saved::decode(&bytes[..end]).ok()?;
    Some((envelope.message, end + 1))
}

/// The pupil's name or the set's title, if that much of the message has come.
fn name_in(bytes: &[u8]) -> Option<String> {
    let json = String::from_utf8_lossy(bytes);
    let (_, rest) = json.split_once(r#""name":"#).or_else(|| json.split_once(r#""title":"#))?;
    let name: String = serde_json::Deserializer::from_str(rest).into_iter().next()?.ok()?;
    event_name(&name).ok()
}

/// The first words of the last line of `text`, which ends with the address of a link.
fn quote(text: &str) -> String {
    let (before_address, _) = text.rsplit_once("://").unwrap_or_default();
    let words = before_address.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    let line = words.rsplit('\n').next().unwrap_or_default().trim();
    line.chars().filter(|character| !character.is_control()).take(LONGEST_QUOTE).collect()
}
