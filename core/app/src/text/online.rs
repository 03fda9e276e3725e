//! Online play in words.

use gomoku_events::{Halves, Objection, Score, Step};
use gomoku_protocol::{Direction, Name, Refusal, Rematch, Request, Standing, Uncounted, Waiting};

use super::{Language, narration, say, social};
use crate::api::frame::{Status, Tone};
use crate::online::{Online, RemarkText};
use crate::saved::{FailedChange, OnlineGame};

/// `message` is the server's English, for a reason that a player should never meet.
pub(crate) fn refusal(language: Language, reason: Refusal, message: &str) -> String {
    let id = match reason {
        Refusal::Version => "refused-version",
        Refusal::UnknownAccount => "refused-unknown-account",
        Refusal::Replaced => "refused-replaced",
        Refusal::Unproved => "refused-unproved",
        Refusal::WrongAddress => "refused-wrong-address",
        Refusal::Banned => "refused-banned",
        Refusal::TooManyAccounts => "refused-accounts",
        Refusal::TooManyGuesses => "refused-guesses",
        Refusal::UnknownCode => "refused-code",
        Refusal::OwnInvitation => "refused-own",
        Refusal::InGame => "refused-in-game",
        Refusal::GameOver => "refused-game-over",
        Refusal::OpponentLeft => "refused-opponent-left",
        Refusal::NameTaken => "refused-name-taken",
        Refusal::NameFixed => "refused-name-fixed",
        Refusal::Closed => "refused-closed",
        Refusal::LeftEarly => "refused-left-early",
        Refusal::TooOften => "refused-too-often",
        Refusal::WrongPly | Refusal::NotYourTurn => "refused-moved-on",
        Refusal::TooManyGames => "refused-games",
        Refusal::TooManyDevices => "refused-devices",
        Refusal::TooManyFriends => "refused-friends",
        Refusal::NotFriend => "refused-not-friend",
        Refusal::UnknownEvent => "refused-unknown-event",
        Refusal::NotOrganiser => "refused-not-organiser",
        Refusal::TooManyEvents => "refused-events",
        Refusal::Event(Objection::EventFull) => "refused-event-full",
        Refusal::Event(Objection::EventOver) => "refused-event-over",
        Refusal::Event(Objection::RoundUnfinished) => "refused-round-unfinished",
        Refusal::Event(Objection::TooFewPlayers) => "refused-too-few",
        Refusal::Event(Objection::OutOfDate) => "refused-out-of-date",
        Refusal::Event(Objection::ChangedMeanwhile) => "refused-changed-meanwhile",
        Refusal::Event(Objection::PlayerBanned) => "event-banned",
        _ => "refused-other",
    };
    say!(language, id, message = message)
}

/// A provisional one has a question mark, as players know it from other games.
pub(crate) fn rating(standing: &Standing) -> String {
    format!("{}{}", standing.rating, if standing.provisional { "?" } else { "" })
}

/// What came of the last thing tried.
pub(crate) fn remark(language: Language, online: &Online) -> Option<String> {
    Some(match &online.remark.as_ref()?.text {
        RemarkText::Done(id) | RemarkText::Problem(id) => say!(language, id, most = Name::LONGEST),
        RemarkText::Refused(reason, message) => refusal(language, *reason, message),
        RemarkText::Said(phrase) => say!(language, "phrase-own", phrase = social::phrase(language, *phrase)?),
        RemarkText::Befriended(name) => say!(language, "friend-made", name = player_name(language, name)),
    })
}

/// The same, for the board of a game, unless it is about another game.
pub(crate) fn remark_on_game(language: Language, online: &Online, game: &OnlineGame) -> Option<String> {
    let latest = online.remark.as_ref().filter(|latest| latest.game.is_none_or(|id| id == game.snapshot.id))?;
    if matches!(latest.text, RemarkText::Refused(Refusal::OpponentLeft, _)) && game.has_blocked_opponent {
        return Some(say!(language, "opponent-blocked"));
    }
    remark(language, online)
}

/// For the card on the home screen, and under the title of a game played meanwhile.
pub(crate) fn summary(language: Language, online: &Online) -> String {
    match (&online.waiting, online.failed_changes()) {
        _ if online.is_playing() => say!(language, "online-return"),
        (Some(waiting), _) if waiting.meeting.is_some() => wait(language, waiting),
        (Some(_), _) if online.is_seeking() => say!(language, "wait-still-seeking"),
        (Some(_), _) => say!(language, "invite-still-open"),
        _ if online.has_lost_invitation() => say!(language, "invite-ended"),
        (None, [only]) => {
            say!(
                language,
                "two-facts",
                first = failure_headline(language, only),
                second = failed_change(language, only)
            )
        }
        (None, failed @ [_, ..]) => say!(language, "event-failed-count", count = failed.len()),
        _ if online.unsent_directions() > 0 => say!(language, "event-unsent", count = online.unsent_directions()),
        _ if online.has_closing_page() => say!(language, "event-a-page-closes"),
        _ => say!(language, "home-online"),
    }
}

/// Names the event in which a change was not made.
pub(crate) fn failure_headline(language: Language, failed: &FailedChange) -> String {
    say!(language, "event-failed", name = failed.event_name.as_str())
}

pub(crate) fn failure_cause(language: Language, failed: &FailedChange) -> String {
    failed.reason.map_or_else(|| say!(language, "event-unsent-lost"), |it| refusal(language, it, &it.to_string()))
}

/// What the player had asked for.
pub(crate) fn failed_change(language: Language, failed: &FailedChange) -> String {
    let Request::Direct { direction, .. } = &failed.request else { return say!(language, "event-new") };
    match direction {
        Direction::Step(taken) => step(language, taken),
        Direction::Pair(round) => say!(language, "event-pair", round = *round),
        Direction::KeepPage => say!(language, "event-keep-page"),
        Direction::Follow(_) => say!(language, "event-who"),
        Direction::Enter => say!(language, "event-not-listed"),
        Direction::NewCode => say!(language, "event-new-code"),
        Direction::Delete => say!(language, "event-delete"),
    }
}

fn step(language: Language, step: &Step) -> String {
    let both = |first: String, second: String| say!(language, "two-facts", first = first, second = second);
    let place = |round: usize, board: usize| say!(language, "event-place", round = round, board = board);
    match *step {
        Step::Add { ref entries } => {
            both(say!(language, "event-add"), say!(language, "event-player-count", count = entries.len()))
        }
        Step::Describe { player, ref entry } => {
            say!(language, "change-entry", player = player, entry = format!("{} {}", entry.name, entry.team).trim())
        }
        Step::Withdraw { player, is_out } => {
            say!(language, if is_out { "change-withdraw" } else { "change-put-back" }, player = player)
        }
        Step::Exchange { round, players: [one, other] } => {
            say!(language, "change-exchange", round = round, one = one, other = other)
        }
        Step::Start { round } => say!(language, "event-start", round = round),
        Step::Result { round, board, score } => both(place(round, board), score.sign().to_owned()),
        Step::Reopen { round, board } => both(place(round, board), say!(language, "result-none")),
        Step::SetRounds { rounds } => say!(language, "event-rounds", count = rounds),
    }
}

/// The server gives no name for a player who has been banned or deleted.
pub(crate) fn player_name(language: Language, name: &str) -> String {
    if name.is_empty() { say!(language, "removed-player") } else { name.to_owned() }
}

/// The ids of a word for how a board came out for one of its players, and of a sentence on who was absent, if anybody was.
pub(crate) const fn own_result(score: Score, opens: bool) -> (&'static str, Option<&'static str>) {
    match (score, opens) {
        (Score::FirstWon, true) | (Score::SecondWon, false) => ("own-won", None),
        (Score::FirstWon | Score::SecondWon, _) => ("own-lost", None),
        (Score::Drawn, _) => ("result-drawn", None),
        (Score::OnlyFirstCame, true) | (Score::OnlySecondCame, false) => ("own-won", Some("own-opponent-absent")),
        (Score::OnlyFirstCame | Score::OnlySecondCame, _) => ("own-absent", Some("own-absent-detail")),
        (Score::NeitherCame, _) => ("own-absent", Some("own-both-absent")),
    }
}

/// Whom the player is waiting for.
pub(crate) fn wait(language: Language, waiting: &Waiting) -> String {
    match waiting.meeting {
        Some(meeting) if meeting.is_friend_here => say!(language, "invite-friend-here"),
        Some(_) => say!(language, "invite-friend-away"),
        None => match &waiting.friend {
            Some(friend) => say!(language, "challenge-waiting", name = player_name(language, &friend.name)),
            None => say!(language, "wait-title"),
        },
    }
}

/// Who has proposed a draw or a rematch.
pub(crate) fn offer(language: Language, game: &OnlineGame) -> Option<String> {
    let [own, theirs] = [game.near, game.near.opponent()].map(|stone| game.snapshot.player(stone).rematch);
    let id = match (game.snapshot.draw_offer, own, theirs) {
        (Some(offerer), ..) if offerer == game.near => "draw-offered",
        (Some(_), ..) => "draw-received",
        _ if game.snapshot.event.is_some() => return None,
        (_, _, Rematch::Declined) if game.snapshot.is_slow() => "rematch-declined",
        (_, _, Rematch::Declined) => "refused-opponent-left",
        (_, _, Rematch::Wanted) => "rematch-received",
        (_, Rematch::Wanted, _) => "rematch-offered",
        _ => return None,
    };
    Some(say!(language, id))
}

/// Says so, if the server has added time to this turn.
pub(crate) fn time_given_back(language: Language, game: &OnlineGame) -> Option<String> {
    Some(say!(language, "online-given-back", seconds = game.snapshot.given_back_ms?.div_ceil(1000)))
}

/// For an event's game that an organiser ended by entering its result.
fn ruling(language: Language, game: &OnlineGame) -> Option<Status> {
    let score = game.snapshot.event?.ruling?;
    let halves = score.halves();
    let seat = game.snapshot.contest.colour_now(game.near) as usize;
    let [own, theirs] = [seat, 1 - seat].map(|seat| Halves(halves[seat]).to_string());
    let absence = own_result(score, seat == 0).1;
    let detail = say!(language, absence.unwrap_or("event-ruled-detail"), points = own, theirs = theirs);
    let tone = match halves[seat] {
        0 => Tone::Lost,
        1 => Tone::Drawn,
        _ => Tone::Won,
    };
    Some(Status::new(say!(language, "event-ruled"), detail, tone))
}

/// How a game ended, and what that did to the player's standing. `news` is anything that the opponent has said or asked.
pub(crate) fn result(language: Language, online: &Online, game: &OnlineGame, news: Option<String>) -> Status {
    let seen = game.as_seen();
    let why_void = if game.snapshot.contest.have_both_played() { "reason-called-off" } else { "reason-void" };
    let void = || Status::new(say!(language, "result-void"), say!(language, why_void), Tone::Finished);
    let status =
        narration::ending(language, &seen, seen.game()).or_else(|| ruling(language, game)).unwrap_or_else(void);
    let own = game.snapshot.player(game.near);
    let badge = own.rating_change.map(|change| {
        narration::rating_change(language, own.rating.saturating_add(change).try_into().unwrap_or(0), change)
    });
    // There is room for one note, and the latest news comes first.
    let note = remark_on_game(language, online, game)
        .or_else(|| game.has_blocked_opponent.then(|| say!(language, "opponent-blocked")))
        .or_else(|| offer(language, game).filter(|_| game.is_opponent_asking()))
        .or(news)
        .or_else(|| offer(language, game))
        .or(status.note)
        .or_else(|| effect_on_record(language, online, game));
    Status { note, badge, ..status }
}

/// The streak that a win has lengthened, or why the game did not count for the player.
fn effect_on_record(language: Language, online: &Online, game: &OnlineGame) -> Option<String> {
    if game.snapshot.player(game.near).rating_change.is_some() {
        let streak = online.standing(game.snapshot.rule)?.streak;
        return (streak > 1 && game.is_won()).then(|| say!(language, "online-streak", count = streak));
    }
    // The result of a void game has said so already.
    if game.opponent().bot && game.snapshot.contest.game().outcome().is_some() {
        return Some(say!(language, "bot-uncounted"));
    }
    Some(match game.snapshot.uncounted? {
        Uncounted::Newcomer if game.is_lost() => say!(language, "uncounted-own-loss"),
        Uncounted::Newcomer => say!(language, "uncounted-newcomer"),
        Uncounted::TooShort => say!(language, "uncounted-short"),
        Uncounted::Other => say!(language, "uncounted-other"),
    })
}
