//! The last look at an APK before anyone is given it.

use std::io::{Cursor, Read};

use anyhow::{Context, Result, ensure};
use zip::read::ZipFile;
use zip::{CompressionMethod, ZipArchive};

use crate::native::{self, Abi};

const JNA: &str = "libjnidispatch.so";
/// Ends the block of v2 and later signatures, which lies just before the archive's central directory.
const SIGNING_BLOCK_MAGIC: &[u8] = b"APK Sig Block 42";

/// Checks that the APK has the core and JNA for exactly our ABIs, that every library loads with 16 KB pages, and that
/// it carries a signature.
pub fn verify(apk: &[u8]) -> Result<()> {
    let mut archive = ZipArchive::new(Cursor::new(apk)).context("it is not a zip archive")?;
    for abi in Abi::ALL {
        for library in [native::CORE, JNA] {
            let name = format!("lib/{}/{library}", abi.name);
            ensure!(archive.index_for_name(&name).is_some(), "it lacks {name}");
        }
    }
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index)?;
        let name = entry.name()?.into_owned();
        if let Some((abi, library)) = name.strip_prefix("lib/").and_then(|path| path.split_once('/'))
            && entry.is_file()
        {
            check_entry(&mut entry, abi, library).context(name)?;
        }
    }
    let before_directory = &apk[..archive.central_directory_start() as usize];
    ensure!(before_directory.ends_with(SIGNING_BLOCK_MAGIC), "it is not signed");
    Ok(())
}

fn check_entry(entry: &mut ZipFile<impl Read>, abi: &str, library: &str) -> Result<()> {
    let abi = Abi::named(abi)?;
    // Android maps libraries straight out of the archive.
    ensure!(entry.compression() == CompressionMethod::Stored, "it is compressed");
    let on_a_page = entry.data_start().is_some_and(|start| start.is_multiple_of(native::PAGE));
    ensure!(on_a_page, "it does not start on a 16 KB boundary in the archive");
    let mut contents = Vec::new();
    entry.read_to_end(&mut contents)?;
    if library == native::CORE {
        native::check_core(&contents, abi)
    } else {
        native::check_library(&contents, abi).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::io::Write;

    use zip::ZipWriter;
    use zip::write::SimpleFileOptions;

    use super::*;
    use crate::native::tests::{core, library};

    struct Apk {
        files: BTreeMap<String, Vec<u8>>,
        options: SimpleFileOptions,
        signed: bool,
    }

    impl Apk {
        fn sound() -> Self {
            let files = Abi::ALL.into_iter().flat_map(|abi| {
                let jna = library(abi, native::PAGE, "libc.so", "JNI_OnLoad");
                [(native::CORE, core(abi)), (JNA, jna)].map(|(name, file)| (format!("lib/{}/{name}", abi.name), file))
            });
            let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
            Self { files: files.collect(), options: stored.with_alignment(native::PAGE as u16), signed: true }
        }

        fn verify(&self) -> Result<()> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for (name, contents) in &self.files {
                zip.start_file(name, self.options)?;
                zip.write_all(contents)?;
            }
            if self.signed {
                zip.start_file("last", self.options)?;
                zip.write_all(SIGNING_BLOCK_MAGIC)?;
            }
            verify(&zip.finish()?.into_inner())
        }
    }

    fn complaint(damage: impl FnOnce(&mut Apk)) -> String {
        let mut apk = Apk::sound();
        damage(&mut apk);
        format!("{:#}", apk.verify().unwrap_err())
    }

    fn complaint_with(name: &str, contents: Vec<u8>) -> String {
        complaint(|apk| drop(apk.files.insert(name.into(), contents)))
    }

    #[test]
    fn a_sound_apk_passes() {
        Apk::sound().verify().unwrap();
    }

    #[test]
    fn every_abi_needs_the_core_and_jna() {
        for name in Apk::sound().files.keys() {
            assert_eq!(complaint(|apk| drop(apk.files.remove(name))), format!("it lacks {name}"));
        }
    }

    #[test]
    fn an_abi_without_a_core_is_refused() {
        let complaint = complaint_with("lib/x86/libjnidispatch.so", Vec::new());
        assert_eq!(complaint, "lib/x86/libjnidispatch.so: the core is not built for x86");
    }

    #[test]
    fn some_other_library_under_the_name_of_the_core_is_refused() {
        let impostor = library(Abi::ARM64, native::PAGE, "libc.so", "main");
        assert!(complaint_with("lib/arm64-v8a/libgomoku_core.so", impostor).contains("it lacks ffi_gomoku_core"));
    }

    #[test]
    fn any_library_with_small_pages_is_refused() {
        let complaint = complaint_with("lib/arm64-v8a/libother.so", library(Abi::ARM64, 4096, "libc.so", "main"));
        assert_eq!(complaint, "lib/arm64-v8a/libother.so: it is aligned to 4096 bytes, not 16 KB");
    }

    #[test]
    fn libraries_must_be_mappable_from_the_archive() {
        assert!(complaint(|apk| apk.options = apk.options.with_alignment(4096)).contains("16 KB boundary"));
        let deflated = complaint(|apk| apk.options = apk.options.compression_method(CompressionMethod::Deflated));
        assert!(deflated.ends_with("it is compressed"));
    }

    #[test]
    fn an_unsigned_apk_is_refused() {
        assert_eq!(complaint(|apk| apk.signed = false), "it is not signed");
    }
}
