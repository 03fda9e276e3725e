//! Iterative deepening over the moves of the position that was asked about.

use super::fours::only_block;
use super::moves::{ANY_DOUBT, Moves};
use super::node::Node;
use super::table::{Entry, LOWER};
use super::{ANY_LENGTH, AllFours, DeadEnds, PLY, PROVED, WIN, Worker};
use crate::board::mix;
use crate::cell::{Cell, Cells};
use crate::pattern::threat::{FIVE, OPEN_FOUR};

const MAX_DEPTH: i32 = 64;
/// The exhaustive search by fours gets an eighth of the budget, within these bounds. Low levels go without, and so
/// does a search that is limited by depth.
const LEAST_NODES_FOR_FOURS: u64 = 1000;
const MOST_NODES_FOR_FOURS: u64 = 500_000;

/// The result of a search.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Choice {
    /// [`Cell::NONE`] if every empty cell is forbidden.
    pub cell: Cell,
    pub score: i32,
    pub depth: i32,
}

struct RootMove {
    cell: Cell,
    doubt: i32,
    /// Added to its score, to vary the games.
    whim: i32,
    /// Its score, once it is proved to lose.
    loss: Option<i32>,
    /// The nodes that have been spent on it.
    effort: u64,
}

/// The share of the effort that went to moves other than `best`, among those that are not proved to lose.
fn rivalry(moves: &[RootMove], best: Cell) -> f64 {
    let open = moves.iter().filter(|next| next.loss.is_none());
    let all: u64 = open.clone().map(|next| next.effort).sum();
    let others: u64 = open.filter(|next| next.cell != best).map(|next| next.effort).sum();
    others as f64 / all.max(1) as f64
}

impl Worker<'_> {
    /// Searches all but the `excluded` moves until the budget is spent or the result is proved.
    pub fn run(&mut self, excluded: Cells) -> Choice {
        let fives = self.position.cells(self.position.side(), FIVE);
        if let Some(cell) = (fives - excluded).chain(fives).next() {
            return Choice { cell, score: WIN - 1, depth: 0 };
        }
        if let Some(choice) = self.known_win().filter(|choice| !excluded.contains(choice.cell)) {
            return choice;
        }
        if let Some(choice) = self.scattered_fours(excluded) {
            return choice;
        }
        let (mut moves, floor) = self.root_moves();
        if !excluded.is_empty() {
            moves.retain(|next| !excluded.contains(next.cell));
            // Beside an obvious move that is left out, all the rest would be too doubtful to search.
            let least = moves.iter().map(|next| next.doubt).min().unwrap_or(0);
            for next in &mut moves {
                next.doubt -= least;
            }
        }
        let first = moves.first().map_or_else(|| self.last_resort(excluded), |first| first.cell);
        let mut choice = Choice { cell: first, score: self.evaluator.value(&self.position).score, depth: 0 };
        if moves.is_empty() {
            return Choice { score: floor.unwrap_or(0), ..choice };
        }
        for depth in 1..=self.budget.limits.depth.map_or(MAX_DEPTH, |depth| MAX_DEPTH.min(depth.into())) {
            self.root_depth = depth;
            self.aspire(&mut moves, &mut choice);
            let is_forced = moves.iter().filter(|next| next.loss.is_none()).count() == 1;
            let is_enough = self.budget.is_enough(rivalry(&moves, choice.cell), is_forced);
            if self.stopped || choice.score.abs() >= PROVED || is_enough {
                break;
            }
        }
        choice
    }

    fn remembered(&self) -> Option<Entry> {
        self.table.get(self.key())
    }

    /// A win by fours, or one that an earlier search proved.
    fn known_win(&mut self) -> Option<Choice> {
        let won = |cell, plies| Choice { cell, score: WIN - plies, depth: 0 };
        let by_fours = self.fours.win(&mut self.position).map(|win| won(win.first, win.plies));
        let proved = self
            .remembered()
            .filter(|entry| entry.bound & LOWER != 0 && i32::from(entry.score) >= PROVED)
            .filter(|entry| self.position.empty().contains(entry.best))
            .map(|entry| won(entry.best, WIN - i32::from(entry.score)));
        proved.into_iter().chain(by_fours).max_by_key(|choice| choice.score)
    }

    /// A win by fours that the quick search overlooks. Most positions are settled in a few nodes.
    fn scattered_fours(&mut self, excluded: Cells) -> Option<Choice> {
        let nodes = (self.budget.limits.rough_nodes() / 8).min(MOST_NODES_FOR_FOURS);
        if nodes < LEAST_NODES_FOR_FOURS || self.budget.limits.depth.is_some() {
            return None;
        }
        let firsts = self.position.empty() - excluded;
        let mut dead_ends = DeadEnds::for_nodes(nodes);
        let line =
            AllFours::new(&mut self.position, &mut dead_ends, &mut self.meter, nodes).win(firsts, ANY_LENGTH).ok()?;
        Some(Choice { cell: *line.last()?, score: WIN - (2 * line.len() as i32 + 1), depth: 0 })
    }

    /// The moves that do not lose to fours at once, best first, and the score of any other.
    fn root_moves(&mut self) -> (Vec<RootMove>, Option<i32>) {
        let side = self.position.side();
        let root_move = |(cell, doubt): (Cell, i32), worker: &Self| {
            let chance = mix(worker.budget.limits.seed ^ worker.position.hash_after(cell));
            let whim = (chance % (u64::from(worker.budget.limits.variety) + 1)) as i32;
            RootMove { cell, doubt, whim, loss: None, effort: 0 }
        };
        if self.position.threats(side.opponent()) & FIVE != 0 {
            let block = only_block(&mut self.position);
            return (block.map(|cell| root_move((cell, 0), self)).into_iter().collect(), Some(2 - WIN));
        }
        let mut source = Moves::new(Cell::NONE);
        let mut moves = Vec::new();
        while let Some(next) = source.next(self, ANY_DOUBT) {
            if self.position.allows(side, next.0) {
                moves.push(root_move(next, self));
            }
        }
        let remembered = self.remembered().map(|entry| entry.best);
        moves.sort_by_key(|next| Some(next.cell) != remembered);
        (moves, source.others_lose_in.map(|plies| plies - WIN))
    }

    /// The most natural move of a lost position: onto the opponent's strongest point if allowed.
    fn last_resort(&mut self, excluded: Cells) -> Cell {
        let (side, position) = (self.position.side(), &mut self.position);
        let [fives, open_fours] = [FIVE, OPEN_FOUR].map(|threat| position.cells(side.opponent(), threat));
        let mut cells = fives.chain(open_fours).chain(position.near()).chain(position.empty());
        cells.find(|&cell| !excluded.contains(cell) && position.allows(side, cell)).unwrap_or(Cell::NONE)
    }

    /// One iteration, in a window around the last score that widens until it holds the new one.
    fn aspire(&mut self, moves: &mut [RootMove], choice: &mut Choice) {
        let mut margin = if self.root_depth < 4 { 2 * WIN } else { self.tuning.aspiration };
        let (mut alpha, mut beta) = (choice.score - margin, choice.score + margin);
        loop {
            let node =
                Node { alpha: alpha.max(-WIN), beta: beta.min(WIN), depth: self.root_depth * PLY, ply: 0, cut: false };
            let score = self.search_root(node, moves, choice);
            if self.stopped || score.abs() >= PROVED || alpha < score && score < beta {
                return;
            }
            margin *= 2;
            if score <= alpha {
                alpha = score - margin;
            } else {
                beta = score + margin;
            }
        }
    }

    /// Searches every move, bringing each new best to the front and into `choice`.
    fn search_root(&mut self, mut node: Node, moves: &mut [RootMove], choice: &mut Choice) -> i32 {
        let threatened = self.position.threats(self.position.side().opponent()) & OPEN_FOUR != 0;
        let most_doubt = 2 * self.tuning.doubt_base + self.tuning.doubt * self.root_depth / 4;
        let mut best = -WIN;
        let mut tried = 0;
        for index in 0..moves.len() {
            let RootMove { cell, doubt, whim, loss, .. } = moves[index];
            if loss.is_some() || best > -PROVED && doubt > most_doubt {
                continue;
            }
            let shifted = Node { alpha: node.alpha - whim, beta: node.beta - whim, ..node };
            let depth = node.depth - self.cost(cell, threatened);
            let nodes_before = self.meter.total();
            let score = if best <= -PROVED {
                self.after(cell, shifted.child(depth))
            } else {
                self.after_late(cell, shifted, depth, self.reduction(node, threatened, tried, doubt))
            };
            moves[index].effort += self.meter.total() - nodes_before;
            if self.stopped {
                break;
            }
            if score <= -PROVED {
                moves[index].loss = Some(score);
                continue;
            }
            let score = if score >= PROVED { score } else { score + whim };
            tried += 1;
            if score > node.alpha || best <= -PROVED {
                // A move that fails low still beats the ones before it, which lose.
                moves[..=index].rotate_right(1);
                *choice = Choice { cell, score, depth: self.root_depth };
            }
            best = best.max(score);
            node.alpha = node.alpha.max(score);
            if score >= node.beta.min(PROVED) {
                break;
            }
        }
        if best <= -PROVED {
            // The move that is not yet refuted, or else the one that holds out longest.
            if let Some(next) = moves.iter().rev().max_by_key(|next| next.loss.unwrap_or(0)) {
                *choice = Choice { cell: next.cell, score: next.loss.unwrap_or(choice.score), depth: self.root_depth };
            }
        }
        best
    }
}
