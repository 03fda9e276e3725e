//! The server's container image, made without a container engine or any privilege. It is an OCI image layout in a tar
//! file, with the one more file that older Docker engines look for. The same programs give the same bytes.

use std::env::consts::ARCH;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tar::{Builder, EntryType, Header};

use crate::places;

/// The server, and the program that plays its bots.
const PROGRAMS: [&str; 2] = ["gomoku-server", "gomoku"];
const ROOT: u64 = 0;
/// The id that images without a list of users commonly give their one user.
const USER: u64 = 65532;

/// `programs` is the directory of the static programs.
pub fn write(programs: &Path, out: &Path) -> Result<()> {
    let files = files(programs)?;
    let mut compressor = GzEncoder::new(Vec::new(), Compression::default());
    compressor.write_all(&files)?;
    let layer = compressor.finish()?;
    let config = configuration(&files).to_string().into_bytes();
    let manifest = json!({
        "schemaVersion": 2,
        "mediaType": "application/vnd.oci.image.manifest.v1+json",
        "config": descriptor("config.v1+json", &config),
        "layers": [descriptor("layer.v1.tar+gzip", &layer)],
    });
    let manifest = manifest.to_string().into_bytes();
    let tag = concat!("gomoku-server:", env!("CARGO_PKG_VERSION"));
    let full_name = format!("docker.io/library/{tag}");
    let mut listed = descriptor("manifest.v1+json", &manifest);
    listed["annotations"] =
        json!({"org.opencontainers.image.ref.name": full_name, "io.containerd.image.name": full_name});

    let mut image = Archive::default();
    image.directory("blobs", 0o755, ROOT)?;
    image.directory("blobs/sha256", 0o755, ROOT)?;
    for blob in [&layer, &config, &manifest] {
        image.file(&blob_path(blob), 0o644, blob)?;
    }
    for (name, contents) in [
        ("oci-layout", json!({"imageLayoutVersion": "1.0.0"})),
        ("index.json", json!({"schemaVersion": 2, "manifests": [listed]})),
        ("manifest.json", json!([{"Config": blob_path(&config), "RepoTags": [tag], "Layers": [blob_path(&layer)]}])),
    ] {
        image.file(name, 0o644, contents.to_string().as_bytes())?;
    }
    fs::write(out, image.finish()?).with_context(|| format!("could not write {}", out.display()))
}

/// The container's whole file system, as a tar file.
fn files(programs: &Path) -> Result<Vec<u8>> {
    let mut layer = Archive::default();
    layer.directory("bin", 0o755, ROOT)?;
    for name in PROGRAMS {
        layer.file(&format!("bin/{name}"), 0o755, &fs::read(programs.join(name))?)?;
    }
    for name in places::LICENCES {
        layer.file(name, 0o644, &fs::read(places::workspace().join(name))?)?;
    }
    layer.directory("data", 0o700, USER)?;
    layer.directory("tmp", 0o1777, ROOT)?;
    layer.finish()
}

fn configuration(files: &[u8]) -> Value {
    let architecture = match ARCH {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        other => other,
    };
    json!({
        "os": "linux",
        "architecture": architecture,
        "rootfs": {"type": "layers", "diff_ids": [digest(files)]},
        "config": {
            "User": format!("{USER}:{USER}"),
            "WorkingDir": "/data",
            "Volumes": {"/data": {}},
            // Not every engine lets a user who is not root take ports 443 and 80, so those are mapped to these.
            "Env": ["PATH=/bin", "GOMOKU_LISTEN=[::]:7878", "GOMOKU_HTTP_PORT=7880"],
            "ExposedPorts": {"7878/tcp": {}, "7880/tcp": {}},
            "Entrypoint": ["/bin/gomoku-server"],
        },
    })
}

fn digest(blob: &[u8]) -> String {
    format!("sha256:{}", hex::encode(Sha256::digest(blob)))
}

fn blob_path(blob: &[u8]) -> String {
    format!("blobs/{}", digest(blob).replace(':', "/"))
}

fn descriptor(kind: &str, blob: &[u8]) -> Value {
    json!({"mediaType": format!("application/vnd.oci.image.{kind}"), "digest": digest(blob), "size": blob.len()})
}

/// A tar file in memory, whose owners and times owe nothing to this computer.
struct Archive(Builder<Vec<u8>>);

impl Default for Archive {
    fn default() -> Self {
        Self(Builder::new(Vec::new()))
    }
}

impl Archive {
    fn directory(&mut self, path: &str, mode: u32, owner: u64) -> Result<()> {
        self.add(EntryType::Directory, path, mode, owner, &[])
    }

    fn file(&mut self, path: &str, mode: u32, contents: &[u8]) -> Result<()> {
        self.add(EntryType::Regular, path, mode, ROOT, contents)
    }

    fn add(&mut self, kind: EntryType, path: &str, mode: u32, owner: u64, contents: &[u8]) -> Result<()> {
        let mut header = Header::new_ustar();
        header.set_entry_type(kind);
        header.set_mode(mode);
        header.set_uid(owner);
        header.set_gid(owner);
        header.set_size(contents.len() as u64);
        Ok(self.0.append_data(&mut header, path, contents)?)
    }

    fn finish(self) -> Result<Vec<u8>> {
        Ok(self.0.into_inner()?)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::io::Read;

    use super::*;

    /// Each entry's owner and contents, by its path.
    fn unpack(bytes: &[u8]) -> BTreeMap<String, (u64, Vec<u8>)> {
        let mut entries = BTreeMap::new();
        for entry in tar::Archive::new(bytes).entries().unwrap() {
            let mut entry = entry.unwrap();
            let mut contents = Vec::new();
            entry.read_to_end(&mut contents).unwrap();
            entries.insert(entry.path().unwrap().display().to_string(), (entry.header().uid().unwrap(), contents));
        }
        entries
    }

    #[test]
    fn the_index_leads_to_a_server_that_runs_as_the_owner_of_its_folder_and_not_as_root() {
        let directory = tempfile::tempdir().unwrap();
        for name in PROGRAMS {
            fs::write(directory.path().join(name), name).unwrap();
        }
        write(directory.path(), &directory.path().join("image")).unwrap();
        let image = unpack(&fs::read(directory.path().join("image")).unwrap());
        let blob = |descriptor: &Value| {
            &image[&format!("blobs/{}", descriptor["digest"].as_str().unwrap().replace(':', "/"))].1
        };
        let parse = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).unwrap();
        let manifest = parse(blob(&parse(&image["index.json"].1)["manifests"][0]));
        let config = parse(blob(&manifest["config"]));
        let mut layer = Vec::new();
        flate2::read::GzDecoder::new(&blob(&manifest["layers"][0])[..]).read_to_end(&mut layer).unwrap();
        assert_eq!(config["rootfs"]["diff_ids"][0], digest(&layer));

        let files = unpack(&layer);
        let file = |path: &Value| &files[path.as_str().unwrap().trim_start_matches('/')];
        assert_eq!(file(&config["config"]["Entrypoint"][0]), &(ROOT, b"gomoku-server".to_vec()));
        assert_eq!(files["bin/gomoku"].1, b"gomoku");
        let owner = file(&config["config"]["WorkingDir"]).0;
        assert_ne!(owner, ROOT);
        assert_eq!(config["config"]["User"], format!("{owner}:{owner}"));
    }
}
