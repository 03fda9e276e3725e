//! The ids of things, each with a type of its own so that none can be passed for another.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! id {
    ($(#[$comment:meta])* $name:ident) => {
        $(#[$comment])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, sqlx::Type)]
        #[serde(transparent)]
        #[sqlx(transparent, no_pg_array)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }
    };
}

id!(
    /// An account. The id of a deleted one is never given out again.
    PlayerId
);
id!(
    /// A game. Each player's games have ids that rise.
    GameId
);
id!(
    /// A tournament.
    EventId
);
id!(
    /// One run of a server process.
    NodeId
);
id!(
    /// One WebSocket, or one request for a page that waits for news.
    ConnectionId
);
