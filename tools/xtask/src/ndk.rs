//! Building the core for phones, with the NDK.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::cross::has_target;
use crate::native::{self, Abi};
use crate::process::{Run, cargo};
use crate::{library, places, sdk};

/// The app's `minSdk`.
const API_LEVEL: &str = "26";

/// An NDK, with everything else that building with it takes.
pub struct Ndk(PathBuf);

impl Ndk {
    /// Finds the tools, or lists all that are missing with how to install each.
    pub fn find(abis: &[Abi]) -> Result<Self> {
        let sdk = sdk::installed();
        let named = ["ANDROID_NDK_HOME", "ANDROID_NDK_ROOT"].into_iter().filter_map(places::from_env);
        let ndk = named.chain(sdk.as_ref().map(|sdk| sdk.join("ndk"))).find_map(|directory| newest(&directory));
        let targets: Vec<_> = abis.iter().map(|abi| abi.target).filter(|target| !has_target(target)).collect();

        let mut missing = Vec::new();
        if sdk.is_none() {
            missing.push("the Android SDK: install Android Studio and start it once, or set ANDROID_HOME".to_owned());
        }
        if ndk.is_none() {
            missing.push(
                "the NDK: in Android Studio's SDK Manager tick SDK Tools > NDK (Side by side), or set ANDROID_NDK_HOME"
                    .to_owned(),
            );
        }
        if cargo(&["ndk", "--version"]).read().is_err() {
            missing.push("cargo-ndk: run `cargo install cargo-ndk --locked`".to_owned());
        }
        if !targets.is_empty() {
            missing.push(format!("Rust for Android: run `rustup target add {}`", targets.join(" ")));
        }
        match ndk {
            Some(ndk) if missing.is_empty() => Ok(Self(ndk)),
            _ => bail!("an APK needs the core built for phones. Install what is missing:\n- {}", missing.join("\n- ")),
        }
    }

    /// Fills `out` in the layout of `jniLibs`.
    pub fn build(&self, abis: &[Abi], out: &Path) -> Result<()> {
        cargo(&["ndk", "--platform", API_LEVEL])
            .args(abis.iter().flat_map(|abi| ["--target", abi.name]))
            .arg("--output-dir")
            .arg(out)
            .args(["build", "--package", library::PACKAGE, "--lib", "--profile", library::SHIPPING_PROFILE])
            .env("ANDROID_NDK_HOME", &self.0)
            .run()?;
        for &abi in abis {
            let core = out.join(abi.name).join(native::CORE);
            let contents = fs::read(&core).with_context(|| format!("cargo-ndk left no {}", core.display()))?;
            native::check_core(&contents, abi).with_context(|| format!("{} would not load", core.display()))?;
        }
        Ok(())
    }
}

/// `directory` if it is an NDK, or else the newest NDK in it.
fn newest(directory: &Path) -> Option<PathBuf> {
    let is_ndk = |path: &Path| path.join("toolchains/llvm").is_dir();
    if is_ndk(directory) {
        return Some(directory.to_owned());
    }
    let version = |ndk: &PathBuf| -> Option<Vec<u32>> {
        ndk.file_name()?.to_str()?.split('.').map(|part| part.parse().ok()).collect()
    };
    places::children(directory).into_iter().filter(|path| is_ndk(path)).max_by_key(version)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_complete_ndk_is_chosen() {
        let side_by_side = tempfile::tempdir().unwrap();
        let root = side_by_side.path();
        assert_eq!(newest(root), None);
        for directory in ["28.2.1/toolchains/llvm", "28.10.1/toolchains/llvm", "29.0.1/.installer"] {
            fs::create_dir_all(root.join(directory)).unwrap();
        }
        assert_eq!(newest(root), Some(root.join("28.10.1")));
        assert_eq!(newest(&root.join("28.2.1")), Some(root.join("28.2.1")));
    }
}
