//! The log of whoever is playing: reading it, adding to it, and keeping its summary true.
//!
//! The summary has every entry but those on its open page and the pages numbered after that, which a start reads. Whatever
//! would break that rule deletes the summary first, and without one the whole log is read.

use crate::api::{File, Shelf};
use crate::model::Model;
use crate::model::notices::Trouble;
use crate::model::walk::{Reading, Survey, Walk};
use crate::saved::{self, Entry, Learning, Learnt, LogPage};
use crate::state::Scorecard;

/// The summary is written again once a start has had to read this many pages.
const MOST_PAGES_BEHIND: usize = 4;
/// A page whose number is this near after the open one's may be one that this device is about to write.
const PAGES_AHEAD: u64 = 1 << 20;

#[derive(Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub(super) struct Journal {
    /// The one that entries are added to.
    page: LogPage,
    reader: Option<Reader>,
    /// Nothing is shown until the log has been read.
    is_awaited: bool,
    /// The log has entries that belong before some that have been noted, so it has to be read again.
    is_out_of_order: bool,
    /// The summary's file is good enough.
    is_summarised: bool,
    /// A page could not be read, so no summary may be written.
    has_gap: bool,
}

#[derive(Debug)]
struct Reader {
    /// For the whole log, until its pages are known.
    survey: Option<Survey>,
    walk: Walk<()>,
    is_whole_log: bool,
    entries: Vec<Entry>,
    pages: usize,
    /// The last page on which anything was passed over.
    damage: Option<File>,
}

impl Journal {
    /// One that waits for any files of an earlier release to be turned into a log.
    pub fn before_upgrade() -> Self {
        Self { is_awaited: true, ..Self::default() }
    }

    pub const fn is_awaited(&self) -> bool {
        self.is_awaited
    }

    pub const fn is_idle(&self) -> bool {
        self.reader.is_none() && !self.is_out_of_order
    }
}

impl Model {
    fn open_page(&self) -> File {
        File::Log(self.context.own_id(self.context.learning.open_page))
    }

    fn summary_file(&self) -> File {
        File::Summary(self.context.roster.current)
    }

    pub(in crate::model) fn learn(&mut self, event: Learnt) {
        if self.context.learning.knows(&event) {
            return;
        }
        // A start reads on until a page is missing, so none is left behind before it is safe.
        if self.keeping.journal.page.len() >= LogPage::FULL && self.storage.is_settled(self.open_page()) {
            self.context.learning.open_page += 1;
            self.keeping.journal.page = LogPage::default();
        }
        let at = self.context.unix_ms.max(self.context.learning.latest.0.saturating_add(1));
        let entry = Entry { at, id: self.keeping.random_number(), event };
        self.keeping.journal.page.add(&entry);
        self.save_shared(self.open_page(), self.keeping.journal.page.text());
        if let Some(reader) = &mut self.keeping.journal.reader {
            reader.entries.push(entry.clone());
        }
        self.note_entries(vec![entry]);
        if self.context.progress.backed_up.is_some() {
            self.note_new_work();
        }
    }

    fn note_entries(&mut self, entries: Vec<Entry>) {
        self.context.learning.note_all(entries);
        self.context.scorecard.follow(&self.context.learning);
    }

    /// Later entries go on pages that nobody else is writing.
    fn begin_new_pages(&mut self) {
        let before = self.context.learning.latest;
        self.context.learning.open_page = saved::fingerprint(format!("{} {before:?}", self.keeping.random_number()));
        self.keeping.journal.page = LogPage::default();
        self.keeping.journal.is_summarised = false;
    }

    /// A merge is about to change a page of the present player's log, and has deleted the summary.
    pub(super) fn page_merged(&mut self, number: u64) {
        self.keeping.journal.is_summarised = false;
        if number.wrapping_sub(self.context.learning.open_page) < PAGES_AHEAD {
            self.begin_new_pages();
        }
    }

    /// Takes the entries that a merge has added to the present player's log.
    pub(super) fn entries_merged(&mut self, entries: Vec<Entry>) {
        let journal = &mut self.keeping.journal;
        let are_latest = entries.iter().all(|entry| entry.stamp() > self.context.learning.latest);
        match &mut journal.reader {
            _ if entries.is_empty() => {}
            Some(reader) if reader.is_whole_log => reader.entries.extend(entries),
            Some(_) => journal.is_out_of_order = true,
            // Its reading has yet to begin.
            None if journal.is_awaited => {}
            None if are_latest && !journal.is_out_of_order => self.note_entries(entries),
            None => {
                journal.is_out_of_order = true;
                // Other merges need these at once, and their order makes no difference.
                for entry in entries {
                    if let Learnt::Deleted(file, revision) = entry.event {
                        self.context.learning.deletions.entry(file).or_default().join(&revision);
                    }
                }
            }
        }
    }

    pub(super) fn read_summary(&mut self) {
        let mut reader = self.new_reader(false);
        reader.walk.push(self.summary_file(), ());
        self.keeping.journal.reader = Some(reader);
    }

    fn read_whole_log(&mut self) {
        self.keeping.journal.reader = Some(self.new_reader(true));
        self.keeping.journal.is_out_of_order = false;
        self.keeping.journal.has_gap = false;
    }

    fn new_reader(&mut self, is_whole_log: bool) -> Reader {
        Reader {
            survey: is_whole_log.then(|| Survey::new(&[Shelf::Log], &mut self.storage)),
            walk: Walk::new(&mut self.storage),
            is_whole_log,
            entries: Vec::new(),
            pages: 0,
            damage: None,
        }
    }

    pub(super) fn keep_journal(&mut self) {
        self.follow_reader();
        let player = self.context.roster.current;
        let is_merging = self.keeping.syncer.is_fetching() || self.keeping.merges.iter().any(|it| it.player == player);
        let journal = &mut self.keeping.journal;
        if is_merging || journal.is_awaited || journal.reader.is_some() {
            return;
        }
        if journal.is_out_of_order {
            self.read_whole_log();
        } else if !journal.is_summarised && !journal.has_gap && self.context.learning.latest != (0, 0) {
            journal.is_summarised = true;
            self.storage.save(self.summary_file(), &self.context.learning);
        }
    }

    fn follow_reader(&mut self) {
        let player = self.context.roster.current;
        while let Some(reader) = &mut self.keeping.journal.reader {
            match Survey::finish(&mut reader.survey, &mut self.storage) {
                Some(Ok(pages)) => reader.walk.extend(pages.into_iter().filter(|page| page.owner() == Some(player))),
                Some(Err(cause)) => {
                    self.keeping.journal.has_gap = true;
                    self.notices.post(Trouble::NotListed(cause));
                }
                None => {}
            }
            match reader.walk.poll(&mut self.storage) {
                Some((File::Summary(_), (), reading)) => self.summary_read(reading),
                Some((page, (), reading)) => self.page_read(page, reading),
                None if reader.survey.is_none() && reader.walk.is_done() => self.finish_reading(),
                None => return,
            }
        }
    }

    fn summary_read(&mut self, reading: Reading) {
        let was_there = reading != Ok(None);
        let Some(learning) = reading.ok().flatten().and_then(|bytes| saved::decode(&bytes).ok()) else {
            if was_there {
                self.storage.delete(self.summary_file());
            }
            return self.read_whole_log();
        };
        self.context.learning = learning;
        self.keeping.journal.is_summarised = true;
        let page = self.open_page();
        self.keeping.journal.reader.iter_mut().for_each(|reader| reader.walk.push(page, ()));
    }

    fn page_read(&mut self, file: File, reading: Reading) {
        let page = match reading {
            Ok(None) => return,
            Ok(Some(bytes)) => LogPage::read(&String::from_utf8_lossy(&bytes)).map_err(|_| Trouble::Newer(file)),
            Err(cause) => Err(Trouble::Unreadable(file, cause)),
        };
        let journal = &mut self.keeping.journal;
        let (Some(reader), File::Log(id)) = (&mut journal.reader, file) else { return };
        match page {
            Ok(page) => {
                let before = reader.entries.len();
                reader.entries.extend(page.entries());
                reader.pages += 1;
                if page.is_torn || reader.entries.len() - before < page.len() {
                    reader.damage = Some(file);
                }
                if !reader.is_whole_log {
                    self.context.learning.open_page = id.number;
                    journal.page = page;
                    reader.walk.push(File::Log(self.context.own_id(id.number + 1)), ());
                }
            }
            Err(trouble) if reader.is_whole_log => {
                journal.has_gap = true;
                self.notices.post(trouble);
            }
            Err(_) => {
                self.storage.delete(self.summary_file());
                self.read_whole_log();
            }
        }
    }

    fn finish_reading(&mut self) {
        let Some(reader) = self.keeping.journal.reader.take() else { return };
        let is_first_reading = std::mem::take(&mut self.keeping.journal.is_awaited);
        if reader.is_whole_log {
            self.context.learning = Learning { open_page: self.context.learning.open_page, ..Learning::default() };
        }
        self.context.learning.note_all(reader.entries);
        self.context.scorecard = Scorecard::of(&self.context.learning);
        self.keeping.journal.is_summarised &= !reader.is_whole_log && reader.pages <= MOST_PAGES_BEHIND;
        self.keeping.has_news = true;
        if is_first_reading {
            // A damaged page is left as it is, and is not read at the next start.
            if reader.is_whole_log || reader.damage.is_some() {
                self.begin_new_pages();
            }
            reader.damage.into_iter().for_each(|page| self.notices.post(Trouble::EntryDamaged(page)));
        }
    }
}
