//! What a control does, in a form that only its owner reads.

use std::any::type_name;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// What a control does. A shell takes it from a frame and hands it back unread, so new features
/// need no new bindings. One that no longer fits the screen is ignored.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Command(String);

#[cfg(feature = "uniffi")]
uniffi::custom_newtype!(Command, String);

/// A type that lists what the controls of one screen can do.
pub(crate) trait Intent: Serialize + DeserializeOwned {}

/// Tells one screen's commands from another's, although both may have a `Delete`.
fn owner<I: Intent>() -> u32 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(type_name::<I>()) as u32
}

impl<I: Intent> From<I> for Command {
    fn from(intent: I) -> Self {
        Self(serde_json::to_string(&(owner::<I>(), intent)).expect("an intent is plain data"))
    }
}

impl Command {
    /// A short name for whatever sends it.
    pub(crate) fn id(&self) -> String {
        format!("{:x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(self) as u32)
    }

    /// The intent that it was made from, if that was of this type. So the second half of a double tap, on a control
    /// that has just left the display, means nothing to the next screen.
    pub(crate) fn intent<I: Intent>(&self) -> Option<I> {
        let (made_by, intent): (u32, I) = serde_json::from_str(&self.0).ok()?;
        (made_by == owner::<I>()).then_some(intent)
    }
}
