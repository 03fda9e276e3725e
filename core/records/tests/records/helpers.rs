//! Short ways to say what an input reads as.

use gomoku_records::{Ending, Error, Format, NodeId, Notes, Record, Tree, read, read_each, write};
use gomoku_rules::{Move, Point, Stone};

/// The main lines, with ` | ` between games.
#[track_caller]
pub fn moves(input: impl AsRef<[u8]>) -> String {
    let text = read(input.as_ref()).and_then(|records| write(&records, Format::Moves));
    text.unwrap_or_else(|error| format!("refused: {error}")).trim_end().replace('\n', " | ")
}

/// Each game that can be read, as its number and its main line, and then the cause of each that cannot.
#[track_caller]
pub fn salvaged(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut lines = Vec::new();
    let mut take =
        |number, record| lines.push(format!("{number} {}", written(&record, Format::Moves).unwrap().trim_end()));
    let left_out = read_each(input.as_ref(), &mut take).unwrap();
    assert_eq!(left_out.games + left_out.variations, left_out.causes.len());
    lines.into_iter().chain(left_out.causes.iter().map(Error::to_string)).collect()
}

#[track_caller]
pub fn game(input: impl AsRef<[u8]>) -> Record {
    let mut records = read(input.as_ref()).unwrap();
    assert_eq!(records.len(), 1);
    records.remove(0)
}

#[track_caller]
pub fn refusal(input: impl AsRef<[u8]>) -> Error {
    read(input.as_ref()).map(|records| records.len()).unwrap_err()
}

#[track_caller]
pub fn message(input: impl AsRef<[u8]>) -> String {
    refusal(input).to_string()
}

/// A record of one line in which the colours alternate, Black first.
pub fn record_of(moves: impl IntoIterator<Item = Move>) -> Record {
    let mut tree = Tree::default();
    moves.into_iter().enumerate().fold(NodeId::ROOT, |at, (ply, next)| tree.add(at, Stone::after(ply), next));
    Record { tree, ..Record::default() }
}

pub fn written(record: &Record, format: Format) -> Result<String, Error> {
    write(std::slice::from_ref(record), format)
}

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

pub const fn won_by(winner: Stone) -> Ending {
    Ending { winner: Some(winner), by: None }
}

/// The node that these moves lead to.
#[track_caller]
pub fn node(tree: &Tree, line: &str) -> NodeId {
    line.split_whitespace().fold(NodeId::ROOT, |at, name| {
        tree.children(at).find(|&child| tree.play(child).is_some_and(|(_, next)| next.to_string() == name)).unwrap()
    })
}

#[track_caller]
pub fn notes(record: &Record, line: &str) -> Notes {
    record.tree.notes(node(&record.tree, line)).cloned().unwrap_or_default()
}

/// Every line from the root to a leaf, the main line first.
pub fn lines(tree: &Tree) -> Vec<String> {
    let mut lines = Vec::new();
    let mut waiting = vec![NodeId::ROOT];
    while let Some(id) = waiting.pop() {
        let children: Vec<_> = tree.children(id).collect();
        if children.is_empty() {
            let moves: Vec<_> = tree.path(id).into_iter().filter_map(|id| Some(tree.play(id)?.1.to_string())).collect();
            lines.push(moves.join(" "));
        }
        waiting.extend(children.into_iter().rev());
    }
    lines
}

/// A RenLib file with these nodes.
pub fn library(nodes: &[u8]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03\x00".as_slice(), &[0xff; 10], nodes].concat()
}

/// Black's stones and White's, as the only game of an input sets them up.
#[track_caller]
pub fn set_up(input: &str) -> String {
    stones(&game(input))
}

/// Black's stones and White's, as they are set up.
pub fn stones(record: &Record) -> String {
    let board = record.tree.board(NodeId::ROOT);
    let of =
        |colour| board.stones().filter(|it| it.1 == colour).map(|it| it.0.to_string()).collect::<Vec<_>>().join(" ");
    format!("{} / {}", of(Stone::Black), of(Stone::White))
}
