use gomoku_engine::Level;
use gomoku_protocol::Name;
use gomoku_rules::RuleSet;
use serde::{Deserialize, Serialize};

use super::{Assignment, Format};
use crate::api::PlayerId;

/// The people who share the device. Each has their own progress, games and studies.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Roster {
    /// Who is playing.
    pub current: PlayerId,
    /// In the order that they were added.
    pub players: Vec<Player>,
    /// The last id given out. None is given twice, so nobody inherits the files of a player who has gone.
    latest: PlayerId,
    /// Who has the online account that was the whole device's before each player had one. Until it is written down,
    /// it is whoever is listed first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first_account: Option<PlayerId>,
    /// Homework that has been opened on the device, until somebody says whose it is.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unclaimed: Vec<Assignment>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub id: PlayerId,
    /// Empty until the first player is given one.
    pub name: String,
    /// The rule set and the opponent that the settings held when the device last went from them to somebody else.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_choice: Option<(RuleSet, Level)>,
    /// Random numbers by which a backup knows them on any device: one from their first backup, and those of any backups that
    /// they have taken for theirs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub identities: Vec<u64>,
}

impl Player {
    const fn new(id: PlayerId, name: String) -> Self {
        Self { id, name, last_choice: None, identities: Vec::new() }
    }
}

impl Format for Roster {
    const VERSION: u32 = 2;

    fn flaw(&self) -> Option<&'static str> {
        let is_sound = self.get(self.current).is_some() && self.players.iter().all(|player| player.id <= self.latest);
        (!is_sound).then_some("its players' ids do not agree")
    }
}

impl Default for Roster {
    fn default() -> Self {
        let id = PlayerId::FIRST;
        let players = vec![Player::new(id, String::new())];
        Self { current: id, players, latest: id, first_account: None, unclaimed: Vec::new() }
    }
}

/// One change to the roster.
#[derive(Debug)]
pub(crate) enum RosterChange {
    /// They become the one who is playing.
    Add(String),
    Switch(PlayerId),
    Rename(PlayerId, String),
    Remove(PlayerId),
    /// Replaces the homework that is waiting for its owner.
    Unclaimed(Vec<Assignment>),
}

impl RosterChange {
    /// Whether somebody else would be playing afterwards.
    pub fn is_switch_from(&self, current: PlayerId) -> bool {
        match *self {
            Self::Add(_) => true,
            Self::Switch(id) => id != current,
            Self::Remove(id) => id == current,
            Self::Rename(..) | Self::Unclaimed(_) => false,
        }
    }
}

impl Roster {
    /// Enough for a class.
    pub const MOST: usize = 60;

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn get_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.id == id)
    }

    /// The id that the files and the key of a player's online account go by.
    pub fn account_of(&self, player: PlayerId) -> PlayerId {
        let holder = self.first_account.or(self.players.first().map(|first| first.id));
        if holder == Some(player) { PlayerId::FIRST } else { player }
    }

    /// That of whoever is playing.
    pub fn account(&self) -> PlayerId {
        self.account_of(self.current)
    }

    /// A sound name like this one that nobody has. A player who comes from elsewhere gets it.
    pub fn free_name(&self, wanted: &str) -> String {
        let is_free = |name: &str| self.players.iter().all(|player| player.name.to_lowercase() != name.to_lowercase());
        let wanted = Name::new(wanted).map(|name| name.as_str().to_owned()).unwrap_or_default();
        let stem: String = wanted.chars().take(Name::LONGEST - 3).collect();
        let numbered = (2..).map(|number| format!("{stem} {number}").trim().to_owned());
        [wanted].into_iter().chain(numbered).find(|name| is_free(name)).unwrap_or_default()
    }

    pub fn add(&mut self, name: String) -> PlayerId {
        self.latest.0 = self.latest.0.saturating_add(1);
        self.players.push(Player::new(self.latest, name));
        self.latest
    }

    /// The last player is never removed.
    pub fn apply(&mut self, change: RosterChange) {
        match change {
            RosterChange::Add(name) => self.current = self.add(name),
            RosterChange::Switch(id) if self.get(id).is_some() => self.current = id,
            RosterChange::Rename(id, name) => {
                if let Some(player) = self.get_mut(id) {
                    player.name = name;
                }
            }
            RosterChange::Unclaimed(sets) => self.unclaimed = sets,
            RosterChange::Remove(id) if self.players.iter().any(|player| player.id != id) => {
                if self.players[0].id == id {
                    self.first_account.get_or_insert(id);
                }
                self.players.retain(|player| player.id != id);
                if self.current == id {
                    self.current = self.players[0].id;
                }
            }
            RosterChange::Switch(_) | RosterChange::Remove(_) => {}
        }
    }
}
