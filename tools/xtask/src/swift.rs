//! A Swift 6 toolchain: the one on the PATH, or else Debian 13's, unpacked into the cache.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::process::{Run, command};
use crate::{cache, places};

const SUITE: &str = "trixie";
const PACKAGES: [&str; 7] = ["swiftlang", "swiftlang-dev", "libc6-dev", "libstdc++-14-dev", "coreutils", "dash", "git"];
const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";

/// A command for one of the toolchain's programs, in the workspace. It can see `shared` too.
pub fn tool(name: &str, shared: &[&Path]) -> Result<Command> {
    if which::which("swift").is_ok() {
        return Ok(command(name));
    }
    let root = cache::entry(&format!("swift-{SUITE}"), unpack)
        .context("Swift 6 is missing: install it from swift.org, or run this on Debian")?
        .join("root");
    let bubblewrap = which::which("bwrap")
        .or_else(|_| anyhow::Ok(cache::conda("bubblewrap", &["bubblewrap"])?.join("bin/bwrap")))
        .context("Debian's Swift needs bubblewrap: install it, or install micromamba")?;
    // It needs its own C library, so it runs with its own root directory. That takes no privilege.
    let mut tool = command(bubblewrap);
    tool.arg("--bind").arg(root).args([
        "/",
        "--dev",
        "/dev",
        "--proc",
        "/proc",
        "--tmpfs",
        "/tmp",
        "--die-with-parent",
    ]);
    let workspace = places::workspace();
    for directory in [workspace.as_path()].iter().chain(shared) {
        tool.arg("--bind").args([directory, directory]);
    }
    tool.args([
        "--setenv",
        "PATH",
        "/usr/libexec/swift/bin:/usr/bin",
        "--setenv",
        "HOME",
        "/home",
        "--unsetenv",
        "TMPDIR",
        "--chdir",
    ]);
    tool.arg(workspace).arg(name);
    Ok(tool)
}

/// apt resolves, downloads and verifies the packages with a state of its own, and nothing is installed.
fn unpack(directory: &Path) -> Result<()> {
    ensure!(Path::new(KEYRING).exists(), "this is not Debian");
    let (apt, root) = (directory.join("apt"), directory.join("root"));
    for part in ["lists/partial", "archives/partial", "empty"] {
        fs::create_dir_all(apt.join(part))?;
    }
    fs::write(apt.join("status"), "")?;
    fs::write(apt.join("sources.list"), format!("deb [signed-by={KEYRING}] {} {SUITE} main\n", mirror()?))?;
    let settings = [
        ("Dir::State", ""),
        ("Dir::State::status", "status"),
        ("Dir::Cache", ""),
        ("Dir::Etc::sourcelist", "sources.list"),
        ("Dir::Etc::sourceparts", "empty"),
        ("Dir::Etc::preferencesparts", "empty"),
    ];
    let apt_get = || {
        let mut apt_get = command("apt-get");
        for (name, file) in settings {
            let mut setting = OsString::from(format!("--option={name}="));
            setting.push(apt.join(file));
            apt_get.arg(setting);
        }
        apt_get.args(["--quiet", "--yes", "--option=Debug::NoLocking=1"]);
        apt_get
    };
    apt_get().arg("update").read()?;
    apt_get().args(["install", "--download-only", "--no-install-recommends"]).args(PACKAGES).read()?;

    fs::create_dir_all(root.join("home"))?;
    let is_package = |file: &PathBuf| file.extension().is_some_and(|extension| extension == "deb");
    for package in places::children(&apt.join("archives")).into_iter().filter(is_package) {
        command("dpkg-deb").arg("--extract").args([&package, &root]).run()?;
    }
    // The packages expect these to lead into /usr.
    for name in ["bin", "lib", "lib64"] {
        command("ln").args(["-s", &format!("usr/{name}")]).arg(root.join(name)).run()?;
    }
    Ok(fs::remove_dir_all(apt)?)
}

/// The archive that this computer's apt uses.
fn mirror() -> Result<String> {
    let sources = command("apt-get").args(["indextargets", "--no-release-info", "--format", "$(REPO_URI)"]).read()?;
    let archive = sources.lines().find(|address| address.trim_end_matches('/').ends_with("/debian"));
    Ok(archive.context("apt has no Debian archive among its sources")?.to_owned())
}
