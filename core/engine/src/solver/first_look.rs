//! What the search by threats can see in a position without searching, and which moves are worth a try.

use super::node::Node;
use super::threats::Threats;
use crate::board::Position;
use crate::cell::{Cell, Cells, STAR};
use crate::net::SCORE_SCALE;
use crate::pattern::threat::{FIVE, FOUL, FOUR, OPEN_FOUR, SUSPECT};
use crate::search::{ANY_LENGTH, AllFours, defences_to, only_block};

/// The guess at the work of a win is the odds against it to this power, from an evaluation within these bounds.
const ODDS_POWER: f32 = 0.5;
const MOST_EVALUATION: i32 = 600;
/// For each use of the exhaustive search by fours.
const THOROUGH_NODES: u64 = 2000;

impl Threats<'_, '_> {
    /// `None` if the attacker's last move threatens nothing.
    pub(super) fn first_look(&mut self, ply: u32) -> Option<Node> {
        let side = self.position.side();
        let is_attacker = side == self.attacker;
        Some(if let Some(five) = self.position.cells(side, FIVE).next() {
            Node::won(five, 1, is_attacker)
        } else if self.position.threats(side.opponent()) & FIVE != 0 {
            let forced = |block| Node { is_forced: true, ..Node::open([block].into_iter().collect(), Some(1.0)) };
            only_block(&mut self.position).map_or(Node::lost(2, is_attacker), forced)
        } else if is_attacker {
            self.known(true).unwrap_or_else(|| self.attacks(ply))
        } else {
            self.defences(ply)?
        })
    }

    /// What the main search has proved. It keeps the winning move itself.
    fn known(&self, is_attacker: bool) -> Option<Node> {
        Some(match self.table.proof(self.position.hash())? {
            Ok(plies) => Node::won(Cell::NONE, plies as u8, is_attacker),
            Err(plies) => Node::lost(plies as u8, is_attacker),
        })
    }

    fn attacks(&mut self, ply: u32) -> Node {
        if let Some((first, plies)) = self.win_by_fours(ply) {
            return Node::won(first, plies, true);
        }
        let side = self.position.side();
        // A threat has to make a place for a four, unless there is one already that it might bring to life.
        let fours = self.position.cells(side, FOUR);
        let helpers = fours.fold(Cells::EMPTY, |cells, four| cells | STAR[four] | self.position.near());
        self.open(self.position.cells_of_threes(side) | helpers)
    }

    fn defences(&mut self, ply: u32) -> Option<Node> {
        self.position.pass();
        let threat = self.win_by_fours(ply).map(|(_, plies)| (plies, std::mem::take(&mut self.fours.line)));
        let zone = threat.as_ref().and_then(|(_, line)| defences_to(&mut self.position, line));
        self.position.pass();
        let (plies, line) = threat?;
        if let Some(node) = self.known(false) {
            return Some(node);
        }
        if self.quick_win().is_some() {
            return Some(Node::won(Cell::NONE, 0, false));
        }
        let zone = zone.unwrap_or_else(|| self.position.empty().filter(|&cell| self.spoils(cell, &line)).collect());
        Some(Node { plies: plies + 1, ..self.open(zone) })
    }

    fn open(&mut self, cells: Cells) -> Node {
        let side = self.position.side();
        let mut moves = cells & self.position.empty();
        for cell in self.position.cells(side, SUSPECT | FOUL) & moves {
            if !self.position.allows(side, cell) {
                moves.remove(cell);
            }
        }
        Node::open(moves, None)
    }

    /// The network's guess at the work of a win for the side to move.
    pub(super) fn guess(&mut self) -> f32 {
        let evaluation = self.evaluator.value(&self.position).score.clamp(-MOST_EVALUATION, MOST_EVALUATION);
        (-evaluation as f32 / SCORE_SCALE * ODDS_POWER).exp()
    }

    fn quick_win(&mut self) -> Option<(Cell, u8)> {
        let win = self.fours.win(&mut self.position);
        self.meter.add(std::mem::take(&mut self.fours.nodes));
        win.map(|win| (win.first, win.plies as u8))
    }

    /// The first four and the plies. The whole line is left in `fours`.
    fn win_by_fours(&mut self, ply: u32) -> Option<(Cell, u8)> {
        let quick = self.quick_win();
        if quick.is_some() || ply > self.memory.thorough_plies {
            return quick;
        }
        let firsts = self.position.empty();
        let mut search = AllFours::new(&mut self.position, &mut self.memory.dead_ends, self.meter, THOROUGH_NODES);
        self.fours.line = search.win(firsts, ANY_LENGTH).ok()?;
        Some((*self.fours.line.last()?, 2 * self.fours.line.len() as u8 + 1))
    }

    /// Whether the defender's stone on `cell` stops this very line of fours.
    fn spoils(&mut self, cell: Cell, line: &[Cell]) -> bool {
        self.meter.add(1 + 2 * line.len() as u64);
        self.position.play(cell);
        let holds = still_wins(&mut self.position, line);
        self.position.undo();
        !holds
    }
}

/// `line` has its last four first, and may leave out a closing open four.
fn still_wins(position: &mut Position, line: &[Cell]) -> bool {
    let attacker = position.side();
    let is_safe = |position: &Position| position.threats(attacker.opponent()) & FIVE == 0;
    let Some((&cell, later)) = line.split_last() else {
        return is_safe(position) && position.cells(attacker, OPEN_FOUR).any(|cell| position.allows(attacker, cell));
    };
    if position.threats_at(attacker, cell) & FOUR == 0 || !position.allows(attacker, cell) {
        return false;
    }
    position.play(cell);
    let wins = is_safe(position)
        && only_block(position).is_none_or(|block| {
            position.play(block);
            let wins = still_wins(position, later);
            position.undo();
            wins
        });
    position.undo();
    wins
}
