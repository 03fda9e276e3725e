//! Turns what an earlier release kept of a player's progress into a log and sets of homework.
//!
//! The old files are changed only once every new one has been saved. After a kill the upgrade is simply made again.

use super::merge::{Merge, Piece, Purpose};
use crate::api::{File, Operation, PlayerId};
use crate::model::Model;
use crate::model::notices::Trouble;
use crate::model::walk::Walk;
use crate::saved::{CoachFile, Progress};

/// The reading of a player's old files, which most players do not have.
#[derive(Debug)]
pub(super) struct Upgrade {
    pub player: PlayerId,
    walk: Walk<()>,
    progress: Progress,
    coach: Option<CoachFile>,
}

/// What there is to do once the new files have been merged.
#[derive(Debug)]
pub(super) struct OldFiles {
    progress: Progress,
    has_coach: bool,
    /// How many items of the coach's file were left out.
    damaged: usize,
}

impl Model {
    /// Does nothing if one is under way for this player.
    pub(super) fn start_upgrade(&mut self, player: PlayerId) {
        if !self.is_upgrading(|each| each == player) {
            let mut walk = Walk::new(&mut self.storage);
            walk.extend([File::Progress(player), File::Coach(player)]);
            self.keeping.upgrades.push(Upgrade { player, walk, progress: Progress::default(), coach: None });
        }
    }

    pub(super) fn is_upgrading(&self, is_wanted: impl Fn(PlayerId) -> bool) -> bool {
        let merges = self.keeping.merges.iter().filter(|merge| matches!(merge.purpose, Purpose::Upgrade(_)));
        merges.map(|merge| merge.player).chain(self.keeping.upgrades.iter().map(|it| it.player)).any(is_wanted)
    }

    pub(super) fn keep_upgrades(&mut self) {
        for mut upgrade in std::mem::take(&mut self.keeping.upgrades) {
            while let Some((file, (), reading)) = upgrade.walk.poll(&mut self.storage) {
                match file {
                    File::Progress(_) => upgrade.progress = self.decode_reading(file, reading).unwrap_or_default(),
                    _ => upgrade.coach = self.decode_reading(file, reading),
                }
            }
            if upgrade.walk.is_done() {
                self.convert(upgrade);
            } else {
                self.keeping.upgrades.push(upgrade);
            }
        }
    }

    fn convert(&mut self, Upgrade { player, progress, coach, .. }: Upgrade) {
        let earlier = progress.old_results();
        // Without the coach's file it is not known which of those results it has too.
        if coach.is_none() && (earlier.is_empty() || self.storage.protected.contains(&File::Coach(player))) {
            return self.upgraded(player, progress);
        }
        let has_coach = coach.is_some();
        let converted = coach.unwrap_or_default().convert(player, earlier);
        let purpose = Purpose::Upgrade(OldFiles { progress, has_coach, damaged: converted.damaged });
        let pieces = converted.files.into_iter().map(|(file, text)| (file, Piece::of(text)));
        let merge = Merge::new(player, purpose, pieces, &mut self.storage);
        self.keeping.merges.push(merge);
    }

    /// The results leave the progress file first, because the coach's file says which of them are its own.
    pub(super) fn finish_upgrade(&mut self, player: PlayerId, old: OldFiles, is_saved: bool) {
        let OldFiles { mut progress, has_coach, damaged } = old;
        let coach = File::Coach(player);
        if is_saved {
            self.storage.change(File::Progress(player), &mut progress, Progress::forget_old_results);
            if damaged > 0 {
                self.storage.write(coach, Operation::SetAside(coach));
                self.notices.post(Trouble::ItemsDamaged(coach, damaged));
            } else if has_coach {
                self.storage.delete(coach);
            }
        }
        self.upgraded(player, progress);
    }

    fn upgraded(&mut self, player: PlayerId, progress: Progress) {
        if player == self.context.roster.current && self.keeping.journal.is_awaited() {
            progress.current.into_iter().for_each(|id| self.load_first(File::Game(id)));
            self.context.progress = progress;
            self.read_summary();
        }
    }
}
