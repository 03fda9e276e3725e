//! Checking from its ELF headers that Android can load a shared library.

use anyhow::{Context, Result, ensure};
use goblin::elf::Elf;
use goblin::elf::header::ET_DYN;
use goblin::elf::program_header::PT_LOAD;
use goblin::elf::sym::STB_WEAK;

use super::Abi;

/// The largest memory page of any Android phone.
pub const PAGE: u64 = 16 * 1024;
/// The core's file name on Android.
pub const CORE: &str = "libgomoku_core.so";
/// The first function that the bindings call.
const ENTRY_POINT: &str = "ffi_gomoku_core_uniffi_contract_version";
/// The libraries of Android's that the core may need.
const SYSTEM_LIBRARIES: [&str; 4] = ["libc.so", "libm.so", "libdl.so", "liblog.so"];
/// The most bytes that a core may have.
const SIZE_LIMIT: usize = 12_000_000;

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

/// Checks also that `library` is the core, within its size limit, and that Android has all that it needs.
pub fn check_core(library: &[u8], abi: Abi) -> Result<()> {
    let elf = check_library(library, abi)?;
    ensure!(library.len() < SIZE_LIMIT, "it has {} bytes, and must stay under {SIZE_LIMIT}", library.len());
    ensure!(elf.libraries.contains(&"libc.so"), "it is not linked against Android's C library");
    for needed in &elf.libraries {
        ensure!(SYSTEM_LIBRARIES.contains(needed), "it needs {needed}, which is not part of Android");
    }
    let mut has_entry_point = false;
    for (index, symbol) in elf.dynsyms.iter().enumerate().skip(1) {
        let name = elf.dynstrtab.get_at(symbol.st_name).context("a symbol has no name")?;
        if symbol.st_shndx != 0 {
            has_entry_point |= name == ENTRY_POINT;
        } else if symbol.st_bind() != STB_WEAK {
            // The linker gives a symbol the version of the library in which it found it. A weak one may be missing.
            let version = elf.versym.as_ref().and_then(|versions| versions.get_at(index));
            let was_found = version.is_some_and(|version| !version.is_local() && !version.is_global());
            ensure!(was_found, "it leaves {name} unresolved");
            ensure!(!name.starts_with("_Unwind_"), "it lacks an unwinder of its own, and Android 8 has none to lend");
        }
    }
    ensure!(has_entry_point, "it lacks {ENTRY_POINT}");
    Ok(())
}

#[cfg(test)]
pub mod tests {
    use goblin::elf::dynamic::{DT_HASH, DT_NEEDED, DT_NULL, DT_STRSZ, DT_STRTAB, DT_SYMENT, DT_SYMTAB};
    use goblin::elf::program_header::PT_DYNAMIC;
    use goblin::elf::sym::STB_GLOBAL;

    use super::*;

    /// The headers of a small 64-bit shared library.
    #[derive(Clone, Copy)]
    pub struct Library {
        pub abi: Abi,
        pub alignment: u64,
        pub needs: [&'static str; 2],
        pub defines: &'static str,
        /// Whether the one symbol that it leaves undefined, `memcpy`, is weak.
        pub can_do_without: bool,
    }

    impl Library {
        /// One that passes for the core.
        pub fn core(abi: Abi) -> Self {
            Self { abi, alignment: PAGE, needs: ["libc.so", "libm.so"], defines: ENTRY_POINT, can_do_without: true }
        }

        pub fn bytes(self) -> Vec<u8> {
            let strings = format!("\0{}\0{}\0{}\0memcpy\0", self.needs[0], self.needs[1], self.defines);
            let at = |name: &str| strings.find(&format!("\0{name}\0")).unwrap() as u64 + 1;
            let (dynamic_at, hash_at, symbols_at, strings_at) = (176, 304, 312, 384);
            let size = strings_at + strings.len() as u64;
            let words = |words: &[u64]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
            let symbol = |name, binding: u8, section: u64| [at(name) | u64::from(binding) << 36 | section << 48, 0, 0];

            let mut file = b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0".to_vec();
            file.extend([ET_DYN, self.abi.machine, 1, 0].map(u16::to_le_bytes).concat());
            file.extend(words(&[0, 64, 0]));
            file.extend([0, 0, 64, 56, 2, 64, 0, 0].map(u16::to_le_bytes).concat());
            file.extend(words(&[PT_LOAD.into(), 0, 0, 0, size, size, self.alignment]));
            file.extend(words(&[PT_DYNAMIC.into(), dynamic_at, dynamic_at, dynamic_at, 128, 128, 8]));
            file.extend(words(&[DT_NEEDED, at(self.needs[0]), DT_NEEDED, at(self.needs[1]), DT_HASH, hash_at]));
            file.extend(words(&[DT_SYMTAB, symbols_at, DT_SYMENT, 24, DT_STRTAB, strings_at]));
            file.extend(words(&[DT_STRSZ, strings.len() as u64, DT_NULL, 0]));
            file.extend([0, 3].map(u32::to_le_bytes).concat());
            file.extend(words(&[0; 3]));
            file.extend(words(&symbol(self.defines, STB_GLOBAL, 1)));
            file.extend(words(&symbol("memcpy", if self.can_do_without { STB_WEAK } else { STB_GLOBAL }, 0)));
            file.extend(strings.bytes());
            file
        }
    }

    #[test]
    fn a_core_passes_only_for_its_own_processor() {
        let core = Library::core(Abi::ARM64).bytes();
        check_core(&core, Abi::ARM64).unwrap();
        assert_eq!(check_core(&core, Abi::X86_64).unwrap_err().to_string(), "it is not built for x86_64");
    }

    #[test]
    fn each_reason_that_a_core_is_unfit_is_named() {
        let core = Library::core(Abi::ARM64);
        for (file, reason) in [
            (Vec::new(), "not an ELF file"),
            (Library { alignment: 4096, ..core }.bytes(), "aligned to 4096 bytes"),
            (Library { needs: ["libc.so.6", "libm.so"], ..core }.bytes(), "not linked against Android's C library"),
            (Library { needs: ["libc.so", "libgcc_s.so.1"], ..core }.bytes(), "needs libgcc_s.so.1"),
            (Library { can_do_without: false, ..core }.bytes(), "leaves memcpy unresolved"),
            (Library { defines: "main", ..core }.bytes(), "lacks ffi_gomoku_core"),
            ([core.bytes(), vec![0; SIZE_LIMIT]].concat(), "must stay under 12000000"),
        ] {
            let error = check_core(&file, Abi::ARM64).unwrap_err().to_string();
            assert!(error.contains(reason), "{error}");
        }
    }
}
