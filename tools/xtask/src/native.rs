//! Checking from its ELF headers that Android can load a shared library.

use anyhow::{Context, Result, ensure};
use goblin::elf::Elf;
use goblin::elf::header::{EM_AARCH64, EM_ARM, EM_X86_64, ET_DYN};
use goblin::elf::program_header::PT_LOAD;

/// The largest memory page of any Android phone.
pub const PAGE: u64 = 16 * 1024;
/// The core's file name on Android.
pub const CORE: &str = "libgomoku_core.so";
/// The first function that the bindings call.
const ENTRY_POINT: &str = "ffi_gomoku_core_uniffi_contract_version";

/// A kind of processor that the app is built for.
#[derive(Clone, Copy, Debug)]
pub struct Abi {
    /// Android's name for it.
    pub name: &'static str,
    /// Rust's name for it.
    pub target: &'static str,
    machine: u16,
}

impl Abi {
    /// Nearly every phone.
    pub const ARM64: Self = Self { name: "arm64-v8a", target: "aarch64-linux-android", machine: EM_AARCH64 };
    /// Those in a release APK.
    pub const ALL: [Self; 3] = [
        Self::ARM64,
        Self { name: "armeabi-v7a", target: "armv7-linux-androideabi", machine: EM_ARM },
        Self { name: "x86_64", target: "x86_64-linux-android", machine: EM_X86_64 },
    ];

    /// The ABI that Android calls `name`.
    pub fn named(name: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|abi| abi.name == name).with_context(|| format!("the core is not built for {name}"))
    }
}

/// Checks that `library` is a shared library for `abi` that loads with 16 KB pages.
pub fn check_library(library: &[u8], abi: Abi) -> Result<Elf<'_>> {
    let elf = Elf::parse(library).context("it is not an ELF file")?;
    ensure!(elf.header.e_type == ET_DYN, "it is not a shared library");
    ensure!(elf.header.e_machine == abi.machine, "it is not built for {}", abi.name);
    let segments = elf.program_headers.iter().filter(|header| header.p_type == PT_LOAD);
    let alignment = segments.map(|header| header.p_align).min().context("it has nothing to load")?;
    ensure!(alignment >= PAGE, "it is aligned to {alignment} bytes, not 16 KB");
    Ok(elf)
}

/// Checks also that `library` is the core, linked against Android's C library.
pub fn check_core(library: &[u8], abi: Abi) -> Result<()> {
    let elf = check_library(library, abi)?;
    ensure!(elf.libraries.contains(&"libc.so"), "it was not linked with the NDK");
    ensure!(elf.dynstrtab.to_vec()?.contains(&ENTRY_POINT), "it lacks {ENTRY_POINT}");
    Ok(())
}

#[cfg(test)]
pub mod tests {
    use goblin::elf::dynamic::{DT_NEEDED, DT_NULL, DT_STRSZ, DT_STRTAB};
    use goblin::elf::program_header::PT_DYNAMIC;

    use super::*;

    /// The headers of a 64-bit shared library that needs one other and names one symbol.
    pub fn library(abi: Abi, alignment: u64, needs: &str, symbol: &str) -> Vec<u8> {
        let strings = format!("\0{needs}\0{symbol}\0");
        let (dynamic_at, strings_at, strings_size) = (176, 240, strings.len() as u64);
        let size = strings_at + strings_size;
        let mut file = b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0".to_vec();
        file.extend([ET_DYN, abi.machine, 1, 0].map(u16::to_le_bytes).concat());
        file.extend([0, 64, 0].map(u64::to_le_bytes).concat());
        file.extend([0, 0, 64, 56, 2, 64, 0, 0].map(u16::to_le_bytes).concat());
        file.extend([PT_LOAD.into(), 0, 0, 0, size, size, alignment].map(u64::to_le_bytes).concat());
        file.extend([PT_DYNAMIC.into(), dynamic_at, dynamic_at, dynamic_at, 64, 64, 8].map(u64::to_le_bytes).concat());
        let dynamic = [DT_NEEDED, 1, DT_STRTAB, strings_at, DT_STRSZ, strings_size, DT_NULL, 0];
        file.extend(dynamic.map(u64::to_le_bytes).concat());
        file.extend(strings.bytes());
        file
    }

    /// Headers that pass for the core's.
    pub fn core(abi: Abi) -> Vec<u8> {
        library(abi, PAGE, "libc.so", ENTRY_POINT)
    }

    #[test]
    fn a_core_passes_only_for_its_own_processor() {
        check_core(&core(Abi::ARM64), Abi::ARM64).unwrap();
        let error = check_core(&core(Abi::ARM64), Abi::named("x86_64").unwrap()).unwrap_err();
        assert_eq!(error.to_string(), "it is not built for x86_64");
    }

    #[test]
    fn each_reason_that_a_core_would_not_load_is_named() {
        for (file, reason) in [
            (Vec::new(), "not an ELF file"),
            (library(Abi::ARM64, 4096, "libc.so", ENTRY_POINT), "aligned to 4096 bytes"),
            (library(Abi::ARM64, PAGE, "libc.so.6", ENTRY_POINT), "not linked with the NDK"),
            (library(Abi::ARM64, PAGE, "libc.so", "main"), "lacks ffi_gomoku_core"),
        ] {
            let error = check_core(&file, Abi::ARM64).unwrap_err().to_string();
            assert!(error.contains(reason), "{error}");
        }
    }
}
