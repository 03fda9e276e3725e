//! The state that outlives every screen.

use chrono::{DateTime, FixedOffset, NaiveDate, Offset, Utc};
use gomoku_coach::problems;
use gomoku_protocol::DeviceKind;
use gomoku_rules::RuleSet;

use super::{BackupNews, Delivery, Destination, Drafts, HomeworkShelf, Scorecard, SyncState, Writers};
use crate::api::{Capability, Device, GameId};
use crate::online::Online;
use crate::saved::{Learning, Progress, Roster, SavedGame, Settings};
use crate::text::Language;

/// Screens only ever read it. The model changes it, as their [`Order`](super::Order)s ask.
#[derive(Debug, Default)]
pub(crate) struct Context {
    capabilities: Vec<Capability>,
    /// The best of the device's languages. Matching them is too slow to do for every line of text.
    device_language: Language,
    utc_offset_seconds: i32,
    /// The time of the latest event, in milliseconds since 1970.
    pub unix_ms: u64,
    pub settings: Settings,
    pub roster: Roster,
    /// This and the next six are those of whoever is playing.
    pub progress: Progress,
    pub learning: Learning,
    /// It is kept in step with `learning`.
    pub scorecard: Scorecard,
    /// The game that `progress.current` names, as last saved.
    pub current: Option<SavedGame>,
    pub homework: HomeworkShelf,
    pub sync: SyncState,
    pub online: Online,
    pub writers: Writers,
    /// Until the player leaves the page that shows it.
    pub backup_news: Option<BackupNews>,
    /// The browser has not promised to keep the app's files.
    pub may_be_cleared: bool,
    pub drafts: Drafts,
    /// The last id given to a game or a study in this run.
    pub latest_id: GameId,
    /// In a browser, the address of the page that the app is running in.
    pub page_address: Option<String>,
    /// Homework for a player whose files are still being read.
    pub waiting_homework: Option<Delivery>,
    /// The system has refused to show notifications since the player last asked for them.
    pub are_notifications_refused: bool,
}

impl Context {
    pub fn new(capabilities: &[Capability], device: &Device) -> Self {
        let mut context = Self { capabilities: capabilities.to_vec(), ..Self::default() };
        context.configure(device);
        context.online.connection.counts_while_hidden = !context.can(Capability::Notifications);
        context
    }

    pub fn configure(&mut self, device: &Device) {
        self.device_language = Language::best_for(&device.locales);
        self.utc_offset_seconds = device.utc_offset_seconds;
    }

    pub fn can(&self, capability: Capability) -> bool {
        self.capabilities.contains(&capability)
    }

    pub fn device_kind(&self) -> DeviceKind {
        match (self.page_address.is_some(), self.can(Capability::Mouse), self.can(Capability::Touch)) {
            (true, true, _) => DeviceKind::Browser,
            (true, false, _) => DeviceKind::TouchBrowser,
            (false, _, true) => DeviceKind::App,
            (false, _, false) => DeviceKind::Terminal,
        }
    }

    /// What the player has typed in a field. It is nothing until they change the value that the field was given.
    pub fn typed(&self, field: &str) -> Option<&str> {
        self.drafts.get(field)
    }

    /// The id of the current player's game or study with this number.
    pub const fn own_id(&self, number: u64) -> GameId {
        GameId { owner: self.roster.current, number }
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.device_language)
    }

    pub fn now(&self) -> DateTime<FixedOffset> {
        self.local_time(self.unix_ms)
    }

    pub fn local_time(&self, unix_ms: u64) -> DateTime<FixedOffset> {
        let offset = FixedOffset::east_opt(self.utc_offset_seconds / 60 * 60).unwrap_or(Utc.fix());
        DateTime::from_timestamp((unix_ms / 1000) as i64, 0).unwrap_or_default().with_timezone(&offset)
    }

    pub fn today(&self) -> NaiveDate {
        self.now().date_naive()
    }

    /// The rule set of the player's games if it has problems, and otherwise the first that has.
    pub fn problem_rule(&self) -> RuleSet {
        if problems::RULES.contains(&self.settings.rule) { self.settings.rule } else { problems::RULES[0] }
    }

    /// Whether strangers may watch the player's quick matches. Whoever has been given homework is taken for a child.
    pub fn is_watchable(&self) -> bool {
        self.settings.watchable.unwrap_or(!self.learning.is_pupil)
    }

    /// Where somebody without the app can open a homework link: this very page, or else the server's browser app.
    pub fn browser_app(&self) -> Option<String> {
        self.page_address.clone().or_else(|| Some(format!("{}/play/", self.online.server()?)))
    }

    /// The game that Continue opens.
    pub fn continued(&self) -> Option<Destination> {
        self.progress.current.zip(self.current.clone()).map(|(id, saved)| Destination::ResumeGame(id, saved))
    }

    /// The time in milliseconds, or just after the last id if the clock has not moved past it.
    pub fn free_id(&self) -> GameId {
        let latest = self.latest_id.number.max(self.progress.current.unwrap_or_default().number);
        let latest = latest.max(self.online.latest_file_number());
        GameId { owner: self.roster.current, number: self.unix_ms.max(latest.saturating_add(1)) }
    }
}
