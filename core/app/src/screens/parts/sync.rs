//! How sync stands, in a line.

use crate::state::{Context, SyncStatus};
use crate::text::say;

pub(crate) fn sync_summary(context: &Context) -> String {
    let language = context.language();
    let unsent = context.sync.saved.as_ref().map_or(0, |saved| saved.unsent.len());
    let id = match &context.sync.status {
        _ if !context.is_syncing() => "sync-off",
        _ if !context.online.connection.is_ready() && unsent > 0 => "sync-waiting",
        _ if !context.online.connection.is_ready() => "sync-offline",
        SyncStatus::Behind => "sync-behind",
        SyncStatus::CaughtUp => "sync-caught-up",
        SyncStatus::Full => "sync-full",
        SyncStatus::NeedsUpdate => "sync-needs-update",
        SyncStatus::NotOffered => "sync-not-offered",
        SyncStatus::Failed(cause) => return say!(language, "sync-failed", cause = cause.as_str()),
    };
    say!(language, id)
}
