use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use gomoku_app::{Action, Device};

use crate::harness::App;

/// The folders of the app's messages, from this package's own.
const APP: &str = "locales";
/// Those of the server's pages.
const SERVER: &str = "../../server/locales";
/// Those of the browser's shell.
const BROWSER: &str = "../../web/locales";

/// Each message that a folder and those in it have for a language, with the variables that it uses.
fn messages(folder: &str, tag: &str) -> BTreeMap<String, BTreeSet<String>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let inner = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir());
    let read = |folder: PathBuf| fs::read_to_string(folder.join(format!("{tag}.ftl"))).unwrap();
    let source = inner.chain([folder]).map(read).collect::<Vec<_>>().join("\n");
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source.as_str()).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let tree = format!("{:?}", message.value.unwrap());
        let variables = tree.split("VariableReference").skip(1).map(|rest| rest.split('"').nth(1).unwrap().to_owned());
        assert!(
            messages.insert(message.id.name.to_owned(), variables.collect()).is_none(),
            "{} twice",
            message.id.name
        );
    }
    messages
}

/// Whether a line of source names a field or a section. Those ids, like the parts of a route, look like a message's.
fn is_about_a_name(line: &str) -> bool {
    line.contains(": &str = ") || line.contains(".with_id(") && !line.contains("say!")
}

/// The string literals that are written like a message id, in the lines of source that `is_wanted` picks.
fn ids_in(folder: &Path, is_wanted: fn(&str) -> bool, ids: &mut BTreeSet<String>) {
    let is_id = |text: &&str| {
        text.trim_end_matches('-').contains('-')
            && text.starts_with(|first: char| first.is_ascii_lowercase())
            && text.chars().all(|each| each.is_ascii_lowercase() || each.is_ascii_digit() || each == '-')
    };
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            ids_in(&path, is_wanted, ids);
        } else {
            for line in String::from_utf8_lossy(&fs::read(path).unwrap()).lines().filter(|line| is_wanted(line)) {
                ids.extend(line.split('"').filter(is_id).map(str::to_owned));
            }
        }
    }
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    assert_eq!(messages(APP, "en")["move-played"], BTreeSet::from(["name".into(), "point".into()]));
    for folder in [APP, SERVER, BROWSER] {
        for tag in ["zh-Hant-HK", "zh-Hans"] {
            assert_eq!(messages(folder, tag), messages(folder, "en"), "{tag} in {folder}");
        }
    }
}

#[test]
fn the_source_uses_exactly_the_messages_that_exist() {
    let mut used = BTreeSet::new();
    for folder in ["src", "../coach/src/lessons"] {
        ids_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), |_| true, &mut used);
    }
    let written: BTreeSet<_> = messages(APP, "en").into_keys().collect();
    let mut names = BTreeSet::new();
    ids_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/api/route"), |_| true, &mut names);
    ids_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), is_about_a_name, &mut names);
    used.retain(|id| written.contains(id) || !names.contains(id));
    assert_eq!(used.symmetric_difference(&written).collect::<Vec<_>>(), [] as [&String; 0]);
}

#[test]
fn the_browser_s_shell_uses_exactly_the_messages_that_it_has() {
    let mut used = BTreeSet::new();
    ids_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/src"), |_| true, &mut used);
    used.retain(|id| id.starts_with("shell-"));
    assert_eq!(used, messages(BROWSER, "en").into_keys().collect());
}

#[test]
fn the_language_follows_the_device_until_one_is_chosen() {
    let mut app = App::new();
    let mut language_for = |locales: &str| {
        let locales = locales.split(',').map(str::to_owned).collect();
        app.act(Action::Configure { device: Device { locales, utc_offset_seconds: 0 } });
        app.frame().language
    };
    for locales in ["zh-HK", "zh-Hant", "zh_TW.UTF-8", "zh-MO", "yue-HK", "zh-Hant-CN", "fr,zh-HK,en"] {
        assert_eq!(language_for(locales), "zh-Hant-HK", "{locales}");
    }
    for locales in ["zh-TW", "yue", "zh_HK.UTF-8", "zh_HK@radical", "ZH-hk", "zh-Hant-TW-u-fw-mon", "C.UTF-8,zh-MO"] {
        assert_eq!(language_for(locales), "zh-Hant-HK", "{locales}");
    }
    for locales in ["en-HK,zh-HK", "de", "", "C"] {
        assert_eq!(language_for(locales), "en", "{locales}");
    }
    for locales in ["zh", "zh_CN.UTF-8", "zh-Hans-HK", "yue-Hans", "zh-SG"] {
        assert_eq!(language_for(locales), "zh-Hans", "{locales}");
    }
    app.press(&["我的", "设置", "繁體中文（香港）"]);
    assert!(app.restarted().command("電腦對戰").is_some());
}
