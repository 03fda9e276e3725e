//! What a shell or a runtime sees: actions and events go in, and effects and frames come out. Nothing here knows of
//! any one screen.

mod action;
mod command;
mod device;
mod event;
pub mod frame;
mod job;
mod route;
mod storage;

pub use action::{Action, BoardKey, DeviceKey, TouchPhase};
pub use command::Command;
pub(crate) use command::Intent;
pub(crate) use device::Language;
pub use device::{Capability, Device};
pub use event::{Effect, Event, Network, Ticket};
pub use job::{BadBackup, Finding, GameFiles, Imported, Job, Task};
pub(crate) use route::{
    Branch, GameRoute, GameSource, HomeworkRoute, LearningRoute, Mode, OnlineRoute, ReviewPlace, Route, StudyRoute,
    Tab, studies,
};
pub(crate) use route::{EventPosition, EventRoute, Ranking, SlowRoute};
pub use storage::{File, GameId, Operation, PlayerId, Shelf, Stored};
