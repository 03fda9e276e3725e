//! From what a client has shown, to its account.

use std::sync::Arc;

use gomoku_protocol::{Claim, Credential, PublicKey, Secret};

use super::names;
use crate::clock::DAY_MS;
use crate::db::waits::Place;
use crate::db::{self, Failure, Lock, Outcome, Tx};
use crate::ids::{ConnectionId, NodeId, PlayerId};
use crate::topics::Change;

/// For this long after a restore, a device whose account is newer than the backup gets a new one.
const AFTER_RESTORE_MS: i64 = 30 * DAY_MS;

/// What a client has shown.
#[derive(Clone)]
pub enum Login {
    Secret(Secret),
    /// One of the operator's bots, whose token has been checked.
    Bot(Secret),
    /// Its proof has been checked.
    Key {
        credential: Box<Credential>,
        server: PublicKey,
    },
}

impl Login {
    /// The device as it is stored. No kind looks like another.
    fn device(&self) -> String {
        match self {
            Self::Secret(secret) => secret.hash(),
            Self::Bot(secret) => format!("bot {}", secret.hash()),
            Self::Key { credential, .. } => format!("key {}", credential.key),
        }
    }
}

/// One connection's hold on an account.
#[derive(Debug, Clone)]
pub struct Caller {
    pub player: PlayerId,
    pub place: Place,
    /// The device that signed in, as it is stored.
    pub device: Arc<str>,
    pub is_bot: bool,
}

impl Caller {
    fn new(player: PlayerId, node: NodeId, login: &Login) -> Self {
        let place = Place { node, connection: ConnectionId(fastrand::i64(..)) };
        Self { player, place, device: login.device().into(), is_bot: matches!(login, Login::Bot(_)) }
    }
}

/// What a login leads to.
pub enum Greeted {
    Known(Caller),
    /// An account that still has a secret, with that secret's hash. The key may take its place.
    Claimed(PlayerId, String),
    Unknown,
    /// Unknown, but the database has lately been restored from a backup.
    PerhapsLost,
}

/// Only reads.
pub async fn sign_in(tx: &mut Tx, node: NodeId, login: &Login) -> Outcome<Greeted> {
    if let Some(player) = db::devices::owner(tx, &login.device()).await? {
        return Ok(Greeted::Known(Caller::new(player, node, login)));
    }
    if let Login::Key { credential, server } = login {
        // A handle has only hexadecimal digits, so that no claim can name a key, which is no secret.
        for claim in credential.claims.iter().filter(|claim| hex::decode(&claim.handle).is_ok()) {
            for (player, hash) in db::devices::next_from(tx, &claim.handle).await? {
                if Claim::new(&hash, *server, credential.key) == *claim {
                    return Ok(Greeted::Claimed(player, hash));
                }
            }
        }
    }
    let was_restored = db::history::was_restored_since(tx, tx.now - AFTER_RESTORE_MS).await?;
    Ok(if was_restored { Greeted::PerhapsLost } else { Greeted::Unknown })
}

/// Gives a login the account that it claims, or else a new one, unless another connection just has.
pub async fn enrol(
    tx: &mut Tx,
    node: NodeId,
    login: &Login,
    language: Option<&str>,
    is_admitted: bool,
) -> Outcome<Caller> {
    let device = login.device();
    tx.lock(Lock::named("login", &device)).await?;
    let player = match sign_in(tx, node, login).await? {
        Greeted::Known(caller) => caller.player,
        Greeted::Claimed(player, hash) => {
            db::players::hold(tx, &[player]).await?;
            if db::devices::owner(tx, &hash).await? != Some(player) {
                return Err(Failure::Busy);
            }
            db::devices::remove(tx, player, &hash).await?;
            db::devices::add(tx, player, &device).await?;
            tx.announce(Change::Account(player));
            player
        }
        Greeted::Unknown | Greeted::PerhapsLost if matches!(login, Login::Bot(_)) => {
            let bot = db::players::add(tx, names::BOT, &names::name_key(names::BOT), &device, true).await?;
            db::players::mark_as_bot(tx, bot).await?;
            bot
        }
        Greeted::Unknown | Greeted::PerhapsLost => {
            let name = names::for_guest(tx, language).await?;
            db::players::add(tx, &name, &names::name_key(&name), &device, is_admitted).await?
        }
    };
    Ok(Caller::new(player, node, login))
}
