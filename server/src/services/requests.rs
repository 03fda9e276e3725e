//! What each request that writes does.

use gomoku_protocol::{InviteCode, Name, Refusal, Reply, Request, Waiting};
use gomoku_rules::TimeControl;

use super::login::Caller;
use super::{
    accounts, devices, events, friends, games, invitations, lobby, moderation, names, phrases, quick_match, seating,
    slow_games, sync,
};
use crate::db::seekers::Wishes;
use crate::db::{self, Outcome, Tx};
use crate::ids::{EventId, GameId, PlayerId};
use crate::settings::Terms;

/// The game that a request will change, so that a group's games can be read together.
pub const fn game_of(request: &Request) -> Option<GameId> {
    match *request {
        Request::Move { game, .. }
        | Request::Decide { game, .. }
        | Request::Draw { game, .. }
        | Request::Resign { game }
        | Request::Say { game, .. }
        | Request::Rematch { game, .. } => Some(GameId(game)),
        _ => None,
    }
}

/// Carries out a request, and gives its answer.
pub async fn perform(tx: &mut Tx, caller: &Caller, request: Request, terms: Terms) -> Outcome<Reply> {
    let player = caller.player;
    let now = tx.now;
    // Moves are spared the reading of their player. A ban or a deletion has ended the game already, and the connection
    // of a device that is shut out is closed.
    match request {
        Request::Move { game, ply, next } => {
            games::act(tx, player, GameId(game), |game, stone| game.play(stone, ply, next, now)).await?;
        }
        Request::Decide { game, made, decision } => {
            games::act(tx, player, GameId(game), |game, stone| game.decide(stone, made, decision, now)).await?;
        }
        // The box keeps this function's future, which every move makes, small.
        _ => return Box::pin(perform_other(tx, caller, request, terms)).await,
    }
    Ok(Reply::Done)
}

async fn ensure_allowed(tx: &mut Tx, caller: &Caller, request: &Request, terms: Terms) -> Outcome<()> {
    // The game is locked first, so that two nodes do not each take a part of what both need.
    if let Some(game) = game_of(request) {
        db::games::get(tx, game).await?;
    }
    db::players::hold(tx, &[caller.player]).await?;
    let account = accounts::authorise(tx, caller).await?;
    // A newcomer to a closed server may be a member with a new phone, so they can recover an account.
    let is_shut_out = terms.is_closed && !account.play.is_admitted;
    match request {
        Request::Seek { .. }
        | Request::Host { .. }
        | Request::Join { .. }
        | Request::CreateEvent { .. }
        | Request::AddFriend { .. }
        | Request::StartSync
            if is_shut_out =>
        {
            Err(Refusal::Closed.into())
        }
        Request::Seek { .. } if lobby::must_sit_out(&account.play, tx.now) => Err(Refusal::LeftEarly.into()),
        Request::Rename { .. } if tx.now < account.name_fixed_until => Err(Refusal::NameFixed.into()),
        _ => Ok(()),
    }
}

async fn perform_other(tx: &mut Tx, caller: &Caller, request: Request, terms: Terms) -> Outcome<Reply> {
    ensure_allowed(tx, caller, &request, terms).await?;
    let player = caller.player;
    match request {
        Request::Seek { rule, pool, bots, private, after } => {
            if lobby::is_looking(tx, player, after.map(GameId)).await? {
                quick_match::seek(tx, caller, rule, pool, Wishes { is_private: private, takes_bot: bots }, terms)
                    .await?;
            }
        }
        Request::Host { rule, rated, clock, procedure, ticket, friend, after } => {
            if procedure.is_some_and(|procedure| procedure.rule() != Some(rule)) {
                return Err(Refusal::BadRequest.into());
            }
            let mut wanted = Waiting { rated, clock, procedure, ..Waiting::quick_match(rule) };
            if let Some(friend) = friend {
                wanted.friend = Some(friends::hold_friend(tx, player, PlayerId(friend)).await?);
            }
            if clock.is_some_and(TimeControl::is_slow) {
                slow_games::host(tx, player, wanted, ticket, after.map(GameId)).await?;
            } else if lobby::is_looking(tx, player, after.map(GameId)).await? {
                invitations::host(tx, caller, wanted, terms).await?;
            }
        }
        Request::Join { code, after } => return join(tx, caller, code, after.map(GameId), terms).await,
        Request::Cancel => {
            slow_games::cancel_shown_as_waiting(tx, player).await?;
            lobby::cancel(tx, player).await?;
        }
        Request::Withdraw { code } => {
            slow_games::withdraw(tx, player, code).await?;
            invitations::withdraw(tx, player, code).await?;
        }

        Request::Resign { game } => games::resign(tx, player, GameId(game)).await?,
        Request::Draw { game, ply, step } => games::draw(tx, player, GameId(game), ply, step).await?,
        Request::Rematch { game, wanted: true } => seating::ask_rematch(tx, player, GameId(game), terms).await?,
        Request::Rematch { game, wanted: false } => seating::decline_rematch(tx, player, GameId(game)).await?,
        Request::Say { game, phrase } => phrases::say(tx, player, GameId(game), phrase).await?,
        Request::Report { game, complaint } => moderation::report(tx, player, GameId(game), complaint).await?,
        Request::Block { game, blocked } => moderation::block(tx, player, GameId(game), blocked).await?,
        Request::UnblockAll => moderation::unblock_all(tx, player).await?,

        Request::AddFriend { by } => return friends::add(tx, player, by).await,
        Request::RemoveFriend { player: other } => friends::remove(tx, player, PlayerId(other)).await?,
        Request::FriendCode => return Ok(Reply::FriendCode { code: friends::code(tx, player).await? }),

        Request::CreateEvent { ticket, plan } => return events::create(tx, player, ticket, plan).await,
        Request::Organise { code } => return events::organise(tx, player, code).await,
        Request::OrganiserCode { event } => return events::organiser_code(tx, player, EventId(event)).await,
        Request::Direct { event, ticket, direction, seen } => {
            events::direct(tx, player, EventId(event), ticket, direction, seen).await?;
        }
        Request::Attend { event, round } => events::attend(tx, player, EventId(event), round, terms).await?,

        Request::Rename { name } => names::rename(tx, player, &Name::new(&name).map_err(|_| Refusal::BadName)?).await?,
        Request::NewRecoveryCode => {
            return Ok(Reply::RecoveryCode { code: accounts::new_recovery_code(tx, player).await? });
        }
        Request::Recover { code } => devices::recover(tx, caller, code).await?,
        Request::AddDevice { code } => devices::add(tx, caller, code).await?,
        Request::LinkDevice { code, kind } => devices::link(tx, caller, code, kind).await?,
        Request::Devices { kind } => return Ok(Reply::Devices { devices: devices::list(tx, caller, kind).await? }),
        Request::RemoveDevice { id } => devices::remove(tx, caller, &id).await?,
        Request::DeleteAccount => accounts::delete(tx, player).await?,

        Request::StartSync => sync::start(tx, player).await?,
        Request::StopSync => sync::stop(tx, player).await?,
        Request::Store { after, files } => {
            return Ok(Reply::Synced(sync::store(tx, player, after, &files, terms).await?));
        }

        // Greetings are out of place here, and the session has answered the rest.
        _ => return Err(Refusal::BadRequest.into()),
    }
    Ok(Reply::Done)
}

/// A code is that of a slow invitation, a live one, or an event.
async fn join(tx: &mut Tx, caller: &Caller, code: InviteCode, after: Option<GameId>, terms: Terms) -> Outcome<Reply> {
    if let Some(invitation) = slow_games::hold_invitation(tx, code).await? {
        slow_games::join(tx, caller.player, invitation, terms).await?;
        return Ok(Reply::Done);
    }
    if !lobby::is_looking(tx, caller.player, after).await? {
        return Ok(Reply::Done);
    }
    if let Some((host, invitation)) = invitations::hold(tx, code).await? {
        invitations::join(tx, caller, host, invitation, terms).await?;
        return Ok(Reply::Done);
    }
    let event = db::events::with_code(tx, code).await?.ok_or(Refusal::UnknownCode)?;
    events::enter(tx, caller.player, event).await
}
