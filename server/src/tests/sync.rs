//! The files that a server keeps for a player's devices.

use gomoku_protocol::{Refusal, Reply, SyncStep, Synced};
use serde_json::{Value, json};

use super::World;
use crate::clock::DAY_MS;
use crate::db::{self, Failure};
use crate::services::login::Caller;
use crate::services::sync;

impl World {
    async fn fetch(&self, caller: &Caller, after: Option<SyncStep>) -> Result<Synced, Refusal> {
        let mut tx = self.begin().await;
        let fetched = sync::fetch(&mut tx, caller, after, self.terms).await;
        tx.roll_back().await.unwrap();
        fetched.map_err(|failure| if let Failure::Refused(reason) = failure { reason } else { panic!("{failure}") })
    }

    async fn store(&mut self, caller: &Caller, after: SyncStep, files: &[(&str, &str)]) -> Result<Synced, Refusal> {
        let files: Vec<Value> =
            files.iter().map(|(name, contents)| json!({"name": name, "contents": contents})).collect();
        let answer = self.ask(caller, json!({"type": "store", "after": after, "files": files})).await?;
        let Reply::Synced(synced) = answer else { panic!("{answer:?}") };
        Ok(synced)
    }

    /// A player who has turned sync on, and its first step.
    async fn syncing(&mut self, device: &str) -> (Caller, SyncStep) {
        let caller = self.player(device).await;
        self.ask(&caller, json!({"type": "start_sync"})).await.unwrap();
        let step = self.fetch(&caller, None).await.unwrap().step;
        (caller, step)
    }
}

fn names(synced: &Synced) -> Vec<&str> {
    synced.files.iter().map(|file| file.name.as_str()).collect()
}

#[tokio::test]
async fn a_device_is_sent_only_what_is_new_and_cannot_replace_what_it_has_not_fetched() {
    let mut world = World::new().await;
    let (ann, start) = world.syncing("ann").await;
    let first = world.store(&ann, start, &[("a", "AAAA"), ("b", "BBBB")]).await.unwrap();
    assert_eq!(world.store(&ann, start, &[("a", "CCCC")]).await, Err(Refusal::Behind));
    let second = world.store(&ann, first.step, &[("a", ""), ("c", "CCCC")]).await.unwrap();
    assert_eq!(second.used, first.used);

    assert_eq!(names(&world.fetch(&ann, Some(first.step)).await.unwrap()), ["c"]);
    assert_eq!(names(&world.fetch(&ann, None).await.unwrap()), ["b", "c"]);
    assert_eq!(world.fetch(&ann, Some(second.step)).await, Ok(second.clone()));
    assert_eq!(world.fetch(&ann, Some(second.step + 1)).await, Err(Refusal::UnknownStep));
}

#[tokio::test]
async fn many_files_come_a_few_steps_at_a_time_however_old_those_are() {
    let mut world = World::new().await;
    let (ann, mut step) = world.syncing("ann").await;
    for number in 0..20 {
        world.now += 30 * DAY_MS;
        step = world.store(&ann, step, &[(&number.to_string(), &"A".repeat(20_000))]).await.unwrap().step;
    }
    let mut fetched = vec![world.fetch(&ann, None).await.unwrap()];
    while let Some(last) = fetched.last().filter(|last| last.has_more) {
        fetched.push(world.fetch(&ann, Some(last.step)).await.unwrap());
    }
    assert_eq!(fetched.iter().map(|synced| synced.files.len()).collect::<Vec<_>>(), [2; 10]);
}

#[tokio::test]
async fn an_upload_over_the_quota_or_malformed_changes_nothing_and_room_can_always_be_made() {
    let mut world = World::new().await;
    let (ann, start) = world.syncing("ann").await;
    let long = "A".repeat(600);
    let stored = world.store(&ann, start, &[("a", &long), ("b", &long)]).await.unwrap();
    world.terms.sync_quota = 500;
    assert_eq!(
        world.store(&ann, stored.step, &[("a", ""), ("c", &long), ("d", "AAAA")]).await,
        Err(Refusal::OverQuota)
    );
    for files in [&[][..], &[("a", ""), ("a", "")], &[("../a", "")], &[("", "")], &[("a", "\0")]] {
        assert_eq!(world.store(&ann, stored.step, files).await, Err(Refusal::BadRequest), "{files:?}");
    }
    assert_eq!(names(&world.fetch(&ann, None).await.unwrap()), ["a", "b"]);
    assert_eq!(world.store(&ann, stored.step, &[("a", "")]).await.unwrap().used, stored.used / 2);
}

#[tokio::test]
async fn files_are_their_owner_s_alone_and_go_when_sync_stops_or_the_account_does() {
    let mut world = World::new().await;
    let stranger = world.player("stranger").await;
    for ending in ["stop_sync", "delete_account"] {
        let (ann, start) = world.syncing("ann").await;
        let step = world.store(&ann, start, &[("a", "AAAA")]).await.unwrap().step;
        assert_eq!(world.fetch(&stranger, Some(start)).await, Err(Refusal::NotSyncing));
        assert!(world.store(&stranger, step, &[("a", "")]).await.is_err());
        let (bob, _) = world.syncing("bob").await;
        assert_eq!(world.fetch(&bob, None).await.unwrap().files, []);

        world.ask(&ann, json!({"type": ending})).await.unwrap();
        let refusal = if ending == "stop_sync" { Refusal::SyncStopped } else { Refusal::UnknownAccount };
        assert_eq!(world.store(&ann, step, &[("a", "AAAA")]).await, Err(refusal));
        let mut tx = world.begin().await;
        assert_eq!(db::sync::files_between(&mut tx, ann.player, 0, SyncStep::MAX).await.unwrap(), []);
        tx.roll_back().await.unwrap();
    }
}
