//! Games, players and results in words, shared by the screens that show them.

use chrono::{DateTime, Datelike, FixedOffset, Timelike};
use gomoku_engine::Level;
use gomoku_rules::{
    FoulKind, Game, Move, NamedOpening, Outcome, Procedure, RuleSet, Shape, ShapeKind, Stone, TimeControl,
};

use super::{Language, say};
use crate::api::frame::{Countdown, Glyph, Portrait, Seat, Status, Tone};
use crate::online::WARNING_MS;
use crate::saved::{Opponent, SavedGame};

const LEVEL_NAMES: [&str; Level::COUNT as usize] = [
    "level-1", "level-2", "level-3", "level-4", "level-5", "level-6", "level-7", "level-8", "level-9", "level-10",
    "level-11", "level-12", "level-13",
];
const RIVALS: [&str; Level::COUNT as usize] = [
    "rival-1", "rival-2", "rival-3", "rival-4", "rival-5", "rival-6", "rival-7", "rival-8", "rival-9", "rival-10",
    "rival-11", "rival-12", "rival-13",
];

pub(crate) fn colour(language: Language, stone: Stone) -> String {
    match stone {
        Stone::Black => say!(language, "colour-black"),
        Stone::White => say!(language, "colour-white"),
    }
}

pub(crate) fn rule(language: Language, rule: RuleSet) -> String {
    match rule {
        RuleSet::ExactFive => say!(language, "rule-exact-five"),
        RuleSet::Renju => say!(language, "rule-renju"),
        RuleSet::Freestyle => say!(language, "rule-freestyle"),
    }
}

/// The rule set, and the opening if it is one of the 26.
pub(crate) fn rule_and_opening(language: Language, game: &Game) -> String {
    let rule = rule(language, game.rule());
    match NamedOpening::of(game) {
        Some(named) => say!(language, "two-facts", first = opening(language, named), second = rule),
        None => rule,
    }
}

pub(crate) fn opening(language: Language, opening: NamedOpening) -> String {
    say!(language, "opening-name", code = opening.to_string())
}

pub(crate) fn procedure(language: Language, procedure: Procedure) -> String {
    let id = match procedure {
        Procedure::Free => "procedure-free",
        Procedure::Chinese2013 => "procedure-chinese",
        Procedure::Taraguchi10 => "procedure-taraguchi",
        Procedure::Swap2 => "procedure-swap2",
    };
    say!(language, id)
}

/// As much of a line as anyone can follow on one diagram.
pub(crate) fn followable(line: &[Move]) -> &[Move] {
    &line[..line.len().min(11)]
}

/// Moves in a row, as they are written.
pub(crate) fn moves(language: Language, moves: &[Move]) -> String {
    let name = |next: &Move| next.point().map_or_else(|| say!(language, "table-pass"), |point| point.to_string());
    let shown = followable(moves).iter().map(name).collect::<Vec<_>>().join(" ");
    if followable(moves) == moves { shown } else { say!(language, "line-goes-on", line = shown) }
}

pub(crate) fn to_move(language: Language, stone: Stone) -> String {
    say!(language, "turn-colour", colour = colour(language, stone))
}

/// A clock that started at `full_ms`.
pub(crate) fn countdown(language: Language, left_ms: u64, full_ms: u64, is_running: bool) -> Countdown {
    let seconds = left_ms.div_ceil(1000);
    Countdown {
        text: format!("{}:{:02}", seconds / 60, seconds % 60),
        spoken: match seconds {
            ..120 => say!(language, "clock-left", seconds = seconds),
            _ => say!(language, "clock-minutes", minutes = seconds / 60),
        },
        share: (left_ms as f32 / full_ms.max(1) as f32).min(1.0),
        is_urgent: is_running && left_ms <= WARNING_MS,
    }
}

/// A clock's short name, and what that means.
pub(crate) fn time_control(language: Language, control: TimeControl) -> [String; 2] {
    match control {
        TimeControl::Turn { seconds } => {
            [say!(language, "clock-turn", seconds = seconds), say!(language, "clock-turn-detail")]
        }
        TimeControl::Game { minutes, increment } => [
            format!("{minutes}+{increment}"),
            say!(language, "clock-game-detail", minutes = minutes, increment = increment),
        ],
        TimeControl::Days { days } => [say!(language, "clock-days", days = days), say!(language, "clock-turn-detail")],
    }
}

pub(crate) fn foul(language: Language, kind: FoulKind) -> String {
    match kind {
        FoulKind::DoubleThree => say!(language, "foul-double-three"),
        FoulKind::DoubleFour => say!(language, "foul-double-four"),
        FoulKind::Overline => say!(language, "foul-overline"),
    }
}

pub(crate) fn level(language: Language, level: Level) -> String {
    say!(language, "level-number", number = level.number())
}

pub(crate) fn level_name(language: Language, level: Level) -> String {
    say!(language, LEVEL_NAMES[usize::from(level.number() - 1)])
}

/// The name of the character who plays a level.
pub(crate) fn rival(language: Language, level: Level) -> String {
    say!(language, RIVALS[usize::from(level.number() - 1)])
}

pub(crate) fn rating_change(language: Language, rating: u16, change: i32) -> String {
    say!(language, "rating-changed", rating = rating, change = signed(change))
}

/// With a plus, or a true minus.
pub(crate) fn signed(change: impl Into<i64>) -> String {
    format!("{:+}", change.into()).replace('-', "−")
}

pub(crate) fn mode(language: Language, saved: &SavedGame) -> String {
    match saved.opponent {
        Opponent::Computer { .. } => say!(language, "mode-computer"),
        Opponent::Friend => say!(language, "mode-same-screen"),
        Opponent::Online => say!(language, "mode-online"),
    }
}

/// The name of an online opponent.
fn stranger(language: Language, saved: &SavedGame) -> String {
    if saved.is_against_bot {
        return say!(language, "bot-name");
    }
    super::online::player_name(language, saved.name.as_deref().unwrap_or_default())
}

/// Who played, and under which rules.
pub(crate) fn matchup(language: Language, saved: &SavedGame) -> String {
    let who = match saved.opponent {
        Opponent::Computer { level, .. } => rival(language, level),
        Opponent::Friend => mode(language, saved),
        Opponent::Online => stranger(language, saved),
    };
    say!(language, "two-facts", first = who, second = rule(language, saved.game().rule()))
}

/// When a game started, by the clock on the wall there and then.
pub(crate) fn date(language: Language, at: DateTime<FixedOffset>) -> String {
    let time = format!("{:02}:{:02}", at.hour(), at.minute());
    say!(language, "date-time", year = at.year(), month = at.month(), day = at.day(), time = time)
}

/// Whoever has a colour.
pub(crate) fn player(language: Language, saved: &SavedGame, stone: Stone) -> String {
    match (saved.opponent, stone == saved.near) {
        (Opponent::Computer { .. } | Opponent::Online, true) => say!(language, "player-you"),
        (Opponent::Online, false) => stranger(language, saved),
        (Opponent::Computer { level, .. }, false) => rival(language, level),
        (Opponent::Friend, near) => say!(language, "player-number", number = if near { 1 } else { 2 }),
    }
}

pub(crate) fn seat(language: Language, saved: &SavedGame, shown: &Game, stone: Stone, score: Option<u32>) -> Seat {
    let name = player(language, saved, stone);
    let colour = colour(language, stone);
    let detail = saved.computer_playing(stone).map_or_else(|| colour.clone(), |number| level(language, number));
    let spoken = match score {
        Some(wins) => say!(language, "seat-with-score", name = name.as_str(), colour = colour, wins = wins),
        None => say!(language, "seat-spoken", name = name.as_str(), colour = colour),
    };
    let highlighted = shown.outcome().map_or(Some(shown.to_move()), Outcome::winner) == Some(stone);
    let portrait = saved.computer_playing(stone).map(|level| Portrait::Rival { level: level.number() });
    Seat { stone, name, portrait, detail, score, clock: None, highlighted, spoken }
}

/// The latest move, such as "White played i9".
pub(crate) fn last_move(language: Language, game: &Game) -> Option<String> {
    last_move_by(language, game, colour(language, game.to_move().opponent()))
}

/// The same with a name in place of the colour, such as "Pip played i9".
pub(crate) fn last_move_by(language: Language, game: &Game, name: String) -> Option<String> {
    Some(match game.moves().last()? {
        Move::Place(point) => say!(language, "move-played", name = name, point = point.to_string()),
        Move::Pass => say!(language, "move-passed", name = name),
    })
}

/// What to call a colour for whoever plays `own`: "You", the opponent's name, or on a shared screen just the colour.
pub(crate) fn side(language: Language, saved: &SavedGame, stone: Stone, own: Option<Stone>) -> String {
    match saved.opponent {
        _ if own == Some(stone) => say!(language, "player-you"),
        Opponent::Friend => colour(language, stone),
        Opponent::Computer { .. } | Opponent::Online => player(language, saved, stone),
    }
}

/// Who won, from the player's own side if they had one.
pub(crate) fn verdict(language: Language, saved: &SavedGame, outcome: &Outcome) -> String {
    verdict_for(language, outcome.winner(), saved.own_colour()).0
}

/// A result with neither side as `own` is still a win for someone who holds the device.
fn verdict_for(language: Language, winner: Option<Stone>, own: Option<Stone>) -> (String, Tone) {
    match (winner, own) {
        (None, _) => (result(language, None), Tone::Drawn),
        (Some(_), None) => (result(language, winner), Tone::Won),
        _ if winner == own => (say!(language, "result-you"), Tone::Won),
        _ => (say!(language, "result-you-lost"), Tone::Lost),
    }
}

/// Who won, by colour.
pub(crate) fn result(language: Language, winner: Option<Stone>) -> String {
    match winner {
        Some(winner) => say!(language, "result-colour", colour = colour(language, winner)),
        None => say!(language, "result-draw"),
    }
}

/// Why the game ended, naming the players by their colours.
pub(crate) fn reason(language: Language, outcome: &Outcome) -> String {
    reason_naming(language, outcome, |stone| colour(language, stone))
}

/// Why the game ended, naming each colour's player as `name` does.
pub(crate) fn reason_naming(language: Language, outcome: &Outcome, name: impl Fn(Stone) -> String) -> String {
    match outcome {
        Outcome::Five { winner, rows } => {
            let stones = rows.first().map_or(&[][..], |row| &row.stones);
            let end = |point: Option<&_>| point.map(ToString::to_string).unwrap_or_default();
            say!(
                language,
                if stones.len() > 5 { "reason-long-row" } else { "reason-five" },
                colour = name(*winner),
                count = stones.len(),
                from = end(stones.first()),
                to = end(stones.last()),
            )
        }
        Outcome::Foul(foul) => {
            let id = match foul.kind {
                FoulKind::DoubleThree => "reason-double-three",
                FoulKind::DoubleFour => "reason-double-four",
                FoulKind::Overline => "reason-overline",
            };
            say!(language, id, point = foul.point.to_string())
        }
        Outcome::Resignation { winner } => {
            say!(language, "reason-resigned", colour = name(winner.opponent()))
        }
        Outcome::Time { winner } => say!(language, "reason-time", colour = name(winner.opponent())),
        Outcome::Agreement => say!(language, "reason-agreement"),
        Outcome::FullBoard => say!(language, "reason-full-board"),
        Outcome::TwoPasses => say!(language, "reason-two-passes"),
    }
}

/// Rows of six or more that either side's latest move made for nothing, latest first. Going back two
/// moves keeps the explanation up after the computer's quick reply.
pub(crate) fn unrewarded_rows(game: &Game) -> Vec<Shape> {
    let board = game.board();
    let latest = game.moves().iter().rev().take(2).filter_map(|next| next.point());
    latest
        .filter_map(|point| Some((point, board.get(point)?)))
        .filter(|&(point, stone)| !game.rule().restricts(stone) && !board.wins(game.rule(), stone, point))
        .flat_map(|(point, stone)| board.shapes(game.rule(), stone, point))
        .filter(|shape| shape.kind == ShapeKind::Overline)
        .collect()
}

/// Why a row that was just made did not win.
pub(crate) fn note(language: Language, game: &Game) -> Option<String> {
    unrewarded_rows(game).first().map(|row| say!(language, "note-too-long", count = row.stones.len()))
}

/// Who won and why, once `shown` is over, from the player's own side if they had one.
pub(crate) fn ending(language: Language, saved: &SavedGame, shown: &Game) -> Option<Status> {
    ending_for(language, saved, shown, saved.own_colour())
}

/// Who won and why, as it is told to whoever plays `own`.
pub(crate) fn ending_for(language: Language, saved: &SavedGame, shown: &Game, own: Option<Stone>) -> Option<Status> {
    let outcome = shown.outcome()?;
    let (headline, tone) = verdict_for(language, outcome.winner(), own);
    let detail = reason_naming(language, outcome, |stone| side(language, saved, stone, own));
    Some(with_result_glyph(Status { note: note(language, shown), ..Status::new(headline, detail, tone) }))
}

/// Gives a win, a loss and a draw each its own picture.
pub(crate) fn with_result_glyph(status: Status) -> Status {
    let glyph = match status.tone {
        Tone::Won => Some(Glyph::Tournament),
        Tone::Lost => Some(Glyph::Resign),
        Tone::Drawn => Some(Glyph::Draw),
        Tone::Plain | Tone::Waiting | Tone::Warning | Tone::Finished => None,
    };
    Status { glyph, ..status }
}

/// Several things for a screen reader to say, with a pause after each.
pub(crate) fn spoken(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}
