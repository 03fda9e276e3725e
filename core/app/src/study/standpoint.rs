//! A place in a record, as the referee sees it. A record may set stones up, take turns out of order, or run on
//! past a five or a foul, and no one [`Game`] can follow it through those.

use gomoku_records::{NodeId, Tree};
use gomoku_rules::{Board, Game, Move, Outcome, Point, RuleSet, Stone};

#[derive(Debug)]
pub(crate) struct Standpoint {
    /// Since the last thing that no game could follow. It is empty, and means nothing, unless `is_playable`.
    pub game: Game,
    /// False where both sides have five.
    pub is_playable: bool,
    pub board: Board,
    /// Every move on the way here.
    pub moves: Vec<Move>,
    /// The forbidden moves among them.
    pub fouls: Vec<Point>,
    /// The game as it was when it first had a result.
    first_result: Option<Game>,
}

impl Standpoint {
    pub fn at(tree: &Tree, node: NodeId, rule: RuleSet) -> Self {
        let (game, board) = (Game::new(rule), Board::default());
        let mut here =
            Self { game, is_playable: true, board, moves: Vec::new(), fouls: Vec::new(), first_result: None };
        for id in tree.path(node) {
            if let Some((stone, next)) = tree.play(id) {
                here.play(stone, next);
            }
            if tree.notes(id).is_some_and(|notes| !notes.setup.is_empty() || notes.to_move.is_some()) {
                here.board = tree.board(id);
                here.start_afresh(tree.to_move(id));
            }
        }
        here.fouls.retain(|&point| here.board.get(point).is_some());
        here
    }

    fn start_afresh(&mut self, first: Stone) {
        let game = Game::from_board(self.game.rule(), self.board.clone(), first);
        self.is_playable = game.is_ok();
        self.game = game.unwrap_or_else(|_| Game::new(self.game.rule()));
    }

    fn play(&mut self, stone: Stone, next: Move) {
        if self.game.outcome().is_some() || self.game.to_move() != stone {
            self.start_afresh(stone);
        }
        self.moves.push(next);
        next.point().into_iter().for_each(|point| self.board.set(point, Some(stone)));
        if !self.is_playable || self.game.play(next).is_err() {
            return self.start_afresh(stone.opponent());
        }
        if let Some(outcome) = self.game.outcome() {
            self.fouls.extend(if let Outcome::Foul(foul) = outcome { Some(foul.point) } else { None });
            self.first_result.get_or_insert_with(|| self.game.clone());
        }
    }

    pub fn is_open(&self) -> bool {
        self.is_playable && self.game.outcome().is_none()
    }

    /// The game up to its first result, which nothing played later changes.
    pub fn decided_game(self) -> Game {
        self.first_result.unwrap_or(self.game)
    }
}
