//! Homework that comes in as a link or a file: a set for a pupil, or results for a teacher.

use super::Model;
use super::keeping::NeedsHomework;
use super::notices::Trouble;
use crate::api::HomeworkRoute;
use crate::saved::{Assignment, HomeworkChange, Message, RosterChange};
use crate::state::{Delivery, Destination, RefusedLink, Step};

impl Model {
    /// Names the page that the app is running in, so that its homework links open there.
    pub fn set_page_address(&mut self, address: &str) {
        let page = address.split(['#', '?']).next().unwrap_or_default();
        let is_on_the_web = page.starts_with("https://") || page.starts_with("http://");
        self.context.page_address = is_on_the_web.then(|| page.to_owned());
    }

    /// A teacher may paste many pupils' results at once. A link that cannot be used costs only itself.
    pub(super) fn import_homework(&mut self, contents: Vec<u8>) {
        if !self.context.homework.is_read {
            return self.read_homework(Some(NeedsHomework::Import(contents)));
        }
        let mut sets = Vec::new();
        let mut results = Vec::new();
        let mut refused = Vec::new();
        for (link, number) in Message::all_in(&contents).into_iter().zip(1..) {
            match link {
                Ok(Message::Set(set)) => sets.push(set),
                Ok(Message::Results(marks)) if self.is_own_set(marks.set) => results.push(marks),
                Ok(Message::Results(marks)) => {
                    refused.push(RefusedLink { number, name: marks.name, cause: "homework-unknown" });
                }
                Err(name) => refused.push(RefusedLink { number, name, cause: "homework-damaged" }),
            }
        }
        let Some(shown) = results.last().map(|marks| marks.set).or(sets.last().map(|set| set.id)) else {
            if let Some(link) = refused.first() {
                self.complain(Trouble::Homework(link.cause));
            }
            return;
        };
        let delivery = Delivery { sets, shown, refused };
        if !results.is_empty() {
            while let Some(set) = results.first().map(|marks| marks.set) {
                let for_this_set = results.extract_if(.., |marks| marks.set == set).collect();
                self.change_homework(set, HomeworkChange::HandedIn(for_this_set));
            }
            self.deliver_homework(delivery);
        } else if self.may_be_for_somebody_else(&delivery.sets) {
            self.change_roster(RosterChange::Unclaimed(delivery.sets.clone()));
            self.go(Step::Restart(Destination::WhoIsWorking(delivery)));
        } else {
            self.deliver_homework(delivery);
        }
    }

    /// Gives the sets to whoever is playing. After a change of player they wait until that player's files have come.
    pub(super) fn deliver_homework(&mut self, delivery: Delivery) {
        if self.is_waiting() || !self.context.homework.is_read {
            self.context.waiting_homework = Some(delivery);
            if !self.is_waiting() {
                self.read_homework(Some(NeedsHomework::Delivery));
            }
            return;
        }
        self.context.waiting_homework = None;
        let Delivery { sets, shown, refused } = delivery;
        let is_claimed = sets == self.context.roster.unclaimed;
        for set in sets {
            self.change_homework(set.id, HomeworkChange::Assigned { set, is_own: false });
        }
        // The player's file is saved first, so a kill between the two loses nothing.
        if is_claimed {
            self.change_roster(RosterChange::Unclaimed(Vec::new()));
        }
        self.go(Step::Restart(Destination::at(HomeworkRoute::All)));
        self.go(Step::Push(Destination::DeliveredHomework { set: shown, refused }));
    }

    fn is_own_set(&self, id: u64) -> bool {
        self.context.homework.get(id).is_some_and(|homework| homework.is_own)
    }

    /// Whether the device is shared, or somebody has already worked on one of these sets on it.
    fn may_be_for_somebody_else(&self, sets: &[Assignment]) -> bool {
        let mut known = sets.iter().filter_map(|set| self.context.homework.get(set.id));
        self.context.roster.players.len() > 1 || known.any(|homework| !homework.marks.is_empty())
    }
}
