//! Finding an installed Android SDK.

use std::path::PathBuf;

use crate::places;

/// The SDK that Gradle would use, or the one in Android Studio's default place.
pub fn installed() -> Option<PathBuf> {
    let local_properties = places::read(&places::android().join("local.properties")).unwrap_or_default();
    let default = if cfg!(target_os = "macos") {
        dirs::home_dir().map(|home| home.join("Library/Android/sdk"))
    } else if cfg!(windows) {
        dirs::data_local_dir().map(|data| data.join(r"Android\Sdk"))
    } else {
        dirs::home_dir().map(|home| home.join("Android/Sdk"))
    };
    [sdk_dir(&local_properties), places::from_env("ANDROID_HOME"), places::from_env("ANDROID_SDK_ROOT"), default]
        .into_iter()
        .flatten()
        // Gradle downloads missing platforms itself once the licences are accepted. The stand-in has neither of these.
        .find(|sdk| sdk.join("licenses").is_dir() || sdk.join("platform-tools").is_dir())
}

fn sdk_dir(properties: &str) -> Option<PathBuf> {
    let value = properties.lines().find_map(|line| line.strip_prefix("sdk.dir")?.trim_start().strip_prefix('='))?;
    Some(value.trim().replace(r"\:", ":").replace(r"\\", r"\").into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn local_properties_are_read_as_android_studio_writes_them() {
        assert_eq!(sdk_dir("# Location of the SDK.\nsdk.dir=/srv/sdk\n"), Some("/srv/sdk".into()));
        assert_eq!(sdk_dir(r"sdk.dir=C\:\\Android\\Sdk"), Some(r"C:\Android\Sdk".into()));
        assert_eq!(sdk_dir("#sdk.dir=/srv/sdk"), None);
    }
}
