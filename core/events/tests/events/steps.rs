use gomoku_events::Score::{Drawn, FirstWon, SecondWon};
use gomoku_events::{Appearance, Correction, Entry, Event, Flaw, Halves, Objection, Phase, Premise, Step, System};

use crate::{draft, entry, event, play};

#[test]
fn a_draft_can_be_changed_until_it_starts_and_only_starts_once() {
    let mut event = event(System::Swiss, 4, 3);
    draft(&mut event);
    event.enter(vec![entry(0)], None).unwrap();
    event.take(Step::Withdraw { player: 1, is_out: true }, 0).unwrap();
    assert_eq!(event.flaws(), [Flaw::Withdrawn(1), Flaw::LeftOut(5)]);
    assert_eq!(event.take(Step::Start { round: 1 }, 0), Err(Objection::OutOfDate));
    event.take(Step::Exchange { round: 1, players: [1, 5] }, 0).unwrap();
    for _ in 0..2 {
        event.take(Step::Start { round: 1 }, 0).unwrap();
    }
    assert_eq!((event.rounds.len(), event.rounds[0][0].first), (1, 5));
    assert_eq!(event.take(Step::Exchange { round: 1, players: [2, 3] }, 0), Err(Objection::OutOfDate));
    assert_eq!(event.pair(), Err(Objection::RoundUnfinished));
}

#[test]
fn a_correction_is_recorded_and_the_standings_follow() {
    let mut event = event(System::Swiss, 2, 1);
    draft(&mut event);
    play(&mut event, || FirstWon);
    for _ in 0..2 {
        event.take(Step::Result { round: 1, board: 1, score: SecondWon }, 7).unwrap();
    }
    assert_eq!(event.corrections, [Correction { round: 1, board: 1, from: FirstWon, to: Some(SecondWon), at: 7 }]);
    assert_eq!(event.standings()[0].player, 2);
    assert_eq!(event.enter(vec![entry(0)], None), Err(Objection::EventOver));
}

#[test]
fn a_round_that_is_missed_scores_nothing() {
    let mut event = event(System::Swiss, 3, 3);
    for is_out in [false, true, false] {
        event.take(Step::Withdraw { player: 1, is_out }, 0).unwrap();
        draft(&mut event);
        play(&mut event, || Drawn);
    }
    let row = event.standings().into_iter().find(|row| row.player == 1).unwrap();
    assert_eq!((row.appearances[1], row.points), (Appearance::Absent, Halves(2)));
}

#[test]
fn a_list_that_does_not_fit_adds_nobody() {
    let mut event = event(System::Swiss, 499, 3);
    assert_eq!(event.enter(vec![entry(0); 2], None), Err(Objection::EventFull));
    assert_eq!(event.entrants.len(), 499);
}

fn after_one_round_with_a_draft() -> Event {
    let mut event = event(System::Swiss, 4, 3);
    draft(&mut event);
    play(&mut event, || FirstWon);
    draft(&mut event);
    event
}

#[test]
fn a_draft_that_was_paired_on_other_results_says_so_and_does_not_start() {
    let mut event = after_one_round_with_a_draft();
    let correct = |event: &mut Event, score| event.take(Step::Result { round: 1, board: 1, score }, 0).unwrap();
    correct(&mut event, Drawn);
    assert_eq!(event.flaws(), [Flaw::ResultChanged]);
    assert_eq!(event.take(Step::Start { round: 2 }, 0), Err(Objection::OutOfDate));
    correct(&mut event, FirstWon);
    assert_eq!(event.flaws(), []);
    correct(&mut event, SecondWon);
    draft(&mut event);
    assert_eq!(event.take(Step::Start { round: 2 }, 0), Ok(()));
}

#[test]
fn a_board_of_any_round_can_be_reopened_and_nobody_is_called_to_two() {
    let mut event = after_one_round_with_a_draft();
    event.take(Step::Start { round: 2 }, 0).unwrap();
    let called = |event: &Event| event.boards_to_call().iter().map(|it| (it.0, it.1)).collect::<Vec<_>>();
    event.rounds[0][0].game = Some(7);
    event.take(Step::Reopen { round: 1, board: 1 }, 9).unwrap();
    assert_eq!(event.corrections, [Correction { round: 1, board: 1, from: FirstWon, to: None, at: 9 }]);
    assert_eq!(called(&event), [(1, 1)]);
    event.rounds[1][0].game = Some(8);
    assert_eq!(called(&event), [(2, 2)]);
    for board in [1, 2] {
        event.take(Step::Result { round: 2, board, score: Drawn }, 0).unwrap();
    }
    assert_eq!((event.phase(), event.pair()), (Phase::Playing, Err(Objection::RoundUnfinished)));
}

/// Two organisers see the same event, and each takes a step. Gives what comes of the second.
fn race(first: &Step, second: &Step) -> Result<(), Objection> {
    let mut event = after_one_round_with_a_draft();
    let premises = [first, second].map(|step| event.premise(step));
    event.take_on(first.clone(), premises[0].as_ref(), 0).unwrap();
    let between = event.clone();
    let outcome = event.take_on(second.clone(), premises[1].as_ref(), 0);
    assert!(outcome.is_ok() || event == between);
    outcome
}

#[test]
fn the_later_of_two_organisers_is_refused_only_where_they_would_overwrite_the_other() {
    let result = |board, score| Step::Result { round: 1, board, score };
    let name = |name: &str| Step::Describe { player: 1, entry: Entry { name: name.into(), team: String::new() } };
    let exchange = Step::Exchange { round: 2, players: [1, 2] };
    let reopen = Step::Reopen { round: 1, board: 1 };
    let start = Step::Start { round: 2 };
    for (first, second) in [
        (&result(1, Drawn), &result(1, SecondWon)),
        (&result(1, Drawn), &reopen),
        (&exchange, &exchange),
        (&exchange, &start),
        (&start, &exchange),
        (&name("Ann"), &name("Bob")),
        (&Step::SetRounds { rounds: 4 }, &Step::SetRounds { rounds: 5 }),
    ] {
        assert_eq!(race(first, second), Err(Objection::ChangedMeanwhile), "{first:?}, then {second:?}");
    }
    for (first, second) in [
        (&result(1, Drawn), &result(2, Drawn)),
        (&result(1, Drawn), &result(1, Drawn)),
        (&reopen, &reopen),
        (&start, &start),
        (&name("Ann"), &exchange),
    ] {
        assert_eq!(race(first, second), Ok(()), "{first:?}, then {second:?}");
    }
}

#[test]
fn a_drafts_premise_is_as_the_protocol_describes_it() {
    let mut event = event(System::Swiss, 3, 1);
    draft(&mut event);
    // The SHA-256 of "1-2 3-0" begins so.
    assert_eq!(event.draft_premise(), Premise::Draft(Some(0x0140_7e0d)));
    assert_eq!(serde_json::to_string(&Premise::Result(None)).unwrap(), r#"{"result":null}"#);
}
