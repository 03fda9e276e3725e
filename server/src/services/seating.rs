//! Seating two players at a new game.

use gomoku_protocol::{Refusal, Rematch, Uncounted};
use gomoku_rules::{Procedure, RuleSet, TimeControl};

use super::{games, ratings, slow_games};
use crate::db::games::NamedGame;
use crate::db::{self, Outcome, Tx};
use crate::ids::{EventId, GameId, PlayerId};
use crate::referee::{Beginning, Fixture, Match, Side};
use crate::settings::Terms;
use crate::topics::Change;

/// A bot takes its opponent's rating, rounded to a multiple of this.
const BOT_RATING_STEP: i32 = 50;

/// The game that two players have agreed on.
pub(super) struct Offer {
    pub rule: RuleSet,
    pub rated: bool,
    pub clock: Option<TimeControl>,
    pub procedure: Procedure,
    pub is_quick_match: bool,
    /// Neither player minds if strangers watch.
    pub is_public: bool,
    /// With this, the first of the two players opens.
    pub fixture: Option<Fixture>,
}

impl Offer {
    /// A private game with a free opening and timed turns.
    pub const fn plain(rule: RuleSet, rated: bool) -> Self {
        Self {
            rule,
            rated,
            clock: None,
            procedure: Procedure::Free,
            is_quick_match: false,
            is_public: false,
            fixture: None,
        }
    }
}

/// Black goes to whoever had White last, or else to whoever has had Black less, or else by lot.
async fn black_first(tx: &mut Tx, mut players: [PlayerId; 2]) -> Outcome<[PlayerId; 2]> {
    fastrand::shuffle(&mut players);
    let mut colours = [(0, 0); 2];
    for seat in seats_with_counted_colours(tx, players).await? {
        let play = &db::players::get(tx, players[seat]).await?.play;
        colours[seat] = (play.last_colour, play.colour_balance);
    }
    if colours[1] < colours[0] {
        players.reverse();
    }
    Ok(players)
}

/// Against a bot only the bot's colours count. Otherwise a player could choose their colour for their next rated game.
async fn seats_with_counted_colours(tx: &mut Tx, players: [PlayerId; 2]) -> Outcome<Vec<usize>> {
    for (seat, player) in players.into_iter().enumerate() {
        if db::players::get(tx, player).await?.is_bot {
            return Ok(vec![seat]);
        }
    }
    Ok(vec![0, 1])
}

/// Notes who opened a game, which is the first of its players. A live game counts when it ends, unless it is void. A slow
/// one counts when it begins, so that colours alternate among those that are played side by side.
pub(super) async fn count_colours(tx: &mut Tx, players: [PlayerId; 2]) -> Outcome<()> {
    for seat in seats_with_counted_colours(tx, players).await? {
        let colour = [1, -1][seat];
        let play = db::players::edit(tx, players[seat]).await?;
        play.last_colour = colour;
        play.colour_balance += colour;
    }
    Ok(())
}

/// Both players have to be locked, and found free since. So each one's games have ids that rise.
pub(super) async fn start_game(tx: &mut Tx, players: [PlayerId; 2], offer: Offer, terms: Terms) -> Outcome<GameId> {
    db::players::hold(tx, &players).await?;
    let (id, prospect) = db::prospects::take(tx, players).await?;
    let now = tx.now;
    let is_slow = offer.clock.is_some_and(TimeControl::is_slow);
    let players = if offer.fixture.is_some() { players } else { black_first(tx, players).await? };
    let mut sides = players.map(|player| Side { player, ..Side::default() });
    let mut names = [String::new(), String::new()];
    let mut newcomers = 0;
    for (side, name) in sides.iter_mut().zip(&mut names) {
        side.rating = ratings::standing(tx, side.player, offer.rule).await?.rounded_rating();
        *name = name_in_game(tx, side.player, offer.fixture.as_ref().map(|it| EventId(it.place.id))).await?;
        side.is_bot = db::players::get(tx, side.player).await?.is_bot;
        let play = db::players::edit(tx, side.player).await?;
        play.is_admitted = true;
        let latest = if is_slow { &mut play.last_slow_game } else { &mut play.last_game };
        *latest = Some(id);
        newcomers += u8::from(play.real_games < terms.thresholds.newcomer_games.into());
    }
    if let Some(bot) = sides.iter().position(|side| side.is_bot) {
        sides[bot].rating = (sides[1 - bot].rating + BOT_RATING_STEP / 2) / BOT_RATING_STEP * BOT_RATING_STEP;
    }

    let mut game = Match::new(id, offer.rule, offer.rated, sides, terms.turn_ms, now);
    game.fixture = offer.fixture;
    game.follow(offer.procedure);
    if let Some(control) = offer.clock {
        game.start_clock(control, now);
    }
    // A newcomer is on no leaderboard yet, so their name is not public.
    let is_public = offer.is_public && newcomers == 0;
    game.beginning =
        Beginning { started: now, is_public, is_quick_match: offer.is_quick_match, thresholds: terms.thresholds };
    game.rated &= prospect.rated_games < terms.pair_limit.into();
    if game.rated && newcomers == 2 {
        game.rated = false;
        game.uncounted = Some(Uncounted::Newcomer);
    }

    if is_slow {
        count_colours(tx, players).await?;
    } else if prospect.has_waits {
        db::waits::remove(tx, players[0], Some(players[1])).await?;
    }
    let new_game = NamedGame { game, names };
    tx.announce(Change::Game(new_game.snapshot(now).into()));
    db::games::add(tx, new_game);
    Ok(id)
}

async fn name_in_game(tx: &mut Tx, player: PlayerId, event: Option<EventId>) -> Outcome<String> {
    if let Some(event) = event
        && let Some(name) = db::members::name_in_games(tx, player, event).await?
    {
        return Ok(name);
    }
    Ok(db::players::get(tx, player).await?.name.clone())
}

pub(super) async fn decline_rematch(tx: &mut Tx, player: PlayerId, id: GameId) -> Outcome<()> {
    games::act(tx, player, id, |game, stone| game.answer_rematch(stone, Rematch::Declined)).await
}

pub(super) async fn ask_rematch(tx: &mut Tx, player: PlayerId, id: GameId, terms: Terms) -> Outcome<()> {
    let opponent = games::opponent(tx, player, id).await?.0;
    db::players::hold(tx, &[player, opponent]).await?;
    let game = db::games::get(tx, id).await?.game.clone();
    let has_been_overtaken = if game.is_slow() {
        game.do_both_want_rematch()
    } else {
        db::players::get(tx, player).await?.play.last_game != Some(id)
    };
    if has_been_overtaken {
        return Ok(());
    }
    let other = db::players::get(tx, opponent).await?;
    let has_opponent_left =
        if game.is_slow() { other.is_banned || other.is_deleted() } else { other.play.last_game != Some(id) };
    if game.fixture.is_some() || has_opponent_left {
        return Err(Refusal::OpponentLeft.into());
    }
    let is_agreed = game.side(game.colour_of(opponent)?).rematch == Rematch::Wanted;
    if db::prospects::is_blocked(tx, [player, opponent]).await? {
        return Err(Refusal::OpponentLeft.into());
    }
    games::act(tx, player, id, |game, stone| game.answer_rematch(stone, Rematch::Wanted)).await?;
    if game.is_slow() {
        slow_games::ensure_room(tx, player).await?;
        if is_agreed {
            slow_games::ensure_room(tx, opponent).await?;
        }
    }
    if is_agreed {
        let plain = Offer::plain(game.rule(), game.meant_to_count);
        let offer = Offer { clock: game.time_control(), procedure: game.procedure(), ..plain };
        start_game(tx, [player, opponent], offer, terms).await?;
    }
    Ok(())
}
