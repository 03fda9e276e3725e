//! Players' names. No two may be chosen that look alike.

use gomoku_protocol::{Name, Refusal};
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use super::guest_name::guest_name;
use super::{events, friends};
use crate::clock::DAY_MS;
use crate::db::{self, Lock, Outcome, Tx};
use crate::ids::PlayerId;
use crate::topics::Change;

/// Every bot has this name, so that even a client which knows nothing of bots shows one for what it is.
pub(super) const BOT: &str = "Bot";
/// How long a name that the operator gave has to be kept.
const FIXED_MS: i64 = 30 * DAY_MS;

/// The same for names that differ only in case, width, spaces or look-alike letters.
pub(super) fn name_key(name: &str) -> String {
    let plain: String = name.nfkc().filter(|next| !next.is_whitespace()).collect();
    // Before the case is lost, because it is the capital I that looks like an l.
    let lower = skeleton(&plain).collect::<String>().to_lowercase();
    skeleton(&lower).collect()
}

/// A name that nobody has, unless the server is so large that such names are scarce.
pub(super) async fn for_guest(tx: &mut Tx, language: Option<&str>) -> Outcome<String> {
    for _ in 0..3 {
        let name = guest_name(language);
        if db::players::with_name_key(tx, &name_key(&name)).await?.is_empty() {
            return Ok(name);
        }
    }
    Ok(guest_name(language))
}

pub(super) async fn rename(tx: &mut Tx, player: PlayerId, name: &Name) -> Outcome<()> {
    let key = name_key(name.as_str());
    tx.lock(Lock::named("name", &key)).await?;
    let holders = db::players::with_name_key(tx, &key).await?;
    if key == name_key(BOT) || !holders.is_empty() && !holders.contains(&player) {
        return Err(Refusal::NameTaken.into());
    }
    db::players::set_name(tx, player, name.as_str(), &key).await?;
    tx.announce(Change::Account(player));
    friends::tell_all(tx, player).await
}

/// The operator's renaming, which the player cannot simply undo.
pub async fn fix(tx: &mut Tx, player: PlayerId, name: &Name) -> Outcome<()> {
    rename(tx, player, name).await?;
    events::rename_entrant(tx, player, name).await?;
    db::players::fix_name_until(tx, player, tx.now + FIXED_MS).await
}
