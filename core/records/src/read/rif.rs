//! The XML in which the Renju International Federation publishes games.

use std::collections::BTreeMap;

use gomoku_rules::Stone;
use xmlparser::{ElementEnd, Token, Tokenizer};

use super::{add_game, names, text};
use crate::error::quote;
use crate::tree::Builder;
use crate::{Cause, Ending, Error, Info, Place, Record};

pub fn is(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<move>")
}

/// The attributes of a start tag that are of use.
#[derive(Default)]
struct Tag<'a> {
    element: &'a str,
    attributes: BTreeMap<&'a str, &'a str>,
}

impl<'a> Tag<'a> {
    fn get(&self, name: &str) -> &'a str {
        self.attributes.get(name).copied().unwrap_or_default()
    }
}

/// Players, tournaments and rules, by element and id. They come before the games that refer to them.
type Directory<'a> = BTreeMap<(&'a str, &'a str), String>;

pub fn read(xml: &str) -> Result<Vec<Record>, Error> {
    let mut games = Vec::new();
    let mut directory = Directory::new();
    let mut tag = Tag::default();
    let mut game: Option<(Info, Builder)> = None;
    for token in Tokenizer::from(xml.trim_start()) {
        let token = token.map_err(|error| {
            let line = error.pos().row as usize;
            Cause::Unexpected(quote(xml.trim_start().lines().nth(line - 1).unwrap_or_default())).at(Place::Line(line))
        })?;
        match token {
            Token::ElementStart { local, .. } => tag = Tag { element: local.as_str(), ..Tag::default() },
            Token::Attribute { local, value, .. } => {
                tag.attributes.insert(local.as_str(), value.as_str());
            }
            Token::ElementEnd { end: ElementEnd::Close(_, local), .. } => {
                tag = Tag::default();
                if let Some((info, builder)) = game.take_if(|_| local == "game") {
                    add_game(&mut games, Record { info, tree: builder.finish() })?;
                }
            }
            Token::ElementEnd { end, .. } => match tag.element {
                "game" if end == ElementEnd::Open => game = Some((info(&tag, &directory), Builder::new())),
                "player" | "tournament" | "rule" => {
                    let name: String =
                        tag.get("name").chars().chain([' ']).chain(tag.get("surname").chars()).take(200).collect();
                    directory.insert((tag.element, tag.get("id")), unescape(name.trim()));
                }
                _ => {}
            },
            Token::Text { text } if tag.element == "move" => {
                if let Some((_, builder)) = &mut game {
                    text::play_all(&text, Stone::Black, builder).map_err(|error| error.after_games(games.len()))?;
                }
            }
            _ => {}
        }
    }
    if game.is_some() { Err(Error::from(Cause::Truncated).after_games(games.len())) } else { Ok(games) }
}

fn info(game: &Tag, directory: &Directory) -> Info {
    let name = |element, attribute| directory.get(&(element, game.get(attribute))).cloned().unwrap_or_default();
    let rule = name("rule", "rule");
    Info {
        black: name("player", "black"),
        white: name("player", "white"),
        event: name("tournament", "tournament"),
        result: match game.get("bresult") {
            "1" => Some(Ending::won_by(Stone::Black)),
            "0" => Some(Ending::won_by(Stone::White)),
            "0.5" => Some(Ending::DRAW),
            _ => None,
        },
        rule: names::rule(&rule),
        procedure: names::procedure(&rule).unwrap_or_default(),
        ..Info::default()
    }
}

fn unescape(text: &str) -> String {
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&#039;", "'"), ("&amp;", "&")];
    entities.into_iter().fold(text.to_owned(), |text, (entity, character)| text.replace(entity, character))
}
