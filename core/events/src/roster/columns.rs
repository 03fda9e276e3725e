//! Which columns of a list have the names and the teams.

use std::collections::BTreeSet;

use super::names::{is_personal_name, is_surname};
use super::rows::{Row, without_number};
use super::words::{self, Heading};
use super::{Doubt, Entry};

const LONGEST_INITIALS: usize = 5;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Columns {
    /// Two or more, if a name is in parts.
    pub name: Vec<usize>,
    /// The name in another language, for a row that has only that.
    other_name: Option<usize>,
    pub team: Option<usize>,
}

/// What most of a column's cells look like.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    /// Nothing, numbers, ranks, addresses and the like.
    Details,
    Classes,
    Teams,
    Text,
}

/// The rows that are headings, by their places.
pub(super) fn headings(rows: &[Row]) -> Vec<(usize, Columns)> {
    let heading = |(at, row): (usize, &Row)| Some((at, Columns::under(row, &rows[..at], &rows[at + 1..])?));
    let mut headings: Vec<_> = rows.iter().enumerate().filter_map(heading).collect();
    // Beside a heading of several columns, a lone word like "Players" is a title.
    if headings.iter().any(|&(at, _)| rows[at].filled().count() > 1) {
        headings.retain(|&(at, _)| rows[at].filled().count() > 1);
    }
    headings
}

fn column(rows: &[Row], index: usize) -> Vec<&str> {
    rows.iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty()).collect()
}

fn distinct(cells: &[&str]) -> usize {
    cells.iter().collect::<BTreeSet<_>>().len()
}

fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

fn are_most(cells: &[&str], test: fn(&str) -> bool) -> bool {
    2 * cells.iter().filter(|cell| test(cell)).count() > cells.len()
}

fn content(cells: &[&str]) -> Content {
    if cells.is_empty() || are_most(cells, words::is_detail) {
        Content::Details
    } else if are_most(cells, words::is_class) {
        Content::Classes
    } else if are_most(cells, words::is_team) {
        Content::Teams
    } else {
        Content::Text
    }
}

impl Columns {
    /// If `row` is a heading, which it is if it says where the names are.
    fn under(row: &Row, above: &[Row], below: &[Row]) -> Option<Self> {
        let kinds: Vec<_> = row.cells.iter().map(|cell| words::heading(cell)).collect();
        let all = |kind| (0..kinds.len()).filter(|&index| kinds[index] == Some(kind)).collect::<Vec<_>>();
        let unknown: Vec<_> =
            (0..kinds.len()).filter(|&index| kinds[index].is_none() && !row.cell(index).is_empty()).collect();
        let parts = all(Heading::NamePart);
        let mut whole = all(Heading::Name);
        // In `陳大文⇥學生`, the second cell is what he is.
        let is_certain = unknown.is_empty() || kinds.iter().flatten().count() > 1;
        let leads =
            |&index: &usize| index == 0 && above.iter().chain(below).take(50).all(|it| it.cell(0) != row.cell(0));
        whole.extend(all(Heading::Person).into_iter().filter(|index| is_certain || leads(index)));
        if whole.is_empty() && parts.is_empty() || row.is_numbered() {
            return None;
        }
        let name = match (&parts[..], whole.first()) {
            (&[part], Some(&rest)) => vec![part.min(rest), part.max(rest)],
            ([], Some(&name)) => vec![name],
            _ => parts,
        };
        let unnamed = match unknown[..] {
            [only] if row.filled().count() == 2 && content(&column(below, only)) != Content::Details => Some(only),
            _ => None,
        };
        let team = [Heading::Team, Heading::House, Heading::Class].into_iter().flat_map(all).next();
        let other_name = whole.into_iter().find(|index| !name.contains(index));
        Some(Self { name, other_name, team: team.or(unnamed) })
    }

    /// For a list whose columns are in doubt: the names are wherever most cells look like people's.
    pub fn likeliest(rows: &[Row]) -> Self {
        let worded: Vec<_> =
            (0..width(rows)).filter(|&index| content(&column(rows, index)) != Content::Details).collect();
        let people = |&index: &usize| column(rows, index).into_iter().filter(|cell| is_personal_name(cell)).count();
        let name = worded.iter().copied().rev().max_by_key(people).unwrap_or(0);
        Self { name: vec![name], other_name: None, team: worded.into_iter().find(|&index| index != name) }
    }

    /// For a list with no heading.
    pub fn guess(rows: &[Row]) -> Result<Self, Doubt> {
        let Some(first_row) = rows.first() else { return Ok(Self::likeliest(rows)) };
        let is_heading = |cell| matches!(words::heading(cell), Some(Heading::Team | Heading::Number));
        if first_row.filled().any(is_heading) {
            return Err(Doubt::UnclearName(first_row.line));
        }
        let contents: Vec<_> = (0..width(rows)).map(|index| content(&column(rows, index))).collect();
        let all = |kind| (0..contents.len()).filter(|&index| contents[index] == kind).collect::<Vec<_>>();
        let line_with = |index| rows.iter().find(|row| !row.cell(index).is_empty()).unwrap_or(first_row).line;
        if may_be_title(first_row, &rows[1..]) {
            return Err(Doubt::UnclearTitle(first_row.line));
        }
        let worded: Vec<_> = (0..contents.len()).filter(|&index| contents[index] != Content::Details).collect();
        let (name, team) = match (&all(Content::Text)[..], &all(Content::Teams)[..], &worded[..]) {
            (_, _, []) => return Err(Doubt::UnclearName(first_row.line)),
            (_, _, &[name]) => (name, None),
            (&[name], &[team], _) => (name, Some(team)),
            (&[name], [], _) => (name, all(Content::Classes).first().copied()),
            (&[name, team], [], _) => {
                check_name_and_team(rows, name, team)?;
                (name, Some(team))
            }
            (_, _, [_, _]) => return Err(Doubt::UnclearName(first_row.line)),
            (_, _, [.., last]) => return Err(Doubt::UnclearColumns(line_with(*last))),
        };
        Ok(Self { name: vec![name], other_name: None, team })
    }

    /// The likeliest player of a row, which is one of `rows`, and any reason to doubt that.
    pub fn entry(&self, row: &Row, heading: Option<&Row>, rows: &[Row]) -> (Entry, Option<Doubt>) {
        let team = self.team.map_or("", |index| row.cell(index));
        let whole_name = if has_commas_in_names(row, heading) {
            row.filled().collect::<Vec<_>>().join(", ")
        } else {
            self.name_in(row)
        };
        let together = if team.is_empty() { words::name_and_team(&whole_name) } else { None };
        let is_past_heading = |heading: &Row| row.cells.iter().skip(heading.cells.len()).any(|cell| !cell.is_empty());
        let is_comma_unclear = match heading {
            Some(heading) => row.is_cut_at_commas && heading.cells.len() > 1 && is_past_heading(heading),
            None => team.is_empty() && together.is_none() && self.has_stray_comma(row, rows),
        };
        let (name, team) = together.unwrap_or((&whole_name, team));
        let doubt = if is_comma_unclear {
            Some(Doubt::UnclearComma(row.line))
        } else if words::is_several_names(name) || words::is_several_names(team) && !words::is_team(team) {
            Some(Doubt::SeveralNames(row.line))
        } else if heading.is_none() && team.is_empty() && words::chinese_words(name) > 1 {
            Some(Doubt::UnclearName(row.line))
        } else {
            None
        };
        (Entry { name: name.to_owned(), team: team.to_owned() }, doubt)
    }

    fn name_in(&self, row: &Row) -> String {
        let name = joined(self.name.iter().map(|&index| without_number(row.cell(index))), " ");
        if name.is_empty() { self.other_name.map_or("", |index| row.cell(index)).to_owned() } else { name }
    }

    /// Whether a row has a comma where the others have tabs, and their names have none.
    fn has_stray_comma(&self, row: &Row, rows: &[Row]) -> bool {
        let has_comma = |row: &Row| self.name_in(row).contains([',', ';']);
        let is_alone = row.cells.len() == 1 && !row.is_cut_at_commas && self.team.is_some();
        is_alone && has_comma(row) && !rows.iter().any(|other| other.cells.len() > 1 && has_comma(other))
    }
}

/// Under a heading of "Name" alone, a comma is a part of the name.
pub(super) fn has_commas_in_names(row: &Row, heading: Option<&Row>) -> bool {
    row.is_cut_at_commas && heading.is_some_and(|heading| heading.cells.len() == 1)
}

/// The parts of a name as one. Chinese has nothing between them.
pub(super) fn joined<'a>(parts: impl Iterator<Item = &'a str>, separator: &str) -> String {
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    let is_chinese = parts.iter().all(|part| part.chars().all(words::is_chinese));
    parts.join(if is_chinese { "" } else { separator })
}

/// Doubts two columns of plain text that may be something other than a name and then a team.
fn check_name_and_team(rows: &[Row], name: usize, team: usize) -> Result<(), Doubt> {
    let full: Vec<_> = rows.iter().filter(|row| !row.cell(name).is_empty() && !row.cell(team).is_empty()).collect();
    let Some(first) = full.first() else { return Err(Doubt::UnclearName(rows[0].line)) };
    let names = column(rows, name);
    let teams = column(rows, team);
    let is_known_team = |row: &Row| {
        words::is_team(row.cell(team)) || teams.iter().filter(|&&other| other == row.cell(team)).count() > 1
    };
    let may_be_one_name = |row: &Row| {
        let is_one_word = row.cell(name).chars().all(|next| words::is_latin(next) || "-'’".contains(next));
        // `Ann, North` is a name and a school, just as the page asks for.
        let is_as_asked = is_personal_name(row.cell(name)) && !is_surname(row.cell(team));
        is_one_word && row.cell(team).starts_with(words::is_latin) && !is_known_team(row) && !is_as_asked
    };
    if first.is_cut_at_commas {
        let is_in_capitals = |row: &Row| row.cell(name).len() > 1 && !row.cell(name).contains(char::is_lowercase);
        let are_all_doubtful = full.len() == rows.len() && full.iter().all(|row| may_be_one_name(row));
        if let Some(row) = full.iter().find(|row| may_be_one_name(row) && (are_all_doubtful || is_in_capitals(row))) {
            return Err(Doubt::UnclearComma(row.line));
        }
    }
    // They are Chinese surnames, or the letters of groups.
    let are_too_short = names.iter().all(|cell| cell.chars().count() == 1);
    // `Ann⇥DBS` has a school's initials, but `Ilse⇥Brandt` and `HO⇥MEI LING` may each be one name.
    let has_initials = |row: &Row| {
        let cell = row.cell(team);
        cell.len() <= LONGEST_INITIALS && !cell.contains(char::is_lowercase) && !is_personal_name(cell)
    };
    let are_split_names = are_too_short
        || full.iter().all(|row| may_be_one_name(row) && !has_initials(row))
        || are_most(&names, is_surname)
        || are_most(&teams, is_surname);
    // A school can be named after somebody, but then it usually has several players.
    let people_as_teams = full.iter().filter(|row| is_personal_name(row.cell(team)) && !is_known_team(row)).count();
    let people_as_names = full.iter().filter(|row| is_personal_name(row.cell(name))).count();
    let are_teams_people =
        2 * people_as_teams > full.len() || 2 * people_as_teams == full.len() && people_as_teams > people_as_names;
    let is_reversed = 3 * distinct(&names) <= 2 * names.len() && distinct(&teams) == names.len();
    if are_split_names || are_teams_people || is_reversed { Err(Doubt::UnclearName(first.line)) } else { Ok(()) }
}

/// Whether a first row is alone in having no team, and is not plainly a name.
fn may_be_title(first: &Row, others: &[Row]) -> bool {
    let text = first.cell(0);
    let is_chinese_name = text.chars().count() <= 3 && text.chars().all(words::is_chinese);
    let is_player = is_chinese_name || first.is_numbered() || words::name_and_team(text).is_some();
    !is_player && first.filled().count() == 1 && others.len() > 1 && others.iter().all(|row| row.filled().count() > 1)
}
