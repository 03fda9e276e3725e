//! The messages between the app and the server, each one JSON text frame on a WebSocket.
//! `docs/protocol.md` describes the conversation.

mod address;
mod code;
mod events;
mod identity;
mod name;
mod reply;
mod request;
mod snapshot;

pub use address::{Address, BadAddress, Link, is_private};
pub use code::{BadCode, Code, InviteCode, RecoveryCode, Secret};
pub use events::{
    BadEntry, Desk, Direction, EventView, Involvement, OrganiserCode, OwnBoard, OwnPart, event_name, tidy_entry,
};
pub use identity::{Claim, Credential, Identity, Nonce, PublicKey, ServerKey};
pub use name::{BadName, Name};
pub use reply::{Leaderboard, Meeting, PastGame, PastGames, Profile, Ranked, Refusal, Reply, Standing, State, Waiting};
pub use request::{Complaint, DrawStep, Order, Request, is_main_clock};
pub use snapshot::{Ending, EventBoard, Player, Reason, Rematch, Snapshot, Uncounted};

/// The version of the protocol that this crate speaks.
pub const VERSION: u32 = 1;
/// The longest message that a client may send, in bytes.
pub const LONGEST_REQUEST: usize = 2048;
/// The longest that a server sends. Only an organiser's view of a large event comes near it.
pub const LONGEST_REPLY: usize = 1 << 20;
