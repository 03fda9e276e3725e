//! The devices that share an account: moving one onto it, listing them, and shutting one out.

use gomoku_protocol::{
    Address, DEVICE_CODE_MINUTES, DeviceCode, DeviceKind, DeviceLink, DeviceOffer, KnownDevice, MOST_DEVICES,
    RecoveryCode, Refusal,
};
use qrcode::QrCode;
use sha2::{Digest, Sha256};

use super::login::Caller;
use super::{accounts, games};
use crate::db::{self, Failure, Outcome, Tx};
use crate::ids::PlayerId;
use crate::random::random;
use crate::topics::Change;

/// Moves the caller's device to the account that has a code, and shuts out that account's other devices.
pub(super) async fn recover(tx: &mut Tx, caller: &Caller, code: RecoveryCode) -> Outcome<()> {
    let owner = accounts::with_recovery_code(tx, code).await?;
    leave_for(tx, caller, owner).await?;
    db::devices::replace_all(tx, owner, Some(&caller.device)).await?;
    tx.announce(Change::Account(owner));
    Ok(())
}

/// Moves the caller's device to the account that has a code, beside that account's other devices. The code stays good.
pub(super) async fn add(tx: &mut Tx, caller: &Caller, code: RecoveryCode) -> Outcome<()> {
    let owner = accounts::with_recovery_code(tx, code).await?;
    join(tx, caller, owner).await
}

pub async fn new_code(tx: &mut Tx, caller: &Caller, server: Address) -> Outcome<DeviceOffer> {
    db::players::hold(tx, &[caller.player]).await?;
    accounts::authorise(tx, caller).await?;
    ensure_room(tx, caller.player).await?;
    let code = DeviceCode::from_random(random());
    let expires = tx.now + i64::from(DEVICE_CODE_MINUTES) * 60_000;
    db::device_codes::replace(tx, caller.player, &accounts::hash(code), expires).await?;
    let picture = QrCode::new(DeviceLink { server: server.clone(), code }.for_web())
        .map(|picture| picture.render().quiet_zone(false).dark_color('1').light_color('0').build())
        .unwrap_or_default();
    Ok(DeviceOffer { code, server, picture: picture.lines().map(str::to_owned).collect() })
}

/// As [`add`], with a code that then works for no other device.
pub(super) async fn link(tx: &mut Tx, caller: &Caller, code: DeviceCode, kind: DeviceKind) -> Outcome<()> {
    let hash = accounts::hash(code);
    let owner = db::device_codes::owner(tx, &hash, &caller.device).await?.ok_or(Refusal::UnknownCode)?;
    db::players::hold(tx, &[owner]).await?;
    // The code may have been used or replaced before the lock was had.
    if db::device_codes::owner(tx, &hash, &caller.device).await? != Some(owner) {
        return Err(Failure::Busy);
    }
    if owner != caller.player {
        db::device_codes::mark_used(tx, owner, &caller.device).await?;
    }
    join(tx, caller, owner).await?;
    db::devices::note(tx, owner, &caller.device, kind).await
}

async fn ensure_room(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    let count = 1 + db::devices::more_of(tx, player).await?.len();
    if count < MOST_DEVICES { Ok(()) } else { Err(Refusal::TooManyDevices.into()) }
}

async fn join(tx: &mut Tx, caller: &Caller, owner: PlayerId) -> Outcome<()> {
    leave_for(tx, caller, owner).await?;
    if owner != caller.player {
        ensure_room(tx, owner).await?;
        db::devices::add(tx, owner, &caller.device).await?;
        tx.announce(Change::Account(owner));
    }
    Ok(())
}

/// Takes the caller's device off its present account, unless that is `owner`. An account left with no device is deleted.
async fn leave_for(tx: &mut Tx, caller: &Caller, owner: PlayerId) -> Outcome<()> {
    let former = caller.player;
    if db::players::get(tx, owner).await?.is_banned {
        return Err(Refusal::UnknownCode.into());
    }
    if owner == former {
        Ok(())
    } else if !db::devices::more_of(tx, former).await?.is_empty() {
        tx.announce(Change::Account(former));
        db::devices::remove(tx, former, &caller.device).await
    } else if games::is_playing_live(tx, former).await? || !db::games::slow_ids(tx, former).await?.is_empty() {
        Err(Refusal::InGame.into())
    } else {
        accounts::delete(tx, former).await
    }
}

/// It tells nothing of the key or the hash that the device is stored as.
fn id_of(device: &str) -> String {
    hex::encode(&Sha256::digest(device)[..8])
}

async fn all_of(tx: &mut Tx, player: PlayerId) -> Outcome<Vec<String>> {
    let mut devices = db::devices::more_of(tx, player).await?;
    devices.extend(db::players::read(tx, player).await?.secret_hash);
    Ok(devices)
}

/// Notes what the caller's device is. Gives it first, and then the others from the most lately seen.
pub(super) async fn list(tx: &mut Tx, caller: &Caller, kind: DeviceKind) -> Outcome<Vec<KnownDevice>> {
    db::devices::note(tx, caller.player, &caller.device, kind).await?;
    let notes = db::devices::notes(tx, caller.player).await?;
    let describe = |device: &String| {
        let note = notes.iter().find(|(noted, ..)| noted == device);
        KnownDevice {
            id: id_of(device),
            kind: note.map(|&(_, kind, _)| kind).unwrap_or_default(),
            seen: note.map(|&(.., seen)| seen),
            is_this: *device == *caller.device,
        }
    };
    let mut devices: Vec<_> = all_of(tx, caller.player).await?.iter().map(describe).collect();
    devices.sort_by_key(|device| std::cmp::Reverse((device.is_this, device.seen)));
    Ok(devices)
}

/// Its connection closes when it hears. The caller's own device cannot be removed, so an account always keeps one.
pub(super) async fn remove(tx: &mut Tx, caller: &Caller, id: &str) -> Outcome<()> {
    match all_of(tx, caller.player).await?.into_iter().find(|device| id_of(device) == id) {
        Some(device) if *device == *caller.device => Err(Refusal::BadRequest.into()),
        Some(device) => {
            tx.announce(Change::Account(caller.player));
            db::devices::remove(tx, caller.player, &device).await
        }
        None => Ok(()),
    }
}
