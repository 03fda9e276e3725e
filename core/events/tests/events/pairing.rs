use std::collections::BTreeSet;

use fastrand::Rng;
use gomoku_events::Score::{Drawn, FirstWon, NeitherCame, OnlyFirstCame, SecondWon};
use gomoku_events::{Appearance, Event, Flaw, Number, Objection, Phase, Score, Step, System};

use crate::{after, draft, entry, event, play};

fn any_result(rng: &mut Rng) -> Score {
    rng.choice(
        [[FirstWon; 8], [SecondWon; 8], [Drawn, Drawn, Drawn, Drawn, FirstWon, SecondWon, OnlyFirstCame, NeitherCame]]
            .concat(),
    )
    .unwrap()
}

fn pairs(event: &Event) -> Vec<(Number, Option<Number>)> {
    event.draft.iter().flatten().map(|board| (board.first, board.second)).collect()
}

/// Whether these can be paired with no rematch, and no bye after a point without playing, by trying every way.
/// `None` stands for the bye.
fn can_be_paired(players: &[Option<Number>], event: &Event) -> bool {
    let Some((&one, rest)) = players.split_first() else { return true };
    let has_met = |other| {
        event.rounds.iter().flatten().any(|it| [(one, other), (other, one)].contains(&(Some(it.first), it.second)))
    };
    let has_won_by_forfeit =
        event.rounds.iter().flatten().any(|it| Some(it.first) == one && it.result == Some(OnlyFirstCame));
    let is_barred = |other: Option<Number>| has_met(other) || other.is_none() && has_won_by_forfeit;
    (0..rest.len()).any(|at| !is_barred(rest[at]) && can_be_paired(&[&rest[..at], &rest[at + 1..]].concat(), event))
}

#[test]
fn there_is_no_rematch_and_no_second_bye_wherever_that_is_possible() {
    let mut impossible = 0;
    let sizes = (2..=12).flat_map(|size| [size; 8]).chain((13..=200).step_by(11));
    for (players, seed) in sizes.zip(0..) {
        let (mut event, mut rng) = (event(System::Swiss, players, 9), Rng::with_seed(seed));
        event.plan.keeps_teams_apart = rng.bool();
        while event.phase() != Phase::Finished {
            let player = rng.u16(1..=event.entrants.len() as u16);
            match rng.u8(..6) {
                0 => event.enter(vec![entry(9)], None).unwrap(),
                1 | 2 => event.take(Step::Withdraw { player, is_out: rng.u8(..3) > 0 }, 0).unwrap(),
                _ => {}
            }
            if event.active().count() < 2 {
                assert_eq!(event.pair(), Err(Objection::TooFewPlayers));
                break;
            }
            draft(&mut event);
            let mut seated: Vec<_> = event.draft.iter().flatten().flat_map(|board| board.players()).collect();
            seated.sort_unstable();
            assert_eq!(seated, event.active().collect::<Vec<_>>(), "seed {seed}");
            let mut places: Vec<_> = seated.into_iter().map(Some).collect();
            places.resize(places.len().next_multiple_of(2), None);
            // With well over twice as many places as rounds there is always a way.
            let is_possible = places.len() > 2 * event.rounds.len() + 12 || can_be_paired(&places, &event);
            let is_flawless = event.flaws().iter().all(|flaw| matches!(flaw, Flaw::TeamMates(..)));
            assert_eq!(is_flawless, is_possible, "seed {seed}: {:?}", event.flaws());
            impossible += usize::from(!is_possible);
            play(&mut event, || any_result(&mut rng));
        }
    }
    assert!(impossible > 50, "only {impossible} rounds could not be paired");
}

#[test]
fn the_top_half_meets_the_bottom_half_and_then_winners_meet() {
    let mut event = event(System::Swiss, 9, 3);
    draft(&mut event);
    assert_eq!(pairs(&event), [(1, Some(5)), (6, Some(2)), (3, Some(7)), (8, Some(4)), (9, None)]);
    let mut results = [FirstWon, SecondWon, FirstWon, SecondWon].into_iter();
    play(&mut event, || results.next().unwrap());
    draft(&mut event);
    let is_winner = |player| [1, 2, 3, 4, 9].contains(&player);
    let floats =
        pairs(&event).into_iter().filter(|&(first, second)| second.is_some_and(|it| is_winner(it) != is_winner(first)));
    assert_eq!(floats.count(), 1);
    assert!(matches!(pairs(&event)[4], (5..=8, None)));
}

#[test]
fn the_opening_alternates() {
    for system in [System::Swiss, System::RoundRobin] {
        let (mut event, mut rng) =
            (event(system, if system == System::Swiss { 100 } else { 14 }, 7), Rng::with_seed(1));
        while event.phase() != Phase::Finished {
            draft(&mut event);
            play(&mut event, || rng.choice([FirstWon, SecondWon]).unwrap());
        }
        let is_uneven = |appearances: &[Appearance]| {
            let opened: Vec<_> =
                appearances.iter().map(|it| matches!(it, Appearance::Paired { opened: true, .. })).collect();
            let count = opened.iter().filter(|&&it| it).count();
            opened.windows(3).any(|three| three == [three[0]; 3]) || count.abs_diff(opened.len() - count) > 1
        };
        // Equal points come first, which can force the leaders of a Swiss event.
        let uneven = event.standings().iter().filter(|row| is_uneven(&row.appearances)).count();
        assert!(uneven <= if system == System::Swiss { 4 } else { 0 }, "{system:?}: {uneven}");
    }
}

#[test]
fn team_mates_are_kept_apart_if_asked() {
    for keeps_teams_apart in [false, true] {
        // Each top player's natural opponent is ten places down, and in their team.
        let mut event = event(System::Swiss, 20, 5);
        event.plan.keeps_teams_apart = keeps_teams_apart;
        while event.phase() != Phase::Finished {
            draft(&mut event);
            play(&mut event, || FirstWon);
        }
        let mates = event.rounds.iter().flatten().filter(|board| board.first % 5 == board.second.unwrap() % 5);
        assert_eq!(mates.count() == 0, keeps_teams_apart);
    }
}

#[test]
fn in_a_round_robin_everybody_meets_once_whoever_comes_or_goes() {
    for players in 2..=30 {
        let mut event = event(System::RoundRobin, players, 1);
        let mut met = BTreeSet::new();
        while event.rounds.is_empty() || event.phase() != Phase::Finished {
            if event.rounds.len() == 2 && players % 4 == 1 {
                event.enter(vec![entry(9)], None).unwrap();
            }
            if event.rounds.len() == 3 {
                assert_eq!(event.room(), usize::from(players % 4 == 3));
                event.take(Step::Withdraw { player: 1, is_out: true }, 0).unwrap();
            }
            draft(&mut event);
            assert_eq!(event.flaws(), []);
            met.extend(pairs(&event).into_iter().filter_map(|(one, other)| Some((one.min(other?), one.max(other?)))));
            play(&mut event, || Drawn);
        }
        let late_games = if players % 4 == 1 { players - 2 } else { 0 };
        assert_eq!(met.len(), players * (players - 1) / 2 + late_games, "{players} players");
    }
}

#[test]
fn a_pairing_that_cannot_be_helped_is_named() {
    let mut event = event(System::Swiss, 2, 2);
    draft(&mut event);
    play(&mut event, || Drawn);
    draft(&mut event);
    assert_eq!(event.flaws(), [Flaw::Rematch(2, 1)]);
}

#[test]
fn whoever_has_won_by_forfeit_has_no_bye_while_anybody_else_can() {
    let mut event = after(
        5,
        &[
            &[(1, 2, Drawn), (4, 3, OnlyFirstCame), (5, 0, FirstWon)],
            &[(1, 4, FirstWon), (2, 5, FirstWon), (3, 0, FirstWon)],
        ],
    );
    draft(&mut event);
    let (bye, _) = pairs(&event)[2];
    assert!([1, 2].contains(&bye), "{:?}", pairs(&event));
    event.take(Step::Exchange { round: 3, players: [bye, 4] }, 0).unwrap();
    assert!(event.flaws().contains(&Flaw::ByeAfterForfeit(4)));
}

#[test]
fn a_team_is_one_team_in_any_case_or_width() {
    let mut event = event(System::Swiss, 4, 1);
    event.plan.keeps_teams_apart = true;
    for (entrant, team) in event.entrants.iter_mut().zip(["Island School", "King’s", "ｉｓｌａｎｄ school", "KING'S"])
    {
        entrant.team = team.into();
    }
    draft(&mut event);
    assert!(pairs(&event).iter().all(|&(first, second)| first % 2 != second.unwrap() % 2));
    let totals = event.team_totals(&event.standings());
    let totals: Vec<_> = totals.iter().map(|total| (&*total.team, total.players)).collect();
    assert_eq!(totals, [("Island School", 2), ("King’s", 2)]);
}
