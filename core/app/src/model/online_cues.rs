//! The sounds, announcements and questions that go with what happens online.

use gomoku_protocol::Address;
use gomoku_rules::{Decision, Move};

use crate::api::OnlineRoute;
use crate::api::frame::{Cue, Glyph, Occasion};
use crate::board::OpeningGuide;
use crate::online::{Act, DeviceAct, Online, Output, WhichGame};
use crate::saved::OnlineGame;
use crate::state::{Context, Question, Update};
use crate::text::{self, Language, narration, say, social};

/// `showing` is the online screen that is on top, if one is.
pub(super) fn tell(output: Output, showing: Option<&OnlineRoute>, update: &mut Update<'_>) {
    let language = update.language();
    let online = &update.context().online;
    match (output, online.live_game()) {
        (Output::WakeAsSecondsChange { left_ms }, _) => update.count_down(left_ms),
        (Output::Hurry { left_ms }, _) => update.hurry(left_ms),
        (Output::ReplaceKey, _) => update.cue(Cue::ReplaceKey),
        (Output::ConnectionLost, _) => update.announce(say!(language, "link-lost")),
        (Output::Called, _) => {
            update.announce(say!(language, "event-called"));
            update.signal(Occasion::Alert);
        }
        (Output::Remarked, _) => {
            if let Some(remark) = text::online::remark(language, online) {
                update.announce(remark);
            }
        }
        (Output::ChangeFailed, _) => {
            if let Some(failed) = online.failed_changes().last() {
                let parts = [text::online::failure_headline, text::online::failed_change, text::online::failure_cause];
                update.announce(narration::spoken(parts.map(|part| Some(part(language, failed)))));
            }
        }
        (Output::AskToFollow(link), _) => {
            let title = say!(language, "ask-server", server = link.server.short());
            let detail = with_games_left_behind(language, say!(language, "ask-server-detail"), online, &link.server);
            let accept = ("server-connect", Glyph::Online, Act::Follow(link).into());
            update.ask(Question::new(title, detail, accept, "ask-not-now"));
        }
        (Output::AskToRecover(code), _) => {
            let [title, detail] = ["ask-recover", "ask-recover-detail"].map(|id| say!(language, id));
            let accept = ("ask-recover-yes", Glyph::Key, Act::Device(DeviceAct::Recover(code)).into());
            update.ask(Question::new(title, detail, accept, "ask-not-now"));
        }
        (Output::AskToAddDevice(code), _) => {
            if let Some(server) = online.server() {
                update.ask(joining_question(update, &server, DeviceAct::Add(code)));
            }
        }
        (Output::AskToLink(link), _) => {
            update.ask(joining_question(update, &link.server.clone(), DeviceAct::Link(link)));
        }
        (Output::AskToBefriend(server, code), _) => {
            let detail = say!(language, "ask-befriend-detail", server = server.short());
            let detail = with_games_left_behind(language, detail, online, &server);
            let accept = ("friend-add", Glyph::Friends, Act::Befriend(server, code).into());
            update.ask(Question::new(say!(language, "ask-befriend"), detail, accept, "ask-not-now"));
        }
        (Output::BotOffered, _) => update.announce(say!(language, "bot-offered")),
        (Output::WatchedMove, _) if matches!(showing, Some(OnlineRoute::Watch(_))) => update.moved(false, true),
        (Output::FriendCame, _) => {
            update.announce(say!(language, "invite-friend-here"));
            update.signal(Occasion::Alert);
        }
        (Output::Begun, Some(game)) => {
            let name = social::name(language, game.opponent());
            update.announce(say!(
                language,
                "online-begun",
                name = name,
                colour = narration::colour(language, game.near)
            ));
            update.signal(Occasion::Alert);
        }
        (Output::Played(which, next), _) => {
            let Some(seen) = online.game(which).map(OnlineGame::as_seen) else { return };
            update.moved(true, next != Move::Pass);
            update.announce_move(narration::last_move(language, seen.game()), seen.game());
        }
        (Output::Decided(decision), _) => update.moved(true, matches!(decision, Decision::Point(_))),
        (Output::Changed(before), _) => {
            let which = WhichGame::of(&before.snapshot);
            let is_in_view = which == WhichGame::Live || showing == Some(&OnlineRoute::slow(before.snapshot.id));
            match online.game(which) {
                Some(game) if is_in_view => tell_of_change(&before, game, update),
                Some(game) if game.may_move() && !before.may_move() => {
                    update.announce(say!(language, "notice-your-move", name = social::name(language, game.opponent())));
                }
                _ => {}
            }
        }
        _ => {}
    }
}

/// Whoever has the account gets all that the player has here, so the question says so.
fn joining_question(context: &Context, server: &Address, yes: DeviceAct) -> Question {
    let language = context.language();
    let roster = &context.roster;
    let one_of_several = roster.get(roster.current).filter(|_| roster.players.len() > 1);
    let (title, mut detail) = match one_of_several.map(|player| text::players::player_name(language, player)) {
        Some(name) => (
            say!(language, "ask-join-as", name = name.as_str()),
            say!(language, "ask-join-as-detail", name = name, server = server.short()),
        ),
        None => (say!(language, "ask-join"), say!(language, "ask-join-detail", server = server.short())),
    };
    let has_record = context.online.profile.as_ref().is_none_or(|profile| !profile.standings.is_empty());
    let has_own_account = context.online.membership().known && context.online.server().as_ref() == Some(server);
    if has_own_account && (has_record || context.online.membership().has_friends) {
        detail = format!("{detail}\n{}", say!(language, "ask-join-replaces"));
    }
    let detail = with_games_left_behind(language, detail, &context.online, server);
    let accept = ("ask-join-yes", Glyph::Key, Act::Device(yes).into());
    Question::new(title, detail, accept, "ask-not-now")
}

fn tell_of_change(before: &OnlineGame, game: &OnlineGame, update: &mut Update<'_>) {
    let language = update.language();
    let seen = game.as_seen();
    let has_moved = seen.game().moves().len() > before.as_seen().game().moves().len();
    let last_move = narration::last_move(language, seen.game()).filter(|_| has_moved);
    update.moved(false, has_moved);
    if before.is_in_play() && !game.is_in_play() {
        let result = text::online::result(language, &update.online, game, None);
        return update.game_over(last_move, result, game.is_won());
    }
    if game.made() > before.made() {
        let guide = OpeningGuide(&seen);
        let next = guide.instruction(language).filter(|_| game.may_move());
        update.announce(narration::spoken([guide.last_decision(language).or(last_move), next]));
    } else if has_moved {
        update.announce_move(last_move, seen.game());
    }
    if game.snapshot.given_back_ms > before.snapshot.given_back_ms {
        update.announce(text::online::time_given_back(language, game).unwrap_or_default());
    }
    if update.settings.phrases && game.opponent().said.len() > before.opponent().said.len() {
        update.announce(social::opponent_s_phrase(language, game).unwrap_or_default());
    }
    if game.is_opponent_asking() && !before.is_opponent_asking() {
        update.signal(Occasion::Alert);
        update.announce(text::online::offer(language, game).unwrap_or_default());
    }
}

/// Adds a warning to a question about going to a server, if the player has slow games on another.
fn with_games_left_behind(language: Language, detail: String, online: &Online, server: &Address) -> String {
    match (online.slow_games_left_for(server), online.server()) {
        (count @ 1.., Some(present)) => {
            format!("{detail}\n{}", say!(language, "slow-left-behind", count = count, server = present.short()))
        }
        _ => detail,
    }
}
