//! Mines the coach's problems. `docs/problems.md` says what is required of each.

mod games;
mod search;
mod shelves;
mod sight;
mod tactics;

use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use gomoku_coach::problems::{self, Kind, Problem};
use gomoku_rules::{Game, Point, RuleSet, Stone, Symmetry};

use self::search::{Rivals, Search};
use self::shelves::{Find, Shelves};
use crate::progress;

const RULES: [RuleSet; 2] = [RuleSet::ExactFive, RuleSet::Renju];
/// Two games that agree for this long may well have been the same game.
const SAME_GAME: usize = games::FEWEST_STONES;

#[derive(clap::Args)]
pub struct Args {
    /// The kinds to mine, like win-now,trap [default: all]
    #[arg(long, value_delimiter = ',', value_parser = |name: &str| Kind::named(name).context("no such kind"))]
    kinds: Vec<Kind>,
    /// The room for each sort of problem, as a percentage of the usual
    #[arg(long, default_value_t = 100)]
    percent: u16,
    /// The most games to play for one kind
    #[arg(long, default_value_t = 8000)]
    games: u32,
    /// Chooses the games
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Where to write the problems
    #[arg(long)]
    out: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let mut out = File::create(&args.out).with_context(|| format!("cannot write {}", args.out.display()))?;
    let mut set = Vec::new();
    for kind in Kind::ALL.into_iter().filter(|kind| args.kinds.is_empty() || args.kinds.contains(kind)) {
        let mut shelves = mine(kind, args);
        shelves.finds.sort_by_key(|find| find.difficulty);
        set.extend(shelves.finds.into_iter().map(|find| find.problem));
    }
    out.write_all(problems::table(&set).as_bytes())?;
    Ok(())
}

/// Each kind has games of its own, so that one can be mined again without changing the others.
fn mine(kind: Kind, args: &Args) -> Shelves {
    let mut shelves = Shelves::new(kind, args.percent.into());
    let bar = progress(RULES.map(|rule| shelves.wanted(rule) as u64).iter().sum());
    let (mut used, mut played) = (HashSet::new(), 0);
    for (number, rule) in (0..args.games).zip(RULES.into_iter().cycle()) {
        if shelves.wanted(rule) == 0 {
            continue;
        }
        played += 1;
        let mut rng = Rng::with_seed(u64::from(args.seed) << 32 | u64::from(number));
        let game = games::play(rule, &mut Rng::with_seed(rng.u64(..) ^ kind as u64));
        let start = outline(&game.until(SAME_GAME));
        if !used.contains(&start)
            && let Some(find) = first_find(kind, &game, &shelves)
            && used.insert(outline_of(&find.problem))
        {
            used.insert(start);
            shelves.finds.push(find);
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    let proved = shelves.finds.iter().filter(|find| find.rivals == Rivals::Lose).count();
    let (count, time) = (shelves.finds.len(), bar.elapsed());
    println!("{kind}: {count} from {played} games in {time:.0?}, {proved} proved unique ({})", shelves.summary());
    shelves
}

/// A game gives one problem at most, since its later moments would look much the same.
fn first_find(kind: Kind, game: &Game, shelves: &Shelves) -> Option<Find> {
    let mover = if matches!(kind, Kind::WinNow | Kind::Trap) { Stone::White } else { Stone::Black };
    // A five has a variation of its own, and a win by threats is common and dear to look for.
    let varies = !matches!(kind, Kind::WinNow | Kind::Threats);
    let mut search = Search::small();
    let turns = (games::FEWEST_STONES..game.moves().len()).filter(|&plies| game.mover(plies) == mover);
    let mut moments = turns.flat_map(|plies| {
        let others: Vec<_> = if varies { games::variations(&game.until(plies - 1)).collect() } else { Vec::new() };
        std::iter::once(game.until(plies)).chain(others)
    });
    moments.find_map(|moment| match kind {
        Kind::WinNow => sight::win_now(&moment, shelves),
        Kind::Forbidden => sight::forbidden(&moment, shelves),
        Kind::OnlyDefence => tactics::only_defence(&mut search, &moment, shelves),
        Kind::DoubleThreat => tactics::double_threat(&mut search, &moment, shelves),
        Kind::Fours => tactics::fours(&mut search, &moment, shelves),
        Kind::Threats => tactics::threats_win(&mut search, &moment, shelves),
        Kind::Trap => tactics::trap(&mut search, &moment, shelves),
    })
}

fn outline(game: &Game) -> Vec<(u8, u8, bool)> {
    canonical(&game.board().stones().collect::<Vec<_>>())
}

fn outline_of(problem: &Problem) -> Vec<(u8, u8, bool)> {
    canonical(&problem.stones().collect::<Vec<_>>())
}

/// The same for stones that are turned, mirrored or shifted.
fn canonical(stones: &[(Point, Stone)]) -> Vec<(u8, u8, bool)> {
    let turned = |symmetry: Symmetry| {
        let points = stones.iter().map(|&(point, _)| symmetry.apply(point));
        let [left, bottom] = [Point::column, Point::row].map(|axis| points.clone().map(axis).min().unwrap_or(0));
        let shift =
            |(point, &(_, stone)): (Point, _)| (point.column() - left, point.row() - bottom, stone == Stone::Black);
        let mut cells: Vec<_> = points.zip(stones).map(shift).collect();
        cells.sort_unstable();
        cells
    };
    Symmetry::all().map(turned).min().unwrap_or_default()
}
