//! The protocol's commands.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use gomoku_engine::{Analysis, Engine, Options, Score};

use crate::settings::Settings;
use crate::stones::{Owner, Stones, coordinates, parse_point};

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

    /// Carries out a command. `BOARD` takes its stones from `more`.
    pub fn answer(&mut self, line: &str, more: &mut impl Iterator<Item = String>) -> Option<String> {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim();
        let ok = |()| "OK".to_owned();
        let answer = match command.to_ascii_uppercase().as_str() {
            "INFO" => Err(self.settings.set(rest).err()?),
            "START" => self.start(rest, "15").map(ok),
            "RECTSTART" => self.start(&rest.replace(' ', ""), "15,15").map(ok),
            "RESTART" => self.start("15", "15").map(ok),
            "BEGIN" => self.stones().cloned().and_then(|stones| self.reply(stones)),
            "TURN" => self.turn(rest),
            "BOARD" => self.board(more),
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

    fn start(&mut self, size: &str, supported: &str) -> Result<()> {
        self.stones = (size == supported).then(Stones::default);
        ensure!(self.stones.is_some(), "size \"{size}\" is not supported: the board is 15x15");
        self.settings.restart_clock();
        Ok(())
    }

    fn turn(&mut self, point: &str) -> Result<String> {
        let mut stones = self.stones()?.clone();
        stones.add(parse_point(point)?, Owner::Opponent)?;
        self.reply(stones)
    }

    fn play(&mut self, point: &str) -> Result<String> {
        let point = parse_point(point)?;
        self.stones()?.add(point, Owner::Engine)?;
        Ok(coordinates(point))
    }

    fn board(&mut self, more: &mut impl Iterator<Item = String>) -> Result<String> {
        // All of it is read first, so that an error leaves no stones to be taken for commands.
        let lines: Vec<_> = more.take_while(|line| !line.eq_ignore_ascii_case("DONE")).collect();
        self.stones()?;
        let mut stones = Stones::default();
        for line in &lines {
            match line.rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
                Some((point, "1")) => stones.add(parse_point(point)?, Owner::Engine)?,
                Some((point, "2")) => stones.add(parse_point(point)?, Owner::Opponent)?,
                _ => bail!("\"{line}\" is not a stone: use x,y,1 for the engine's and x,y,2 for the opponent's"),
            }
        }
        self.reply(stones)
    }

    /// Moves in a position, which becomes the current one unless there is an error.
    fn reply(&mut self, mut stones: Stones) -> Result<String> {
        let asked = Instant::now();
        let game = stones.game(self.settings.rule()?)?;
        let options = self.settings.options();
        // The old table goes first, so that the two never count against the memory limit together.
        self.engine.take_if(|(current, _)| *current != options);
        let (_, engine) = self.engine.get_or_insert_with(|| (options, Engine::with_options(options)));
        let analysis = engine.analyse(&game, self.settings.limits(), self.stop);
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
