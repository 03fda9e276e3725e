//! Times the model on a teacher's file: 40 sets of 40 problems, each with the results of many pupils, to which more are
//! then pasted. Storage is a map in memory, so the disk is not measured.
//!
//! `cargo run --release -p gomoku-app --example homework_speed -- [PUPILS_IN_EACH_SET] [PUPILS_PASTED]`

use std::collections::{BTreeMap, VecDeque};
use std::time::Instant;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gomoku_app::{Action, Capability, Device, Effect, Event, File, Model, Operation, PlayerId, Stored};
use gomoku_coach::problems::{self, Entry};
use serde_json::{Value, json};

const SETS: usize = 40;
const PROBLEMS_IN_A_SET: usize = 40;
const COACH: File = File::Coach(PlayerId::FIRST);

type Disk = BTreeMap<File, Vec<u8>>;

fn entries(set: usize) -> &'static [Entry<'static>] {
    &problems::all()[set * PROBLEMS_IN_A_SET..][..PROBLEMS_IN_A_SET]
}

/// As JSON, for each pupil with a number in `pupils`.
fn results(set: usize, pupils: std::ops::Range<usize>) -> Vec<String> {
    let marks: Value = entries(set).iter().map(|entry| (entry.id.to_string(), "first_time")).collect();
    let marks = marks.to_string();
    pupils.map(|pupil| format!(r#"{{"set":{set},"sender":{pupil},"name":"Pupil {pupil}","marks":{marks}}}"#)).collect()
}

/// In version 3 of the format, so that the first start also measures the reading of an old file.
fn teachers_file(pupils: usize) -> Vec<u8> {
    let homework = |id: usize| {
        let problems: Vec<_> = entries(id).iter().filter_map(Entry::problem).collect();
        let set = json!({"id": id, "title": format!("Week {id}"), "problems": problems});
        let handed_in = results(id, 0..pupils).join(",");
        format!(r#"{{"set":{set},"is_own":true,"received":0,"marks":{{}},"handed_in":[{handed_in}]}}"#)
    };
    format!(r#"{{"version":3,"homework":[{}]}}"#, (0..SETS).map(homework).collect::<Vec<_>>().join(",")).into()
}

/// Handles an event and all that follows from it, makes the frame, and prints how long that took.
fn time(what: &str, model: &mut Model, disk: &mut Disk, event: Event) {
    let began = Instant::now();
    let mut events = VecDeque::from([event]);
    while let Some(event) = events.pop_front() {
        for effect in model.update(event, 0) {
            let Effect::Store(ticket, operation) = effect else { continue };
            let stored = match operation {
                Operation::Load(file) => disk.get(&file).cloned().map_or(Stored::Nothing, Stored::Contents),
                Operation::Save(file, contents) => {
                    disk.insert(file, contents.as_bytes().into());
                    Stored::Nothing
                }
                other => panic!("{other:?} was not expected"),
            };
            events.push_back(Event::Stored(ticket, Ok(stored)));
        }
    }
    assert_eq!(model.view().expect("the files have come").notice, None);
    println!("{what}: {:.2?}, and the file has {:.1} MB", began.elapsed(), disk[&COACH].len() as f64 / 1e6);
}

fn main() {
    let argument = |place| std::env::args().nth(place).map_or(300, |text| text.parse().expect("a number of pupils"));
    let pupils = argument(1);
    let pasted = argument(2);
    let link = |results: String| {
        let message = format!("{{\"version\":1,\"message\":{{\"results\":{results}}}}}\n");
        format!("gomoku://join#homework={}\n", URL_SAFE_NO_PAD.encode(message))
    };
    let links: String = results(0, pupils..pupils + pasted).into_iter().map(link).collect();
    let new_model = || Model::new(Capability::PHONE, &Device { locales: Vec::new(), utc_offset_seconds: 0 }, 0);

    let mut disk = Disk::from([(COACH, teachers_file(pupils))]);
    let mut model = new_model();
    time("Starting", &mut model, &mut disk, Event::Started);
    let paste = Event::Action(Action::Import { name: String::new(), contents: links.into() });
    time(&format!("Pasting {pasted} results"), &mut model, &mut disk, paste);
    let frame = model.view().expect("the files have come");
    if let Some(command) = frame.targets().iter().rfind(|target| target.label == "Next page").and_then(|it| it.command)
    {
        let turn = Event::Action(Action::Press { command: command.clone() });
        time("Turning a page of the results", &mut model, &mut disk, turn);
    }
    time("Starting again", &mut new_model(), &mut disk, Event::Started);
}
