//! The key that signs the APK. A phone accepts an upgrade only if it has the same key as the installed copy.

use std::env;
use std::ffi::OsString;
use std::fs::DirBuilder;
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};

use crate::jdk::Jdk;
use crate::places;
use crate::process::{Run, command};

// app/build.gradle.kts reads these.
const KEYSTORE: &str = "GOMOKU_KEYSTORE";
const KEYSTORE_PASSWORD: &str = "GOMOKU_KEYSTORE_PASSWORD";
const KEY_ALIAS: &str = "GOMOKU_KEY_ALIAS";
const KEY_PASSWORD: &str = "GOMOKU_KEY_PASSWORD";

/// The local key's alias and password. As with Android's debug key, file permissions are what protect it.
const LOCAL: &str = "gomoku";

/// The variables to add to Gradle's environment for it to sign with the user's key, or else the local one.
pub fn environment(jdk: &Jdk) -> Result<Vec<(&'static str, OsString)>> {
    if let Some(keystore) = places::from_env(KEYSTORE) {
        ensure!(keystore.is_file(), "{KEYSTORE} names {}, which is not a file", keystore.display());
        for name in [KEYSTORE_PASSWORD, KEY_ALIAS] {
            ensure!(env::var_os(name).is_some_and(|value| !value.is_empty()), "{KEYSTORE} is set but {name} is not");
        }
        return Ok(vec![(KEYSTORE, path::absolute(keystore)?.into())]);
    }
    // Not in the cache, which may be emptied at any time.
    let config = dirs::config_dir().with_context(|| format!("there is nowhere to keep a key: set {KEYSTORE}"))?;
    let directory = config.join("gomoku-signing");
    let keystore = directory.join("local.keystore");
    if !keystore.exists() {
        make_private(&directory).with_context(|| format!("could not create {}", directory.display()))?;
        command(jdk.tool("keytool"))
            .args(["-genkeypair", "-keyalg", "RSA", "-keysize", "4096", "-validity", "10000", "-dname", "CN=Gomoku"])
            .args(["-alias", LOCAL, "-storepass", LOCAL, "-storetype", "PKCS12", "-keystore"])
            .arg(&keystore)
            .read()?;
    }
    println!("Signing with {}. Keep it: upgrades need the same key.", keystore.display());
    let names = [KEYSTORE_PASSWORD, KEY_ALIAS, KEY_PASSWORD].map(|name| (name, LOCAL.into()));
    Ok(names.into_iter().chain([(KEYSTORE, keystore.into())]).collect())
}

fn make_private(directory: &Path) -> std::io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(directory)
}
