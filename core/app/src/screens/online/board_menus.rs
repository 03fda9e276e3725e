//! The menus of an online board: its lesser controls, and the phrases that a player can say.

use gomoku_protocol::Phrase;

use crate::api::frame::{Control, Glyph};
use crate::api::{OnlineRoute, SlowRoute};
use crate::board::Placing;
use crate::online::{Acquaintance, GameAct};
use crate::saved::{Change, OnlineGame, Switch};
use crate::screens::ScreenMenu;
use crate::state::Context;
use crate::text::{say, social};

const PHRASES_MENU: &str = "phrases";

/// Those that are never on the panel.
pub(super) fn lesser_controls(game: &OnlineGame, placing: &Placing<'_>) -> Vec<Control> {
    let context = placing.context;
    let language = context.language();
    let is_slow = game.snapshot.is_slow();
    let mut controls = Vec::new();
    let waiting = context.online.slow.waiting_for_player();
    if let Some(next) = waiting.first().filter(|_| !is_slow) {
        let label = say!(language, "slow-games-waiting", count = waiting.len());
        controls.push(Control::new(label, Glyph::History, OnlineRoute::slow(next.snapshot.id)));
    }
    if !game.opponent().bot {
        if !context.settings.phrases {
            let unmute = Change::Switch(Switch::Phrases, true);
            controls.push(Control::new(say!(language, "phrases-unmute"), Glyph::Friends, unmute));
        }
        let report = if is_slow { OnlineRoute::Slow(game.snapshot.id, SlowRoute::Report) } else { OnlineRoute::Report };
        controls.push(Control::new(say!(language, "report-title"), Glyph::Block, report));
    }
    controls.extend(placing.tools());
    controls
}

/// For an opponent who is a person, and not yet a friend.
pub(super) fn add_friend(game: &OnlineGame, context: &Context) -> Option<Control> {
    let opponent = game.opponent();
    let acquaintance = context.online.circle.acquaintance(opponent.id);
    if opponent.bot || opponent.name.is_empty() || game.has_blocked_opponent || acquaintance == Acquaintance::Friend {
        return None;
    }
    let control = Control::new(say!(context.language(), "friend-add"), Glyph::Add, GameAct::AddFriend);
    Some(control.only_if(acquaintance != Acquaintance::Asked && context.online.connection.is_ready()))
}

/// There is nobody to say anything to in a game with a bot, and a player who has muted phrases says none either.
pub(super) fn phrases_opener(game: &OnlineGame, context: &Context) -> Option<Control> {
    let menu = ScreenMenu::new(PHRASES_MENU, say!(context.language(), "phrases-title"), Vec::new());
    let control = Control { label: menu.title.clone(), glyph: Glyph::Friends, ..menu.opener(context.language()) };
    (context.settings.phrases && !game.opponent().bot).then_some(control)
}

/// Each can be said once in a game.
pub(super) fn phrases(game: &OnlineGame, context: &Context) -> ScreenMenu {
    let language = context.language();
    let said = &game.snapshot.player(game.near).said;
    let control = |phrase| {
        let control = Control::new(social::phrase(language, phrase)?, glyph(phrase), GameAct::Say(phrase));
        Some(control.only_if(!said.contains(&phrase) && context.online.connection.is_ready()))
    };
    let mut controls: Vec<_> = Phrase::ALL.into_iter().filter_map(control).collect();
    controls.push(Control::new(say!(language, "phrases-mute"), Glyph::Block, Change::Switch(Switch::Phrases, false)));
    ScreenMenu::new(PHRASES_MENU, say!(language, "phrases-title"), controls)
}

const fn glyph(phrase: Phrase) -> Glyph {
    match phrase {
        Phrase::Hello | Phrase::Other => Glyph::Account,
        Phrase::GoodLuck => Glyph::Play,
        Phrase::NiceMove => Glyph::Hint,
        Phrase::Oops => Glyph::Problem,
        Phrase::Thanks => Glyph::Confirm,
        Phrase::GoodGame => Glyph::Tournament,
    }
}
