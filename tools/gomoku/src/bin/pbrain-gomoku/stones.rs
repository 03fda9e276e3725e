//! The board as the protocol describes it: whose each stone is, with no colours.

use anyhow::{Context, Result, ensure};
use gomoku_rules::{Board, Game, Point, RuleSet, Stone};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Engine,
    Opponent,
}

/// In the order that they were given.
#[derive(Clone, Default)]
pub struct Stones(Vec<(Point, Owner)>);

pub fn parse_point(text: &str) -> Result<Point> {
    let point = text.split_once(',').and_then(|(x, y)| Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
    point.with_context(|| format!("\"{text}\" is not a point: use x,y from 0,0 to 14,14"))
}

pub fn coordinates(point: Point) -> String {
    format!("{},{}", point.column(), point.row())
}

impl Stones {
    pub fn add(&mut self, point: Point, owner: Owner) -> Result<()> {
        ensure!(self.0.iter().all(|&(taken, _)| taken != point), "{} already has a stone", coordinates(point));
        self.0.push((point, owner));
        Ok(())
    }

    pub fn remove(&mut self, point: Point) -> Result<()> {
        let index = self.0.iter().position(|&(taken, _)| taken == point);
        self.0.remove(index.with_context(|| format!("{} has no stone", coordinates(point)))?);
        Ok(())
    }

    fn of(&self, owner: Owner) -> Vec<Point> {
        self.0.iter().filter(|stone| stone.1 == owner).map(|stone| stone.0).collect()
    }

    /// The position with the engine to move. The engine is White if it has fewer stones.
    pub fn game(&self, rule: RuleSet) -> Result<Game> {
        let (own, other) = (self.of(Owner::Engine), self.of(Owner::Opponent));
        let is_white = own.len() < other.len();
        let (black, white) = if is_white { (other, own) } else { (own, other) };
        let mut board = Board::default();
        for &point in &black {
            board.set(point, Some(Stone::Black));
        }
        for &point in &white {
            board.set(point, Some(Stone::White));
        }

        // A set-up has Black to move, so the last stones are replayed as moves. That also tells
        // the engine where play is. If the stones came in no order, a replay can look like a foul.
        let replay = |moves: Vec<Point>| {
            let mut before = board.clone();
            for &point in &moves {
                before.set(point, None);
            }
            let mut game = Game::from_board(rule, before, Stone::Black).ok()?;
            moves.iter().try_for_each(|&point| game.play(point.into())).ok()?;
            game.outcome().is_none().then_some(game)
        };
        let mut endings = match (&black[..], &white[..], is_white) {
            (&[.., first, last], &[.., between], true) => vec![vec![first, between, last]],
            (&[.., first], &[.., last], false) => vec![vec![first, last]],
            _ => Vec::new(),
        };
        if is_white {
            endings.extend(black.iter().rev().map(|&last| vec![last]));
        } else {
            endings.push(Vec::new());
        }
        endings.into_iter().find_map(replay).context("the game is already over")
    }
}
