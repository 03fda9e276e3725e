//! Slow games and challenges as cards, for the Play tab and the online pages.

use crate::api::OnlineRoute;
use crate::api::frame::{Card, Glyph, PageRow, TileSize};
use crate::board::Picture;
use crate::online::Act;
use crate::saved::OnlineGame;
use crate::state::Context;
use crate::text::{narration, say, slow, social};

/// How many slow games fit across any phone.
pub(crate) const SLOW_GAMES_ACROSS: usize = 3;

/// It is titled with the opponent's name, and says how long the turn has to run or how the game ended.
pub(crate) fn slow_game_card(game: &OnlineGame, context: &Context) -> Card {
    let language = context.language();
    let seen = game.as_seen();
    let detail = match seen.game().outcome() {
        _ if game.awaits_answer_to_rematch() => say!(language, "slow-wants-rematch"),
        _ if game.is_sending() => say!(language, "slow-unsent"),
        _ if game.is_in_play() && game.is_opponent_asking() => say!(language, "slow-offers-draw"),
        _ if game.is_in_play() => slow::time_left(language, game.left_ms(context.unix_ms)),
        Some(outcome) => narration::verdict(language, &seen, outcome),
        None => say!(language, "result-void"),
    };
    let name = social::name(language, game.opponent());
    Card {
        thumbnail: Some(Picture::plain(seen.game()).cropped()),
        ..Card::new(name, detail, Glyph::History, OnlineRoute::slow(game.snapshot.id))
    }
}

/// Too few to fill a row of small tiles are shown as lines, so that none grows to fill the screen.
pub(crate) fn slow_game_tiles(cards: Vec<Card>) -> PageRow {
    PageRow::tiles(if cards.len() < SLOW_GAMES_ACROSS { TileSize::Large } else { TileSize::Small }, cards)
}

/// Each puts its challenge to the player again.
pub(crate) fn challenge_cards(context: &Context) -> Vec<Card> {
    let language = context.language();
    let card = |challenge| {
        let terms = social::invitation_terms(language, challenge);
        Card::new(social::challenge_title(language, challenge), terms, Glyph::Friends, Act::Consider(challenge.code))
    };
    context.online.challenges.list.iter().map(card).collect()
}
