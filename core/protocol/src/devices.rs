//! The devices that share an account, and the links that add one.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Address, BadAddress, Code, Link};

/// The most devices that one account can have.
pub const MOST_DEVICES: usize = 8;
/// How long a [`DeviceCode`] works.
pub const DEVICE_CODE_MINUTES: u32 = 10;

/// Lets one more device into an account.
pub type DeviceCode = Code<12>;

/// What a device says that it is, so that its owner can tell it from their others.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeviceKind {
    /// The app on a phone or a tablet.
    App,
    /// A browser on a phone or a tablet.
    TouchBrowser,
    /// A browser on a computer.
    Browser,
    /// The terminal app.
    Terminal,
    /// It has not said, or is of a kind that a later version added.
    #[default]
    #[serde(other)]
    Unknown,
}

/// One of an account's devices.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownDevice {
    /// Names it in [`Request::RemoveDevice`](crate::Request::RemoveDevice).
    pub id: String,
    /// What it last said that it is.
    pub kind: DeviceKind,
    /// When it last said so, in milliseconds since 1970.
    pub seen: Option<i64>,
    /// It is the one that is asking.
    pub is_this: bool,
}

/// A code for another device, as the first one shows it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeviceOffer {
    /// To type.
    pub code: DeviceCode,
    /// The address at which other devices reach the server.
    pub server: Address,
    /// The rows of a QR code for the [`DeviceLink`], from the top, with `1` for dark and `0` for light.
    pub picture: Vec<String>,
}

/// A link that puts the device which opens it on a player's account.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeviceLink {
    /// The server that the account is on.
    pub server: Address,
    /// The code that the first device shows.
    pub code: DeviceCode,
}

impl DeviceLink {
    /// The link that opens the app.
    pub fn for_app(&self) -> String {
        let to_server = Link { server: self.server.clone(), code: None };
        format!("{}&device={}", to_server.for_app(), self.code)
    }

    /// The server's page that leads to the app.
    pub fn for_web(&self) -> String {
        format!("{}/device/{}", self.server, self.code)
    }

    /// The code in either kind of link, whichever server it leads to.
    pub fn code_in(link: &str) -> Option<DeviceCode> {
        Code::in_link(link, "device")
    }
}

/// Reads either kind of link, which may be part of a message.
impl FromStr for DeviceLink {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let code = Self::code_in(text).ok_or(BadAddress::Malformed)?;
        Ok(Self { server: text.parse()?, code })
    }
}
