//! Move text as people type it, with links and PlayOK's records among it: where each game starts and ends.

mod account;
mod fields;
mod headings;
mod line;
mod link;
mod other_games;
mod sheet;
mod table;
mod tokens;

use std::mem;

use gomoku_rules::{Point, Stone};

use self::account::Account;
use self::line::{Line, Moves, Prose};
use self::sheet::Sheet;
use self::table::{Row, Table};
pub use self::tokens::plain;
use self::tokens::{Kind, Tokens};
use super::{Games, names, refused};
use crate::error::quote;
use crate::tree::Builder;
use crate::{Cause, Error, Info, Place, Record};

/// The fewest moves on a line that make it a game of its own, when it starts on a stone of the game above.
const GAME_ON_A_LINE: usize = 3;
const TITLE_LENGTH: usize = 120;

pub fn read(text: &str, games: &mut Games) -> Result<(), Error> {
    let mut reader = Reader {
        games,
        sheet: Sheet::new(),
        gap: Gap::default(),
        title: None,
        fault: None,
        empty_link: None,
        account: Account::default(),
        has_game_on_each_line: false,
        list_number: None,
        heading: Ok(()),
        next_heading: None,
    };
    let text = plain(text);
    let table = Table::find(&text);
    let lines = table.as_ref().map_or(&*text, |table| table.titles).lines();
    for (line, number) in lines.zip(1..) {
        reader.games.progress.reach_line(line, &text)?;
        match reader.line(line, number) {
            Err(error) if matches!(error.cause, Cause::TooManyGames { .. } | Cause::UnclearGames) => return Err(error),
            // Where the first points of a text are in code, so are the rest.
            Err(error) if error.cause == Cause::NotMoveText && reader.is_before_first_game() => return Err(error),
            // A site's board is the reason that holds for all of its games, Gomoku among them.
            Err(error) if error.cause == refused::PENTE_ORG_BOARD && reader.sheet.is_empty() => {
                reader.fault = Some(error);
            }
            Err(error) => _ = reader.fault.get_or_insert(error),
            Ok(()) => {}
        }
    }
    if let Some(table) = &table {
        reader.end_game()?;
        for row in table.rows() {
            reader.games.progress.reach(text.len() - row.rest.len(), text.len())?;
            reader.row(table, &row)?;
        }
    }
    // With no game under it, a heading is a remark on the last one.
    if let Some(Err(error)) = reader.next_heading.take() {
        reader.heading = Err(error);
    }
    // A point that the game has not reached may be its next move.
    let is_unreached =
        |doubt: &mut Doubt| reader.sheet.moves() > 0 && !doubt.point.is_some_and(|it| reader.sheet.is_taken(it));
    reader.fault = reader.fault.or(reader.gap.doubt.take_if(is_unreached).map(|doubt| doubt.error));
    reader.end_game()?;
    reader.account.settle()?;
    match reader.empty_link {
        _ if reader.games.kept() + reader.games.left_out.games > 0 => Ok(()),
        Some(line) => Err(Cause::LinkWithoutMoves.at(Place::Line(line))),
        None if reader.gap.has_tags => Err(Cause::NoMoves.into()),
        None => Err(reader.gap.doubt.filter(|it| it.point.is_none()).map_or(Cause::Unrecognised.into(), |it| it.error)),
    }
}

/// Plays a list that holds nothing but moves.
pub fn play_all(moves: &str, first: Stone, builder: &mut Builder) -> Result<(), Error> {
    for token in Tokens::new(moves) {
        let stone = if builder.moves().is_multiple_of(2) { first } else { first.opponent() };
        match token.kind {
            Kind::Move(next) => builder.descend(Some((stone, next)))?,
            Kind::OffBoard => return Err(builder.refuse(token.off_board(sheet::uses_i(Tokens::new(moves))))),
            _ => return Err(builder.refuse(token.unexpected())),
        }
    }
    Ok(())
}

/// Sets up the stones of a list that holds nothing but points.
pub fn set_up_all(points: &str, stone: Stone, builder: &mut Builder) -> Result<(), Cause> {
    for token in Tokens::new(points) {
        match token.point() {
            Some(point) if builder.is_taken(point) => return Err(Cause::Occupied(point)),
            Some(point) => builder.set_up(point, Some(stone)),
            None if token.kind == Kind::OffBoard => return Err(Cause::OffBoard(quote(token.text))),
            None => return Err(token.unexpected()),
        }
    }
    Ok(())
}

struct Reader<'a, 'b> {
    games: &'a mut Games<'b>,
    sheet: Sheet,
    gap: Gap,
    /// The sheet's only line, while that could still turn out to be the title of a game below it.
    title: Option<String>,
    /// What is wrong with the game in hand. Its other lines are passed over, until one is sure to start another.
    fault: Option<Error>,
    /// The line of a link that had no moves.
    empty_link: Option<usize>,
    account: Account,
    /// A line has started a game, on another point, directly under a game of one line.
    has_game_on_each_line: bool,
    /// The number of the game in hand, in a numbered list of games.
    list_number: Option<usize>,
    /// What the latest heading has said of the board and the game. It holds for every game under it.
    heading: Result<(), Error>,
    /// One that has come since the game in hand began.
    next_heading: Option<Result<(), Error>>,
}

/// What has come since the last move.
#[derive(Default)]
struct Gap {
    has_blank: bool,
    has_result: bool,
    has_tags: bool,
    /// The first line of prose, and its number.
    prose: Option<(String, usize)>,
    doubt: Option<Doubt>,
}

/// Something in prose that may have been meant as a move.
struct Doubt {
    point: Option<Point>,
    /// Groups and rooms are named in capitals, so anything else could be a game's first move.
    could_open: bool,
    error: Error,
}

impl Reader<'_, '_> {
    fn is_before_first_game(&self) -> bool {
        self.sheet.is_empty() && self.games.kept() == 0
    }

    fn line(&mut self, whole: &str, number: usize) -> Result<(), Error> {
        if let Some(fields) = fields::labelled(whole).filter(|_| link::find(whole).is_none()) {
            return fields.into_iter().try_for_each(|(name, value)| self.label(name, value));
        }
        let mut line = self.tags(whole)?;
        let is_tagged = line.len() < whole.len();
        while let Some(span) = link::find(line) {
            if refused::names_pente_org(&line[span.clone()]) {
                self.tag("Site", &line[span.clone()])?;
            }
            self.words(&line[..span.start], number)?;
            self.link(&line[span.clone()], number)?;
            line = &line[span.end..];
        }
        if is_tagged && line.is_empty() { Ok(()) } else { self.words(line, number) }
    }

    /// A row of a table is one game, whatever the rows round it hold.
    fn row(&mut self, table: &Table, row: &Row) -> Result<(), Error> {
        self.sheet = Sheet::new();
        self.gap = Gap { has_tags: true, ..Gap::default() };
        let games_before = self.games.kept() + self.games.left_out.games;
        let mut read = || {
            for (name, value) in table.tags(row) {
                self.sheet.tag(name, value)?;
            }
            let Some(moves) = table.moves(row) else {
                return Err(Cause::Unexpected(quote(row.rest)).at(Place::Line(row.line)));
            };
            self.line(&moves, row.line)
        };
        self.fault = read().err();
        if self.sheet.is_empty() && self.games.kept() + self.games.left_out.games == games_before {
            self.fault.get_or_insert(Cause::NoMoves.at(Place::Line(row.line)));
        }
        self.end_game()
    }

    /// Takes the tags at the start of a line, and gives back the rest.
    fn tags<'a>(&mut self, mut line: &'a str) -> Result<&'a str, Error> {
        while let Some((name, value, rest)) = fields::tag(line) {
            self.tag(name, value)?;
            line = rest;
        }
        Ok(line)
    }

    /// A bad tag does not end its own game's other tags.
    fn tag(&mut self, name: &str, value: &str) -> Result<(), Error> {
        if !(self.gap.has_tags && self.sheet.is_empty()) {
            self.end_game()?;
            self.gap = Gap { has_tags: true, ..Gap::default() };
        }
        Ok(self.sheet.tag(name, value)?)
    }

    /// Unlike a tag, a result or anything else that directly follows the moves is theirs.
    fn label(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let is_given = match name {
            "Black" => !self.sheet.info.black.is_empty(),
            "White" => !self.sheet.info.white.is_empty(),
            "Result" => self.sheet.info.result.is_some(),
            "Rule" => self.sheet.info.rule.is_some(),
            // These come first in a heading, so a game that has one already is followed by another.
            _ => self.sheet.info != Info::default(),
        };
        if !self.sheet.is_empty() && !is_given && (name == "Result" || !self.gap.has_blank) {
            self.gap.has_result = true;
            return Ok(self.sheet.tag(name, value)?);
        }
        let prose = self.gap.prose.take().filter(|_| self.sheet.is_empty() || self.gap.has_blank);
        self.tag(name, value)?;
        self.gap.prose = prose;
        Ok(())
    }

    fn link(&mut self, link: &str, number: usize) -> Result<(), Error> {
        if let Some(record) = link::packed_record(link).map_err(|cause| cause.at(Place::Line(number)))? {
            self.end_game()?;
            for line in record.lines() {
                let rest = self.tags(line)?;
                self.words(rest, number)?;
            }
            self.end_game()?;
        } else if let Some(tree) = link::read(link).transpose() {
            self.end_game()?;
            self.gap = Gap::default();
            self.games.add(tree.map(|tree| Record { tree, ..Record::default() }))?;
        } else {
            self.empty_link = Some(number);
        }
        Ok(())
    }

    fn words(&mut self, text: &str, number: usize) -> Result<(), Error> {
        let placed =
            |cause: Cause| if cause == Cause::Unrecognised { cause.into() } else { cause.at(Place::Line(number)) };
        if let Some(verdict) = headings::verdict(text) {
            let verdict = verdict.map_err(placed);
            if self.sheet.is_empty() && self.fault.is_none() {
                self.heading = verdict;
            } else {
                self.next_heading = Some(verdict);
            }
        }
        let classified = line::classify(text).map_err(placed);
        // So that a fault in a game's first line does not cost the game above it.
        if classified.is_err() {
            let tokens =
                Tokens::new(text).skip_while(|token| token.kind == Kind::Word).take(2 * GAME_ON_A_LINE).collect();
            let start = Moves::bare(tokens);
            if self.starts_game(&start, &self.gap) {
                self.end_game()?;
                self.list_number = start.list_number();
            }
            self.sheet.lines += 1;
            self.gap = Gap::default();
            if matches!(classified, Err(Error { cause: Cause::NotMoveText, .. })) {
                self.account.add_words(text, number);
            }
        }
        match classified? {
            Line::Blank => {
                self.gap.has_blank = true;
                // One number may be that of the move on the next line. Several are a date, or a table's row.
                if Tokens::new(text).nth(1).is_some() || account::is_code(text) {
                    self.account.add_words(text, number);
                }
            }
            Line::Prose(prose) if refused::names_pente_org(prose.text) => self.tag("Site", prose.text)?,
            Line::Prose(prose) => self.prose(&prose, text, number),
            Line::Moves(moves) if moves.count() == 0 && self.sheet.moves() == 0 => {}
            Line::Moves(moves) => self.moves(&moves, text, number)?,
        }
        Ok(())
    }

    fn prose(&mut self, prose: &Prose, line: &str, number: usize) {
        if let Some(result) = names::result(prose.text).filter(|_| self.sheet.moves() > 0 && prose.doubt.is_none()) {
            self.sheet.info.result = Some(result);
            self.gap.has_result = true;
            return;
        }
        self.account.add_words(line, number);
        self.gap.prose.get_or_insert_with(|| (title(prose.text), number));
        if let Some(token) = prose.doubt {
            let point = token.point();
            let could_open = point == Some(Point::CENTRE) || token.text.starts_with(|c: char| c.is_ascii_lowercase());
            let error = Cause::Unexpected(quote(prose.text)).at(Place::Line(number));
            self.gap.doubt.get_or_insert(Doubt { point, could_open, error });
        }
    }

    fn moves(&mut self, moves: &Moves, text: &str, number: usize) -> Result<(), Error> {
        let mut gap = mem::take(&mut self.gap);
        if !moves.heading.is_empty() {
            gap.prose.get_or_insert_with(|| (title(moves.heading), number));
        }
        if !moves.heading.is_empty() || !moves.remark.is_empty() {
            self.account.add_words(&[moves.heading, moves.remark].concat(), number);
        }
        let is_whole = moves.count() >= GAME_ON_A_LINE;
        let is_next_in_list = self.is_next_in_list(moves);
        let opens_game = moves.heading.is_empty()
            && (moves.first_number() == Some(1) || is_whole && moves.first_point() == Some(Point::CENTRE));
        if let Some(title) = self.title.take().filter(|_| opens_game && self.sheet.first_point != Some(Point::CENTRE)) {
            let info = mem::take(&mut self.sheet.info);
            (self.sheet, self.fault, gap.prose) = (Sheet::new(), None, Some((title, number)));
            self.sheet.info = Info { title: String::new(), ..info };
        } else if self.starts_game(moves, &gap) {
            let is_directly_under = self.sheet.lines == 1 && !gap.has_blank && !gap.has_result && gap.prose.is_none();
            let opens_elsewhere = self.sheet.first_point.is_some() && moves.first_point() != self.sheet.first_point;
            self.has_game_on_each_line |= is_directly_under && opens_elsewhere && moves.first_number().is_none();
            self.end_game()?;
        } else if self.fault.is_some() {
            self.sheet.lines += 1;
            return Ok(());
        } else if is_whole
            && self.sheet.moves() >= GAME_ON_A_LINE
            && !self.sheet.is_formal
            && (self.sheet.is_far_from(moves.points()) || self.opens_again_at_centre(moves))
            && moves.first_number().is_none()
        {
            return Err(Cause::UnclearGames.at(Place::Line(number)));
        }
        if self.sheet.is_empty() {
            self.list_number = moves.list_number();
            self.title = moves.may_be_title.then(|| title(text.trim()));
            if let Some(doubt) = gap.doubt.filter(|doubt| doubt.could_open && doubt.point != moves.first_point()) {
                return Err(doubt.error);
            }
            if self.sheet.info.title.is_empty() {
                self.sheet.info.title = gap.prose.map(|(title, _)| title).unwrap_or_default();
            }
        } else if let Some((text, line)) =
            gap.prose.filter(|_| moves.first_number().is_none() && moves.count() > 0 && self.sheet.moves() > 0)
        {
            // Without a number, nothing shows whether the words were a remark, a title or a move gone wrong.
            return Err(Cause::Unexpected(quote(&text)).at(Place::Line(line)));
        }
        self.sheet.setting = self.sheet.setting.max(moves.setting);
        match moves.lists().filter(|lists| self.is_set_up(lists)) {
            Some(lists) => {
                let listed = lists.iter().try_for_each(|(stone, points)| self.sheet.set_up(*stone, points));
                listed.map_err(|cause| cause.at(Place::Line(number)))?;
            }
            None if is_next_in_list => {
                self.sheet.is_formal = true;
                self.sheet.write(&moves.tokens[1..], number)?;
            }
            None => self.sheet.write(&moves.tokens, number)?,
        }
        self.sheet.info.result = moves.result.or(self.sheet.info.result);
        self.gap.has_result = moves.result.is_some();
        Ok(())
    }

    /// Whether the number that a line starts with counts games, and not moves.
    fn is_next_in_list(&self, moves: &Moves) -> bool {
        let Some(number) = moves.list_number().filter(|&number| number > 1) else { return false };
        let is_in_list = self.list_number.is_some() || self.sheet.is_empty();
        let cannot_carry_on = self.sheet.is_empty() || self.sheet.is_taken(Point::CENTRE);
        self.list_number == Some(number - 1)
            || is_in_list && cannot_carry_on && moves.first_point() == Some(Point::CENTRE)
    }

    /// Whether a line starts at h8 under a game that has opened elsewhere.
    fn opens_again_at_centre(&self, moves: &Moves) -> bool {
        moves.first_point() == Some(Point::CENTRE) && !self.sheet.is_taken(Point::CENTRE)
    }

    /// Nobody moves twice running, so a colour with several points lists its stones.
    fn is_set_up(&self, lists: &[(Stone, Vec<Point>)]) -> bool {
        self.sheet.awaits_list() || self.sheet.is_empty() && lists.first().is_some_and(|(_, points)| points.len() > 1)
    }

    /// A line carries on the game above it, unless something shows that it cannot.
    fn starts_game(&self, moves: &Moves, gap: &Gap) -> bool {
        let lists_stones = moves.lists().is_some_and(|lists| lists.first().is_some_and(|(_, points)| points.len() > 1));
        match moves.first_number() {
            // The moves that follow tags or a set-up are theirs.
            _ if self.sheet.lines == 0 && (gap.has_tags || !self.sheet.is_empty() && !lists_stones) => return false,
            _ if self.sheet.awaits_list() => return false,
            Some(number) => return number == 1 || self.is_next_in_list(moves),
            None if lists_stones && (self.sheet.moves() == 0 || gap.has_blank) => return true,
            None => {}
        }
        let first = self.sheet.first_point.or(self.fault.as_ref().map(|_| Point::CENTRE));
        let opens_alike = moves.first_point().is_some() && moves.first_point() == first;
        let is_set_apart = gap.has_blank || gap.prose.is_some();
        let is_whole =
            moves.count() >= GAME_ON_A_LINE && (self.sheet.moves() >= GAME_ON_A_LINE || self.fault.is_some());
        if moves.count() > 0 && gap.has_result || is_whole && opens_alike && (is_set_apart || self.sheet.lines == 1) {
            return true;
        }
        if !is_whole || self.sheet.is_formal {
            return false;
        }
        let on_stones = moves.points().filter(|&point| self.sheet.is_taken(point)).count();
        let is_single_line = self.sheet.lines == 1;
        if is_single_line && (self.has_game_on_each_line || on_stones > 0) {
            return true;
        }
        // Games that open off the centre may open anywhere, so the empty line between them has to be enough.
        let is_under_free_opening = is_single_line && gap.has_blank && self.sheet.first_point != Some(Point::CENTRE);
        if is_under_free_opening || is_set_apart && self.opens_again_at_centre(moves) {
            return true;
        }
        // Under a game of several lines, one move on a stone is more likely a slip, unless the line opens afresh.
        let opens_afresh = || opens_alike || gap.has_blank || self.sheet.is_far_from(moves.points().take(2));
        self.fault.is_none()
            && (on_stones > 1
                || on_stones == 1 && opens_afresh()
                || is_set_apart && self.sheet.is_far_from(moves.points())
                || self.sheet.ends_in_five())
    }

    fn end_game(&mut self) -> Result<(), Error> {
        self.title = None;
        if self.sheet.is_empty() && self.fault.is_none() {
            return Ok(());
        }
        let sheet = mem::replace(&mut self.sheet, Sheet::new());
        self.list_number = None;
        let fault = self.heading.clone().err().or(self.fault.take());
        if let Some(heading) = self.next_heading.take() {
            self.heading = heading;
        }
        if let Some(fault) = fault {
            if fault.cause == Cause::NotMoveText {
                self.account.reject_game();
            }
            return self.games.add(Err(fault));
        }
        let is_game = sheet.is_game(&self.account);
        let stones = sheet.stones();
        let game = sheet.finish().and_then(|game| if is_game { Ok(game) } else { Err(Cause::NotMoveText.into()) });
        if game.is_ok() {
            self.account.add_game(stones);
        } else if !is_game {
            self.account.reject_game();
        }
        self.games.add(game)
    }
}

/// As much of some words as makes a title.
pub fn title(text: &str) -> String {
    text.trim_start_matches(['#', ' ']).chars().take(TITLE_LENGTH).collect()
}
