//! The table `certificates`.

use super::{Outcome, Tx, args};

pub async fn get(tx: &mut Tx, name: &str) -> Outcome<Option<String>> {
    tx.value("SELECT contents FROM certificates WHERE name = $1", args![name]).await
}

pub async fn put(tx: &mut Tx, name: &str, contents: &str) -> Outcome<()> {
    let upsert = "INSERT INTO certificates VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET contents = $2";
    tx.write(upsert, args![name, contents]).await.map(drop)
}
