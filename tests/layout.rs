//! The modules of each package import one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use crate::harness::programs::workspace;

const PACKAGES: [&str; 13] = [
    "core/app",
    "core/drawing",
    "core/records",
    "core/rules",
    "core/coach",
    "core/engine",
    "core/events",
    "core/protocol",
    "core/runtime",
    "server",
    "tools/gomoku",
    "tools/lab",
    "tools/xtask",
];

/// Each module at the top of a package, with the others that it uses.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The names that follow `crate::`, outside comments and unit tests.
fn names_from_the_root(source: &str) -> Vec<String> {
    let lines = source.lines().take_while(|line| !line.ends_with("mod tests {"));
    let code: String = lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.filter_map(|path| words(path).next().map(String::from)).collect()
}

fn imports(src: &Path) -> Imports {
    // What the root passes on, as in `pub use level::Level`, belongs to the module that it comes from.
    let root = fs::read_to_string(src.join("lib.rs")).unwrap_or_default();
    let mut owners = BTreeMap::new();
    for statement in root.split("\npub use ").skip(1) {
        let mut names = words(statement.split(';').next().unwrap());
        let module = names.next().unwrap();
        owners.extend(names.map(|name| (name.to_owned(), module.to_owned())));
    }
    let mut imports = Imports::new();
    for file in WalkDir::new(src).into_iter().map(|entry| entry.unwrap().into_path()) {
        if file.extension().is_some_and(|extension| extension == "rs") && !file.ends_with("tests.rs") {
            let top = file.strip_prefix(src).unwrap().iter().next().unwrap();
            let module = Path::new(top).file_stem().unwrap().to_str().unwrap();
            let used = names_from_the_root(&fs::read_to_string(&file).unwrap());
            let used = used.into_iter().map(|name| owners.get(&name).cloned().unwrap_or(name));
            imports.entry(module.to_owned()).or_default().extend(used.filter(|name| name != module));
        }
    }
    imports
}

/// What is left after taking away, again and again, each module that uses no other or that no other uses.
fn circles(mut imports: Imports) -> Imports {
    loop {
        let before = imports.clone();
        imports.retain(|module, used| {
            used.retain(|other| before.contains_key(other));
            !used.is_empty() && before.values().any(|used| used.contains(module))
        });
        if imports == before {
            return imports;
        }
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let found = PACKAGES.map(|package| (package, imports(&workspace().join(package).join("src"))));
    assert!(found.iter().all(|(_, imports)| imports.values().any(|used| !used.is_empty())));
    let found = found.map(|(package, imports)| (package, circles(imports)));
    assert!(found.iter().all(|(_, circles)| circles.is_empty()), "{found:#?}");
}

#[test]
fn each_folder_of_the_app_uses_only_those_before_it() {
    let order = ["api", "saved", "online", "text", "jobs", "state", "board", "screens", "model"];
    let mut found = imports(&workspace().join("core/app/src"));
    for (place, folder) in order.iter().enumerate() {
        let used = found.remove(*folder).unwrap();
        assert!(used.iter().all(|name| order[..place].contains(&name.as_str())), "{folder} uses {used:?}");
    }
    assert_eq!(found.into_keys().collect::<Vec<_>>(), ["lib"]);
}

/// The names in `screens` that a file there uses, by way of the root or of `super`. `depth` is 1 for a screen's own
/// module, and one more for each module inside that.
fn neighbours_used(source: &str, depth: usize) -> Vec<String> {
    let source = source.replace("crate::", "").replace("screens::", "crate::");
    names_from_the_root(&source.replace(&"super::".repeat(depth), "crate::"))
}

#[test]
fn no_screen_uses_another() {
    let screens = workspace().join("core/app/src/screens");
    let mut used = Imports::new();
    for file in WalkDir::new(&screens).into_iter().map(|entry| entry.unwrap().into_path()).filter(|it| it.is_file()) {
        let module = file.strip_prefix(&screens).unwrap().with_extension("");
        let module: Vec<_> = module.iter().map(|part| part.to_str().unwrap()).filter(|&part| part != "mod").collect();
        if let Some(&screen) = module.first() {
            let names = neighbours_used(&fs::read_to_string(&file).unwrap(), module.len());
            used.entry(screen.to_owned()).or_default().extend(names.into_iter().filter(|name| name != screen));
        }
    }
    assert!(used["history"].contains("parts"));
    for (screen, names) in used {
        assert!(
            names.iter().all(|name| ["Screen", "View", "ScreenMenu", "parts"].contains(&name.as_str())),
            "{screen}: {names:?}"
        );
    }
}

#[test]
fn a_neighbour_is_found_through_the_root_and_through_super() {
    let source =
        "use crate::screens::{View, play::Play};\nuse super::super::home;\nuse super::Intent;\nuse crate::text;";
    assert_eq!(neighbours_used(source, 2), ["View", "play", "home"]);
}

#[test]
fn a_circle_is_found_through_folders_groups_and_the_root() {
    let src = tempfile::tempdir().unwrap();
    fs::create_dir(src.path().join("b")).unwrap();
    for (file, source) in [
        ("lib.rs", "mod a;\npub use c::{Cat, Cow};"),
        ("a.rs", "use crate::b::inner::Bee;"),
        ("b/inner.rs", "use crate::{Cow, leaf};"),
        ("c.rs", "fn moo() { crate::a::ant() }"),
        ("leaf.rs", "/// See [`crate::a`].\nmod tests {\n    use crate::a;\n}"),
    ] {
        fs::write(src.path().join(file), source).unwrap();
    }
    assert_eq!(circles(imports(src.path())).into_keys().collect::<Vec<_>>(), ["a", "b", "c"]);
}
