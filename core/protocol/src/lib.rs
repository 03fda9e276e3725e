//! The messages between the app and the server, each one JSON text frame on a WebSocket.
//! `docs/protocol.md` describes the conversation.

mod address;
mod code;
mod devices;
mod events;
mod friends;
mod identity;
mod lobby;
mod name;
mod numbered;
mod ratings;
mod reply;
mod request;
mod slow;
mod snapshot;
mod sync;

pub use address::{Address, BadAddress, Link, is_private};
pub use code::{BadCode, Code, InviteCode, RecoveryCode, Secret};
pub use devices::{DEVICE_CODE_MINUTES, DeviceCode, DeviceKind, DeviceLink, DeviceOffer, KnownDevice, MOST_DEVICES};
pub use events::{
    BadEntry, Desk, Direction, EventView, Involvement, OrganiserCode, OwnBoard, OwnPart, event_name, tidy_entry,
};
pub use friends::{Friend, FriendCode, FriendLink, Friends, Introduction, MOST_FRIENDS, Person};
pub use identity::{Claim, Credential, Identity, Nonce, PublicKey, ServerKey};
pub use lobby::{Lobby, Pool, Seeking};
pub use name::{BadName, Name};
pub use numbered::Numbered;
pub use ratings::{PlayerProfile, RatingHistory, RatingPoint, Standing};
pub use reply::{Leaderboard, Meeting, PastGame, PastGames, Profile, Ranked, Refusal, Reply, State, Waiting};
pub use request::{Complaint, DrawStep, Order, Request, is_main_clock};
pub use slow::{Invitation, MOST_SLOW_GAMES, Turn, Turns};
pub use snapshot::{Ending, EventBoard, Phrase, Player, Reason, Rematch, Snapshot, Uncounted, Watched};
pub use sync::{LONGEST_UPLOAD, MOST_FILES_STORED_AT_ONCE, SyncStep, Synced, SyncedFile};

/// The version of the protocol that this crate speaks.
pub const VERSION: u32 = 1;
/// The longest message that a client may send, in bytes, other than an upload.
pub const LONGEST_REQUEST: usize = 2048;
/// The longest that a server sends. Only an organiser's view of a large event comes near it.
pub const LONGEST_REPLY: usize = 1 << 20;
