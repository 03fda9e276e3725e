//! All that is stored of an event. A server keeps it as JSON, so a new field needs a default.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::spelling::spelling_key;
use crate::{Entry, Plan};

/// A player's number in an event: from 1, in the order that they entered, which is also their seeding.
pub type Number = u16;

/// A tournament.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    /// Its settings.
    pub plan: Plan,
    /// By number. Nobody is taken out, so that numbers stay the same.
    pub entrants: Vec<Entrant>,
    /// Those that have started.
    pub rounds: Vec<Round>,
    /// The next round, while the organiser can still change it.
    pub draft: Option<Round>,
    /// A digest of the results that the draft was paired on, once one of them has been changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paired_on: Option<u32>,
    /// The oldest first.
    pub corrections: Vec<Correction>,
}

/// A player.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// Two may have the same one. It is empty if they have deleted their account.
    pub name: String,
    /// Their school or team, or nothing.
    pub team: String,
    /// Their account on the server, if they joined by themselves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub account: Option<i64>,
    /// They have withdrawn, and are not paired.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_out: bool,
    /// The server's operator has banned their account. They are out, and their name and team are not shown.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_banned: bool,
}

impl Entrant {
    /// Their name and team.
    pub fn entry(&self) -> Entry {
        Entry { name: self.name.clone(), team: self.team.clone() }
    }

    /// The same for teams whose names differ only in case, width, spaces or the shape of an apostrophe.
    pub(crate) fn team_key(&self) -> String {
        spelling_key(&self.team)
    }
}

/// The boards in order, with any bye last. Whoever is on none of them is absent.
pub type Round = Vec<Board>;

/// One pairing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// Who opens. Without an opening procedure, they have Black.
    pub first: Number,
    /// Nobody, for a bye.
    pub second: Option<Number>,
    /// A bye has [`Score::FirstWon`] from the start.
    pub result: Option<Score>,
    /// The game's id on the server, once it has begun.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<i64>,
}

/// How a board came out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Score {
    FirstWon,
    Drawn,
    SecondWon,
    OnlyFirstCame,
    NeitherCame,
    OnlySecondCame,
}

/// A result that an organiser has changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the other names say it all")]
pub struct Correction {
    /// From 1, as the board is.
    pub round: usize,
    pub board: usize,
    pub from: Score,
    /// Nothing, if the result was cleared.
    pub to: Option<Score>,
    /// In milliseconds since 1970.
    pub at: i64,
}

/// What an event is waiting for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The next round to be paired.
    Pairing,
    /// The draft to be started.
    Drafted,
    /// Results.
    Playing,
    /// Nothing.
    Finished,
}

impl Score {
    /// The first player's half points, and the second's.
    pub const fn halves(self) -> [u32; 2] {
        match self {
            Self::FirstWon | Self::OnlyFirstCame => [2, 0],
            Self::Drawn => [1, 1],
            Self::SecondWon | Self::OnlySecondCame => [0, 2],
            Self::NeitherCame => [0, 0],
        }
    }

    /// Whether the game was not played.
    pub const fn is_forfeit(self) -> bool {
        matches!(self, Self::OnlyFirstCame | Self::NeitherCame | Self::OnlySecondCame)
    }

    /// As result tables write it. A forfeit has signs in place of points.
    pub const fn sign(self) -> &'static str {
        match self {
            Self::FirstWon => "1 : 0",
            Self::Drawn => "½ : ½",
            Self::SecondWon => "0 : 1",
            Self::OnlyFirstCame => "+ : −",
            Self::NeitherCame => "− : −",
            Self::OnlySecondCame => "− : +",
        }
    }
}

impl Board {
    pub(crate) fn new(first: Number, second: Option<Number>) -> Self {
        Self { first, second, result: second.is_none().then_some(Score::FirstWon), game: None }
    }

    /// Whether a player is on it.
    pub fn seats(self, player: Number) -> bool {
        self.players().any(|each| each == player)
    }

    /// One for a bye, and otherwise two.
    pub fn players(self) -> impl Iterator<Item = Number> {
        [self.first].into_iter().chain(self.second)
    }
}

impl Event {
    /// With no players.
    pub const fn new(plan: Plan) -> Self {
        Self { plan, entrants: Vec::new(), rounds: Vec::new(), draft: None, paired_on: None, corrections: Vec::new() }
    }

    /// Each player with their number.
    pub fn numbered(&self) -> impl Iterator<Item = (Number, &Entrant)> {
        (1..).zip(&self.entrants)
    }

    /// The player with a number.
    pub fn entrant(&self, number: Number) -> Option<&Entrant> {
        self.entrants.get(usize::from(number).checked_sub(1)?)
    }

    /// The number of the player with an account.
    pub fn number_of(&self, account: i64) -> Option<Number> {
        self.numbered().find(|(_, entrant)| entrant.account == Some(account)).map(|(number, _)| number)
    }

    /// The players who have not withdrawn.
    pub fn active(&self) -> impl Iterator<Item = Number> {
        self.numbered().filter(|(_, entrant)| !entrant.is_out).map(|(number, _)| number)
    }

    /// Whether a player has been on a board of any round that has started.
    pub fn has_been_paired(&self, player: Number) -> bool {
        self.rounds.iter().flatten().any(|board| board.seats(player))
    }

    /// Both are counted from 1.
    pub fn board(&self, round: usize, board: usize) -> Option<Board> {
        self.rounds.get(round.checked_sub(1)?)?.get(board.checked_sub(1)?).copied()
    }

    /// Both are counted from 1.
    pub fn board_mut(&mut self, round: usize, board: usize) -> Option<&mut Board> {
        self.rounds.get_mut(round.checked_sub(1)?)?.get_mut(board.checked_sub(1)?)
    }

    /// The latest round's boards, with their numbers.
    pub fn present_boards(&self) -> impl Iterator<Item = (usize, Board)> {
        (1..).zip(self.rounds.last().into_iter().flatten().copied())
    }

    /// The boards that have no result, each after its round and its number, the earliest first. Only a board that an
    /// organiser has reopened is of a round before the latest.
    pub fn open_boards(&self) -> impl Iterator<Item = (usize, usize, Board)> {
        let rounds = (1..).zip(&self.rounds);
        let boards = rounds.flat_map(|(round, boards)| (1..).zip(boards).map(move |(at, &board)| (round, at, board)));
        boards.filter(|(_, _, board)| board.result.is_none())
    }

    /// The open boards whose online games can begin now. Nobody is on two of them, or in another board's game.
    pub fn boards_to_call(&self) -> Vec<(usize, usize, Board)> {
        let in_play = self.open_boards().filter(|(_, _, board)| board.game.is_some());
        let mut busy: BTreeSet<Number> = in_play.flat_map(|(_, _, board)| board.players()).collect();
        let mut called = Vec::new();
        for (round, number, board) in self.open_boards() {
            if board.players().all(|player| !busy.contains(&player)) {
                busy.extend(board.players());
                called.push((round, number, board));
            }
        }
        called
    }

    /// What it is waiting for.
    pub fn phase(&self) -> Phase {
        if self.open_boards().next().is_some() {
            Phase::Playing
        } else if self.rounds.len() >= self.plan.rounds.into() {
            Phase::Finished
        } else if self.draft.is_some() {
            Phase::Drafted
        } else {
            Phase::Pairing
        }
    }
}
