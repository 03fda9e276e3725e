use gomoku_events::{PageNumbers, ROWS_ON_A_PAGE, Step, System};

#[test]
fn a_page_is_small_in_the_largest_event_and_always_has_the_readers_own_row() {
    let mut event = crate::event(System::Swiss, 500, 5);
    event.propose(event.pair().unwrap());
    event.take(Step::Start { round: 1 }, 0).unwrap();
    let standings = event.standings();
    let teams = event.team_totals(&standings);
    for (wanted, number, own_index) in [(0, 0, ROWS_ON_A_PAGE), (3, 3, ROWS_ON_A_PAGE - 1), (usize::MAX, 19, 0)] {
        let pages = PageNumbers { boards: wanted, standings: wanted, teams: wanted };
        let tables = event.tables(&standings, &teams, pages, Some(100));
        assert_eq!(tables.standings.number, number);
        assert_eq!(tables.standings.rows[own_index].player.number, 100);
        assert_eq!([tables.boards.total, tables.standings.total, tables.teams.total], [250, 500, 5]);
        let own_boards = tables.boards.rows.iter().filter(|row| row.number == 100);
        assert_eq!(own_boards.count(), 1);
        assert!(serde_json::to_string(&tables).unwrap().len() < 10_000);
    }
}
