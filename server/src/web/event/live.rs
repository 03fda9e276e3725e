//! The pages that are watched: the pairings beside the standings, and one game.

use gomoku_events::{Event, Phase, Venue};
use gomoku_protocol::Refusal;
use gomoku_rules::Stone;
use maud::{Markup, html};

use super::tables;
use crate::node::Node;
use crate::store::{Outcome, Published};
use crate::web::board;
use crate::words::Words;

/// `follow.js` shows this to a player who came from the app, if their number is among those with a game to play.
fn call(words: &Words, event: &Event) -> Markup {
    let players = event.open_boards().flat_map(|(_, _, board)| board.players());
    let called: Vec<_> = players.map(|player| player.to_string()).collect();
    html! {
        @if event.plan.venue == Venue::Online {
            p.call role="alert" hidden data-called=(called.join(" ")) { (words.say("called")) }
        }
    }
}

/// With the pairings of `round`, which is 0 before the first.
pub fn overview(words: &Words, published: &Published, round: usize) -> Result<Markup, Refusal> {
    let Published { event, address, .. } = published;
    if round > event.rounds.len() {
        return Err(Refusal::UnknownEvent);
    }
    let title = if event.phase() == Phase::Finished { "final-standings" } else { "standings" };
    Ok(html! {
        (call(words, event))
        div.heading { (tables::heading(words, event)) }
        section.half {
            @if round == 0 {
                p.quiet { (words.say("not-begun")) }
            } @else {
                div.tabs {
                    h2 { (words.say_with("round", "round", round)) }
                    nav aria-label=(words.say("rounds")) {
                        @for each in 1..=event.rounds.len() {
                            // The latest has the event's own address, which goes on to the next round by itself.
                            a href={ "/event/" (address) @if each < event.rounds.len() { "/" (each) } }
                                aria-current=[(each == round).then_some("page")] { (each) }
                        }
                    }
                }
                (tables::pairings(words, published, round))
            }
        }
        section.half {
            h2 { (words.say(title)) }
            (tables::standings(words, published, false))
            (tables::teams(words, published))
            p.files {
                a href={ "/event/" (address) "/table" } { (words.say("whole-table")) }
                a href={ "/event/" (address) ".csv" } download="event.csv" { "CSV" }
                @if event.rounds.iter().flatten().any(|board| board.game.is_some()) {
                    a href={ "/event/" (address) ".sgf" } download="event.sgf" { "SGF" }
                }
            }
        }
    })
}

pub async fn game(node: &Node, words: &Words, published: &Published, round: usize, number: usize) -> Outcome<Markup> {
    let Published { event, address, .. } = published;
    let pairing = event.board(round, number).ok_or(Refusal::UnknownEvent)?;
    let (games, now) = node.store.watch(pairing.game.into_iter().collect()).await?;
    let game = games.first().ok_or(Refusal::UnknownEvent)?;
    let delay = event.plan.delay_seconds;
    let seen = game.seen_at(now - 1000 * i64::from(delay));
    let place = words.say_with("move-number", "number", seen.moves().len());
    let players: Vec<_> = pairing.players().collect();
    Ok(html! {
        (call(words, event))
        section.position { (board::picture(&seen, &place)) }
        section.facts {
            h1 { a href={ "/event/" (address) } { bdi { (event.plan.name) } } }
            p.quiet { (words.say_with("round", "round", round)) " · " (words.say_with("board", "board", number)) }
            @for (stone, colour) in [(Stone::Black, "black"), (Stone::White, "white")] {
                p.seat {
                    span class={ "stone " (colour) } role="img" aria-label=(words.say(colour)) {}
                    span { @if let Some(&player) = players.get(game.seat(stone)) { (tables::player(words, event, player)) } }
                    @if let Some(result) = pairing.result { b { (gomoku_events::Halves(result.halves()[game.seat(stone)])) } }
                }
            }
            p { (place) }
            @if delay > 0 && game.ending.is_none() { p.quiet { (words.say_with("delayed", "seconds", delay)) } }
        }
    })
}
