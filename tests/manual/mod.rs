//! The examples of the manual, read from its pages and run. One that cannot be run has to be listed in [`exceptions`].

mod exceptions;

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use crate::harness::app::App;
use crate::harness::conversation;
use crate::harness::markdown::{Block, Page, Step};
use crate::harness::programs::{PROGRAMS, workspace};
use crate::harness::shell::Shell;

fn pages() -> Vec<Page> {
    let docs = fs::read_dir(workspace().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let docs = docs.map(|path| format!("docs/{}", path.file_name().unwrap().display()));
    let paths: BTreeSet<_> = docs.chain(["README.md".to_owned()]).collect();
    paths.iter().filter(|path| !exceptions::PAGES.contains(&path.as_str())).map(|path| Page::read(path)).collect()
}

#[test]
fn every_example_works_as_shown_or_is_listed_with_the_reason_that_it_cannot_be_run() {
    for page in pages() {
        for block in &page.blocks {
            // This shows only if the test fails.
            println!("In {}:\n{}", page.path, block.text);
            match (block.steps(), page.path.as_str(), block.language.as_str()) {
                (Some(steps), ..) => follow(steps),
                _ if block.is_conversation() => conversation::hold(&block.text),
                // These are diagrams.
                (_, "docs/architecture.md", "text") => {}
                (_, "docs/problems.md", "json") => check_problem(block),
                (_, "docs/saved-data.md", "json") => check_saved_game(block),
                _ => assert!(exceptions::is_listed(&block.text), "run this block, or list it in exceptions.rs"),
            }
        }
    }
}

fn follow(steps: Vec<Step>) {
    let mut shell = Shell::new();
    for step in steps {
        let command = exceptions::adapt(&step.command);
        if !exceptions::is_listed(&command) {
            shell.follow(&Step { command, ..step });
        }
    }
}

fn check_problem(block: &Block) {
    let printed = Shell::new().run("gomoku problems --json").unwrap();
    assert!(printed.lines().any(|line| line == block.text.trim()), "no such problem is printed");
}

/// The app opens it, and has the same to write after taking the resignation back and resigning again.
fn check_saved_game(block: &Block) {
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("games/1.json");
    fs::create_dir(dir.path().join("games")).unwrap();
    fs::write(&file, &block.text).unwrap();
    fs::write(dir.path().join("progress.json"), r#"{"version":1,"current":1}"#).unwrap();
    let mut app = App::over(dir, "reader");
    for label in ["Continue", "Undo", "More", "Resign", "Resign"] {
        app.press(label);
    }
    app.restart(|| {
        let written = fs::read_to_string(&file).unwrap();
        assert_ne!(written, block.text, "the game was not written again");
        let [mut written, shown]: [Value; 2] = [&written, &block.text].map(|json| serde_json::from_str(json).unwrap());
        written["revision"].as_object_mut().unwrap().retain(|writer, _| shown["revision"].get(writer).is_some());
        assert_eq!(written, shown);
    });
}

#[test]
fn the_refusal_that_is_shown_is_what_a_move_out_of_turn_gets() {
    let page = Page::read("docs/protocol.md");
    let opening = page.blocks.iter().find(|block| block.is_conversation()).unwrap();
    let refusal = page.spans.iter().find(|span| span.starts_with(r#"{"type":"refused""#)).unwrap();
    let out_of_turn = r#"{"type":"move","game":8,"ply":1,"move":"i9"}"#;
    conversation::hold(&format!("{}→ {out_of_turn}\n← {refusal}", opening.text));
}

/// These are patterns like `gomoku review FILE`, which cannot be run as they stand.
#[test]
fn the_commands_and_flags_in_sentences_are_in_the_help() {
    let mut shell = Shell::new();
    let spans: BTreeSet<_> = pages().into_iter().flat_map(|page| page.spans).collect();
    let has_arguments = |span: &&String| span.split_once(' ').is_some_and(|(name, _)| PROGRAMS.contains(&name));
    let patterns: Vec<_> = spans.iter().filter(has_arguments).collect();
    assert!(!patterns.is_empty());
    for pattern in patterns {
        let words = shell_words::split(pattern).unwrap();
        let has_command = words[1].starts_with(|first: char| first.is_ascii_lowercase());
        let command = words[..if has_command { 2 } else { 1 }].join(" ");
        let help = shell.run(&format!("{command} --help")).unwrap_or_else(|cause| panic!("`{pattern}`: {cause}"));
        for flag in words.iter().filter(|word| word.starts_with("--")) {
            assert!(help.split_whitespace().any(|word| word == flag), "`{pattern}`: there is no {flag}");
        }
    }
}
