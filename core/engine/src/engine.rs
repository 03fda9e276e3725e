use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::Duration;

use fastrand::Rng;
use gomoku_rules::{Game, Move, Point, RuleSet};

use crate::board::mix;
use crate::cell::Cell;
use crate::net::{Network, fetched_network};
use crate::search::{Budget, Choice, PROVED, Table, Tuning, WIN, Worker};
use crate::simd::Simd;
use crate::{Level, Limits, book, impulse};

/// Levels are set by nodes. This only keeps a very slow phone from making its owner wait.
pub(crate) const LONGEST_WAIT: Duration = Duration::from_secs(3);
/// A search of fewer nodes is over before a second thread could help, or anyone waits for it.
const LONG_SEARCH: u64 = 100_000;

/// The resources that an [`Engine`] may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Options {
    /// Threads for one search. The default is two, or one on a single core.
    pub threads: NonZero<usize>,
    /// The size of the hash table. The default is 16 MiB.
    pub table_bytes: usize,
    /// Whether to use vector instructions where the processor has them. Only speed depends on this.
    pub vectors: bool,
}

impl Default for Options {
    fn default() -> Self {
        let cores = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        Self { threads: cores.min(NonZero::<usize>::MIN.saturating_add(1)), ..Self::ONE_THREAD }
    }
}

impl Options {
    /// The defaults on one thread, where a search limited by nodes is repeatable.
    pub const ONE_THREAD: Self = Self { threads: NonZero::<usize>::MIN, table_bytes: 16 << 20, vectors: true };
}

/// How a position stands for the side to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Score {
    /// A proved win, with the five about this many plies away. A shorter one may exist.
    Win(u16),
    /// Every stone is proved to lose, the best in about this many plies.
    Loss(u16),
    /// 200 times the natural logarithm of the odds of winning.
    Estimate(i16),
}

/// What a search found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Analysis {
    /// The move to play.
    pub best: Move,
    /// What it leads to.
    pub score: Score,
    /// The last iteration that had a say.
    pub depth: u8,
    /// Stones placed, over all threads.
    pub nodes: u64,
}

/// Chooses moves. One engine serves any number of games, of any rule set.
pub struct Engine {
    /// `None` in a browser, which fetches the weights for a rule set when a search first needs them.
    network: Option<Arc<Network>>,
    pub(crate) simd: Simd,
    pub(crate) table: Table,
    tuning: Tuning,
    threads: usize,
}

impl Default for Engine {
    fn default() -> Self {
        Self::with_options(Options::default())
    }
}

impl std::fmt::Debug for Engine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Engine").field("threads", &self.threads).finish_non_exhaustive()
    }
}

impl Engine {
    /// An engine with the default [`Options`].
    pub fn new() -> Self {
        Self::default()
    }

    /// An engine that keeps within `options`.
    pub fn with_options(options: Options) -> Self {
        Self::build(options, if gomoku_assets::ARE_FETCHED { None } else { Some(Network::shipped()) })
    }

    /// An engine with weights other than the shipped ones, for training.
    pub fn with_network(options: Options, network: Arc<Network>) -> Self {
        Self::build(options, Some(network))
    }

    fn build(options: Options, network: Option<Arc<Network>>) -> Self {
        let simd = if options.vectors { Simd::detect() } else { Simd::SCALAR };
        Self {
            network,
            simd,
            table: Table::new(options.table_bytes),
            tuning: Tuning::default(),
            threads: options.threads.get(),
        }
    }

    /// A network that has the weights for this rule set.
    pub(crate) fn network(&self, rule: RuleSet) -> &Network {
        self.network.as_deref().unwrap_or_else(|| fetched_network(rule))
    }

    /// Searches with other margins than the shipped ones, for tuning them.
    pub const fn tune(&mut self, tuning: Tuning) {
        self.tuning = tuning;
    }

    /// Drops what earlier searches have learnt, so that it cannot sway the next.
    pub fn forget(&mut self) {
        self.table.clear();
    }

    /// `AVX2`, `NEON`, `NEON with dot products`, `SIMD128` or `scalar`.
    pub const fn instruction_set(&self) -> &'static str {
        self.simd.name()
    }

    /// The move that `level` plays, or `None` if the game is over. Another `seed` varies the game.
    ///
    /// The game accepts the move, and it is never a forbidden point. Setting `stop` brings the
    /// best move so far at once.
    pub fn choose(&mut self, game: &Game, level: Level, seed: u64, stop: &AtomicBool) -> Option<Move> {
        self.choose_within(game, level, seed, LONGEST_WAIT, stop)
    }

    /// As [`Engine::choose`], taking no longer than `time`.
    pub fn choose_within(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        time: Duration,
        stop: &AtomicBool,
    ) -> Option<Move> {
        let style = level.style();
        let mut rng = Rng::with_seed(mix(seed) ^ mix(!(game.moves().len() as u64)));
        if game.outcome().is_none() && rng.u8(..100) >= style.care {
            return Some(impulse::choose(game, style, &mut rng));
        }
        if style.knows_book
            && game.outcome().is_none()
            && let Some(next) = book::choose(game, &mut rng)
        {
            return Some(next.into());
        }
        let is_long = style.nodes >= LONG_SEARCH;
        let limits = Limits {
            nodes: Some(style.nodes),
            time: Some(time.min(LONGEST_WAIT)),
            thrifty: true,
            brisk: is_long,
            variety: style.variety,
            seed,
            ..Limits::default()
        };
        let threads = if is_long { self.threads } else { 1 };
        // A level must not profit from what a stronger one, or a hint, has left in the table.
        let salt = mix(u64::from(level.number()) << 32);
        self.run(game, &[], limits, threads, salt, stop).map(|analysis| analysis.best)
    }

    /// The best move that can be found within `limits`, or `None` if the game is over.
    pub fn analyse(&mut self, game: &Game, limits: Limits, stop: &AtomicBool) -> Option<Analysis> {
        self.analyse_except(game, &[], limits, stop)
    }

    /// As [`Engine::analyse`], among the moves that are not `excluded`. [`Score::Loss`] then says that
    /// all of those lose. `None` also where no other move is worth a look, as when a five is to be had.
    pub fn analyse_except(
        &mut self,
        game: &Game,
        excluded: &[Point],
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
        let found = self.run(game, excluded, limits, if limits.alone { 1 } else { self.threads }, 0, stop)?;
        // With every point left out, the search falls back on a pass whether or not the rules have one.
        let is_allowed = found.best.point().map_or(game.rule().has_pass(), |best| !excluded.contains(&best));
        is_allowed.then_some(found)
    }

    fn run(
        &mut self,
        game: &Game,
        excluded: &[Point],
        limits: Limits,
        threads: usize,
        salt: u64,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
        if game.outcome().is_some() {
            return None;
        }
        if game.board().stones().next().is_none() {
            return Some(Analysis { best: Point::CENTRE.into(), score: Score::Estimate(0), depth: 0, nodes: 0 });
        }
        self.table.begin_search();
        let network = self.network(game.rule());
        let budget = Budget::new(limits, stop);
        let work = || {
            let mut worker = Worker::new(game, network, self.simd, &self.table, self.tuning, salt, &budget);
            let choice = worker.run(excluded.iter().map(|&point| Cell::from(point)).collect());
            worker.spend_budget();
            budget.finish();
            choice
        };
        let choice = thread::scope(|scope| {
            // A helper that the system refuses to start only makes the search slower.
            let helpers: Vec<_> = (1..threads).flat_map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
            let own = work();
            // The thread that finds a proof stops the others, which may be deeper by then.
            let rank = |choice: &Choice| (choice.score.abs() >= PROVED, choice.depth);
            let others = helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause)));
            others.fold(own, |best, other| if rank(&other) > rank(&best) { other } else { best })
        });
        let score = match choice.score {
            score if score >= PROVED => Score::Win((WIN - score) as u16),
            score if score <= -PROVED => Score::Loss((WIN + score) as u16),
            score => Score::Estimate(score as i16),
        };
        let best = choice.cell.point().map_or(Move::Pass, Move::Place);
        Some(Analysis { best, score, depth: choice.depth as u8, nodes: budget.nodes() })
    }
}
