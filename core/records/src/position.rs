//! A place in a record, as the referee sees it.

use gomoku_rules::{Board, Game, Move, Outcome, Point, RuleSet, Stone};

use crate::{NodeId, Tree};

/// The position at one node. A record may set stones up, take turns out of order, or run on past a five or a foul.
/// No one [`Game`] can follow it through those, so a new game starts at each.
#[derive(Debug, Clone)]
pub struct Position {
    /// The latest of those games. It is empty, and means nothing, unless `is_playable`.
    pub game: Game,
    /// False where both sides have five.
    pub is_playable: bool,
    /// The stones.
    pub board: Board,
    /// Every move on the way here.
    pub moves: Vec<Move>,
    /// The forbidden moves among them.
    pub fouls: Vec<Point>,
    /// How many of the moves came before `game`.
    moves_before: usize,
    /// The first game on the way that had a result, or else the longest, and how many moves came before it.
    main: (usize, Game),
}

impl Position {
    /// Follows a tree from its root to a node.
    pub fn at(tree: &Tree, node: NodeId, rule: RuleSet) -> Self {
        let mut here = Self {
            game: Game::new(rule),
            is_playable: true,
            board: Board::default(),
            moves: Vec::new(),
            fouls: Vec::new(),
            moves_before: 0,
            main: (0, Game::new(rule)),
        };
        for id in tree.path(node) {
            here.advance(tree, id);
        }
        here
    }

    /// Goes on to a child of the node that it is at.
    pub fn advance(&mut self, tree: &Tree, child: NodeId) {
        if let Some((stone, next)) = tree.play(child) {
            self.play(stone, next);
        }
        let Some(notes) = tree.notes(child).filter(|notes| !notes.setup.is_empty() || notes.to_move.is_some()) else {
            return;
        };
        for &(point, stone) in &notes.setup {
            self.board.set(point, stone);
        }
        self.fouls.retain(|&point| self.board.get(point).is_some());
        let to_move = tree.to_move(child);
        if &self.board != self.game.board() || to_move != self.game.to_move() {
            self.start_afresh(to_move);
        }
    }

    fn weigh_game(&mut self) {
        let weight = |game: &Game| if game.outcome().is_some() { usize::MAX } else { game.moves().len() };
        if weight(&self.game) > weight(&self.main.1) || self.main.1.moves().is_empty() {
            self.main = (self.moves_before, self.game.clone());
        }
    }

    fn start_afresh(&mut self, first: Stone) {
        self.weigh_game();
        self.moves_before = self.moves.len();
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
        if let Some(Outcome::Foul(foul)) = self.game.outcome() {
            self.fouls.push(foul.point);
        }
    }

    /// Whether a move can be made here.
    pub fn is_open(&self) -> bool {
        self.is_playable && self.game.outcome().is_none()
    }

    /// The game to review, and how many moves came before it. Nothing played after a result changes it.
    pub fn main_game(mut self) -> (usize, Game) {
        self.weigh_game();
        self.main
    }
}
