//! Cutting a list into rows and cells.

use super::{BadRoster, words};

/// In bytes.
const LONGEST: usize = 1 << 20;
const MOST_ROWS: usize = 2000;
const MOST_COLUMNS: usize = 100;

const COMMAS: [char; 2] = [',', '，'];
const SEMICOLONS: [char; 2] = [';', '；'];
const BULLETS: [char; 6] = ['-', '*', '•', '·', '●', '–'];
/// What may follow the number in a numbered list.
const NUMBER_ENDS: [char; 9] = ['.', '．', '。', '、', ')', '）', ':', '：', '-'];

#[derive(Clone)]
pub(super) struct Row {
    pub line: u64,
    pub cells: Vec<String>,
    /// Its cells were parted by commas, which a name can have too.
    pub is_cut_at_commas: bool,
    /// The number that has been taken from the start of its first cell.
    prefix: Option<u32>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// Its number in the list, whether that is in a cell of its own or before the name.
    pub fn number(&self) -> Option<u32> {
        self.prefix.or_else(|| words::number(self.filled().next()?))
    }

    pub fn is_numbered(&self) -> bool {
        self.number().is_some()
    }

    /// A list may have been numbered further down than it has been filled in.
    pub fn is_spare(&self) -> bool {
        self.filled().all(|cell| words::number(cell).is_some())
    }

    /// A title, a remark or a total.
    pub fn is_note(&self) -> bool {
        let mut texts = self.filled().filter(|cell| words::number(cell).is_none());
        let Some(first) = texts.next() else { return false };
        words::is_total(first) || texts.next().is_none() && !self.is_numbered() && words::is_title(first)
    }
}

/// The rows that have anything in them.
pub(super) fn read(text: &str) -> Result<Vec<Row>, BadRoster> {
    if text.len() > LONGEST {
        return Err(BadRoster::TooLong);
    }
    let text = text.replace(['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}'], "");
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n");
    let (delimiter, twins) = delimiter(&text);
    let text = with_one_delimiter(&text, delimiter, twins);
    let mut reader = csv::ReaderBuilder::new();
    let mut reader = reader.has_headers(false).flexible(true).delimiter(delimiter as u8).from_reader(text.as_bytes());
    let has_odd_quote = text.matches('"').count() % 2 == 1;
    let mut rows = Vec::new();
    for record in reader.records().flatten() {
        // The reader's position is from before any empty lines that it has passed over.
        let line = record.position().map_or(0, |at| {
            at.line() + text[at.byte() as usize..].bytes().take_while(|&it| it == b'\n').count() as u64
        });
        if has_odd_quote && record.iter().any(|cell| cell.contains('\n')) {
            return Err(BadRoster::OpenQuote(line));
        }
        let cells: Vec<_> = record.iter().take(MOST_COLUMNS).map(tidy).collect();
        if rows.len() >= MOST_ROWS || record.iter().skip(MOST_COLUMNS).any(|cell| !cell.trim().is_empty()) {
            return Err(BadRoster::TooLong);
        }
        let row = Row { line, cells, is_cut_at_commas: delimiter == ',', prefix: None };
        // Excel reads a line like `sep=;` as an instruction, and a chat puts backticks round a table.
        if row.filled().next().is_some_and(|first| first != "sep=" && !first.starts_with("```")) {
            rows.push(row);
        }
    }
    if rows.iter().all(Row::is_spare) { Err(BadRoster::Empty) } else { Ok(cut_at_spaces(rows)) }
}

/// With its spaces evened out. A rule or a dash stands for nothing.
fn tidy(cell: &str) -> String {
    if cell.chars().all(|next| next.is_whitespace() || "-–—=_:/".contains(next)) {
        return String::new();
    }
    cell.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What parts the cells, and the other characters that people type for it.
fn delimiter(text: &str) -> (char, &'static [char]) {
    let lines_with = |marks: &[char]| text.lines().filter(|line| line.trim_end().contains(marks)).count();
    let commas = lines_with(&COMMAS).max(1);
    if lines_with(&['\t']) > 0 || text.contains('\t') && lines_with(&[',', '，', ';', '；']) == 0 {
        ('\t', &[])
    } else if lines_with(&['|', '｜']) >= commas {
        ('|', &['｜'])
    } else if lines_with(&SEMICOLONS) >= commas {
        (';', &['；'])
    } else {
        (',', &['，', ';', '；'])
    }
}

/// Replaces the delimiter's twins outside quotes, and takes away any space between a delimiter and a quote.
fn with_one_delimiter(text: &str, delimiter: char, twins: &[char]) -> String {
    let has_whole_quotes = text.matches('"').count().is_multiple_of(2);
    let mut parts = Vec::new();
    for (index, part) in text.split('"').enumerate() {
        if has_whole_quotes && index % 2 == 1 {
            parts.push(part.to_owned());
            continue;
        }
        let part = part.replace(twins, &delimiter.to_string());
        let trimmed = part.trim_end_matches(' ');
        parts.push(if trimmed.ends_with(delimiter) { trimmed.to_owned() } else { part });
    }
    parts.join("\"")
}

/// A list that is typed with only spaces between its columns has a heading like `姓名 學校`.
fn cut_at_spaces(mut rows: Vec<Row>) -> Vec<Row> {
    if rows.iter().any(|row| row.cells.len() > 1) {
        return rows;
    }
    if let Some(heading) = rows.iter().position(|row| words::is_spaced_heading(row.cell(0))) {
        let width = rows[heading].cell(0).split(' ').count();
        for row in &mut rows[heading..] {
            let text = row.cell(0).to_owned();
            row.cells = text.splitn(MOST_COLUMNS, ' ').map(str::to_owned).collect();
            // `1. 陳大文 培正` under `姓名 學校` has a number as well.
            if row.cells.len() > width && words::number(row.cell(0)).is_some() {
                row.cells.remove(0);
            }
            // As with commas, a cell too many may be a part of the name.
            row.is_cut_at_commas = true;
        }
    }
    rows
}

/// The number at the start of a cell like `3. Ann`, and the rest. `is_marked` tells that from `3 Ann`.
struct Prefix<'a> {
    number: u32,
    rest: &'a str,
    is_marked: bool,
}

fn prefix(cell: &str) -> Option<Prefix<'_>> {
    let bare = cell.trim_start_matches(['(', '（', '#']);
    let (digits, after) = bare.split_at(bare.find(|next: char| !words::is_digit(next))?);
    let unmarked = after.trim_start();
    let rest = unmarked.trim_start_matches(NUMBER_ENDS);
    let is_marked = rest.len() < unmarked.len() || digits.starts_with(|next| ('①'..='⑳').contains(&next));
    let rest = rest.trim_start();
    let is_parted = is_marked || after.starts_with(' ') || rest.starts_with(words::is_chinese);
    // A digit straight after the mark makes a date or a decimal, but `1. 3A Ann` is numbered.
    let has_space = after.len() - rest.len() > unmarked.chars().next().map_or(0, char::len_utf8);
    let is_name =
        rest.starts_with(|next: char| is_marked && has_space || !words::is_digit(next)) && !words::is_class(cell);
    (is_parted && is_name).then_some(Prefix { number: words::number(digits)?, rest, is_marked })
}

/// For a name that is not in its row's first cell.
pub(super) fn without_number(name: &str) -> &str {
    prefix(name).filter(|prefix| prefix.is_marked).map_or(name, |prefix| prefix.rest)
}

/// Takes the numbers and bullets from before the names. A number with no mark after it may be a part of a name, unless
/// most rows have one.
pub(super) fn without_numbers(rows: &[Row]) -> Vec<Row> {
    let numbered = rows.iter().filter(|row| prefix(row.cell(0)).is_some()).count();
    let are_most_numbered = numbered >= 2 && 2 * numbered >= rows.len();
    let strip = |row: &Row| {
        let mut bare = row.clone();
        if let Some(prefix) = prefix(row.cell(0)).filter(|prefix| prefix.is_marked || are_most_numbered) {
            bare.prefix = Some(prefix.number);
            prefix.rest.clone_into(&mut bare.cells[0]);
        } else if let Some(rest) = row
            .cell(0)
            .strip_prefix(BULLETS)
            .filter(|rest| rest.starts_with(|next: char| next == ' ' || next.is_alphabetic()))
        {
            rest.trim_start().clone_into(&mut bare.cells[0]);
        }
        bare
    };
    rows.iter().map(strip).collect()
}
