//! Friends. Nobody can be searched for: a friendship begins with a game or with a code, and needs the consent of both.

use gomoku_protocol::{FriendCode, Friends, Introduction, MOST_FRIENDS, Person, Reason, Refusal, Reply};

use super::login::Caller;
use super::{accounts, games, invitations, slow_games};
use crate::clock::DAY_MS;
use crate::db::friendships::{Score, Status};
use crate::db::{self, Failure, Outcome, Tx};
use crate::ids::{GameId, PlayerId};
use crate::random::random;
use crate::referee::Match;
use crate::topics::Change;

const CODE_LIFE_MS: i64 = 7 * DAY_MS;
/// A new friendship's score begins with the pair's games among this many of the latest.
const GAMES_LOOKED_BACK: i64 = 500;

pub(super) async fn add(tx: &mut Tx, player: PlayerId, by: Introduction) -> Outcome<Reply> {
    match by {
        Introduction::Game(game) => ask_opponent(tx, player, GameId(game)).await?,
        Introduction::Player(other) => accept(tx, player, PlayerId(other)).await?,
        Introduction::Code(code) => return add_by_code(tx, player, code).await.map(Reply::Befriended),
    }
    Ok(Reply::Done)
}

/// Locks another player, and says whether the two can be friends.
async fn is_within_reach(tx: &mut Tx, player: PlayerId, other: PlayerId) -> Outcome<bool> {
    let account = db::players::get(tx, other).await?;
    let is_gone = account.is_banned || account.is_deleted();
    Ok(!is_gone && !db::blocks::is_between(tx, player, other).await?)
}

/// Somebody who has been blocked or turned down is not told so, and cannot ask again.
async fn ask_opponent(tx: &mut Tx, player: PlayerId, game: GameId) -> Outcome<()> {
    let other = games::opponent(tx, player, game).await?.0;
    if db::players::get(tx, other).await?.is_bot {
        return Err(Refusal::BadRequest.into());
    }
    if !is_within_reach(tx, player, other).await? {
        return Ok(());
    }
    if db::friendships::status(tx, other, player).await? == Some(Status::Asked) {
        return befriend(tx, player, other).await;
    }
    if db::friendships::status(tx, player, other).await?.is_none() {
        ensure_room(tx, player, other).await?;
        db::friendships::put(tx, player, other, Status::Asked, Score::default()).await?;
        tell_both(tx, player, other);
    }
    Ok(())
}

async fn accept(tx: &mut Tx, player: PlayerId, other: PlayerId) -> Outcome<()> {
    db::players::hold(tx, &[other]).await?;
    match db::friendships::status(tx, other, player).await? {
        Some(Status::Friends) => Ok(()),
        Some(Status::Asked) if is_within_reach(tx, player, other).await? => befriend(tx, player, other).await,
        _ => Err(Refusal::NotFriend.into()),
    }
}

/// Giving out the code was its owner's consent.
async fn add_by_code(tx: &mut Tx, player: PlayerId, code: FriendCode) -> Outcome<Person> {
    let owner = db::friendships::owner_of(tx, code).await?.ok_or(Refusal::UnknownCode)?;
    if owner == player {
        return Err(Refusal::OwnInvitation.into());
    }
    if !is_within_reach(tx, player, owner).await? {
        return Err(Refusal::UnknownCode.into());
    }
    // The code may have been ended before the lock was had.
    if db::friendships::owner_of(tx, code).await? != Some(owner) {
        return Err(Failure::Busy);
    }
    if !db::friendships::are_friends(tx, player, owner).await? {
        befriend(tx, player, owner).await?;
    }
    Ok(Person { id: owner.0, name: db::players::get(tx, owner).await?.name.clone() })
}

async fn ensure_room(tx: &mut Tx, player: PlayerId, other: PlayerId) -> Outcome<()> {
    let friends = db::friendships::count_beside(tx, player, other).await?;
    if friends < MOST_FRIENDS as i64 { Ok(()) } else { Err(Refusal::TooManyFriends.into()) }
}

/// Both have to be locked.
async fn befriend(tx: &mut Tx, player: PlayerId, other: PlayerId) -> Outcome<()> {
    let past_games = db::games::finished_between(tx, player, other, GAMES_LOOKED_BACK).await?;
    for (one, friend) in [(player, other), (other, player)] {
        ensure_room(tx, one, friend).await?;
        let score = past_games.iter().filter_map(|game| score_in(game, one)).fold(Score::default(), Score::plus);
        db::friendships::put(tx, one, friend, Status::Friends, score).await?;
    }
    tell_both(tx, player, other);
    Ok(())
}

fn tell_both(tx: &mut Tx, player: PlayerId, other: PlayerId) {
    tx.announce(Change::Friends(player));
    tx.announce(Change::Friends(other));
}

/// What a game adds to a player's score, if it has a result.
fn score_in(game: &Match, player: PlayerId) -> Option<Score> {
    let ending = game.ending.filter(|ending| ending.reason != Reason::Void)?;
    Some(match ending.winner {
        None => Score { draws: 1, ..Score::default() },
        Some(winner) if game.side(winner).player == player => Score { wins: 1, ..Score::default() },
        Some(_) => Score { losses: 1, ..Score::default() },
    })
}

/// Adds a game that has just ended to its players' scores, if they are friends.
pub(super) fn count_result(tx: &mut Tx, game: &Match) {
    let [opener, other] = game.players();
    for (player, friend) in [(opener, other), (other, opener)] {
        if let Some(score) = score_in(game, player) {
            db::friendships::add_to_score(tx, player, friend, score);
        }
    }
}

/// Ends a friendship, turns a request down, or takes one back.
pub(super) async fn remove(tx: &mut Tx, player: PlayerId, other: PlayerId) -> Outcome<()> {
    db::players::hold(tx, &[other]).await?;
    let own = db::friendships::status(tx, player, other).await?;
    let theirs = db::friendships::status(tx, other, player).await?;
    match (own, theirs) {
        (Some(Status::Friends), _) => {
            erase_between(tx, player, other).await?;
            db::friendships::put(tx, other, player, Status::Declined, Score::default()).await?;
            // They may have the link, which would make them a friend again.
            db::friendships::remove_codes(tx, player).await?;
        }
        (Some(Status::Asked), _) => db::friendships::remove(tx, player, other).await?,
        (_, Some(Status::Asked)) => db::friendships::put(tx, other, player, Status::Declined, Score::default()).await?,
        _ => return Ok(()),
    }
    tell_both(tx, player, other);
    Ok(())
}

/// Leaves nothing of a friendship, or of the challenges between the two.
pub async fn erase_between(tx: &mut Tx, one: PlayerId, other: PlayerId) -> Outcome<()> {
    db::players::hold(tx, &[one, other]).await?;
    for (player, friend) in [(one, other), (other, one)] {
        db::friendships::remove(tx, player, friend).await?;
        invitations::end_challenge(tx, player, friend).await?;
        slow_games::end_challenges(tx, player, friend).await?;
    }
    Ok(())
}

/// Gives a code that is good for another week. No code's life is lengthened, so a link that has leaked always ends.
pub(super) async fn code(tx: &mut Tx, player: PlayerId) -> Outcome<FriendCode> {
    let week_from_now = tx.now + CODE_LIFE_MS;
    if let Some(code) = db::friendships::code_lasting(tx, player, week_from_now).await? {
        return Ok(code);
    }
    let code = FriendCode::from_random(random());
    db::friendships::add_code(tx, player, code, week_from_now + DAY_MS).await?;
    Ok(code)
}

/// Locks a friend whom a player wants to challenge.
pub(super) async fn hold_friend(tx: &mut Tx, player: PlayerId, friend: PlayerId) -> Outcome<Person> {
    db::players::hold(tx, &[friend]).await?;
    if !db::friendships::are_friends(tx, player, friend).await? || db::players::get(tx, friend).await?.is_banned {
        return Err(Refusal::NotFriend.into());
    }
    Ok(Person { id: friend.0, name: db::players::get(tx, friend).await?.name.clone() })
}

/// Has everybody who lists a player, as a friend or in a request, hear that their name or their ban has changed.
pub(super) async fn tell_all(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    for other in db::friendships::all_with(tx, player).await? {
        tx.announce(Change::Friends(other));
    }
    Ok(())
}

/// Leaves nothing of a deleted player.
pub(super) async fn erase(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    tell_all(tx, player).await?;
    db::friendships::remove_all_with(tx, player).await?;
    db::friendships::remove_codes(tx, player).await?;
    db::presences::remove_all_of(tx, player).await
}

/// Shows the caller's friends, or whoever wants a bot, whether this connection is there.
pub async fn set_present(tx: &mut Tx, caller: &Caller, is_present: bool) -> Outcome<()> {
    let is_deleted = db::players::get(tx, caller.player).await?.is_deleted();
    if is_present && !is_deleted {
        db::presences::add(tx, caller.player, caller.place).await?;
    } else {
        db::presences::remove(tx, caller.player, caller.place.connection).await?;
    }
    tx.announce(Change::Presence(caller.player));
    Ok(())
}

/// Only reads.
pub async fn list(tx: &mut Tx, caller: &Caller) -> Outcome<Friends> {
    accounts::authorise(tx, caller).await?;
    let mut friends = db::friendships::friends_of(tx, caller.player).await?;
    friends.sort_by_cached_key(|friend| (!friend.online, friend.name.to_lowercase(), friend.id));
    let asking = db::friendships::asking(tx, caller.player).await?;
    let asked = db::friendships::asked_by(tx, caller.player).await?;
    Ok(Friends { friends, asking, asked })
}
