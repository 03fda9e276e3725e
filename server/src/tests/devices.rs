//! Several devices for one account.

use gomoku_protocol::{MOST_DEVICES, RecoveryCode, Refusal, Reply};
use serde_json::json;

use super::World;
use crate::services::login::Caller;

async fn recovery_code(world: &mut World, caller: &Caller) -> RecoveryCode {
    let answer = world.ask(caller, json!({"type": "new_recovery_code"})).await;
    let Ok(Reply::RecoveryCode { code }) = answer else { panic!("{answer:?}") };
    code
}

/// Sends `add_device` or `recover`, and signs in again.
async fn move_device(world: &mut World, device: &str, how: &str, code: RecoveryCode) -> Result<Caller, Refusal> {
    let guest = world.player(device).await;
    world.ask(&guest, json!({"type": how, "code": code})).await?;
    Ok(world.player(device).await)
}

#[tokio::test]
async fn devices_are_added_up_to_the_limit_and_any_of_them_can_shut_out_the_rest() {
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
    world.ask(&tablet, json!({"type": "remove_other_devices"})).await.unwrap();
    assert_eq!(world.ask(&phone, json!({"type": "cancel"})).await, Err(Refusal::UnknownAccount));
    assert_eq!(world.state(&tablet).await.profile.other_devices, 0);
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
