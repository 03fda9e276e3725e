//! Game records in the player's language: their titles and results, and why one could not be read or written.

use gomoku_records::{By, Cause, Ending, Error, Info, Omissions, Place, Record};
use gomoku_rules::Stone;

use super::{Language, narration, say};
use crate::saved::{SavedGame, SavedStudy};

/// A file can give a name of any length, and every frame that shows it would carry it all.
const FACT_CHARACTERS: usize = 200;

/// As much as is shown of a record's title, player, event or date.
pub(crate) fn brief(fact: &str) -> String {
    fact.char_indices().nth(FACT_CHARACTERS).map_or_else(|| fact.to_owned(), |(end, _)| format!("{}…", &fact[..end]))
}

/// What to call a record.
pub(crate) fn title(language: Language, info: &Info) -> String {
    match (&info.black[..], &info.white[..], &info.title[..]) {
        ("", "", "") => say!(language, "study-untitled"),
        ("", "", title) => brief(title),
        _ => players(language, info),
    }
}

/// Whether the model has made this study up, in place of a file that is missing. Its library may still be there.
pub(crate) fn stands_in_for_lost_study(language: Language, study: &SavedStudy) -> bool {
    study.edits.as_ref().is_some_and(Vec::is_empty)
        && study.guess.is_none()
        && study.record.tree.len() == 1
        && study.record.info.title == say!(language, "study-recovered")
}

/// Both names, with its colour for any that is missing.
pub(crate) fn players(language: Language, info: &Info) -> String {
    let [black, white] = [(&info.black, Stone::Black), (&info.white, Stone::White)]
        .map(|(name, stone)| if name.is_empty() { narration::colour(language, stone) } else { brief(name) });
    say!(language, "study-players", black = black, white = white)
}

/// A result that a record states.
pub(crate) fn stated_result(language: Language, ending: Ending) -> String {
    let loser = ending.winner.map(|winner| narration::colour(language, winner.opponent()));
    match (ending.by, loser) {
        (Some(By::Resignation), Some(loser)) => say!(language, "reason-resigned", colour = loser),
        (Some(By::Time), Some(loser)) => say!(language, "reason-time", colour = loser),
        _ => say!(language, "study-result", result = narration::result(language, ending.winner)),
    }
}

/// One of the player's games as a record for others.
pub(crate) fn exported(language: Language, saved: &SavedGame) -> Record {
    let mut record = Record::from(&saved.contest);
    [record.info.black, record.info.white] =
        [Stone::Black, Stone::White].map(|stone| narration::player(language, saved, stone));
    record.info.date = saved.started.date_naive().to_string();
    record
}

/// `name` is empty for text that came from no file.
pub(crate) fn not_opened(language: Language, name: &str, cause: &str) -> String {
    say!(language, if name.is_empty() { "import-failed-text" } else { "import-failed" }, name = name, cause = cause)
}

/// How much of a file could not be read, and the first few causes.
pub(crate) fn left_out(language: Language, Omissions { games, variations, causes }: &Omissions) -> String {
    let (id, count) = if *games > 0 { ("left-out-games", *games) } else { ("left-out-variations", *variations) };
    let named = causes.iter().take(3).map(|error| Some(describe(language, error)));
    narration::spoken([Some(say!(language, id, count = count))].into_iter().chain(named))
}

pub(crate) fn describe(language: Language, error: &Error) -> String {
    let place = error.place.map(|place| match place {
        Place::Move(number) => ("at-move", number),
        Place::Line(number) => ("at-line", number),
        Place::Byte(offset) => ("at-byte", offset),
    });
    let places = place.into_iter().chain(error.game.map(|game| ("at-game", game)));
    places.fold(cause(language, &error.cause), |cause, (id, number)| say!(language, id, number = number, cause = cause))
}

fn cause(language: Language, cause: &Cause) -> String {
    match cause {
        Cause::NoMoves => say!(language, "cause-no-moves"),
        Cause::Unrecognised => say!(language, "cause-unrecognised"),
        Cause::NotMoveText => say!(language, "cause-not-move-text"),
        Cause::OtherJson => say!(language, "cause-other-json"),
        Cause::PositionDatabase => say!(language, "cause-position-database"),
        Cause::TooLarge { megabytes } => say!(language, "cause-too-large", limit = *megabytes),
        Cause::TooDeep { limit } => say!(language, "cause-too-deep", limit = *limit),
        Cause::TooManyGames { limit } => say!(language, "cause-too-many", limit = *limit),
        Cause::BoardSize { columns, rows } => say!(language, "cause-size", columns = *columns, rows = *rows),
        Cause::OtherGame(text) => say!(language, "cause-other-game", text = text.as_str()),
        Cause::OffBoard(text) => say!(language, "cause-off-board", text = text.as_str()),
        Cause::SkipsColumnI => say!(language, "cause-skips-i"),
        Cause::Occupied(point) => say!(language, "cause-occupied", point = point.to_string()),
        Cause::LinkWithoutMoves => say!(language, "cause-link"),
        Cause::Stopped => say!(language, "cause-stopped"),
        Cause::Truncated => say!(language, "cause-truncated"),
        Cause::Unexpected(text) => say!(language, "cause-unexpected", text = text.as_str()),
        Cause::OutOfTurn(point) => say!(language, "cause-out-of-turn", point = point.to_string()),
        Cause::UnclearGames => say!(language, "cause-unclear-games"),
        Cause::UnclearCaptions => say!(language, "cause-unclear-captions"),
        Cause::NeedsSgf => say!(language, "cause-needs-sgf"),
        Cause::NoPass => say!(language, "cause-no-pass"),
        Cause::SeveralGames(count) => say!(language, "cause-several", count = *count),
    }
}
