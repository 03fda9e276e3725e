//! What the server does, as functions over a transaction. They have no SQL and no clock, and know nothing of sockets.

pub mod accounts;
pub mod archive;
pub mod devices;
pub mod events;
pub mod friends;
pub mod games;
mod guest_name;
pub mod invitations;
pub mod leaderboards;
pub mod lobby;
pub mod login;
pub mod moderation;
pub mod names;
mod phrases;
pub mod profiles;
pub mod quick_match;
mod ratings;
pub mod requests;
mod results;
mod seating;
mod slow_games;
pub mod state;
pub mod sync;
pub mod upgrades;
pub mod upkeep;
pub mod watching;
