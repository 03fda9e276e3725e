use gomoku_engine::Level;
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
        let players = vec![Player { id, name: String::new(), last_choice: None }];
        Self { current: id, players, latest: id, unclaimed: Vec::new() }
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

impl Roster {
    /// Enough for a class.
    pub const MOST: usize = 60;

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn get_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.id == id)
    }

    /// The last player is never removed.
    pub fn apply(&mut self, change: RosterChange) {
        match change {
            RosterChange::Add(name) => {
                self.latest.0 = self.latest.0.saturating_add(1);
                self.players.push(Player { id: self.latest, name, last_choice: None });
                self.current = self.latest;
            }
            RosterChange::Switch(id) if self.get(id).is_some() => self.current = id,
            RosterChange::Rename(id, name) => {
                if let Some(player) = self.get_mut(id) {
                    player.name = name;
                }
            }
            RosterChange::Unclaimed(sets) => self.unclaimed = sets,
            RosterChange::Remove(id) if self.players.iter().any(|player| player.id != id) => {
                self.players.retain(|player| player.id != id);
                if self.current == id {
                    self.current = self.players[0].id;
                }
            }
            RosterChange::Switch(_) | RosterChange::Remove(_) => {}
        }
    }
}
