//! A pasted list of players, and the words for what is wrong with one.

use gomoku_events::{BadRoster, Entry, Event, Plan, Roster, read_roster};
use gomoku_protocol::{BadEntry, BadName, tidy_entry};

use crate::online::name_complaint;
use crate::text::{Language, say};

/// How many of the columns or lines that were left out are named, and by how many characters each.
const MOST_NAMED: usize = 8;
const LONGEST_LABEL: usize = 24;

pub(super) struct Pasted {
    pub entries: Vec<Entry>,
    /// Says what was not used, if anything.
    pub left_out: Option<String>,
}

pub(super) fn name_problem(language: Language, bad: BadName) -> String {
    say!(language, name_complaint(bad), most = Plan::LONGEST_NAME)
}

pub(super) fn entry_problem(language: Language, bad: BadEntry) -> String {
    match bad {
        BadEntry::Team(BadName::TooLong) => say!(language, "entry-team-too-long", most = Plan::LONGEST_TEAM),
        BadEntry::Name(bad) | BadEntry::Team(bad) => name_problem(language, bad),
    }
}

/// All the players of a list, or why none can be added.
pub(super) fn read(language: Language, text: &str, event: &Event) -> Result<Pasted, String> {
    let too_many = || say!(language, "roster-too-many", room = event.room());
    let at = |id, line: u64| say!(language, id, line = line);
    let roster = read_roster(text).map_err(|bad| match bad {
        BadRoster::Empty => say!(language, "roster-empty"),
        BadRoster::TooLong => too_many(),
        BadRoster::NoName(line) => at("roster-no-name", line),
        BadRoster::UnclearColumns(line) => at("roster-unclear", line),
        BadRoster::UnclearName(line) => at("roster-unclear-name", line),
        BadRoster::UnclearComma(line) => at("roster-unclear-comma", line),
        BadRoster::SeveralNames(line) => at("roster-several", line),
        BadRoster::Unnumbered(line) => at("roster-unnumbered", line),
        BadRoster::UnclearTitle(line) => at("roster-unclear-title", line),
        BadRoster::LateHeading(line) => at("roster-late-heading", line),
        BadRoster::OpenQuote(line) => at("roster-open-quote", line),
    })?;
    if roster.players.len() > event.room() {
        return Err(too_many());
    }
    let tidy = |(line, entry): &(u64, Entry)| {
        tidy_entry(entry)
            .map_err(|bad| say!(language, "roster-bad-line", line = *line, cause = entry_problem(language, bad)))
    };
    let entries = roster.players.iter().map(tidy).collect::<Result<_, _>>()?;
    Ok(Pasted { entries, left_out: left_out(language, &roster) })
}

fn left_out(language: Language, roster: &Roster) -> Option<String> {
    let kinds = [("roster-unused-columns", &roster.unused_columns), ("roster-unused-lines", &roster.unused_lines)];
    let sentence = |(id, labels): (&str, &Vec<String>)| {
        let shortened = |label: &String| label.chars().take(LONGEST_LABEL).collect::<String>();
        let mut items: Vec<_> = labels.iter().take(MOST_NAMED).map(shortened).collect();
        if labels.len() > MOST_NAMED {
            items.push("…".to_owned());
        }
        (!items.is_empty()).then(|| say!(language, id, items = items.join(" · ")))
    };
    let sentences: Vec<_> = kinds.into_iter().filter_map(sentence).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}
