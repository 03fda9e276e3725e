//! Finding a Java Development Kit that both Gradle and Robolectric accept.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::{cache, places};

/// Robolectric needs 21 for recent Androids; Gradle 9.3 runs on nothing after 25.
const VERSIONS: RangeInclusive<u32> = 21..=25;

/// The home directory of a suitable JDK.
pub struct Jdk(PathBuf);

impl Jdk {
    /// An installed JDK, or else one from conda-forge.
    pub fn find() -> Result<Self> {
        if let Some(home) = candidates().find(|home| suits(home)) {
            return Ok(Self(home));
        }
        let advice = format!(
            "no JDK from {} to {} was found. Install one (Android Studio includes one) and set JAVA_HOME to it",
            VERSIONS.start(),
            VERSIONS.end()
        );
        let prefix = cache::conda("openjdk-25", &["openjdk=25"]).context(advice.clone())?;
        let homes = ["lib/jvm", "Library/lib/jvm"].map(|home| prefix.join(home));
        homes.into_iter().find(|home| suits(home)).map(Self).context(advice)
    }

    /// What `JAVA_HOME` should be.
    pub fn home(&self) -> &Path {
        &self.0
    }

    /// One of the JDK's programs, such as `java` or `keytool`.
    pub fn tool(&self, name: &str) -> PathBuf {
        places::program(&self.0.join("bin"), name)
    }
}

fn candidates() -> impl Iterator<Item = PathBuf> {
    let home = dirs::home_dir().unwrap_or_default();
    let on_path = which::which("javac").ok().and_then(|javac| javac.canonicalize().ok());
    let collections = [
        "/usr/lib/jvm".into(),
        "/Library/Java/JavaVirtualMachines".into(),
        home.join(".jdks"),
        home.join(".sdkman/candidates/java"),
    ];
    let android_studio = [
        "/Applications/Android Studio.app/Contents/jbr".into(),
        "/opt/android-studio/jbr".into(),
        home.join("android-studio/jbr"),
        r"C:\Program Files\Android\Android Studio\jbr".into(),
    ];
    places::from_env("JAVA_HOME")
        .into_iter()
        .chain(on_path.and_then(|javac| javac.ancestors().nth(2).map(Path::to_owned)))
        .chain(collections.into_iter().flat_map(|collection: PathBuf| places::children(&collection)))
        .chain(android_studio)
        .flat_map(|home| [home.join("Contents/Home"), home])
}

fn suits(home: &Path) -> bool {
    let version = places::read(&home.join("release")).ok().and_then(|release| major_version(&release));
    version.is_some_and(|version| VERSIONS.contains(&version)) && places::program(&home.join("bin"), "javac").exists()
}

fn major_version(release: &str) -> Option<u32> {
    let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
    version.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn home(version: &str, program: &str) -> tempfile::TempDir {
        let home = tempfile::tempdir().unwrap();
        let release = format!("JAVA_VERSION_DATE=\"2025-10-21\"\nJAVA_VERSION=\"{version}\"\n");
        fs::write(home.path().join("release"), release).unwrap();
        fs::create_dir(home.path().join("bin")).unwrap();
        fs::write(places::program(&home.path().join("bin"), program), "").unwrap();
        home
    }

    #[test]
    fn only_versions_that_gradle_and_robolectric_share_suit() {
        for (version, expected) in
            [("1.8.0_392", false), ("17.0.15", false), ("21", true), ("25.0.1", true), ("26-ea", false)]
        {
            assert_eq!(suits(home(version, "javac").path()), expected, "{version}");
        }
    }

    #[test]
    fn a_runtime_without_a_compiler_does_not_suit() {
        assert!(!suits(home("21.0.4", "java").path()));
    }
}
