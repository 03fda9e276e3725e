//! Players' names. No two may be chosen that look alike.

use gomoku_protocol::{Name, Refusal};
use sqlx::{query, query_as, query_scalar};
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use super::guest_name::guest_name;
use super::{Change, DAY_MS, Outcome, Tx, topic};

/// How long a name that the operator gave has to be kept.
const FIXED_MS: i64 = 30 * DAY_MS;

/// The same for names that differ only in case, width, spaces or look-alike letters.
pub(super) fn name_key(name: &str) -> String {
    let plain: String = name.nfkc().filter(|next| !next.is_whitespace()).collect();
    // Before the case is lost, because it is the capital I that looks like an l.
    let lower = skeleton(&plain).collect::<String>().to_lowercase();
    skeleton(&lower).collect()
}

impl Tx {
    async fn holders_of(&mut self, key: &str) -> Outcome<Vec<i64>> {
        let select = query_scalar("SELECT id FROM players WHERE name_key = $1 LIMIT 1000").bind(key);
        Ok(select.fetch_all(&mut *self.sql).await?)
    }

    /// One that nobody has, unless the server is so large that such names are scarce.
    pub(super) async fn name_for_guest(&mut self, language: Option<&str>) -> Outcome<String> {
        for _ in 0..3 {
            let name = guest_name(language);
            if self.holders_of(&name_key(&name)).await?.is_empty() {
                return Ok(name);
            }
        }
        Ok(guest_name(language))
    }

    pub(super) async fn rename(&mut self, player: i64, name: &Name) -> Outcome<()> {
        let key = name_key(name.as_str());
        self.lock(&[player, topic("name", &key)]).await?;
        let holders = self.holders_of(&key).await?;
        if !holders.is_empty() && !holders.contains(&player) {
            return Err(Refusal::NameTaken.into());
        }
        let update = query("UPDATE players SET name = $2, name_key = $3 WHERE id = $1");
        update.bind(player).bind(name.as_str()).bind(key).execute(&mut *self.sql).await?;
        self.changes.push(Change::Account(player));
        Ok(())
    }

    /// The operator's renaming, which the player cannot simply undo.
    pub async fn fix_name(&mut self, player: i64, name: &Name) -> Outcome<()> {
        self.rename(player, name).await?;
        self.rename_in_events(player, name).await?;
        let update = query("UPDATE players SET name_fixed_until = $2 WHERE id = $1");
        update.bind(player).bind(self.now + FIXED_MS).execute(&mut *self.sql).await?;
        Ok(())
    }

    /// Gives keys to some of the names that have none, and says whether there were any.
    pub(super) async fn key_old_names(&mut self) -> Outcome<bool> {
        let select = query_as("SELECT id, name FROM players WHERE name_key IS NULL LIMIT 1000");
        let rows: Vec<(i64, String)> = select.fetch_all(&mut *self.sql).await?;
        for (player, name) in &rows {
            let update = query("UPDATE players SET name_key = $2 WHERE id = $1 AND name_key IS NULL");
            update.bind(player).bind(name_key(name)).execute(&mut *self.sql).await?;
        }
        Ok(!rows.is_empty())
    }
}
