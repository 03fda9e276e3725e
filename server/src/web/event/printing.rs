//! The pages that are laid out for A4.

use maud::{Markup, html};

use super::tables;
use crate::services::events::Published;
use crate::words::Words;

pub fn pairings(words: &Words, published: &Published) -> Markup {
    let round = published.event.rounds.len();
    html! {
        section.sheet {
            (tables::heading(words, &published.event))
            @if round == 0 {
                p { (words.say("not-begun")) }
            } @else {
                h2 { (words.say_with("round", "round", round)) }
                (tables::pairings(words, published, round))
            }
        }
    }
}

/// One for each board of the latest round, for its players to fill in and sign.
pub fn slips(words: &Words, Published { event, .. }: &Published) -> Markup {
    html! {
        section.sheet {
            h1.unprinted { (words.say("slips")) }
            @if event.rounds.is_empty() { p { (words.say("not-begun")) } }
            @for (number, board) in event.present_boards().filter(|(_, board)| board.second.is_some()) {
                table.slip {
                    caption {
                        b { (words.say_with("board", "board", number)) } " · " (words.say_with("round", "round", event.rounds.len()))
                        " · " bdi { (event.plan.name) }
                    }
                    tr { th colspan="2" { (words.say("column-player")) } th { (words.say("slip-points")) } th { (words.say("signature")) } }
                    @for (player, seat) in board.players().zip(tables::seats(event)) {
                        tr { td { (words.say(seat)) } td { (tables::player(words, event, player)) } td {} td {} }
                    }
                }
            }
        }
    }
}

pub fn table(words: &Words, published: &Published) -> Markup {
    html! {
        section.sheet.across[published.event.rounds.len() > 7] {
            (tables::heading(words, &published.event))
            div.scrolls tabindex="0" { (tables::standings(words, published, true)) }
            (tables::teams(words, published))
        }
    }
}
