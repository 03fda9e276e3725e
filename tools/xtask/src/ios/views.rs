//! Compiles the Swift that the tests cannot run: the views, the app and the share extension.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{OLDEST, kit, stand_ins};
use crate::process::{Run, command};
use crate::{places, swift};

/// A Swift module, and its folder in `ios`.
#[derive(Clone, Copy)]
struct Module {
    name: &'static str,
    folder: &'static str,
}

const BINDINGS: Module = Module { name: "GomokuCore", folder: "Kit/Sources/GomokuCore" };
const INBOX: Module = Module { name: "GomokuInbox", folder: "Kit/Sources/GomokuInbox" };
const MODEL: Module = Module { name: "GomokuModel", folder: "Kit/Sources/GomokuModel" };
const VIEWS: Module = Module { name: "GomokuViews", folder: "Kit/Sources/GomokuViews" };
const APP: Module = Module { name: "Gomoku", folder: "App" };
const SHARE: Module = Module { name: "GomokuShare", folder: "Share" };

/// An edit to one file that the compiler has to refuse.
struct Mistake {
    kind: &'static str,
    module: Module,
    file: &'static str,
    right: &'static str,
    wrong: &'static str,
    /// Part of the error that has to name that file.
    error: &'static str,
}

const MISTAKES: [Mistake; 7] = [
    Mistake {
        kind: "a misspelt modifier",
        module: VIEWS,
        file: "PageView.swift",
        right: ".navigationTitle(",
        wrong: ".navigationTitel(",
        error: "has no member 'navigationTitel'",
    },
    Mistake {
        kind: "a wrong label",
        module: VIEWS,
        file: "Figures.swift",
        right: "accessibilityElement(children:",
        wrong: "accessibilityElement(child:",
        error: "'child",
    },
    Mistake {
        kind: "a missing case",
        module: VIEWS,
        file: "Sections.swift",
        right: "case .link(let card): CardLink(card: card)",
        wrong: "",
        error: "switch must be exhaustive",
    },
    Mistake {
        kind: "a call from outside the main actor",
        module: VIEWS,
        file: "BoardView.swift",
        right: "private func touch(",
        wrong: "nonisolated private func touch(",
        error: "main actor-isolated",
    },
    Mistake {
        kind: "a data race",
        module: SHARE,
        file: "ShareViewController.swift",
        right: "private func load(",
        wrong: "nonisolated private func load(",
        error: "risks causing data races",
    },
    Mistake {
        kind: "a warning",
        module: APP,
        file: "GomokuApp.swift",
        right: "TurnAlerts.listenForTaps()",
        wrong: "let unused = 0",
        error: "was never used",
    },
    Mistake {
        kind: "a slip in the lines for Apple's systems",
        module: MODEL,
        file: "Intake.swift",
        right: "readingItemAt:",
        wrong: "readingItem:",
        error: "'readingItem:",
    },
];

/// Uses Apple's SDK on a Mac that has it, and the stand-ins anywhere else. It works in `directory`.
pub fn check(directory: &Path) -> Result<()> {
    fs::create_dir_all(directory)?;
    if !cfg!(target_os = "macos") {
        let compiler = Compiler { directory, frameworks: stand_ins::assemble(&directory.join("stand-ins"))? };
        compiler.compile_all()?;
        MISTAKES.iter().try_for_each(|mistake| compiler.expect_refusal(mistake))?;
        println!("The iOS views compile against the stand-ins, and {} mistakes were each refused.", MISTAKES.len());
    } else if let Ok(sdk) = command("xcrun").args(["--sdk", "iphoneos", "--show-sdk-path"]).read() {
        let frameworks = ["-sdk", &sdk, "-target", &format!("arm64-apple-ios{OLDEST}")].map(OsString::from).into();
        Compiler { directory, frameworks }.compile_all()?;
        println!("The iOS views compile against Apple's SDK.");
    } else {
        println!("The iOS views were not checked: on a Mac, that needs Xcode.");
    }
    Ok(())
}

impl Module {
    fn sources(self) -> Vec<PathBuf> {
        let mut files = places::children(&places::workspace().join("ios").join(self.folder));
        files.retain(|file| file.extension().is_some_and(|extension| extension == "swift"));
        files
    }
}

struct Compiler<'a> {
    directory: &'a Path,
    /// The arguments that let swiftc find Apple's frameworks, or their stand-ins.
    frameworks: Vec<OsString>,
}

impl Compiler<'_> {
    fn modules(&self) -> PathBuf {
        self.directory.join("modules")
    }

    fn swiftc(&self, module: Module) -> Result<Command> {
        let mut swiftc = swift::tool("swiftc", &[self.directory])?;
        swiftc.args(["-swift-version", "6", "-parse-as-library", "-wmo", "-module-name", module.name]);
        swiftc.arg("-module-cache-path").arg(self.directory.join("cache"));
        swiftc.arg("-I").arg(self.modules()).arg("-I").arg(kit("Sources/GomokuFFI")).args(&self.frameworks);
        Ok(swiftc)
    }

    /// It goes as far as SIL, because `-typecheck` stops before the search for data races.
    fn strict(&self, module: Module, sources: &[PathBuf]) -> Result<Command> {
        let mut swiftc = self.swiftc(module)?;
        swiftc.args(["-warnings-as-errors", "-emit-sil", "-o"]).arg(self.directory.join("unused.sil")).args(sources);
        if module.name == SHARE.name {
            swiftc.arg("-application-extension");
        }
        Ok(swiftc)
    }

    fn compile_all(&self) -> Result<()> {
        places::empty(&self.modules())?;
        let product = |module: Module| self.modules().join(format!("{}.swiftmodule", module.name));
        // The bindings are generated and the tests build them, so their declarations are enough.
        let mut bindings = self.swiftc(BINDINGS)?;
        bindings.args(["-Xfrontend", "-experimental-skip-non-inlinable-function-bodies", "-emit-module", "-o"]);
        bindings.arg(product(BINDINGS)).args(BINDINGS.sources()).run()?;
        [INBOX, MODEL, VIEWS, APP, SHARE].into_iter().try_for_each(|module| {
            let mut swiftc = self.strict(module, &module.sources())?;
            let status = swiftc.arg("-emit-module-path").arg(product(module)).status()?;
            ensure!(
                status.success(),
                "ios/{} does not compile: see \"Checking the views\" in docs/ios.md",
                module.folder
            );
            Ok(())
        })
    }

    /// Makes the mistake in a copy of its file, so that stand-ins or arguments that let anything through are noticed.
    fn expect_refusal(&self, mistake: &Mistake) -> Result<()> {
        let Mistake { kind, module, file, right, wrong, error } = *mistake;
        let mut sources = module.sources();
        let source = sources.iter_mut().find(|it| it.ends_with(file)).with_context(|| format!("{file} has gone"))?;
        let text = places::read(source)?;
        ensure!(text.contains(right), "{file} no longer has `{right}`: choose another place for {kind} in {}", file!());
        *source = self.directory.join(file);
        fs::write(source, text.replacen(right, wrong, 1))?;

        let output = self.strict(module, &sources)?.output()?;
        let said = String::from_utf8_lossy(&output.stderr);
        let is_expected = |line: &str| line.contains(file) && line.contains("error: ") && line.contains(error);
        ensure!(
            !output.status.success() && said.lines().any(is_expected),
            "{kind} in {file} should fail with \"{error}\", but the compiler said:\n{said}"
        );
        Ok(())
    }
}
