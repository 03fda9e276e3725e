//! The jobs that are under way: one search, which follows what a screen wants, and any number of errands.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Model;
use super::effects::Effects;
use super::imports::Saving;
use super::notices::Trouble;
use super::stack::ScreenId;
use crate::api::frame::{Control, Glyph, Notice};
use crate::api::{self, Effect, File, Finding, Job, Task, Ticket};
use crate::saved::OnlineGame;
use crate::screens::Screen;
use crate::state::Context;
use crate::text::{say, social};

/// An errand that takes longer than this gets a notice, with a way to give it up.
pub(super) const PATIENCE_MS: u64 = 300;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Cancel(Ticket);

impl api::Intent for Cancel {}

#[derive(Debug)]
struct Search {
    ticket: Ticket,
    asker: ScreenId,
    task: Task,
}

/// An import, an export or a search of the database: a job that one action starts.
#[derive(Debug)]
pub(super) struct Errand {
    ticket: Ticket,
    asker: Option<ScreenId>,
    /// The name of a file being imported.
    pub name: String,
    /// How many actions came before the one that started it. The explorer's search has none, because the step that
    /// started it is whole without it.
    actions_before: Option<u64>,
    slow_from_ms: u64,
    percent: Option<u8>,
    /// Its job is done, and what that read is being saved.
    saving: Option<Saving>,
}

impl Errand {
    fn is_saving(&self, file: File) -> bool {
        self.saving.as_ref().is_some_and(|saving| saving.files().contains(&file))
    }
}

#[derive(Debug)]
pub(super) struct Jobs {
    random: fastrand::Rng,
    search: Option<Search>,
    /// Oldest first.
    errands: Vec<Errand>,
}

impl Jobs {
    pub fn new(seed: u64) -> Self {
        Self { random: fastrand::Rng::with_seed(seed), search: None, errands: Vec::new() }
    }

    pub fn start(&mut self, task: Task, time: Duration, effects: &mut Effects) -> Ticket {
        let job = Box::new(Job { task, seed: self.random.u64(..), time });
        effects.ask(|ticket| Effect::Start(ticket, job))
    }

    fn stop_search(&mut self, effects: &mut Effects) {
        self.search.take().into_iter().for_each(|search| effects.push(Effect::Stop(search.ticket)));
    }

    fn stop_errands(&mut self, is_unwanted: impl Fn(&Errand) -> bool, effects: &mut Effects) {
        self.errands.extract_if(.., |errand| is_unwanted(errand)).for_each(|it| effects.push(Effect::Stop(it.ticket)));
    }

    /// Gives what the errand was saving, if it had got that far.
    pub fn cancel(&mut self, Cancel(ticket): Cancel, effects: &mut Effects) -> Option<Saving> {
        let errand = self.errands.extract_if(.., |errand| errand.ticket == ticket).next()?;
        effects.push(Effect::Stop(ticket));
        errand.saving
    }

    /// Keeps an import under way, with its notice, until its files are saved.
    pub fn await_saving(&mut self, errand: Errand, saving: Saving) {
        let place = self.errands.partition_point(|other| other.ticket < errand.ticket);
        self.errands.insert(place, Errand { percent: None, saving: Some(saving), ..errand });
    }

    pub fn is_saving(&self, file: File) -> bool {
        self.errands.iter().any(|errand| errand.is_saving(file))
    }

    /// Ends the import that this file is a part of. Gives its name, and what it was saving.
    pub fn finish_saving(&mut self, file: File) -> Option<(String, Saving)> {
        let errand = self.errands.extract_if(.., |errand| errand.is_saving(file)).next()?;
        Some((errand.name, errand.saving?))
    }

    pub const fn is_idle(&self) -> bool {
        self.search.is_none() && self.errands.is_empty()
    }

    pub fn stop_all(&mut self, effects: &mut Effects) {
        self.stop_search(effects);
        self.stop_errands(|_| true, effects);
    }

    pub fn advance(&mut self, ticket: Ticket, percent: u8) {
        if let Some(errand) = self.errands.iter_mut().find(|errand| errand.ticket == ticket) {
            errand.percent = Some(percent);
        }
    }

    /// While an errand is under way, how many actions have had their whole effect.
    pub fn actions_done(&self) -> Option<u64> {
        self.errands.iter().find_map(|errand| errand.actions_before)
    }

    pub fn notice(&self, context: &Context) -> Option<Notice> {
        let errand = self.errands.first().filter(|errand| errand.slow_from_ms <= context.unix_ms)?;
        let language = context.language();
        let dismiss = Control::new(say!(language, "wait-cancel"), Glyph::Close, Cancel(errand.ticket));
        let text = match errand.percent {
            Some(percent) => say!(language, "record-reading", percent = usize::from(percent)),
            None => say!(language, "record-busy"),
        };
        Some(Notice { text, dismiss, is_busy: true })
    }
}

impl Model {
    /// Leaves the engine doing exactly what the screen wants, and nothing running for a screen that has gone.
    pub(super) fn keep_jobs(&mut self) {
        let is_orphan = |errand: &Errand| errand.asker.is_some_and(|asker| self.stack.get(asker).is_none());
        self.jobs.stop_errands(is_orphan, &mut self.effects);
        let soon_slow =
            self.jobs.errands.first().map(|errand| errand.slow_from_ms.saturating_sub(self.context.unix_ms));
        soon_slow.filter(|&wait| wait > 0).into_iter().for_each(|wait| self.effects.wake_in(wait));

        let asker = self.stack.engine_user();
        let wanted = self.wanted_search(asker);
        if self
            .jobs
            .search
            .as_ref()
            .is_some_and(|search| search.asker == asker && Some(&search.task) == wanted.as_ref())
        {
            return;
        }
        self.jobs.stop_search(&mut self.effects);
        if let Some((task, screen)) = wanted.zip(self.stack.get(asker)) {
            let ticket = self.jobs.start(task.clone(), screen.allowance(), &mut self.effects);
            self.jobs.search = Some(Search { ticket, asker, task });
        }
    }

    fn wanted_search(&self, asker: ScreenId) -> Option<Task> {
        let screen = self.stack.get(asker).filter(|_| !self.is_engine_barred())?;
        screen.task().filter(|task| self.slow_game_helped_by(screen, task).is_none())
    }

    fn slow_game_helped_by(&self, screen: &dyn Screen, task: &Task) -> Option<&OnlineGame> {
        self.context.online.game_helped_by(task, self.context.unix_ms).filter(|_| !screen.is_task_own_game())
    }

    /// Tells the screen and the player if the engine declines what is wanted. It waits until that screen is on top.
    pub(super) fn decline_unfair_search(&mut self) {
        let asker = self.stack.top();
        let Some(screen) = self.stack.get(asker).filter(|_| !self.context.online.slow.is_empty()) else { return };
        if let Some(game) = screen.task().and_then(|task| self.slow_game_helped_by(screen, &task)) {
            let name = social::name(self.context.language(), game.opponent());
            self.turn(asker, |screen, update| screen.declined(update));
            self.notices.post(Trouble::EngineDeclined(name));
        }
    }

    pub(super) fn start_errand(&mut self, asker: Option<ScreenId>, name: String, task: Task) {
        if let Task::Collect(files) = task {
            return self.collect_games(asker, files);
        }
        let is_awaited = !matches!(task, Task::Search(..));
        let actions_before = is_awaited.then(|| self.actions_taken.saturating_sub(1));
        let ticket = self.jobs.start(task, Duration::MAX, &mut self.effects);
        let slow_from_ms = self.context.unix_ms + PATIENCE_MS;
        self.jobs.errands.push(Errand {
            ticket,
            asker,
            name,
            actions_before,
            slow_from_ms,
            percent: None,
            saving: None,
        });
    }

    pub(super) fn finished(&mut self, ticket: Ticket, finding: Finding) {
        if let Finding::Collect { games, unreadable } = finding {
            self.games_collected(ticket, games, unreadable);
        } else if let Some(Search { asker, task, .. }) = self.jobs.search.take_if(|search| search.ticket == ticket) {
            // The screen may have changed its mind in this very event, as when a flag falls.
            if self.wanted_search(asker) == Some(task) {
                self.turn(asker, |screen, update| screen.found(finding, update));
            }
        } else if let Some(at) = self.jobs.errands.iter().position(|errand| errand.ticket == ticket) {
            let errand = self.jobs.errands.remove(at);
            match (finding, errand.asker) {
                (Finding::Import(read), _) => self.imported(errand, read),
                (Finding::CheckBackup(checked), _) => self.backup_checked(checked),
                (finding, Some(asker)) => self.turn(asker, |screen, update| screen.found(finding, update)),
                (_, None) => {}
            }
        }
    }
}
