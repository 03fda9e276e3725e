//! The page of a finished game, which is stepped through by links.

use axum::response::Html;
use chrono::DateTime;
use gomoku_protocol::{Ending, PastGame, Reason};
use gomoku_rules::Stone;
use maud::html;

use super::{layout, pictures};
use crate::words::Words;

fn result(words: &Words, Ending { winner, reason }: Ending) -> String {
    let verdict = match winner {
        Some(Stone::Black) => "black-won",
        Some(Stone::White) => "white-won",
        None => "drawn",
    };
    let why = match reason {
        Reason::Five => "by-five",
        Reason::Forbidden => "by-forbidden",
        Reason::Time => "by-time",
        Reason::Resignation => "by-resignation",
        Reason::Agreement | Reason::FullBoard | Reason::TwoPasses | Reason::Void => return words.say(verdict),
    };
    format!("{} · {}", words.say(verdict), words.say(why))
}

/// Shows the position after `plies` moves, or else the last.
pub fn page(words: &Words, PastGame { started, game, .. }: &PastGame, plies: Option<usize>) -> Html<String> {
    let whole = game.contest().game().clone();
    let length = whole.moves().len();
    let shown = plies.unwrap_or(length).min(length);
    let place = words.say_with("move-number", "number", shown);
    let steps = [
        ("first", "«", 0),
        ("previous", "‹", shown.saturating_sub(1)),
        ("next", "›", length.min(shown + 1)),
        ("last", "»", length),
    ];
    // In an event, a banned player has no name either.
    let nameless = if game.event.is_some() { "removed-player" } else { "no-name" };
    let body = html! {
        section.position {
            (pictures::board(&whole.until(shown), &place))
            nav.steps aria-label=(place) {
                @for (name, sign, to) in steps {
                    a.button.lesser href={ "?move=" (to) } aria-label=(words.say(name)) { (sign) }
                }
            }
        }
        section.facts {
            h1 { @if let Some(ending) = game.ending { (result(words, ending)) } }
            @for (stone, colour) in [(Stone::Black, "black"), (Stone::White, "white")] {
                @let player = game.player(stone);
                p.seat {
                    span class={ "stone " (colour) } role="img" aria-label=(words.say(colour)) {}
                    @if player.name.is_empty() { (words.say(nameless)) } @else { bdi { (player.name) } }
                    @if player.bot { span.quiet { (words.say("bot")) } }
                    span.quiet { (player.rating) }
                }
            }
            p.quiet {
                (words.say(&game.rule.to_string())) " · "
                (DateTime::from_timestamp_millis(*started).unwrap_or_default().format("%F %R UTC"))
            }
            p.ways { a.button href="/" { (words.say("play-here")) } }
            ol.moves {
                @for (next, number) in whole.moves().iter().zip(1..) {
                    li { a href={ "?move=" (number) } aria-current=[(number == shown).then_some("step")] { (next) } " " }
                }
            }
        }
    };
    layout::page(words, "game", &body)
}
