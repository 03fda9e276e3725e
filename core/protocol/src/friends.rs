//! Friends, and the links that make them.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Address, BadAddress, Code, Link};

/// The most friends that an account can have, with those whom it has asked.
pub const MOST_FRIENDS: usize = 200;

/// Whoever has a player's code can become their friend.
pub type FriendCode = Code<10>;

/// Another player.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// Their account.
    pub id: i64,
    /// Their name.
    pub name: String,
}

/// How a player knows of somebody whom they want as a friend.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Introduction {
    /// They were the opponent in this game.
    Game(i64),
    /// They have this id, and have asked to be friends.
    Player(i64),
    /// They gave out this code.
    Code(FriendCode),
}

/// A player's friends, and those who may become so.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friends {
    /// Those who are online come first, and then they go by name.
    pub friends: Vec<Friend>,
    /// Those who are waiting for the player's answer.
    pub asking: Vec<Person>,
    /// Those whom the player has asked.
    pub asked: Vec<Person>,
}

/// A friend, with the player's score against them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friend {
    /// Their account.
    pub id: i64,
    /// Their name.
    pub name: String,
    /// They have the app on a screen.
    pub online: bool,
    /// Their live game, if it can be watched.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub playing: Option<i64>,
    /// The games that the player has won against them.
    pub wins: u32,
    /// The games that the player has lost to them.
    pub losses: u32,
    /// The games that the two have drawn.
    pub draws: u32,
}

/// A link that makes whoever opens it a player's friend.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct FriendLink {
    /// The server that the player's account is on.
    pub server: Address,
    /// The player's code.
    pub code: FriendCode,
}

impl FriendLink {
    /// The link that opens the app.
    pub fn for_app(&self) -> String {
        let to_server = Link { server: self.server.clone(), code: None };
        format!("{}&friend={}", to_server.for_app(), self.code)
    }

    /// The server's page that leads to the app.
    pub fn for_web(&self) -> String {
        format!("{}/friend/{}", self.server, self.code)
    }

    /// The code in either kind of link, whichever server it leads to.
    pub fn code_in(link: &str) -> Option<FriendCode> {
        Code::in_link(link, "friend")
    }
}

/// Reads either kind of link, which may be part of a message.
impl FromStr for FriendLink {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let code = Self::code_in(text).ok_or(BadAddress::Malformed)?;
        Ok(Self { server: text.parse()?, code })
    }
}
