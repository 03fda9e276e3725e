//! What screens share: the [`Context`] that they read, and the [`Order`]s, as plain data, that they give the model.

mod context;
mod daily;
mod delivery;
mod destination;
mod feedback;
mod homework;
mod keeping;
mod path;
mod problem_set;
mod question;
mod results;
mod scorecard;
mod typed;
mod update;
mod writers;

pub(crate) use context::Context;
pub(crate) use delivery::{Delivery, RefusedLink};
pub(crate) use destination::{Destination, Step};
pub(crate) use homework::HomeworkShelf;
pub(crate) use keeping::{BackupNews, SyncState, SyncStatus, Tally};
pub(crate) use problem_set::ProblemSet;
pub(crate) use question::Question;
pub(crate) use scorecard::{Rating, Scorecard};
use serde::{Deserialize, Serialize};
pub(crate) use typed::Drafts;
pub(crate) use update::{Order, Update};
pub(crate) use writers::Writers;

use crate::api;
use crate::saved::Change;

/// The intent of any control that does what the system's back does.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Back;

// The model acts on these two, whichever screen offers them.
impl api::Intent for Back {}
impl api::Intent for Change {}
