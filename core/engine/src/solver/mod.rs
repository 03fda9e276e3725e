//! Forced wins: by fours alone, which is settled exactly, and by any means.

mod first_look;
mod node;
mod replay;
mod threats;

use std::sync::atomic::AtomicBool;

use gomoku_rules::{Game, Move, Point};
use threats::{Memory, Threats};

use crate::board::Position;
use crate::cell::Cell;
use crate::net::Evaluator;
use crate::search::{ANY_LENGTH, AllFours, Budget, DeadEnds, Failure, Fours, Meter};
use crate::{Engine, Limits, Score};

/// The defender's moves only illustrate the proof, and most come straight from the hash table.
const DEFENCE_NODES: u64 = 3000;
/// The searches take turns, in spells that start at this many nodes and grow.
const FIRST_SPELL: u64 = 5000;
/// The search by threats finds most of the hard wins, and gets this many times the main search's nodes.
const THREATS_SHARE: u64 = 5;
/// The solver's own searches place many stones that the network never sees, and count their work in stones. This many
/// take about as long as one of the main search's nodes, so that a limit on nodes means a like time in any position.
const STONES_PER_NODE: u64 = 3;
/// For taking the detours out of a win by fours, where the shortest has not been asked for.
const TIDYING_NODES: u64 = 20_000;

/// What a search by fours has settled.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ByFours {
    /// The side to move wins.
    Win {
        /// The fours and their blocks, to the game's end. A trap ends with Black on the forbidden point.
        line: Vec<Move>,
        /// False if the limits came before it was proved that no win has fewer fours.
        is_shortest: bool,
    },
    /// It is proved that there is no win by fours.
    NoWin,
    /// The limits came first.
    Unknown,
}

impl ByFours {
    /// The line of a win.
    pub fn line(self) -> Option<Vec<Move>> {
        if let Self::Win { line, .. } = self { Some(line) } else { None }
    }
}

/// What every move of a win has to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Means {
    /// A four.
    Fours,
    /// A four, or any move after which there is a win by fours.
    Threats,
}

/// The first moves that win by some [`Means`], each in the order of [`Point::all`].
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct WinningMoves {
    /// Those that are proved to win.
    pub proved: Vec<Point>,
    /// Those that the limits left open.
    pub undecided: Vec<Point>,
}

impl Engine {
    /// The shortest win by continuous fours for the side to move, or a proof that there is none. Length is no limit.
    pub fn win_by_fours(&self, game: &Game, limits: Limits, stop: &AtomicBool) -> ByFours {
        if game.outcome().is_some() {
            return ByFours::NoWin;
        }
        if let Some(five) = winning_point(game) {
            return ByFours::Win { line: vec![five.into()], is_shortest: true };
        }
        let budget = Budget::new(limits, stop);
        let mut meter = Meter::new(&budget);
        let mut position = Position::new(game, self.simd);
        let mut dead_ends = DeadEnds::for_nodes(limits.rough_nodes());
        let firsts = position.empty();
        let mut search = AllFours::new(&mut position, &mut dead_ends, &mut meter, u64::MAX);
        match search.win(firsts, ANY_LENGTH).map(|fours| search.shorten(fours)) {
            Ok((fours, is_shortest)) => ByFours::Win { line: with_blocks(game, &fours), is_shortest },
            Err(Failure::NoneWithin(_)) => ByFours::NoWin,
            Err(Failure::OutOfNodes) => ByFours::Unknown,
        }
    }

    /// A move that is proved to win for the side to move, by any means.
    pub fn winning_move(&mut self, game: &Game, limits: Limits, stop: &AtomicBool) -> Option<Point> {
        self.prove(game, &mut self.memory(limits), limits, stop)?.first()?.point()
    }

    /// A forced win for the side to move, if one can be proved within `limits`: the winning move,
    /// then a stubborn defence and the answers to it, up to the five.
    ///
    /// The win holds against every defence, but need not be the shortest. Each later move of the
    /// line is normally remembered. One that has been forgotten is proved again within the same
    /// limits, and the line ends early if that fails.
    pub fn solve(&mut self, game: &Game, limits: Limits, stop: &AtomicBool) -> Option<Vec<Move>> {
        let defence = Limits { nodes: Some(DEFENCE_NODES), thrifty: true, alone: limits.alone, ..Limits::default() };
        let mut memory = self.memory(limits);
        let mut played = game.clone();
        let mut proved = game.moves().len();
        while let Some(moves) = self.prove(&played, &mut memory, limits, stop) {
            moves.into_iter().try_for_each(|next| played.play(next)).ok()?;
            proved = played.moves().len();
            if let Some(reply) = self.analyse(&played, defence, stop) {
                played.play(reply.best).ok()?;
            }
        }
        Some(played.moves()[game.moves().len()..proved].to_vec()).filter(|line| !line.is_empty())
    }

    /// Every first move that wins by `means`. A five on the board ends the list: only fives are given then.
    pub fn winning_moves(&self, game: &Game, means: Means, limits: Limits, stop: &AtomicBool) -> WinningMoves {
        let side = game.to_move();
        let mut proved: Vec<_> = game.board().winning_points(game.rule(), side).collect();
        if game.outcome().is_some() || !proved.is_empty() {
            proved.retain(|_| game.outcome().is_none());
            return WinningMoves { proved, undecided: Vec::new() };
        }
        let budget = Budget::new(in_stones(limits), stop);
        let mut meter = Meter::new(&budget);
        let mut memory = self.memory(limits);
        let mut position = Position::new(game, self.simd);
        let mut undecided: Vec<_> =
            game.board().empty_points().filter(|&at| position.allows(side, at.into())).collect();
        // Short at first, so that the easy ones are all settled before the limits come.
        let mut spell = FIRST_SPELL / 32;
        while !undecided.is_empty() && !meter.is_spent() {
            undecided.retain(|&point| {
                let mut by_fours = AllFours::new(&mut position, &mut memory.dead_ends, &mut meter, spell);
                let wins = match (by_fours.win([point.into()].into_iter().collect(), ANY_LENGTH), means) {
                    (Ok(_), _) => Some(true),
                    (Err(Failure::OutOfNodes), Means::Fours) => None,
                    (Err(Failure::NoneWithin(_)), Means::Fours) => Some(false),
                    (Err(failure), Means::Threats) => {
                        let mut threats = self.threats(game, &mut memory, &mut meter, spell);
                        threats.position.play(point.into());
                        threats.attacker_wins().filter(|&wins| wins || failure != Failure::OutOfNodes)
                    }
                };
                proved.extend((wins == Some(true)).then_some(point));
                wins.is_none()
            });
            spell = spell.saturating_mul(2);
        }
        proved.sort_by_key(|point| point.index());
        WinningMoves { proved, undecided }
    }

    fn memory(&self, limits: Limits) -> Memory {
        Memory::new(self.table.bytes(), limits.rough_nodes())
    }

    fn threats<'a, 'b>(
        &'a self,
        game: &Game,
        memory: &'a mut Memory,
        meter: &'a mut Meter<'b>,
        nodes: u64,
    ) -> Threats<'a, 'b> {
        Threats {
            position: Position::new(game, self.simd),
            attacker: game.to_move(),
            evaluator: Evaluator::new(self.network(game.rule()), game.rule(), self.simd),
            fours: Fours::default(),
            table: &self.table,
            memory,
            give_up_at: meter.total().saturating_add(nodes),
            meter,
        }
    }

    /// The start of a proved win, ending on the winner's move: one move, or a run of fours with their blocks.
    ///
    /// Three searches take turns, since each finds wins that the others miss: by fours, the main search, which also
    /// plays quiet moves, and by threats.
    fn prove(&mut self, game: &Game, memory: &mut Memory, limits: Limits, stop: &AtomicBool) -> Option<Vec<Move>> {
        if game.outcome().is_some() {
            return None;
        }
        if let Some(five) = winning_point(game) {
            return Some(vec![five.into()]);
        }
        let budget = Budget::new(Limits { brisk: false, thrifty: false, variety: 0, ..in_stones(limits) }, stop);
        let mut meter = Meter::new(&budget);
        let mut position = Position::new(game, self.simd);
        let firsts = position.empty();
        let mut threats_may_win = true;
        let mut spell = FIRST_SPELL;
        loop {
            let by_fours =
                AllFours::new(&mut position, &mut memory.dead_ends, &mut meter, 4 * spell).win(firsts, ANY_LENGTH);
            if let Ok(fours) = by_fours {
                let (fours, _) =
                    AllFours::new(&mut position, &mut memory.dead_ends, &mut meter, TIDYING_NODES).shorten(fours);
                return Some(with_blocks(game, &fours)[..2 * fours.len() - 1].to_vec());
            }
            if let Some(remembered) = memory.winning_move(&position).and_then(Cell::point) {
                return Some(vec![remembered.into()]);
            }
            meter.report();
            let left = budget.remainder();
            let nodes = Some(left.nodes.map_or(spell, |left| (left / STONES_PER_NODE).min(spell)));
            let found = self.analyse(game, Limits { nodes, ..left }, stop)?;
            meter.add(STONES_PER_NODE * found.nodes.max(1));
            match found.score {
                Score::Win(_) => return Some(vec![found.best]),
                Score::Loss(_) => return None,
                Score::Estimate(_) if meter.is_spent() => return None,
                // The main search has gone as deep as it may.
                Score::Estimate(_)
                    if !threats_may_win && found.nodes < spell && by_fours != Err(Failure::OutOfNodes) =>
                {
                    return None;
                }
                Score::Estimate(_) => {}
            }
            if threats_may_win {
                match self.threats(game, memory, &mut meter, THREATS_SHARE * STONES_PER_NODE * spell).attacker_wins() {
                    Some(false) if memory.thorough_plies < u32::MAX => memory.become_thorough(),
                    Some(_) => threats_may_win = false,
                    None => {}
                }
                if let Some(first) = memory.winning_move(&position).and_then(Cell::point) {
                    return Some(vec![first.into()]);
                }
            }
            spell = spell.saturating_add(spell / 2).min(u64::MAX / 64);
        }
    }
}

fn in_stones(limits: Limits) -> Limits {
    Limits { nodes: limits.nodes.map(|nodes| nodes.saturating_mul(STONES_PER_NODE)), ..limits }
}

fn winning_point(game: &Game) -> Option<Point> {
    game.board().winning_points(game.rule(), game.to_move()).next()
}

/// A win by `fours`, which has its last one first, played to the game's end.
fn with_blocks(game: &Game, fours: &[Cell]) -> Vec<Move> {
    let (rule, attacker) = (game.rule(), game.to_move());
    let mut played = game.clone();
    for four in fours.iter().rev().filter_map(|cell| cell.point()) {
        played.play(four.into()).expect("the search and the referee agree");
        // Black blocks a trap on its forbidden point, which is how the line shows that it is one.
        let is_foul = |&point: &Point| rule.restricts(attacker.opponent()) && played.board().foul_kind(point).is_some();
        let block = played.board().winning_points(rule, attacker).min_by_key(is_foul);
        played.play(block.expect("a four has a winning point").into()).expect("a winning point is empty");
    }
    let five = winning_point(&played).filter(|_| played.outcome().is_none());
    played.moves()[game.moves().len()..].iter().copied().chain(five.map(Move::Place)).collect()
}
