//! A game that has no file, written as the parts of a route, like `renju/level-3/white/clock-15-5/moves-h8-i9`.
//!
//! The rule set comes first. Each later word is a name with any values after it, and is left out if it says nothing.

use std::fmt::{Display, Write};
use std::sync::Arc;

use chrono::{DateTime, FixedOffset};
use gomoku_engine::Level;
use gomoku_rules::{Board, Clock, Contest, Game, Opening, Outcome, Procedure, RuleSet, Stone, TimeControl};

use super::{Opponent, SavedGame, Score};

/// All that a route can say of a game. Its clocks are written as they were set, and not as they stand.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct WrittenGame {
    pub saved: SavedGame,
    /// How many moves of a record came before the game, which count in its numbers.
    pub moves_before: usize,
    /// Where anyone can replay it on the web.
    pub link: Option<String>,
}

impl From<SavedGame> for WrittenGame {
    fn from(saved: SavedGame) -> Self {
        Self { saved, moves_before: 0, link: None }
    }
}

impl WrittenGame {
    pub fn words(&self) -> Arc<str> {
        let saved = &self.saved;
        let mut words = Writer(saved.game().rule().to_string());
        words.players(saved);
        words.conditions(saved);
        words.game(saved.game());
        words.list("given", saved.given);
        words.list("after", Some(self.moves_before).filter(|&count| count > 0));
        words.list("link", self.link.as_deref().map(escaped));
        words.0.into()
    }

    /// Nothing, unless every word makes sense and the referee allows the game. One without a time began `now`.
    pub fn read(words: &str, now: DateTime<FixedOffset>) -> Option<Self> {
        let mut words = words.split('/');
        let mut reader = Reader::new(words.next()?.parse().ok()?, now);
        for word in words {
            reader.read(word)?;
        }
        reader.finish()
    }
}

const fn procedure_word(procedure: Procedure) -> &'static str {
    match procedure {
        Procedure::Free => "free",
        Procedure::Chinese2013 => "chinese",
        Procedure::Taraguchi10 => "taraguchi",
        Procedure::Swap2 => "swap2",
    }
}

const fn colour_word(stone: Stone) -> &'static str {
    match stone {
        Stone::Black => "black",
        Stone::White => "white",
    }
}

fn colour(word: &str) -> Option<Stone> {
    [Stone::Black, Stone::White].into_iter().find(|&stone| colour_word(stone) == word)
}

/// Each byte that is not a letter or a digit becomes a dot and two hexadecimal digits.
fn escaped(text: &str) -> String {
    let escape = |byte: u8| if byte.is_ascii_alphanumeric() { char::from(byte).into() } else { format!(".{byte:02x}") };
    text.bytes().map(escape).collect::<Vec<String>>().concat()
}

fn unescaped(word: &str) -> Option<String> {
    let mut pieces = word.split('.');
    let mut bytes = pieces.next()?.as_bytes().to_vec();
    for piece in pieces {
        let (digits, plain) = piece.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(digits, 16).ok()?);
        bytes.extend(plain.bytes());
    }
    String::from_utf8(bytes).ok().filter(|text| !text.contains(char::is_control))
}

struct Writer(String);

impl Writer {
    fn flag(&mut self, name: &str, is_set: bool) {
        if is_set {
            self.0.push('/');
            self.0.push_str(name);
        }
    }

    /// Writes nothing if there are no values.
    fn list(&mut self, name: &str, values: impl IntoIterator<Item = impl Display>) {
        for (index, value) in values.into_iter().enumerate() {
            self.flag(name, index == 0);
            write!(self.0, "-{value}").expect("a string takes any text");
        }
    }

    fn players(&mut self, saved: &SavedGame) {
        match saved.opponent {
            Opponent::Computer { level, alternate } => {
                self.list("level", [level.number()]);
                self.flag("alternate", alternate);
            }
            Opponent::Friend => self.flag("friend", true),
            Opponent::Online => {
                self.list("online", [escaped(saved.name.as_deref().unwrap_or_default())]);
                self.list("time", [saved.started.timestamp()]);
                self.flag("bot", saved.is_against_bot);
            }
        }
        self.flag("white", saved.near == Stone::White);
        if saved.earlier != Score::default() {
            self.list("score", [saved.earlier.near, saved.earlier.far]);
        }
    }

    fn conditions(&mut self, saved: &SavedGame) {
        let opening = saved.contest.opening();
        self.flag(procedure_word(opening.procedure()), opening.procedure() != Procedure::Free);
        self.list("decided", opening.decisions());
        match saved.contest.clock().map(|clock| clock.control()) {
            Some(TimeControl::Game { minutes, increment }) => self.list("clock", [minutes, increment]),
            Some(TimeControl::Turn { seconds }) => self.list("turn", [seconds]),
            // Only a server keeps a clock of days.
            Some(TimeControl::Days { .. }) | None => {}
        }
        self.flag("strict", saved.strict);
        self.flag("aided", saved.aided);
        self.flag("paused", saved.paused);
    }

    fn game(&mut self, game: &Game) {
        let start = game.until(0);
        let set_up = |colour| start.board().stones().filter(move |&(_, stone)| stone == colour).map(|(point, _)| point);
        self.list("blacks", set_up(Stone::Black));
        self.list("whites", set_up(Stone::White));
        self.list("first", (game.mover(0) == Stone::White).then_some("white"));
        self.list("moves", game.moves());
        match game.outcome() {
            Some(Outcome::Resignation { winner }) => self.list("resigned", [colour_word(winner.opponent())]),
            Some(Outcome::Time { winner }) => self.list("timeout", [colour_word(winner.opponent())]),
            outcome => self.flag("drawn", outcome == Some(&Outcome::Agreement)),
        }
    }
}

/// What the words have said so far. The contest is put together last, since they may come in any order.
struct Reader {
    written: WrittenGame,
    rule: RuleSet,
    board: Board,
    first: Stone,
    moves: String,
    ending: Option<Outcome>,
    procedure: Procedure,
    decisions: Option<String>,
    clock: Option<TimeControl>,
    alternate: bool,
}

impl Reader {
    fn new(rule: RuleSet, now: DateTime<FixedOffset>) -> Self {
        Self {
            written: SavedGame::new(now, Game::new(rule).into(), Opponent::Friend, Stone::Black).into(),
            rule,
            board: Board::default(),
            first: Stone::Black,
            moves: String::new(),
            ending: None,
            procedure: Procedure::Free,
            decisions: None,
            clock: None,
            alternate: false,
        }
    }

    fn read(&mut self, word: &str) -> Option<()> {
        let saved = &mut self.written.saved;
        let positive = |text: &str| text.parse::<u16>().ok().filter(|&number| number > 0);
        match word.split('-').collect::<Vec<_>>()[..] {
            ["level", number] => {
                saved.opponent = Opponent::Computer { level: Level::new(number.parse().ok()?)?, alternate: false };
            }
            ["alternate"] => self.alternate = true,
            ["friend"] => saved.opponent = Opponent::Friend,
            ["online", name] => {
                saved.opponent = Opponent::Online;
                saved.name = Some(unescaped(name)?);
            }
            ["time", seconds] => {
                let time = DateTime::from_timestamp(seconds.parse::<u32>().ok()?.into(), 0)?;
                saved.started = time.with_timezone(saved.started.offset());
            }
            ["bot"] => saved.is_against_bot = true,
            ["white"] => saved.near = Stone::White,
            ["score", near, far] => saved.earlier = Score { near: near.parse().ok()?, far: far.parse().ok()? },
            ["decided", ref decisions @ ..] => self.decisions = Some(decisions.join(" ")),
            ["clock", minutes, increment] => {
                let increment = increment.parse().ok()?;
                self.clock = Some(TimeControl::Game { minutes: positive(minutes)?, increment });
            }
            ["turn", seconds] => self.clock = Some(TimeControl::Turn { seconds: positive(seconds)? }),
            ["strict"] => saved.strict = true,
            ["aided"] => saved.aided = true,
            ["paused"] => saved.paused = true,
            ["blacks", ref points @ ..] => self.set_up(points, Stone::Black)?,
            ["whites", ref points @ ..] => self.set_up(points, Stone::White)?,
            ["first", stone] => self.first = colour(stone)?,
            ["moves", ref moves @ ..] => self.moves = moves.join(" "),
            ["resigned", loser] => self.ending = Some(Outcome::Resignation { winner: colour(loser)?.opponent() }),
            ["timeout", loser] => self.ending = Some(Outcome::Time { winner: colour(loser)?.opponent() }),
            ["drawn"] => self.ending = Some(Outcome::Agreement),
            ["given", count] => saved.given = Some(count.parse().ok()?),
            ["after", count] => self.written.moves_before = count.parse::<u16>().ok()?.into(),
            ["link", link] => self.written.link = Some(unescaped(link)?),
            [name, ..] => self.procedure = Procedure::ALL.into_iter().find(|&it| procedure_word(it) == name)?,
            [] => return None,
        }
        Some(())
    }

    fn set_up(&mut self, points: &[&str], stone: Stone) -> Option<()> {
        for point in points {
            self.board.set(point.parse().ok()?, Some(stone));
        }
        Some(())
    }

    fn finish(self) -> Option<WrittenGame> {
        let mut game = Game::from_board(self.rule, self.board, self.first).ok()?.followed_by(&self.moves).ok()?;
        match self.ending {
            Some(Outcome::Resignation { winner }) => game.resign(winner.opponent()).ok()?,
            Some(Outcome::Time { winner }) => game.lose_on_time(winner.opponent()).ok()?,
            Some(_) => game.agree_draw().ok()?,
            None => {}
        }
        let opening = match &self.decisions {
            Some(decisions) => Opening::parse(self.procedure, decisions).ok()?,
            None => Opening::starting_with(self.procedure, game.moves().iter().filter_map(|next| next.point())),
        };
        let mut written = self.written;
        let saved = &mut written.saved;
        saved.given = saved.given.map(|given| given.min(game.moves().len()));
        saved.paused &= self.clock.is_some();
        saved.contest = Contest::resume(game, opening, self.clock.map(Clock::new)).ok()?;
        if let Opponent::Computer { alternate, .. } = &mut saved.opponent {
            *alternate = self.alternate;
        }
        Some(written)
    }
}
