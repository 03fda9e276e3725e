//! What each player has done, round by round.

use crate::{Board, Entrant, Event, Number, System};

/// One player's part in one round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Appearance {
    /// They were not paired, having entered late or withdrawn. It scores nothing.
    Absent,
    /// They had nobody to play. It scores a point.
    Bye,
    /// They had an opponent.
    Paired {
        /// Who that was.
        opponent: Number,
        /// They were the first player.
        opened: bool,
        /// The half points that they scored, once there is a result.
        halves: Option<u32>,
        /// One of the two did not come.
        is_forfeit: bool,
    },
}

/// Something in a draft that pairing avoids wherever it can.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    /// They have been paired before.
    Rematch(Number, Number),
    /// They have had a bye before.
    SecondBye(Number),
    /// They have the bye, and have won by forfeit before.
    ByeAfterForfeit(Number),
    /// They are in one team, and the organiser asked to keep team-mates apart.
    TeamMates(Number, Number),
    /// They entered or came back after the draft was made.
    LeftOut(Number),
    /// They have withdrawn since. The round cannot start.
    Withdrawn(Number),
    /// A result has changed since. The round cannot start.
    ResultChanged,
}

impl Flaw {
    /// Whether the draft has to be changed before its round can start.
    pub const fn stops_start(self) -> bool {
        matches!(self, Self::Withdrawn(_) | Self::ResultChanged)
    }
}

impl Appearance {
    /// What it scored.
    pub fn halves(self) -> u32 {
        match self {
            Self::Absent => 0,
            Self::Bye => 2,
            Self::Paired { halves, .. } => halves.unwrap_or(0),
        }
    }

    /// Whoever they were paired with.
    pub const fn opponent(self) -> Option<Number> {
        if let Self::Paired { opponent, .. } = self { Some(opponent) } else { None }
    }
}

/// Every player's appearances.
pub(crate) struct Histories(Vec<Vec<Appearance>>);

impl Histories {
    pub fn of(&self, player: Number) -> &[Appearance] {
        self.0.get(usize::from(player)).map_or(&[], Vec::as_slice)
    }

    pub fn halves(&self, player: Number) -> u32 {
        self.of(player).iter().map(|each| each.halves()).sum()
    }

    pub fn meetings(&self, one: Number, other: Number) -> usize {
        self.of(one).iter().filter(|each| each.opponent() == Some(other)).count()
    }

    pub fn byes(&self, player: Number) -> usize {
        self.of(player).iter().filter(|&&each| each == Appearance::Bye).count()
    }

    pub fn forfeit_wins(&self, player: Number) -> usize {
        let is_one = |each: &&Appearance| matches!(each, Appearance::Paired { halves: Some(2), is_forfeit: true, .. });
        self.of(player).iter().filter(is_one).count()
    }
}

impl Event {
    pub(crate) fn histories(&self) -> Histories {
        let mut histories = vec![vec![Appearance::Absent; self.rounds.len()]; self.entrants.len() + 1];
        for (round, boards) in self.rounds.iter().enumerate() {
            for board in boards {
                for (seat, player) in board.players().enumerate() {
                    let paired = |opponent| Appearance::Paired {
                        opponent,
                        opened: seat == 0,
                        halves: board.result.map(|score| score.halves()[seat]),
                        is_forfeit: board.result.is_some_and(crate::Score::is_forfeit),
                    };
                    if let Some(history) = histories.get_mut(usize::from(player)) {
                        history[round] = board.players().nth(1 - seat).map_or(Appearance::Bye, paired);
                    }
                }
            }
        }
        Histories(histories)
    }

    /// What the organiser should know of the draft.
    pub fn flaws(&self) -> Vec<Flaw> {
        let Some(draft) = &self.draft else { return Vec::new() };
        let histories = self.histories();
        let is_stale = self.paired_on.is_some_and(|results| results != self.results_digest());
        let compromises = draft.iter().filter_map(|&board| self.compromise(board, &histories));
        let changes = self.numbered().filter_map(|(number, entrant)| {
            match (entrant.is_out, draft.iter().find(|board| board.seats(number))) {
                // A round robin keeps their boards, as forfeits.
                (true, Some(board)) if board.second.is_none() || board.result.is_none() => {
                    Some(Flaw::Withdrawn(number))
                }
                (false, None) => Some(Flaw::LeftOut(number)),
                _ => None,
            }
        });
        is_stale.then_some(Flaw::ResultChanged).into_iter().chain(changes).chain(compromises).collect()
    }

    /// The worst thing about one board of a draft.
    fn compromise(&self, Board { first, second, .. }: Board, histories: &Histories) -> Option<Flaw> {
        let is_swiss = self.plan.system == System::Swiss;
        let team = |player| self.entrant(player).map(Entrant::team_key).filter(|team| !team.is_empty());
        let must_be_apart =
            |other| is_swiss && self.plan.keeps_teams_apart && team(first).is_some_and(|own| Some(own) == team(other));
        match second {
            Some(second) if histories.meetings(first, second) > 0 => Some(Flaw::Rematch(first, second)),
            Some(second) if must_be_apart(second) => Some(Flaw::TeamMates(first, second)),
            None if histories.byes(first) > 0 => Some(Flaw::SecondBye(first)),
            None if is_swiss && histories.forfeit_wins(first) > 0 => Some(Flaw::ByeAfterForfeit(first)),
            _ => None,
        }
    }
}
