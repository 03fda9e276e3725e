//! What a client is told of its account. All of this only reads.

use gomoku_protocol::{Invitation, Person, Profile, Snapshot, State, Turn, Turns};

use super::login::Caller;
use super::{accounts, invitations, slow_games};
use crate::db::games::NamedGame;
use crate::db::players::Play;
use crate::db::standings::Standing;
use crate::db::{self, Outcome, Tx};
use crate::ids::PlayerId;
use crate::settings::Terms;

/// The events that a player's state lists.
const MOST_EVENTS_LISTED: i64 = 40;
const MOST_REMATCH_OFFERS_LISTED: i64 = 10;

/// All that a client needs to carry on from where it was.
pub async fn read(tx: &mut Tx, caller: &Caller, online: u32, terms: Terms) -> Outcome<State> {
    let id = caller.player;
    let account = accounts::authorise(tx, caller).await?;
    let overview = db::players::overview(tx, id).await?;
    let profile = Profile {
        id: id.0,
        name: account.name,
        standings: account.standings.iter().map(Standing::shown).collect(),
        blocked: overview.blocked as u32,
        other_devices: overview.more_devices as u32,
        has_recovery_code: overview.has_recovery_code,
        newcomer_games_left: (i64::from(terms.thresholds.newcomer_games) - account.play.real_games).max(0) as u32,
    };
    let mut state = State { profile, online, game: present_game(tx, &account.play).await?, ..State::default() };
    if let Some(game) = state.game.as_ref().filter(|_| overview.blocked > 0) {
        let opponent = if game.black.id == id.0 { &game.white } else { &game.black };
        state.has_blocked_opponent = db::blocks::has(tx, id, PlayerId(opponent.id)).await?;
    }
    if overview.is_waiting {
        state.waiting = db::waits::of(tx, id).await?;
    }
    if overview.has_events {
        state.events = db::members::involvements(tx, id, MOST_EVENTS_LISTED).await?;
    }
    if overview.has_slow_games {
        state.slow_games = db::games::read_slow(tx, id).await?.iter().map(|named| named.snapshot(tx.now)).collect();
    }
    if overview.has_rematch_offers {
        let offered = db::games::read_with_rematch_offered(tx, id, MOST_REMATCH_OFFERS_LISTED).await?;
        state.slow_games.extend(offered.iter().map(|named| named.snapshot(tx.now)));
    }
    if overview.has_slow_invitations {
        let own = db::slow_invitations::made_by(tx, id).await?;
        state.waiting = state.waiting.or_else(|| slow_games::shown_as_waiting(&own));
        state.invitations = own.into_iter().map(|invitation| invitation.terms).collect();
        state.challenges = slow_challenges(tx, id).await?;
    }
    if overview.has_live_challenges {
        state.challenges.extend(invitations::challenges_to(tx, id).await?);
    }
    Ok(state)
}

/// The live game if one is in play, and otherwise the latest game of either kind.
async fn present_game(tx: &mut Tx, play: &Play) -> Outcome<Option<Snapshot>> {
    let mut game = None;
    if let Some(id) = play.last_game {
        game = Some(db::games::read(tx, id).await?.snapshot(tx.now));
    }
    if let Some(id) = play.last_slow_game
        && game.as_ref().is_none_or(|live| live.ending.is_some() && live.id < id.0)
    {
        game = Some(db::games::read(tx, id).await?.snapshot(tx.now));
    }
    Ok(game)
}

async fn slow_challenges(tx: &mut Tx, player: PlayerId) -> Outcome<Vec<Invitation>> {
    let challenges = db::slow_invitations::made_for(tx, player).await?.into_iter().map(|challenge| {
        let challenger = Person { id: challenge.host.0, name: challenge.host_name };
        Invitation { ticket: None, friend: Some(challenger), ..challenge.terms }
    });
    Ok(challenges.collect())
}

/// What is waiting for a player whose phone asks from the background.
pub async fn turns(tx: &mut Tx, caller: &Caller) -> Outcome<Turns> {
    accounts::authorise(tx, caller).await?;
    let mut games = Vec::new();
    for NamedGame { game, names } in db::games::read_slow(tx, caller.player).await? {
        let own = game.colour_of(caller.player)?;
        if game.decider() == own {
            let opponent = names[game.seat(own.opponent())].clone();
            let made = game.decisions_made();
            games.push(Turn { game: game.id.0, ply: game.plies(), made, opponent, left_ms: game.left_ms(tx.now) });
        }
    }
    games.sort_by_key(|turn| turn.left_ms);
    let mut challenges = slow_challenges(tx, caller.player).await?;
    challenges.extend(invitations::challenges_to(tx, caller.player).await?);
    Ok(Turns { games, challenges })
}
