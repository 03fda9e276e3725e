//! Times finding every forbidden point of a board: `cargo bench -p gomoku-rules`.

use std::hint::black_box;
use std::time::Instant;

use gomoku_rules::{Board, Game, RuleSet, Stone};

const MID_GAME: &str = "h8 i8 g6 i7 i9 g7 h5 j9 k7 h7 f7 i4 i6 h10 e6 i10 g10 i11 f6 h6 c6 d6 e8 d9";
const ROUNDS: u32 = 200;

fn main() {
    let game = Game::parse(RuleSet::Renju, MID_GAME).expect("a legal game");
    report("a mid-game board", &[game.board().clone()]);
    let dense: Vec<Board> = include_str!("../tests/referee/data/forbidden.jsonl").lines().map(board).collect();
    report("a dense board made to need the recursive test", &dense);
}

fn board(line: &str) -> Board {
    let case: serde_json::Value = serde_json::from_str(line).expect("a line of JSON");
    let mut board = Board::default();
    for (colour, stone) in [("black", Stone::Black), ("white", Stone::White)] {
        for point in serde_json::from_value::<Vec<_>>(case[colour].clone()).expect("a list of points") {
            board.set(point, Some(stone));
        }
    }
    board
}

fn report(what: &str, boards: &[Board]) {
    let batch = || {
        let start = Instant::now();
        for board in boards.iter().cycle().take(ROUNDS as usize) {
            black_box(black_box(board).forbidden_points(RuleSet::Renju).count());
        }
        start.elapsed() / ROUNDS
    };
    let mut times: Vec<_> = (0..101).map(|_| batch()).collect();
    times.sort();
    println!("all forbidden points of {what}: median {:.1?}", times[times.len() / 2]);
}
