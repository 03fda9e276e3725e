//! Pairing, standings and lists of players.

mod pairing;
mod roster;
mod standings;
mod steps;
mod tables;
mod typed_results;

use gomoku_events::{Board, Entry, Event, Number, Plan, Score, Step, System};
use gomoku_rules::RuleSet;

fn entry(team: usize) -> Entry {
    Entry { name: "A player".into(), team: format!("Team {team}") }
}

fn event(system: System, players: usize, rounds: u8) -> Event {
    let mut event = Event::new(Plan { system, rounds, ..Plan::new("Test".into(), RuleSet::Renju) });
    event.enter((0..players).map(|player| entry(player % 5)).collect(), None).unwrap();
    event
}

fn draft(event: &mut Event) {
    let boards = event.pair().unwrap();
    event.propose(boards);
}

/// Starts the draft, and gives each open board a result.
fn play(event: &mut Event, mut result: impl FnMut() -> Score) {
    let round = event.rounds.len() + 1;
    event.take(Step::Start { round }, 0).unwrap();
    for (board, _) in event.present_boards().filter(|(_, board)| board.result.is_none()).collect::<Vec<_>>() {
        event.take(Step::Result { round, board, score: result() }, 0).unwrap();
    }
}

/// A second player of 0 is a bye.
fn after(players: usize, rounds: &[&[(Number, Number, Score)]]) -> Event {
    let board = |&(first, second, score): &(_, _, _)| Board {
        first,
        second: (second > 0).then_some(second),
        result: Some(score),
        game: None,
    };
    Event {
        rounds: rounds.iter().map(|round| round.iter().map(board).collect()).collect(),
        ..event(System::Swiss, players, 3)
    }
}
