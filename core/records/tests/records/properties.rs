//! What holds for any game, any tree and any damage.

use gomoku_records::{Format, NodeId, Record, read, write};
use gomoku_rules::{Move, Point, Stone};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::RngSeed;

use crate::helpers::{game, library, moves, record_of, written};

fn games() -> impl Strategy<Value = Vec<Point>> {
    subsequence(Point::all().collect::<Vec<_>>(), 1..=225).prop_shuffle()
}

fn points() -> impl Strategy<Value = Point> {
    select(Point::all().collect::<Vec<_>>())
}

fn words() -> impl Strategy<Value = String> {
    vec(select(&["]", "[", "\\", ";B[aa]", ")", "(", ":", " ", "\n", "é", "許", "😀", "x"]), 0..6)
        .prop_map(|parts| parts.concat())
}

fn records() -> impl Strategy<Value = Record> {
    let steps = vec((any::<Index>(), points(), words(), words(), 0..8), 0..40);
    (words(), steps).prop_map(|(name, steps)| {
        let mut record = Record::default();
        record.info.white = name.trim().into();
        let tree = &mut record.tree;
        let mut ids = vec![NodeId::ROOT];
        for (parent, point, comment, label, kind) in steps {
            let parent = *parent.get(&ids);
            let is_taken = tree.board(parent).stones().any(|(taken, _)| taken == point);
            let size = tree.len();
            let id = tree.add(parent, tree.to_move(parent), if is_taken { Move::Pass } else { point.into() });
            if tree.len() > size {
                ids.push(id);
                let notes = tree.notes_mut(id);
                notes.comment = comment;
                match kind {
                    0 => notes.labels.push((point, label)),
                    1 => notes.swapped = true,
                    2 => notes.offers.push(point),
                    3 => notes.setup.extend([(point, None), (Point::CENTRE, Some(Stone::White)), (point, None)]),
                    4 => notes.to_move = Some(Stone::Black),
                    _ => {}
                }
            }
        }
        record
    })
}

fn samples() -> Vec<Vec<u8>> {
    vec![
        "決賽\n1. h8 i9 2. j10 swap 3. g7 1-0\nhttps://renju-note.com/#g:J10,b:H8".into(),
        "[Black \"a\"]\n[GameType \"61,15\"]\n1. d11 e13 2. e14 black 3. d10 e9 0-1".into(),
        b"(;CA[Big5]SZ[15]PB[\xb3\\]AB[aa:bb];B[hh]C[a\\]b](;W[ig]LB[aa:x])(;W[]))".into(),
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,15\r\na.zip\r\n-1\r\n1,Renju".into(),
        "{[C5][a][b][先手胜][t][e];B(J,10)MARK[1];W(L,10)}".into(),
        "<games><game bresult=\"1\"><move>h8 i9</move></game></games>".into(),
        r#"{"puzzles":[{"stones":"H8","whiteStones":"A1","side":1,"comment":"<b>a&amp;","labels":["B2,x"]}]}"#.into(),
        library(b"\x78\x08hi\0\0\x69\xc1\0\x01a\0\x68\x00\x87\x40"),
        vec![3, 0x70, 0x62, 0x54],
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_game_returns_from_each_format(points in games()) {
        let record = record_of(points.iter().map(|&point| point.into()));
        for format in [Format::Moves, Format::Sgf, Format::Psq] {
            prop_assert_eq!(&game(written(&record, format).unwrap()), &record);
        }
        let bytes = |width, from| points.iter().map(move |point| (14 - point.row()) * width + point.column() + from);
        prop_assert_eq!(&game([vec![points.len() as u8], bytes(15, 0).collect()].concat()), &record);
        let mut nodes: Vec<_> = bytes(16, 1).flat_map(|position| [position, 0]).collect();
        *nodes.last_mut().unwrap() = 0x40;
        prop_assert_eq!(&game(library(&nodes)).tree, &record.tree);
    }

    #[test]
    fn separators_numbers_and_case_change_no_move(
        points in games(),
        between in select(&[" ", ",", "; ", "\n", "\r\n", "\t", "，", " - "]),
        numbered: bool,
        capitals: bool,
    ) {
        let names: Vec<_> = points.iter().map(Point::to_string).collect();
        let typed = names.iter().zip(1..).map(|(name, n)| if numbered { format!("{n}.{name}") } else { name.clone() });
        let typed = typed.collect::<Vec<_>>().join(between);
        prop_assert_eq!(moves(if capitals { typed.to_uppercase() } else { typed }), names.join(" "));
        prop_assert_eq!(moves(names.concat()), names.join(" "));
    }

    #[test]
    fn any_tree_returns_from_sgf(record in records()) {
        prop_assert_eq!(game(written(&record, Format::Sgf).unwrap()), record);
    }

    #[test]
    fn any_tree_returns_from_its_serialised_form(record in records()) {
        prop_assert_eq!(serde_json::from_str::<Record>(&serde_json::to_string(&record).unwrap()).unwrap(), record);
    }

    #[test]
    fn a_damaged_file_is_refused_in_one_line_or_read_as_something_that_can_be_saved(
        edits in vec((any::<Index>(), any::<Option<u8>>()), 1..4),
    ) {
        for mut bytes in samples() {
            for (place, byte) in &edits {
                let at = place.index(bytes.len());
                bytes.splice(at..=at, *byte);
            }
            match read(&bytes) {
                Ok(records) => prop_assert_eq!(read(write(&records, Format::Sgf).unwrap().as_bytes()), Ok(records)),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
