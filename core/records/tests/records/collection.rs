//! Searching many games for a position.

use fastrand::Rng;
use gomoku_records::{Collection, Collector, Filter, NodeId, Query, Record, Score, Tally, latest, read};
use gomoku_rules::{Move, Point, PositionKey, RuleSet, Stone, Symmetry};

use crate::helpers::{game, record_of};

fn collected(records: &[Record]) -> Collection {
    let mut collector = Collector::default();
    records.iter().try_for_each(|record| collector.add(record)).unwrap();
    collector.finish()
}

fn query(moves: &str) -> Query {
    let tree = game(moves).tree;
    let end = tree.end_of_line(NodeId::ROOT);
    Query::new(&tree.board(end), tree.to_move(end))
}

#[test]
fn a_search_finds_exactly_the_games_with_the_position_s_key() {
    let mut rng = Rng::with_seed(1);
    let mut random = || {
        let mut moves: Vec<Move> = Point::all().filter(|it| it.distance(Point::CENTRE) < 2).map(Move::from).collect();
        moves.push(Move::Pass);
        rng.shuffle(&mut moves);
        record_of(moves.into_iter().take(7))
    };
    let records: Vec<_> = (0..300).map(|_| random()).collect();
    let collection: Collection = serde_json::from_str(&serde_json::to_string(&collected(&records)).unwrap()).unwrap();
    let line = |record: &Record| record.tree.path(record.tree.end_of_line(NodeId::ROOT));
    let key = |record: &Record, node| {
        PositionKey::new(RuleSet::Renju, record.tree.board(node).stones(), record.tree.to_move(node)).0
    };
    let keys: Vec<Vec<_>> =
        records.iter().map(|record| line(record).into_iter().map(|node| key(record, node)).collect()).collect();
    let mut found = 0;
    for ply in (0..8).cycle().take(80) {
        let asked = random();
        let node = line(&asked)[ply];
        let (board, wanted) = (asked.tree.board(node), key(&asked, node));
        let query = Query::new(&board, asked.tree.to_move(node));
        let expected: Vec<_> = keys.iter().map(|keys| keys.iter().position(|key| *key == wanted)).collect();
        assert_eq!(records.iter().map(|record| query.reached_by(record)).collect::<Vec<_>>(), expected);
        let hits: Vec<_> = collection.search(&query, &Filter::default()).collect();
        let expected = expected.into_iter().enumerate().filter_map(|(game, ply)| Some((game, ply?)));
        assert!(hits.iter().map(|hit| (hit.game, hit.ply)).eq(expected));
        for hit in hits.into_iter().filter(|_| ply > 2) {
            let shown = collection.record(hit).unwrap();
            let next = line(&shown).get(hit.ply + 1).map(|&node| shown.tree.play(node).unwrap().1);
            assert_eq!((shown.tree.board(line(&shown)[hit.ply]), next), (board.clone(), hit.next));
            found += 1;
        }
    }
    assert!(found > 50, "{found}");
}

#[test]
fn moves_that_a_symmetric_position_makes_alike_are_one_move() {
    let collection = collected(&read(b"h8 h9 a1\nh8 g8 a1\nh8 h7 a1\nh8 g7 a1").unwrap());
    let (query, filter) = (query("h8"), Filter::default());
    let next: Vec<_> = collection.search(&query, &filter).map(|hit| hit.next.unwrap().to_string()).collect();
    assert_eq!(next, ["h9", "h9", "h9", "i9"]);
}

#[test]
fn filters_narrow_the_games_and_a_tally_scores_them() {
    let sgf = "(;PB[Ann Lee]PW[陳大文]EV[Spring Cup]DT[2019-04-01]RE[B+]RU[renju];B[hh])\
               (;PB[Bo]PW[Ann Ho]EV[Autumn Cup]DT[2024年04月25日]RE[0];B[hh])(;B[hh])";
    let (collection, query, all) = (collected(&read(sgf.as_bytes()).unwrap()), query("h8"), Filter::default);
    for (filter, games) in [
        (Filter { player: "ann".into(), ..all() }, vec![0, 1]),
        (Filter { player: "LEE ann".into(), ..all() }, vec![0]),
        (Filter { player: "大文".into(), event: "autumn".into(), ..all() }, vec![]),
        (Filter { years: Some((2020, 2024)), ..all() }, vec![1]),
        (Filter { rule: Some(RuleSet::ExactFive), ..all() }, vec![1, 2]),
        (Filter { result: Some(Score::Draw), ..all() }, vec![1]),
    ] {
        assert_eq!(collection.search(&query, &filter).map(|hit| hit.game).collect::<Vec<_>>(), games, "{filter:?}");
    }
    let mut tally = Tally::default();
    assert_eq!(tally.score(Stone::Black), None);
    collection.search(&query, &all()).for_each(|hit| tally.add(hit.result));
    assert_eq!((tally.games, tally.score(Stone::Black), tally.score(Stone::White)), (3, Some(75), Some(25)));
}

#[test]
fn a_game_has_one_fingerprint_however_it_is_turned_and_its_players_are_written() {
    let played = |symmetry: Symmetry, black: &str| {
        let mut record = record_of(["h8", "h9", "j10"].map(|name| symmetry.apply(name.parse().unwrap()).into()));
        record.info.black = black.into();
        record
    };
    let mut records: Vec<_> =
        Symmetry::all().zip(["Ann Lee", "LEE, Ann"].iter().cycle()).map(|(it, name)| played(it, name)).collect();
    records.push(played(Symmetry::ALL[0], "Bo"));
    let mut fingerprints: Vec<_> = collected(&records).fingerprints().collect();
    fingerprints.dedup();
    assert_eq!(fingerprints.len(), 2);
}

#[test]
fn a_game_that_ends_in_five_has_its_result_even_in_a_collection_that_was_stored_without_it() {
    let fresh = collected(&read(b"h8 a1 i8 a2 j8 a3 k8 a4 l8\nh8 a1 i8 a2 j8 a3 k9 a4 l8 a5\nh8 h9 i9").unwrap());
    let stored = serde_json::to_string(&fresh).unwrap().replace("\"black\"", "null").replace("\"white\"", "null");
    assert_eq!(stored.matches("null").count(), 3);
    for collection in [fresh, serde_json::from_str(&stored).unwrap()] {
        let results: Vec<_> = collection.search(&query("h8"), &Filter::default()).map(|hit| hit.result).collect();
        assert_eq!(results, [Some(Score::Black), Some(Score::White), None]);
    }
}

/// The date that each of one file's games is found with.
fn dates(written: &[&str]) -> Vec<u32> {
    let sgf = written.iter().map(|date| ["(;DT[", date, "];B[hh])"].concat()).collect::<String>();
    collected(&read(sgf.as_bytes()).unwrap()).search(&query("h8"), &Filter::default()).map(|hit| hit.date).collect()
}

#[test]
#[expect(clippy::unreadable_literal, reason = "they are dates")]
fn dates_are_read_as_people_write_them() {
    for written in [
        "2024-04-25",
        "2024.4.25",
        "2024/04/25 18:20",
        "2024-04-25T18:20:00Z",
        "2024-04-25,26",
        "20240425",
        "2024年04月25日",
        "２０２４年４月２５日",
        "二〇二四年四月二十五日",
        "民國113年4月25日",
        "24年4月25日",
        "25/4/2024",
        "25.04.24",
        "04/25/2024",
        "25 April 2024",
        "April 25th, 2024",
        "25-Apr-24",
        "Thu Apr 25 18:20:00 2024",
    ] {
        assert_eq!(dates(&[written]), [20240425], "{written}");
    }
    assert_eq!(dates(&["2024", "2024.??.??", "Oct 2024", "10/2024"]), [20240000, 20240000, 20241000, 20241000]);
    assert_eq!(dates(&["", "????.??.??", "Round 3"]), [0; 3]);
    assert_eq!(dates(&["05/06/2025"]), [20250605]);
    assert_eq!(dates(&["05/06/2025", "12/31/2024"]), [20250506, 20241231]);
}

#[test]
fn the_latest_games_come_first_whatever_their_order_in_the_files() {
    let collections = ["(;DT[2024];B[hh])(;B[hh])(;DT[2013];B[hh])", "(;DT[1/2/2019];B[hh])(;DT[2024];B[hh])"]
        .map(|sgf| collected(&read(sgf.as_bytes()).unwrap()));
    let mut hits = Vec::new();
    for (place, collection) in collections.iter().enumerate() {
        hits.extend(collection.search(&query("h8"), &Filter::default()).map(|hit| (place, hit)));
    }
    let page = |places| latest(hits.clone(), places).iter().map(|(place, hit)| (*place, hit.game)).collect::<Vec<_>>();
    assert_eq!([page(0..2), page(2..4), page(4..6)], [vec![(1, 1), (0, 0)], vec![(1, 0), (0, 2)], vec![(0, 1)]]);
    assert_eq!(page(6..8), []);
}
