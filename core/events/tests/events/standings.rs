use gomoku_events::Score::{Drawn, FirstWon, OnlyFirstCame, SecondWon};
use gomoku_events::{Event, System};

use crate::after;

/// Place, player, points, Buchholz, median and wins.
fn table(event: &Event) -> Vec<String> {
    let rows = event.standings().into_iter();
    rows.map(|it| format!("{} {} {} {} {} {}", it.place, it.player, it.points, it.buchholz, it.median, it.wins))
        .collect()
}

/// For their opponents the players count as 2.5, 1, 1.5, 1.5 and 1 points, and a bye as 1.5.
#[test]
fn byes_and_forfeits_count_as_draws_in_the_tie_breaks() {
    let event = after(
        5,
        &[
            &[(1, 2, FirstWon), (3, 4, Drawn), (5, 0, FirstWon)],
            &[(1, 5, FirstWon), (3, 2, OnlyFirstCame), (4, 0, FirstWon)],
            &[(1, 3, Drawn), (4, 5, Drawn), (2, 0, FirstWon)],
        ],
    );
    assert_eq!(
        table(&event),
        ["1 1 2.5 3.5 1 2", "2 3 2 5 1.5 0", "3 4 2 4 1.5 0", "4 5 1.5 5.5 1.5 0", "5 2 1 5.5 1.5 0"]
    );
}

#[test]
fn the_game_between_two_tied_players_decides_and_otherwise_they_share_a_place() {
    let mut event = after(
        4,
        &[
            &[(1, 2, SecondWon), (3, 4, FirstWon)],
            &[(1, 3, FirstWon), (2, 4, SecondWon)],
            &[(1, 4, FirstWon), (2, 3, FirstWon)],
        ],
    );
    let places = |event: &Event| event.standings().iter().map(|row| (row.place, row.player)).collect::<Vec<_>>();
    assert_eq!(places(&event), [(1, 2), (2, 1), (3, 3), (4, 4)]);
    event.rounds.truncate(1);
    assert_eq!(places(&event), [(1, 2), (1, 3), (3, 1), (3, 4)]);
}

#[test]
fn teams_are_totalled() {
    let mut event = after(7, &[&[(1, 2, FirstWon), (6, 7, Drawn), (3, 4, FirstWon), (5, 0, FirstWon)]]);
    event.entrants[4].team.clear();
    let totals = event.team_totals(&event.standings());
    let totals: Vec<_> = totals.iter().map(|it| (it.place, &*it.team, it.players, it.points.points())).collect();
    assert_eq!(totals, [(1, "Team 0", 2, 1.5), (2, "Team 2", 1, 1.0), (3, "Team 1", 2, 0.5), (4, "Team 3", 1, 0.0)]);
}

/// Player 2 has beaten 1 and 4. Player 1 has beaten 3, and had a forfeit from 4.
#[test]
fn a_round_robin_goes_by_sonneborn_berger_and_then_by_wins() {
    let rounds_with = |third_board| {
        let mut event = after(
            4,
            &[
                &[(2, 1, FirstWon), (3, 4, third_board)],
                &[(2, 4, FirstWon), (1, 3, FirstWon)],
                &[(1, 4, OnlyFirstCame), (3, 2, FirstWon)],
            ],
        );
        event.plan.system = System::RoundRobin;
        let rows = event.standings().into_iter();
        rows.map(|it| format!("{} {} {} {}", it.place, it.player, it.points, it.sonneborn_berger)).collect::<Vec<_>>()
    };
    assert_eq!(rounds_with(Drawn), ["1 2 2 2.5", "2 1 2 2", "3 3 1.5 2.25", "4 4 0.5 0.75"]);
    assert_eq!(rounds_with(SecondWon), ["1 2 2 3", "2 1 2 2", "3 3 1 2", "4 4 1 1"]);
    // Three are level on both counts. Player 1 has one win over the board, and 3 has beaten 2.
    assert_eq!(rounds_with(FirstWon), ["1 3 2 2", "2 2 2 2", "3 1 2 2", "4 4 0 0"]);
}
