//! The screens of online play. What they show is all in [`Online`](crate::online::Online), which outlives them.

mod account;
mod board;
mod connected;
pub(crate) mod events;
mod forms;
mod friend;
mod leaderboard;
mod lobby;
mod past_games;
mod pickers;
mod playing;
mod report;
mod server;
mod tables;
mod waiting;

pub(crate) use account::Account;
pub(crate) use connected::Connected;
pub(crate) use friend::Friend;
pub(crate) use leaderboard::LeaderboardPage;
pub(crate) use lobby::Lobby;
pub(crate) use past_games::PastGamesPage;
use playing::Intent;
pub(crate) use playing::OnlineBoard;
pub(crate) use report::Report;
pub(crate) use server::ServerPage;
pub(crate) use waiting::WaitingPage;
