//! The pages that are watched: the pairings beside the standings, and one game.

use gomoku_events::{Event, Phase, Venue};
use gomoku_protocol::Refusal;
use gomoku_rules::Stone;
use maud::{Markup, html};

use super::tables;
use crate::db::Outcome;
use crate::ids::GameId;
use crate::node::Node;
use crate::services::events::{Published, read_games};
use crate::web::pictures;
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

/// The links to other rounds and to files, and the buttons that `projector.js` shows on a wide screen.
fn tools(words: &Words, Published { event, address, .. }: &Published, round: usize) -> Markup {
    let latest = event.rounds.len();
    html! {
        div.tools {
            @if latest > 1 {
                nav.segments aria-label=(words.say("rounds")) {
                    span { (words.say("rounds")) }
                    @for each in 1..=latest {
                        // The latest has the event's own address, which goes on to the next round by itself.
                        a href={ "/event/" (address) @if each < latest { "/" (each) } }
                            aria-current=[(each == round).then_some("page")] { (each) }
                    }
                }
            }
            p.files {
                @if round > 0 { a.jump href="#standings" { (words.say("standings")) } }
                a href={ "/event/" (address) "/table" } { (words.say("whole-table")) }
                a href={ "/event/" (address) ".csv" } download="event.csv" { "CSV" }
                @if event.rounds.iter().flatten().any(|board| board.game.is_some()) {
                    a href={ "/event/" (address) ".sgf" } download="event.sgf" { "SGF" }
                }
            }
            p.paging {
                @for name in ["pause", "resume", "next-page", "show-all", "show-pages"] {
                    button.button.lesser id=(name) hidden { (words.say(name)) }
                }
            }
        }
    }
}

/// With the pairings of `round`, which is 0 before the first. On a wide screen, `projector.js` shows the rows of each
/// section a page at a time, and keeps its place for as long as the section's id stays the same.
pub fn overview(words: &Words, published: &Published, round: usize) -> Result<Markup, Refusal> {
    let event = &published.event;
    if round > event.rounds.len() {
        return Err(Refusal::UnknownEvent);
    }
    let title = match event.phase() {
        Phase::Finished => "final-standings",
        _ if event.rounds.is_empty() => "entrants",
        _ => "standings",
    };
    Ok(html! {
        (call(words, event))
        div.heading {
            (tables::heading(words, event))
            p.stale role="status" { (words.say("stale")) }
        }
        (tools(words, published, round))
        div.lists {
            @if round > 0 {
                section id={ "round-" (round) } {
                    div.list {
                        h2 { (words.say_with("round", "round", round)) }
                        (tables::pairings(words, published, round))
                    }
                }
            }
            section #standings {
                div.list {
                    h2 { (words.say(title)) }
                    @if round == 0 { p.quiet { (words.say("not-begun")) } }
                    (tables::standings(words, published, false))
                }
                div.list { (tables::teams(words, published)) }
            }
        }
    })
}

pub async fn game(node: &Node, words: &Words, published: &Published, round: usize, number: usize) -> Outcome<Markup> {
    let Published { event, address, .. } = published;
    let pairing = event.board(round, number).ok_or(Refusal::UnknownEvent)?;
    let (games, now) = read_games(&node.db, pairing.game.map(GameId).into_iter().collect()).await?;
    let game = games.first().ok_or(Refusal::UnknownEvent)?;
    let delay = event.plan.delay_seconds;
    let seen = game.seen_at(now - 1000 * i64::from(delay));
    let place = words.say_with("move-number", "number", seen.moves().len());
    let players: Vec<_> = pairing.players().collect();
    Ok(html! {
        (call(words, event))
        section.position { (pictures::board(&seen, &place)) }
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
