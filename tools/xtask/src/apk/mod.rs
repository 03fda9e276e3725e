//! The signed, minified APK.

mod signing;
mod verify;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::gradle::Gradle;
use crate::native::Abi;
use crate::ndk::Ndk;
use crate::process::{Run, command};
use crate::{places, sdk, shrinking};

/// Builds and checks `dist/gomoku.apk`, and with `install` puts it on the connected phone.
pub fn build(install: bool) -> Result<()> {
    // Gradle does this too, but only after minutes of other work.
    Ndk::find(&Abi::ALL)?;
    let gradle = Gradle::find()?;
    let key = signing::environment(&gradle.jdk)?;
    gradle.app()?.arg(":app:assembleRelease").envs(key).run()?;

    let built = places::app_build("outputs/apk/release/app-release.apk");
    let contents = fs::read(&built).with_context(|| format!("Gradle left no {}", built.display()))?;
    if let Err(error) = verify::verify(&contents).and_then(|()| shrinking::check()) {
        fs::remove_file(&built)?;
        return Err(error.context("the APK would not work and has been deleted"));
    }
    let apk = places::workspace().join("dist/gomoku.apk");
    places::copy(&built, &apk)?;
    println!("Built {} ({:.1} MB).", apk.display(), contents.len() as f64 / 1e6);
    if install { put_on_phone(&apk) } else { Ok(()) }
}

fn put_on_phone(apk: &Path) -> Result<()> {
    let adb = sdk::installed()
        .map(|sdk| places::program(&sdk.join("platform-tools"), "adb"))
        .filter(|adb| adb.exists())
        .or_else(|| which::which("adb").ok())
        .context("adb is missing: in Android Studio's SDK Manager tick SDK Tools > Android SDK Platform-Tools")?;
    command(&adb).arg("get-state").read().context(
        "no single phone is ready. Connect one, turn on USB debugging in its developer options and accept its \
         prompt; with several, set ANDROID_SERIAL",
    )?;
    command(&adb).args(["install", "-r"]).arg(apk).run().context(
        "the phone refused the APK. INSTALL_FAILED_UPDATE_INCOMPATIBLE means that the installed copy has another \
         key: `adb uninstall app.gomoku` removes it, and its saved games with it",
    )
}
