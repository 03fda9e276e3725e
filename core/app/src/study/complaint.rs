//! Why a record could not be read or written, in the player's language.

use gomoku_records::{Cause, Error, Place};

use crate::text::{Language, say};

/// `name` is empty for text that came from no file.
pub(crate) fn not_opened(language: Language, name: &str, cause: &str) -> String {
    say!(language, if name.is_empty() { "import-failed-text" } else { "import-failed" }, name = name, cause = cause)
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
        Cause::TooLarge { megabytes } => say!(language, "cause-too-large", limit = *megabytes),
        Cause::TooDeep { limit } => say!(language, "cause-too-deep", limit = *limit),
        Cause::TooManyGames { limit } => say!(language, "cause-too-many", limit = *limit),
        Cause::BoardSize { columns, rows } => say!(language, "cause-size", columns = *columns, rows = *rows),
        Cause::OtherGame(text) => say!(language, "cause-other-game", text = text.as_str()),
        Cause::OffBoard(text) => say!(language, "cause-off-board", text = text.as_str()),
        Cause::SkipsColumnI => say!(language, "cause-skips-i"),
        Cause::Occupied(point) => say!(language, "cause-occupied", point = point.to_string()),
        Cause::LinkWithoutMoves => say!(language, "cause-link"),
        Cause::Truncated => say!(language, "cause-truncated"),
        Cause::Unexpected(text) => say!(language, "cause-unexpected", text = text.as_str()),
        Cause::NeedsSgf => say!(language, "cause-needs-sgf"),
        Cause::NoPass => say!(language, "cause-no-pass"),
        Cause::SeveralGames(count) => say!(language, "cause-several", count = *count),
    }
}
