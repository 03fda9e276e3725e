//! Reads the player's homework when it is first needed, and saves each set as it changes.

use crate::api::{File, Shelf};
use crate::model::Model;
use crate::model::notices::Trouble;
use crate::model::walk::{Survey, Walk};
use crate::saved::{Homework, HomeworkChange, Learnt};
use crate::state::Destination;

#[derive(Debug)]
pub(super) struct HomeworkReading {
    survey: Option<Survey>,
    walk: Walk<()>,
    /// Nothing is shown until these have been done.
    waiting: Vec<NeedsHomework>,
}

/// Something that cannot be done until every set is known.
#[derive(Debug)]
pub(in crate::model) enum NeedsHomework {
    Open {
        destination: Box<Destination>,
        replaces_top: bool,
    },
    Import(Vec<u8>),
    /// The context's waiting homework.
    Delivery,
}

impl HomeworkReading {
    pub const fn is_awaited(&self) -> bool {
        !self.waiting.is_empty()
    }
}

impl Model {
    /// Begins to read the homework, unless that has been done, and then does `next`.
    pub(in crate::model) fn read_homework(&mut self, next: Option<NeedsHomework>) {
        if self.context.homework.is_read {
            return;
        }
        let reading = self.keeping.homework.get_or_insert_with(|| HomeworkReading {
            survey: Some(Survey::new(&[Shelf::Homework], &mut self.storage)),
            walk: Walk::new(&mut self.storage),
            waiting: Vec::new(),
        });
        reading.waiting.extend(next);
    }

    pub(super) fn keep_homework(&mut self) {
        let player = self.context.roster.current;
        while let Some(reading) = &mut self.keeping.homework {
            match Survey::finish(&mut reading.survey, &mut self.storage) {
                Some(Ok(sets)) => reading.walk.extend(sets.into_iter().filter(|set| set.owner() == Some(player))),
                Some(Err(cause)) => self.notices.post(Trouble::NotListed(cause)),
                None => {}
            }
            match reading.walk.poll(&mut self.storage) {
                Some((file, (), read)) => {
                    if let Some(homework) = self.decode_reading(file, read) {
                        self.context.homework.put(homework);
                    }
                }
                None if reading.survey.is_none() && reading.walk.is_done() => self.homework_read(),
                None => return,
            }
        }
    }

    fn homework_read(&mut self) {
        self.context.homework.is_read = true;
        self.keeping.has_news |= !self.context.homework.all().is_empty();
        for next in self.keeping.homework.take().into_iter().flat_map(|reading| reading.waiting) {
            match next {
                NeedsHomework::Open { destination, replaces_top } => self.open_now(*destination, replaces_top),
                NeedsHomework::Import(contents) => self.import_homework(contents),
                NeedsHomework::Delivery => {
                    if let Some(delivery) = self.context.waiting_homework.take() {
                        self.deliver_homework(delivery);
                    }
                }
            }
        }
    }

    pub(in crate::model) fn change_homework(&mut self, id: u64, change: HomeworkChange) {
        let file = File::Homework(self.context.own_id(id));
        let before = self.context.homework.get(id).cloned();
        let changed = match (before.clone(), change) {
            (None, HomeworkChange::Assigned { set, is_own }) => {
                if !is_own {
                    self.learn(Learnt::BecamePupil);
                }
                let first_came = self.context.learning.put_away_homework.get(&id).copied();
                Homework::new(set, is_own, first_came.unwrap_or(self.context.unix_ms))
            }
            (None, _) => return,
            (Some(homework), HomeworkChange::Deleted) => {
                if !homework.is_own {
                    self.learn(Learnt::PutAwayHomework { set: id, received: homework.received });
                }
                self.context.homework.remove(id);
                return self.delete_everywhere(file, homework.revision);
            }
            (Some(homework), change) => homework.changed(change),
        };
        if before.as_ref() != Some(&changed) {
            let mut changed = changed;
            self.own_turn(|update| update.save_revised(file, &mut changed));
            self.context.homework.put(changed);
        }
    }
}
