//! The protocol's commands.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use gomoku_engine::{Analysis, Engine, Options, Score};
use gomoku_rules::{RuleSet, Stone};

use crate::settings::Settings;
use crate::stones::{Owner, Stones, coordinates, parse_point};
use crate::swap2::{self, Choice};

pub struct Session<'a> {
    settings: Settings,
    /// `None` until a `START` succeeds.
    stones: Option<Stones>,
    engine: Option<(Options, Engine)>,
    stop: &'a AtomicBool,
}

impl<'a> Session<'a> {
    pub fn new(stop: &'a AtomicBool) -> Self {
        Self { settings: Settings::default(), stones: None, engine: None, stop }
    }

    /// Carries out a command. `BOARD`, `YXBOARD` and `SWAP2BOARD` take their stones from `more`.
    pub fn answer(&mut self, line: &str, more: &mut impl Iterator<Item = String>) -> Option<String> {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim();
        let ok = |()| "OK".to_owned();
        let answer = match command.to_ascii_uppercase().as_str() {
            "INFO" => {
                self.settings.set(rest);
                return None;
            }
            "START" | "RECTSTART" => self.start(rest).map(ok),
            "RESTART" => self.start("15").map(ok),
            "BEGIN" => self.stones().cloned().and_then(|stones| self.reply(stones, Instant::now())),
            "TURN" => self.turn(rest),
            "BOARD" => self.board(more).and_then(|stones| self.reply(stones, Instant::now())),
            // Yixin-Board sets a position with this, and expects no answer.
            "YXBOARD" => match self.board(more) {
                Ok(stones) => {
                    self.stones = Some(stones);
                    return None;
                }
                Err(error) => Err(error),
            },
            "SWAP2BOARD" => self.swap2(more),
            "PLAY" => self.play(rest),
            "TAKEBACK" => parse_point(rest).and_then(|point| self.stones()?.remove(point)).map(ok),
            "ABOUT" => Ok(format!("name=\"gomoku\", version=\"{}\"", env!("CARGO_PKG_VERSION"))),
            _ => Ok(format!("UNKNOWN {command} is not a command")),
        };
        Some(answer.unwrap_or_else(|error| format!("ERROR {error}")))
    }

    fn stones(&mut self) -> Result<&mut Stones> {
        self.stones.as_mut().context("there is no game: send START 15 first")
    }

    /// The size is one side, or both: Yixin-Board sends `start 15 15`.
    fn start(&mut self, size: &str) -> Result<()> {
        let sides: Vec<_> = size.split([',', ' ', '\t']).filter(|side| !side.is_empty()).collect();
        self.stones = matches!(sides[..], ["15"] | ["15", "15"]).then(Stones::default);
        ensure!(self.stones.is_some(), "size \"{size}\" is not supported: the board is 15x15");
        self.settings.restart_clock();
        Ok(())
    }

    fn turn(&mut self, point: &str) -> Result<String> {
        let mut stones = self.stones()?.clone();
        stones.add(parse_point(point)?, Owner::Opponent)?;
        self.reply(stones, Instant::now())
    }

    fn play(&mut self, point: &str) -> Result<String> {
        let point = parse_point(point)?;
        self.stones()?.add(point, Owner::Engine)?;
        Ok(coordinates(point))
    }

    fn board(&mut self, more: &mut impl Iterator<Item = String>) -> Result<Stones> {
        let lines = until_done(more);
        self.stones()?;
        let mut stones = Stones::default();
        for line in &lines {
            match line.rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
                Some((point, "1")) => stones.add(parse_point(point)?, Owner::Engine)?,
                Some((point, "2")) => stones.add(parse_point(point)?, Owner::Opponent)?,
                _ => bail!("\"{line}\" is not a stone: use x,y,1 for the engine's and x,y,2 for the opponent's"),
            }
        }
        Ok(stones)
    }

    fn swap2(&mut self, more: &mut impl Iterator<Item = String>) -> Result<String> {
        let asked = Instant::now();
        let lines = until_done(more);
        self.stones()?;
        ensure!(self.settings.ready()? != RuleSet::Renju, "Swap2 is played under rule 0 or 1, not renju");
        let points = lines.iter().map(|line| parse_point(line)).collect::<Result<Vec<_>>>()?;
        let time = self.settings.limits().time.unwrap_or_default();
        let stop = self.stop;
        let choice = swap2::choose(self.engine(), &points, time, stop)?;
        let answer = match choice {
            // The manager's next command has all the stones, since the colours are not settled yet.
            Choice::Place(added) => added.into_iter().map(coordinates).collect::<Vec<_>>().join(" "),
            Choice::Take(colour) => {
                let mut stones = Stones::default();
                for (ply, point) in points.into_iter().enumerate() {
                    stones.add(point, if Stone::after(ply) == colour { Owner::Engine } else { Owner::Opponent })?;
                }
                if colour == Stone::White {
                    return self.reply(stones, asked);
                }
                self.stones = Some(stones);
                "SWAP".to_owned()
            }
        };
        self.settings.spend(asked.elapsed());
        Ok(answer)
    }

    fn engine(&mut self) -> &mut Engine {
        let options = self.settings.options();
        // The old table goes first, so that the two never count against the memory limit together.
        self.engine.take_if(|(current, _)| *current != options);
        &mut self.engine.get_or_insert_with(|| (options, Engine::with_options(options))).1
    }

    /// Moves in a position, which becomes the current one unless there is an error.
    fn reply(&mut self, mut stones: Stones, asked: Instant) -> Result<String> {
        let game = stones.game(self.settings.ready()?)?;
        let mut limits = self.settings.limits();
        limits.time = limits.time.map(|time| time.saturating_sub(asked.elapsed()));
        let stop = self.stop;
        let analysis = self.engine().analyse(&game, limits, stop);
        let Analysis { best, score, depth, nodes } = analysis.context("the game is already over")?;
        // The protocol has no pass, so with only forbidden points left the engine has to take one.
        let point = best.point().or_else(|| game.board().empty_points().next()).context("the board is full")?;
        stones.add(point, Owner::Engine)?;
        self.stones = Some(stones);
        self.settings.spend(asked.elapsed());
        let score = match score {
            Score::Win(plies) => format!("win in {plies}"),
            Score::Loss(plies) => format!("loss in {plies}"),
            Score::Estimate(score) => format!("score {score}"),
        };
        Ok(format!("MESSAGE depth {depth}, {score}, {nodes} nodes\n{}", coordinates(point)))
    }
}

/// All the lines are read first, so that an error leaves no stones to be taken for commands.
fn until_done(more: &mut impl Iterator<Item = String>) -> Vec<String> {
    more.take_while(|line| !line.eq_ignore_ascii_case("DONE")).collect()
}
