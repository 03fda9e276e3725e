//! Quick matches: pairing by rating within a pool, and seating a bot when nobody comes.

use gomoku_protocol::{Lobby, Pool, Refusal, Seeking};
use gomoku_rules::RuleSet;

use super::login::Caller;
use super::seating::{self, Offer};
use super::{games, lobby, ratings};
use crate::db::seekers::{Seeker, Wishes};
use crate::db::{self, Failure, Lock, Outcome, Tx};
use crate::ids::PlayerId;
use crate::settings::Terms;
use crate::topics::Change;

/// The difference in rating that is accepted at once.
const FIRST_RANGE: i64 = 200;
const WIDENING_PER_SECOND: i64 = 100;
/// After this long anybody will do. It is before a bot is offered, so that two people always find each other first.
const ANYBODY_MS: i64 = 8000;

/// Whether two players may be paired now. The range is that of whoever has waited longer.
fn suits(one: &Seeker, other: &Seeker, now: i64) -> bool {
    let waited_ms = (now - one.since.min(other.since)).abs();
    let range = FIRST_RANGE + WIDENING_PER_SECOND * waited_ms / 1000;
    one.player != other.player
        && one.rule == other.rule
        && one.pool() == other.pool()
        && (waited_ms >= ANYBODY_MS || (one.rating - other.rating).abs() <= range)
}

/// Between equals, it is the one who has waited longest.
async fn nearest_rival(tx: &mut Tx, seeker: &Seeker) -> Outcome<Option<Seeker>> {
    let others = db::seekers::open_to(tx, seeker.player, seeker.rule).await?;
    let suitable = others.into_iter().filter(|other| suits(seeker, other, tx.now));
    Ok(suitable.min_by_key(|other| (other.rating - seeker.rating).abs()))
}

fn has_waited_for_bot(seeker: &Seeker, now: i64, terms: Terms) -> bool {
    (now - seeker.since).abs() >= terms.bot_wait_ms
}

/// Whether a free bot would change anything for this player.
fn is_due_a_bot(seeker: &Seeker, now: i64, terms: Terms) -> bool {
    has_waited_for_bot(seeker, now, terms) && (seeker.wishes.takes_bot || !seeker.is_bot_offered)
}

/// Without this lock, two who came at once would both wait.
async fn lock_pools(tx: &mut Tx, rule: RuleSet) -> Outcome<()> {
    tx.lock(Lock::named("quick match", &rule.to_string())).await
}

/// Gives the caller a game, or else has them wait. Seeking again in the same pool keeps the time waited.
pub(super) async fn seek(
    tx: &mut Tx,
    caller: &Caller,
    rule: RuleSet,
    pool: Pool,
    wishes: Wishes,
    terms: Terms,
) -> Outcome<()> {
    if !pool.allows(rule) {
        return Err(Refusal::BadRequest.into());
    }
    lock_pools(tx, rule).await?;
    let player = caller.player;
    let earlier = db::seekers::of(tx, player).await?.filter(|earlier| earlier.rule == rule && earlier.pool() == pool);
    let seeker = Seeker {
        player,
        rule,
        is_fast: pool == Pool::Fast,
        rating: ratings::standing(tx, player, rule).await?.rounded_rating().into(),
        since: earlier.map_or(tx.now, |earlier| earlier.since),
        wishes,
        is_bot_offered: earlier.is_some_and(|earlier| earlier.is_bot_offered),
    };
    if !find_game(tx, &seeker, terms).await? {
        lobby::cancel(tx, player).await?;
        db::seekers::add(tx, &seeker, caller.place).await?;
    }
    Ok(())
}

/// Starts a game for a seeker, who is locked with their pools, and says whether it could. It writes nothing before it has
/// every lock.
async fn find_game(tx: &mut Tx, seeker: &Seeker, terms: Terms) -> Outcome<bool> {
    let pool = seeker.pool();
    let procedure = pool.procedure().unwrap_or_default();
    let offer = Offer { clock: pool.clock(), procedure, ..Offer::plain(seeker.rule, true) };
    if let Some(first_choice) = nearest_rival(tx, seeker).await? {
        db::players::hold(tx, &[first_choice.player]).await?;
        // They may have stopped waiting before the lock was had.
        let rival = nearest_rival(tx, seeker).await?.filter(|rival| rival.player == first_choice.player);
        let rival = rival.ok_or(Failure::Busy)?;
        let is_public = !seeker.wishes.is_private && !rival.wishes.is_private;
        let offer = Offer { is_quick_match: true, is_public, ..offer };
        seating::start_game(tx, [seeker.player, rival.player], offer, terms).await?;
        return Ok(true);
    }
    if seeker.wishes.takes_bot
        && has_waited_for_bot(seeker, tx.now, terms)
        && let Some(bot) = hold_free_bot(tx).await?
    {
        seating::start_game(tx, [seeker.player, bot], Offer { rated: false, ..offer }, terms).await?;
        return Ok(true);
    }
    Ok(false)
}

async fn hold_free_bot(tx: &mut Tx) -> Outcome<Option<PlayerId>> {
    for bot in db::presences::free_bots(tx).await? {
        // The query cannot see a game that this transaction has just given it.
        if !games::is_playing_live(tx, bot).await? {
            return Ok(Some(bot));
        }
    }
    Ok(None)
}

/// Does what the passing of time has made possible: pairs in a wider range, and offers or seats bots.
pub(super) async fn advance_all(tx: &mut Tx, terms: Terms) -> Outcome<()> {
    let now = tx.now;
    let seekers = db::seekers::all(tx).await?;
    let is_any_due_a_bot = seekers.iter().any(|seeker| is_due_a_bot(seeker, now, terms));
    let is_bot_free = is_any_due_a_bot && !db::presences::free_bots(tx).await?.is_empty();
    for seeker in &seekers {
        if is_bot_free && is_due_a_bot(seeker, now, terms) || seekers.iter().any(|other| suits(seeker, other, now)) {
            match advance(tx, seeker, is_bot_free, terms).await {
                // The next beat tries again.
                Err(Failure::Busy) => {}
                outcome => outcome?,
            }
        }
    }
    Ok(())
}

async fn advance(tx: &mut Tx, listed: &Seeker, is_bot_free: bool, terms: Terms) -> Outcome<()> {
    lock_pools(tx, listed.rule).await?;
    db::players::hold(tx, &[listed.player]).await?;
    // They may have been paired, or have changed their mind, since they were listed.
    let seeker = db::seekers::of(tx, listed.player).await?;
    let Some(seeker) = seeker.filter(|seeker| seeker.rule == listed.rule) else { return Ok(()) };
    let is_seated = find_game(tx, &seeker, terms).await?;
    if !is_seated && is_bot_free && !seeker.is_bot_offered && has_waited_for_bot(&seeker, tx.now, terms) {
        db::seekers::offer_bot(tx, seeker.player).await?;
        tx.announce(Change::Account(seeker.player));
    }
    Ok(())
}

/// The part of who is about that the database knows. Only reads.
pub async fn who_is_about(tx: &mut Tx) -> Outcome<Lobby> {
    let seekers = db::seekers::all(tx).await?;
    let mut seeking = Vec::new();
    for rule in RuleSet::ALL {
        for pool in Pool::ALL {
            let players = seekers.iter().filter(|seeker| seeker.rule == rule && seeker.pool() == pool).count() as u32;
            if players > 0 {
                seeking.push(Seeking { rule, pool, players });
            }
        }
    }
    let playing = 2 * db::games::count_live(tx).await? - db::presences::count_playing_bots(tx).await?;
    let can_watch = !db::games::best_public_ids(tx, 1).await?.is_empty();
    Ok(Lobby { playing: playing as u32, seeking, can_watch, ..Lobby::default() })
}

/// Whether a bot has a game, or somebody is waiting who may want one. Only reads.
pub async fn are_bots_needed(tx: &mut Tx) -> Outcome<bool> {
    Ok(db::presences::count_playing_bots(tx).await? > 0 || !db::seekers::all(tx).await?.is_empty())
}
