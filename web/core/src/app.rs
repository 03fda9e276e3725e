//! The model, with its events and effects in the terms that a worker has.

use std::collections::HashMap;
use std::time::Duration;

use gomoku_app::{Action, Effect, Event, File, Finding, Job, Model, Operation, Shelf, Stored, Ticket};
use gomoku_protocol::Address;
use gomoku_web_bridge::{Sink, Source};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::link::Link;
use crate::messages::{Answer, FileOperation, Input, Order, Setup};
use crate::{read, write};

/// The running app.
#[wasm_bindgen]
pub struct App {
    model: Model,
    /// It gets the bytes that go with orders, in the same sequence.
    sink: Sink,
    link: Option<Link>,
    seed: u64,
    /// The listings that are under way.
    listings: HashMap<Ticket, Shelf>,
}

#[wasm_bindgen]
impl App {
    /// From a [`Setup`].
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &str, sink: Sink) -> Self {
        let Setup { capabilities, device, seed, server, page } = read(setup);
        let mut model = Model::new(&capabilities, &device, seed.into());
        if let Some(server) = server.and_then(|url| Address::of_page(&url).ok()) {
            model.set_home_server(server);
        }
        model.set_page_address(&page);
        Self { model, sink, link: None, seed: seed.into(), listings: HashMap::new() }
    }

    /// Takes an [`Input`], with the time of day and that of a steady clock. Gives a list of [`Order`]s.
    pub fn handle(&mut self, input: &str, attachment: Option<Source>, unix_ms: f64, steady_ms: f64) -> String {
        let attachment = attachment.map(Source::into_vec).unwrap_or_default();
        let (now, mut orders) = (Duration::from_millis(steady_ms as u64), Vec::new());
        let event = match read(input) {
            Input::Action(action) => Some(Event::Action(action)),
            Input::Stored { ticket, answer } => Some(Event::Stored(ticket, self.stored(ticket, answer, attachment))),
            Input::Advanced { ticket, percent } => Some(Event::Advanced(ticket, percent)),
            Input::Finished { ticket, finding } => {
                let mut finding: Finding = read(&finding);
                if let Some(place) = finding.attachment() {
                    *place = attachment;
                }
                Some(Event::Finished(ticket, finding))
            }
            Input::Woke => Some(Event::Woke),
            Input::Crashed(cause) => Some(Event::Crashed(cause)),
            Input::Socket(news) => {
                self.link.as_mut().and_then(|link| link.hear(news, now, &mut orders)).map(Event::Network)
            }
        };
        self.update(event, unix_ms, now, orders)
    }

    /// As [`App::handle`], for a record, or the [head](crate::import_head) of a long one.
    pub fn import(&mut self, name: String, contents: Vec<u8>, unix_ms: f64, steady_ms: f64) -> String {
        let event = Event::Action(Action::Import { name, contents });
        self.update(Some(event), unix_ms, Duration::from_millis(steady_ms as u64), Vec::new())
    }

    /// What to draw, once the first files have come.
    pub fn frame(&mut self) -> Option<String> {
        self.model.present().as_ref().map(write)
    }

    /// Whether a new instance could take this one's place unnoticed, which is the only way to give its memory back.
    #[wasm_bindgen(js_name = isAtRest)]
    pub fn is_at_rest(&self) -> bool {
        self.link.is_none() && self.model.is_at_rest()
    }
}

impl App {
    fn stored(&mut self, ticket: Ticket, answer: Answer, attachment: Vec<u8>) -> Result<Stored, String> {
        let wanted = self.listings.remove(&ticket);
        match answer {
            Answer::Contents => Ok(Stored::Contents(attachment)),
            Answer::Texts(texts) => Ok(Stored::Games(texts)),
            Answer::Names(names) => {
                Ok(Stored::Ids(names.iter().filter_map(|name| File::named(name)?.id_on(wanted?)).collect()))
            }
            Answer::Nothing => Ok(Stored::Nothing),
            Answer::Failed(cause) => Err(cause),
        }
    }

    fn update(&mut self, event: Option<Event>, unix_ms: f64, now: Duration, mut orders: Vec<Order>) -> String {
        for effect in event.map(|event| self.model.update(event, unix_ms as u64)).unwrap_or_default() {
            match effect {
                Effect::Store(ticket, operation) => {
                    orders.push(Order::Store { ticket, operation: self.file_operation(ticket, operation) });
                }
                Effect::Start(ticket, mut job) => {
                    let attachment = job.task.attachment().map(std::mem::take);
                    if let Some(bytes) = &attachment {
                        self.sink.copy(bytes);
                    }
                    orders.push(Order::Start {
                        ticket,
                        job: write(&job),
                        needs_engine: job.needs_engine(),
                        leaves_state: job.leaves_state(),
                        delay_ms: job.delay(Job::USUAL_DELAY).as_millis() as u32,
                        has_attachment: attachment.is_some(),
                    });
                }
                Effect::Stop(ticket) => orders.push(Order::Stop(ticket)),
                Effect::Connect(address) => {
                    self.link = Some(Link::new(address, self.seed));
                    orders.push(Order::HangUp);
                }
                Effect::Disconnect => {
                    self.link = None;
                    orders.push(Order::HangUp);
                }
                Effect::Send(request) => self.link.iter_mut().for_each(|link| link.send(&request, now, &mut orders)),
                Effect::Wake(after) => orders.push(Order::Wake(after.as_millis() as u32)),
            }
        }
        orders.extend(self.link.as_ref().map(|link| link.alarm(now)));
        write(&orders)
    }

    fn file_operation(&mut self, ticket: Ticket, operation: Operation) -> FileOperation {
        match operation {
            Operation::Load(file) => FileOperation::Load(file.to_string()),
            Operation::LoadGames(ids) => {
                FileOperation::LoadMany(ids.into_iter().map(|id| File::Game(id).to_string()).collect())
            }
            Operation::Save(file, contents) => {
                self.sink.copy(contents.as_bytes());
                FileOperation::Save(file.to_string())
            }
            Operation::Delete(file) => FileOperation::Delete(file.to_string()),
            Operation::SetAside(file) => FileOperation::SetAside(file.to_string()),
            Operation::List(wanted) => {
                self.listings.insert(ticket, wanted);
                FileOperation::List
            }
        }
    }
}
