//! Files and folders that only their owner can read. The database holds the server's private key and children's names.
//!
//! Windows has no modes. A file there is as private as the folder that it is made in.

use std::fs::{self, DirBuilder, File};
use std::io;
use std::path::Path;

/// Opens a file to read and write, and makes it if it is missing. Windows cannot lock a file that is open only to append.
pub fn open(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.open(path)
}

/// Makes a folder if it is missing.
pub fn make_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    builder.recursive(true);
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.create(path)
}

/// Takes away all access but the owner's, if there is such a file or folder. Some disks have no modes, so a failure is
/// only logged.
pub fn tighten(path: &Path) {
    if let Ok(metadata) = fs::metadata(path)
        && let Err(cause) = keep_to_owner(path, &metadata)
    {
        tracing::warn!(file = %path.display(), %cause, "other users may be able to read this");
    }
}

#[cfg(unix)]
fn keep_to_owner(path: &Path, metadata: &fs::Metadata) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    const OTHERS: u32 = 0o077;
    let mode = metadata.permissions().mode();
    if mode & OTHERS == 0 { Ok(()) } else { fs::set_permissions(path, fs::Permissions::from_mode(mode & !OTHERS)) }
}

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "it matches the function for Unix")]
fn keep_to_owner(_path: &Path, _metadata: &fs::Metadata) -> io::Result<()> {
    Ok(())
}
