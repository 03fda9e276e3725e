//! What each request does to the database.

use gomoku_protocol::{Name, Refusal, Reply, Request, Waiting};

use super::{Caller, Outcome, Tx};
use crate::referee::Match;
use crate::settings::Terms;

impl Tx {
    /// Carries out a request that writes, and gives its answer.
    pub async fn perform(&mut self, caller: &Caller, request: Request, terms: Terms) -> Outcome<Reply> {
        let (player, now) = (caller.player, self.now);
        // Moves are spared a query: a ban or a deletion has ended the game already, and a move to
        // another device closes this connection.
        if !matches!(request, Request::Move { .. } | Request::Decide { .. }) {
            self.lock(&[player]).await?;
            let account = self.authorise(caller).await?;
            // A newcomer to a closed server may be a member with a new phone, so they can recover an account.
            let is_shut_out = terms.is_closed && account.admitted == 0;
            match request {
                Request::Seek { .. } | Request::Host { .. } | Request::Join { .. } | Request::CreateEvent { .. }
                    if is_shut_out =>
                {
                    return Err(Refusal::Closed.into());
                }
                Request::Seek { .. } if account.must_sit_out(now) => return Err(Refusal::LeftEarly.into()),
                Request::Rename { .. } if now < account.name_fixed_until => return Err(Refusal::NameFixed.into()),
                _ => {}
            }
        }
        if let Request::Seek { after, .. } | Request::Host { after, .. } | Request::Join { after, .. } = request
            && !self.is_looking(player, after).await?
        {
            return Ok(Reply::Done);
        }
        match request {
            Request::Seek { rule, .. } => self.seek(caller, rule, terms).await?,
            Request::Host { rule, rated, clock, procedure, .. } => {
                self.host(caller, Waiting { rated, clock, procedure, ..Waiting::quick_match(rule) }, terms).await?;
            }
            Request::Join { code, .. } => return self.join(caller, code, terms).await,
            Request::CreateEvent { ticket, plan } => return self.create_event(player, ticket, plan).await,
            Request::Organise { code } => return self.organise(player, code).await,
            Request::Direct { event, ticket, direction, seen } => {
                self.direct(player, event, ticket, direction, seen).await?;
            }
            Request::OrganiserCode { event } => return self.organiser_code(player, event).await,
            Request::Attend { event, round } => self.attend(player, event, round, terms).await?,
            Request::Away => self.step_away(caller).await?,
            Request::Cancel => self.cancel(player).await?,
            Request::Move { game, ply, next } => {
                self.act(player, game, |game, stone| game.play(stone, ply, next, now)).await?;
            }
            Request::Decide { game, made, decision } => {
                self.act(player, game, |game, stone| game.decide(stone, made, decision, now)).await?;
            }
            Request::Resign { game } => self.resign(player, game).await?,
            Request::Draw { game, ply, step } => {
                let draw = |game: &mut Match, stone| {
                    game.draw(stone, ply, step);
                    Ok(())
                };
                self.act(player, game, draw).await?;
            }
            Request::Rematch { game, wanted: true } => self.ask_rematch(player, game, terms).await?,
            Request::Rematch { game, wanted: false } => self.decline_rematch(player, game).await?,
            Request::Rename { name } => self.rename(player, &Name::new(&name).map_err(|_| Refusal::BadName)?).await?,
            Request::Report { game, complaint } => self.report(player, game, complaint).await?,
            Request::Block { game, blocked } => self.block(player, game, blocked).await?,
            Request::UnblockAll => self.unblock_all(player).await?,
            Request::NewRecoveryCode => return Ok(Reply::RecoveryCode { code: self.new_recovery_code(player).await? }),
            Request::Recover { code } => self.recover(caller, code).await?,
            Request::DeleteAccount => self.delete_account(player).await?,
            Request::Hello { .. }
            | Request::BotHello { .. }
            | Request::StandBy { .. }
            | Request::Lobby
            | Request::Withdraw { .. }
            | Request::GetGame { .. }
            | Request::Say { .. }
            | Request::Watch { .. }
            | Request::Unwatch
            | Request::Friends
            | Request::AddFriend { .. }
            | Request::RemoveFriend { .. }
            | Request::FriendCode
            | Request::Profile { .. }
            | Request::AddDevice { .. }
            | Request::RemoveOtherDevices
            | Request::Identify { .. }
            | Request::SignIn { .. }
            | Request::Ping
            | Request::Leaderboard { .. }
            | Request::Event { .. }
            | Request::PastGames { .. } => {
                return Err(Refusal::BadRequest.into());
            }
        }
        Ok(Reply::Done)
    }
}
