//! Several devices for one account.

use gomoku_protocol::{DeviceCode, DeviceKind, KnownDevice, MOST_DEVICES, RecoveryCode, Refusal, Reply};
use serde_json::json;

use super::World;
use crate::services::devices;
use crate::services::login::Caller;

async fn recovery_code(world: &mut World, caller: &Caller) -> RecoveryCode {
    let answer = world.ask(caller, json!({"type": "new_recovery_code"})).await;
    let Ok(Reply::RecoveryCode { code }) = answer else { panic!("{answer:?}") };
    code
}

async fn device_code(world: &World, caller: &Caller) -> DeviceCode {
    let mut tx = world.begin().await;
    let offer = devices::new_code(&mut tx, caller, "gomoku.example.org".parse().unwrap()).await.unwrap();
    tx.commit().await.unwrap();
    assert!(offer.picture.len() >= 21 && offer.picture.iter().all(|row| row.len() == offer.picture.len()));
    offer.code
}

async fn list(world: &mut World, caller: &Caller, kind: &str) -> Vec<KnownDevice> {
    let answer = world.ask(caller, json!({"type": "devices", "kind": kind})).await;
    let Ok(Reply::Devices { devices }) = answer else { panic!("{answer:?}") };
    devices
}

/// Sends `add_device`, `link_device` or `recover`, and signs in again.
async fn move_device(
    world: &mut World,
    device: &str,
    how: &str,
    code: impl serde::Serialize,
) -> Result<Caller, Refusal> {
    let guest = world.player(device).await;
    world.ask(&guest, json!({"type": how, "code": code})).await?;
    Ok(world.player(device).await)
}

#[tokio::test]
async fn devices_are_added_up_to_the_limit_and_any_of_them_can_shut_out_another() {
    let mut world = World::new().await;
    let phone = world.player("phone").await;
    let code = recovery_code(&mut world, &phone).await;
    for number in (1..MOST_DEVICES).chain([1]) {
        let added = move_device(&mut world, &format!("tablet {number}"), "add_device", code).await.unwrap();
        assert_eq!(added.player, phone.player);
    }
    assert_eq!(world.state(&phone).await.profile.other_devices, 7);
    let refused = world.player("one too many").await;
    assert_eq!(move_device(&mut world, "one too many", "add_device", code).await.err(), Some(Refusal::TooManyDevices));
    assert!(world.try_state(&refused).await.is_some(), "its own account is still there");

    let tablet = world.player("tablet 3").await;
    list(&mut world, &phone, "app").await;
    let devices = list(&mut world, &tablet, "browser").await;
    let kinds: Vec<_> = devices.iter().map(|device| (device.is_this, device.kind)).collect();
    assert_eq!(kinds[..3], [(true, DeviceKind::Browser), (false, DeviceKind::App), (false, DeviceKind::Unknown)]);
    let remove = |place: usize| json!({"type": "remove_device", "id": devices[place].id});
    assert_eq!(world.ask(&tablet, remove(0)).await, Err(Refusal::BadRequest));
    world.ask(&refused, remove(1)).await.unwrap();
    assert!(world.try_state(&phone).await.is_some(), "a stranger removes nothing");
    world.ask(&tablet, remove(1)).await.unwrap();
    assert_eq!(world.ask(&phone, json!({"type": "cancel"})).await, Err(Refusal::UnknownAccount));
    assert_eq!(world.state(&tablet).await.profile.other_devices, 6);
}

#[tokio::test]
async fn a_device_code_works_for_one_device_for_ten_minutes_and_ends_with_a_removal() {
    let mut world = World::new().await;
    let phone = world.player("phone").await;
    let late = device_code(&world, &phone).await;
    world.now += 600_000;
    assert_eq!(move_device(&mut world, "tablet", "link_device", late).await.err(), Some(Refusal::UnknownCode));

    let code = device_code(&world, &phone).await;
    for _ in 0..2 {
        assert_eq!(move_device(&mut world, "tablet", "link_device", code).await.unwrap().player, phone.player);
    }
    assert_eq!(move_device(&mut world, "onlooker", "link_device", code).await.err(), Some(Refusal::UnknownCode));

    let stolen = device_code(&world, &world.player("tablet").await).await;
    let id = list(&mut world, &phone, "app").await.remove(1).id;
    world.ask(&phone, json!({"type": "remove_device", "id": id})).await.unwrap();
    assert_eq!(move_device(&mut world, "tablet", "link_device", stolen).await.err(), Some(Refusal::UnknownCode));
}

#[tokio::test]
async fn a_device_that_moves_on_leaves_its_account_to_the_others() {
    let mut world = World::new().await;
    let phone = world.player("phone").await;
    let code = recovery_code(&mut world, &phone).await;
    let tablet = move_device(&mut world, "tablet", "add_device", code).await.unwrap();
    let sister = world.player("sister").await;
    let code = recovery_code(&mut world, &sister).await;

    assert_eq!(move_device(&mut world, "phone", "recover", code).await.unwrap().player, sister.player);
    assert!(world.try_state(&sister).await.is_none());
    assert!(!world.state(&tablet).await.profile.name.is_empty());
    world.ask(&tablet, json!({"type": "delete_account"})).await.unwrap();
    assert_ne!(world.player("tablet").await.player, tablet.player);
}
