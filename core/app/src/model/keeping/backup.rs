//! Saves a backup of every player on the device.

use std::cmp::Reverse;

use crate::api::frame::Cue;
use crate::api::{File, Shelf};
use crate::model::Model;
use crate::model::notices::Trouble;
use crate::model::walk::{Survey, Walk};
use crate::saved::{BackedUpPlayer, BackupWriter, Player};
use crate::state::BackupNews;

#[derive(Debug)]
pub(super) struct BackingUp {
    writer: BackupWriter,
    /// Every player's files are brought up to date first.
    is_upgrading: bool,
    survey: Option<Survey>,
    walk: Walk<()>,
    left_out: usize,
}

/// The files in the order in which they get what room there is: the log first, the newest games and studies before
/// older ones, and libraries and collections last.
fn by_priority(mut files: Vec<File>) -> Vec<File> {
    let libraries: Vec<File> = files.iter().filter_map(|file| file.id_on(Shelf::Studies)).map(File::Library).collect();
    files.extend(libraries);
    files.sort_by_key(|&file| {
        let (shelf, id) = file.place().unzip();
        let rank = Shelf::ALL.iter().position(|&each| Some(each) == shelf);
        (matches!(file, File::Library(_) | File::Collection(_)), rank, Reverse(id))
    });
    files
}

impl Model {
    pub(in crate::model) fn back_up(&mut self) {
        if self.keeping.errand.is_some() {
            return;
        }
        self.begin_errand();
        let keeping = &mut self.keeping;
        self.storage.change(File::Players, &mut self.context.roster, |roster| {
            for player in roster.players.iter_mut().filter(|player| player.identities.is_empty()) {
                player.identities.push(keeping.random_number());
            }
        });
        let describe = |Player { id, identities, name, .. }| BackedUpPlayer { id, identities, name };
        let players: Vec<_> = self.context.roster.players.iter().cloned().map(describe).collect();
        for player in &players {
            if player.id != self.context.roster.current {
                self.start_upgrade(player.id);
            }
        }
        let (writer, walk) = (BackupWriter::new(players), Walk::new(&mut self.storage));
        self.keeping.backing_up = Some(BackingUp { writer, is_upgrading: true, survey: None, walk, left_out: 0 });
        self.keep_upgrades();
        self.keep_backup();
    }

    pub(super) fn keep_backup(&mut self) {
        let is_upgrading = self.is_upgrading(|_| true);
        let Some(backup) = self.keeping.backing_up.as_mut().filter(|it| !(it.is_upgrading && is_upgrading)) else {
            return;
        };
        if std::mem::take(&mut backup.is_upgrading) {
            backup.survey = Some(Survey::new(&Shelf::ALL, &mut self.storage));
        }
        match Survey::finish(&mut backup.survey, &mut self.storage) {
            Some(Ok(mut files)) => {
                files.retain(|file| file.owner().is_some_and(|owner| self.context.roster.get(owner).is_some()));
                backup.walk.extend(by_priority(files));
            }
            Some(Err(cause)) => {
                self.keeping.backing_up = None;
                return self
                    .end_errand(BackupNews::Stopped(Trouble::NotListed(cause).describe(self.context.language())));
            }
            None => {}
        }
        while let Some((file, (), reading)) = backup.walk.poll(&mut self.storage) {
            let is_kept = match reading {
                Ok(Some(bytes)) => backup.writer.add(file, String::from_utf8_lossy(&bytes).into_owned()),
                Ok(None) => true,
                Err(_) => false,
            };
            backup.left_out += usize::from(!is_kept);
        }
        if let Some(backup) = self.keeping.backing_up.take_if(|it| it.survey.is_none() && it.walk.is_done()) {
            let now = self.context.unix_ms;
            self.change_progress(|progress| (progress.backed_up, progress.has_new_work) = (Some(now), false));
            self.end_errand(BackupNews::Saved { left_out: backup.left_out });
            let name = BackupWriter::file_name(self.context.today());
            self.cues.push(Cue::ShareFile { name, contents: backup.writer.finish() });
        }
    }
}
