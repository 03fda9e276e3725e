//! The positions that the engine declines, because they belong to the player's unfinished slow games.
//!
//! A position is recognised however the board is turned or mirrored, with the colours exchanged, under any rule set and
//! with either side to move. Early positions are common to many games, so the fewer stones there are, the closer a match
//! has to be.

use gomoku_rules::{Board, Game, Point, Stone, Symmetry};

use super::Online;
use crate::api::Task;
use crate::saved::OnlineGame;

/// With fewer stones than this, a position that a game has been through is only an opening, which anyone may study.
const STONES_OF_OWN_POSITION: usize = 5;
/// A line that goes on from a game's position is declined for as many moves as the game has stones, less these.
const STONES_OF_OPENING: usize = 3;

impl Online {
    /// The game that a task would help the player with, if there is one.
    pub fn game_helped_by(&self, task: &Task, now: u64) -> Option<&OnlineGame> {
        let may_go_on = |game: &&OnlineGame| game.is_in_play() && (self.connection.is_ready() || game.may_go_on(now));
        self.slow.games().iter().filter(may_go_on).find(|game| {
            let stones = stones_in_order(game.snapshot.contest.game());
            match task {
                Task::Move(game, _)
                | Task::Draw(game, _)
                | Task::Hint(game)
                | Task::Judge(_, game, _)
                | Task::Solution(_, game)
                | Task::Pose(game)
                | Task::Lines { game, .. } => is_position_of(&stones, game.board()),
                Task::Decide(opening, _) => {
                    let colours = [Stone::Black, Stone::White].into_iter().cycle();
                    is_position_of(&stones, &board_with(opening.stones().iter().copied().zip(colours)))
                }
                Task::Review(review) => {
                    is_position_of(&stones, review.game().board()) || passes_through(review.game(), &stones)
                }
                Task::Import { .. } | Task::Collect(_) | Task::CheckBackup(_) | Task::Export(..) | Task::Search(..) => {
                    false
                }
            }
        })
    }
}

fn stones_in_order(game: &Game) -> Vec<(Point, Stone)> {
    let moves = game.moves().iter().enumerate();
    moves.filter_map(|(ply, next)| Some((next.point()?, game.mover(ply)))).collect()
}

fn board_with(stones: impl Iterator<Item = (Point, Stone)>) -> Board {
    let mut board = Board::default();
    for (point, stone) in stones {
        board.set(point, Some(stone));
    }
    board
}

/// The most of a game's first stones that a board has, in any orientation.
fn shared_stones(stones: &[(Point, Stone)], board: &Board) -> usize {
    let shared = |symmetry: Symmetry, colour: fn(Stone) -> Stone| {
        stones.iter().take_while(|&&(point, stone)| board.get(symmetry.apply(point)) == Some(colour(stone))).count()
    };
    let either_way = |symmetry| shared(symmetry, |stone| stone).max(shared(symmetry, Stone::opponent));
    Symmetry::ALL.into_iter().map(either_way).max().unwrap_or(0)
}

/// Whether a board shows the game with these stones as it stands, as it stood, or as it might go on.
fn is_position_of(stones: &[(Point, Stone)], board: &Board) -> bool {
    let shared = shared_stones(stones, board);
    if shared == 0 {
        return false;
    }
    let others = board.stones().count() - shared;
    if shared == stones.len() {
        others <= shared.saturating_sub(STONES_OF_OPENING)
    } else {
        others == 0 && shared >= STONES_OF_OWN_POSITION
    }
}

/// Whether a game that is to be reviewed had these very stones at some point.
fn passes_through(reviewed: &Game, stones: &[(Point, Stone)]) -> bool {
    if stones.len() < STONES_OF_OWN_POSITION || shared_stones(stones, reviewed.board()) < stones.len() {
        return false;
    }
    let mut earlier = reviewed.unfinished();
    while earlier.board().stones().count() > stones.len() && earlier.undo() {}
    shared_stones(stones, earlier.board()) == stones.len()
}
