//! Opens a backup: finds whose each player in it is, and merges their files.

use serde::{Deserialize, Serialize};

use super::merge::{Merge, Piece, Purpose};
use crate::api::frame::Glyph;
use crate::api::{self, BadBackup, File, PlayerId, Task};
use crate::model::Model;
use crate::model::notices::Trouble;
use crate::saved::{BackedUpPlayer, Backup, Player, Roster};
use crate::state::{BackupNews, Question, Tally};
use crate::text::players::player_name;
use crate::text::say;

/// The yes to the question whether a backup is really of the player here who has the same name.
#[derive(Debug, Serialize, Deserialize)]
pub(in crate::model) struct ConfirmRestore;

impl api::Intent for ConfirmRestore {}

#[derive(Debug)]
pub(super) enum Restoring {
    Checking { may_ask: bool },
    Asking(Backup),
    Merging { tally: Tally, fault: Option<Trouble> },
}

/// Who on this device a player of a backup is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Match {
    /// This device has made or opened a backup of theirs before.
    Known(PlayerId),
    Namesake(PlayerId),
    /// The one player of a device that nobody has used yet.
    Blank(PlayerId),
    New,
}

impl Match {
    const fn player(self) -> Option<PlayerId> {
        match self {
            Self::Known(id) | Self::Namesake(id) | Self::Blank(id) => Some(id),
            Self::New => None,
        }
    }
}

/// Gives each of a backup's players a different one of the device's, where it can.
fn match_players(players: &[BackedUpPlayer], roster: &Roster, is_unused: bool) -> Vec<Match> {
    type Test = (fn(&BackedUpPlayer, &Player) -> bool, fn(PlayerId) -> Match);
    let mut tests: Vec<Test> = vec![
        (|theirs, own| theirs.identities.iter().any(|it| own.identities.contains(it)), Match::Known),
        (|theirs, own| theirs.name.to_lowercase() == own.name.to_lowercase(), Match::Namesake),
    ];
    if is_unused {
        tests.push((|_, own| own.name.is_empty(), Match::Blank));
    }
    let mut matches = vec![Match::New; players.len()];
    for (is_match, kind) in tests {
        for (place, theirs) in players.iter().enumerate() {
            let is_free = |own: &&Player| matches.iter().all(|found| found.player() != Some(own.id));
            let own = roster.players.iter().filter(is_free).find(|own| is_match(theirs, own));
            if let Some(own) = own.filter(|_| matches[place] == Match::New) {
                matches[place] = kind(own.id);
            }
        }
    }
    matches
}

impl Model {
    /// With `may_ask`, the player is asked before a backup is merged with somebody who only has the same name.
    pub(in crate::model) fn restore(&mut self, contents: Vec<u8>, may_ask: bool) {
        if self.keeping.errand.is_none() {
            self.keeping.restoring = Some(Restoring::Checking { may_ask });
            self.start_errand(None, String::new(), Task::CheckBackup(contents));
        }
    }

    pub(in crate::model) fn backup_checked(&mut self, checked: Result<Vec<u8>, BadBackup>) {
        let Some(Restoring::Checking { may_ask }) = self.keeping.restoring.take() else { return };
        let backup = match checked {
            Ok(bytes) => Backup::read(&bytes),
            Err(cause) => return self.end_errand(BackupNews::Refused(cause)),
        };
        let language = self.context.language();
        let namesake = |found| if let Match::Namesake(id) = found { self.context.roster.get(id) } else { None };
        let namesakes = self.matches(&backup).into_iter().filter_map(namesake);
        let names: Vec<String> = namesakes.map(|player| player_name(language, player)).collect();
        if !may_ask || names.is_empty() || self.is_device_unused() {
            return self.merge_backup(backup);
        }
        let detail = say!(language, "ask-restore-detail", names = names.join(&say!(language, "list-separator")));
        let accept = ("ask-restore-yes", Glyph::Confirm, ConfirmRestore.into());
        self.question.ask(None, Question::new(say!(language, "ask-restore"), detail, accept, "wait-cancel"));
        self.keeping.restoring = Some(Restoring::Asking(backup));
    }

    pub(in crate::model) fn confirm_restore(&mut self) {
        if let Some(Restoring::Asking(backup)) = self.keeping.restoring.take() {
            self.merge_backup(backup);
        }
    }

    fn is_device_unused(&self) -> bool {
        let context = &self.context;
        context.roster.players.len() == 1 && !context.learning.has_progress() && context.progress.current.is_none()
    }

    fn matches(&self, backup: &Backup) -> Vec<Match> {
        match_players(&backup.players, &self.context.roster, self.is_device_unused())
    }

    fn merge_backup(&mut self, backup: Backup) {
        self.begin_errand();
        self.stop_sync_work();
        let matches = self.matches(&backup);
        let Backup { players, mut files } = backup;
        let mut tally = Tally::default();
        let mut roster = self.context.roster.clone();
        for (theirs, found) in players.into_iter().zip(matches) {
            let own: Vec<_> = files.extract_if(.., |(file, _)| file.owner() == Some(theirs.id)).collect();
            let Some(player) = take_in(&mut roster, theirs, found) else {
                tally.left_out += own.len();
                continue;
            };
            tally.players += usize::from(found == Match::New);
            let on_shelves = own.into_iter().filter(|(file, _)| file.place().is_some());
            let pieces = on_shelves.map(|(file, text)| (file, Piece::of(text)));
            let pieces = [(File::Sync(player), Piece::default())].into_iter().chain(pieces);
            let merge = Merge::new(player, Purpose::Restore, pieces, &mut self.storage);
            self.keeping.merges.push(merge);
        }
        self.storage.change(File::Players, &mut self.context.roster, |saved| *saved = roster);
        self.keeping.restoring = Some(Restoring::Merging { tally, fault: None });
    }

    pub(super) fn player_restored(&mut self, done: &Tally, failure: Option<Trouble>) {
        if let Some(Restoring::Merging { tally, fault }) = &mut self.keeping.restoring {
            tally.add(done);
            *fault = fault.take().or(failure);
        }
    }

    pub(super) fn keep_restore(&mut self) {
        let is_merging = self.keeping.merges.iter().any(|merge| matches!(merge.purpose, Purpose::Restore));
        let is_over = |restoring: &mut Restoring| match restoring {
            Restoring::Checking { .. } => false,
            Restoring::Asking(_) => !self.question.is_open(),
            Restoring::Merging { .. } => {
                !is_merging && self.keeping.journal.is_idle() && !self.keeping.journal.is_awaited()
            }
        };
        if self.keeping.restoring.as_mut().is_some_and(is_over)
            && let Some(Restoring::Merging { tally, fault }) = self.keeping.restoring.take()
        {
            let stopped = |fault: Trouble| BackupNews::Stopped(fault.describe(self.context.language()));
            self.end_errand(fault.map_or(BackupNews::Opened(tally), stopped));
        }
    }

    pub(super) fn cancel_restore(&mut self) {
        self.keeping.restoring = None;
        self.stop_merges(|purpose| matches!(purpose, Purpose::Restore));
    }
}

/// Gives the id that a backup's player has on this device, unless they are new and there is no room for them.
fn take_in(roster: &mut Roster, theirs: BackedUpPlayer, found: Match) -> Option<PlayerId> {
    let name = roster.free_name(&theirs.name);
    let id = found.player().or_else(|| (roster.players.len() < Roster::MOST).then(|| roster.add(String::new())))?;
    let player = roster.get_mut(id)?;
    if player.name.is_empty() && found != Match::Namesake(id) && !(found == Match::Known(id) && theirs.name.is_empty())
    {
        player.name = name;
    }
    let new: Vec<u64> = theirs.identities.into_iter().filter(|it| !player.identities.contains(it)).collect();
    player.identities.extend(new);
    Some(id)
}
