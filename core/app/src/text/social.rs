//! Opponents, friends and what is on offer, in words.

use gomoku_protocol::{Friend, Invitation, Phrase, Player};
use gomoku_rules::{Procedure, RuleSet, TimeControl};

use super::online::player_name;
use super::{Language, narration, say};
use crate::online::Online;
use crate::saved::OnlineGame;

/// A bot is always called one, in the player's language.
pub(crate) fn name(language: Language, player: &Player) -> String {
    if player.bot { say!(language, "bot-name") } else { player_name(language, &player.name) }
}

/// Nothing for a phrase from a later version.
pub(crate) fn phrase(language: Language, phrase: Phrase) -> Option<String> {
    let id = match phrase {
        Phrase::Hello => "phrase-hello",
        Phrase::GoodLuck => "phrase-good-luck",
        Phrase::NiceMove => "phrase-nice-move",
        Phrase::Oops => "phrase-oops",
        Phrase::Thanks => "phrase-thanks",
        Phrase::GoodGame => "phrase-good-game",
        Phrase::Other => return None,
    };
    Some(say!(language, id))
}

/// What the opponent has said since the player last moved.
pub(crate) fn opponent_s_phrase(language: Language, game: &OnlineGame) -> Option<String> {
    let words = phrase(language, game.fresh_phrase()?)?;
    Some(say!(language, "phrase-said", name = name(language, game.opponent()), phrase = words))
}

/// The rules and the clock, like `Renju · 3 days a move`.
pub(crate) fn terms(
    language: Language,
    rule: RuleSet,
    procedure: Option<Procedure>,
    clock: Option<TimeControl>,
) -> String {
    let rules = match procedure.filter(|&procedure| procedure != Procedure::Free) {
        Some(procedure) => narration::procedure(language, procedure),
        None => narration::rule(language, rule),
    };
    let clock = match clock {
        Some(TimeControl::Days { days }) => say!(language, "slow-days-a-move", count = days),
        Some(control) => narration::time_control(language, control)[0].clone(),
        None => say!(language, "invite-turns"),
    };
    say!(language, "two-facts", first = rules, second = clock)
}

pub(crate) fn invitation_terms(language: Language, invitation: &Invitation) -> String {
    terms(language, invitation.rule, invitation.procedure, invitation.clock)
}

pub(crate) fn challenge_title(language: Language, challenge: &Invitation) -> String {
    let name = challenge.friend.as_ref().map_or("", |friend| friend.name.as_str());
    say!(language, "challenge-title", name = player_name(language, name))
}

/// Whether a game that is yet to begin will count. A newcomer is told how long it is until all of theirs do.
pub(crate) fn counting(language: Language, online: &Online, is_rated: bool) -> String {
    match online.newcomer_games_left() {
        _ if !is_rated => say!(language, "counting-friendly"),
        0 => say!(language, "counting-rated"),
        count => say!(language, "counting-newcomer", count = count),
    }
}

pub(crate) fn presence(language: Language, friend: &Friend) -> String {
    match friend.playing {
        Some(_) => say!(language, "friend-playing"),
        None if friend.online => say!(language, "friend-online"),
        None => say!(language, "friend-away"),
    }
}

/// How many players are online, and how many of them are in a game.
pub(crate) fn crowd(language: Language, online: &Online) -> String {
    let everyone = say!(language, "online-crowd", count = online.crowd);
    match online.lobby.as_ref().map_or(0, |lobby| lobby.playing) {
        0 => everyone,
        count => {
            say!(language, "two-facts", first = everyone, second = say!(language, "online-playing", count = count))
        }
    }
}
