//! Where a practice has got to, kept in a file so that a run of many hours can be stopped and carried on.
//!
//! The file is a line of JSON, and then the trainer's numbers as this computer's 32-bit floats.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gomoku_engine::training::Network;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::train::Trainer;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    /// The SHA-256 of the network that the practice began from. The trainer's numbers are differences from it.
    start: String,
    /// The examples that have been learnt from.
    made: usize,
}

pub struct Checkpoint {
    path: PathBuf,
    start: String,
}

impl Checkpoint {
    pub fn new(path: &Path, start: &Network) -> Self {
        Self { path: path.to_owned(), start: hex::encode(Sha256::digest(start.to_bytes())) }
    }

    /// Puts the trainer where it was at the last save, and gives the examples made by then. With no file, that is none.
    pub fn load(&self, trainer: &mut Trainer) -> Result<usize> {
        let mut load = || {
            let bytes = match fs::read(&self.path) {
                Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(0),
                read => read?,
            };
            let line_end = bytes.iter().position(|&byte| byte == b'\n').context("it is not a checkpoint")?;
            let header: Header = serde_json::from_slice(&bytes[..line_end]).context("it is not a checkpoint")?;
            ensure!(header.version == VERSION, "it has version {}, and this program reads {VERSION}", header.version);
            ensure!(header.start == self.start, "that practice began from another network");
            trainer.restore(&bytes[line_end + 1..])?;
            Ok(header.made)
        };
        load().with_context(|| format!("cannot carry on from {}", self.path.display()))
    }

    /// Replaces the file in one step, so that a kill leaves the last one whole.
    pub fn save(&self, trainer: &mut Trainer, made: usize) -> Result<()> {
        let mut save = || {
            let header = Header { version: VERSION, start: self.start.clone(), made };
            let unfinished = self.path.with_extension("part");
            let mut file = fs::File::create(&unfinished)?;
            writeln!(file, "{}", serde_json::to_string(&header)?)?;
            file.write_all(&trainer.state())?;
            file.sync_all()?;
            anyhow::Ok(fs::rename(&unfinished, &self.path)?)
        };
        save().with_context(|| format!("cannot write {}", self.path.display()))
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::super::play;
    use super::*;
    use crate::mcts::Table;

    fn trainer(network: &Network) -> Trainer {
        Trainer::from_network(network, 1, 1.0)
    }

    #[test]
    fn a_trainer_that_was_saved_and_loaded_takes_the_same_next_step() {
        let dir = tempfile::tempdir().unwrap();
        let network = Network::shipped();
        let checkpoint = Checkpoint::new(&dir.path().join("checkpoint"), &network);
        let samples = play(&mut Table::new(2, Rng::with_seed(1)), &network);
        let batch: Vec<_> = samples.iter().collect();
        let mut unbroken = trainer(&network);
        assert_eq!(checkpoint.load(&mut unbroken).unwrap(), 0);
        unbroken.step(&batch, 0.01);
        checkpoint.save(&mut unbroken, 512).unwrap();

        let mut resumed = trainer(&network);
        assert_eq!(checkpoint.load(&mut resumed).unwrap(), 512);
        unbroken.step(&batch, 0.01);
        resumed.step(&batch, 0.01);
        assert!(resumed.network().to_bytes() == unbroken.network().to_bytes());
        assert!(resumed.network().to_bytes() != network.to_bytes());
    }

    #[test]
    fn a_checkpoint_of_another_network_or_a_cut_one_is_refused() {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join("checkpoint");
        let network = Network::shipped();
        let mut trainer = trainer(&network);
        let checkpoint = Checkpoint::new(&path, &network);
        checkpoint.save(&mut trainer, 1).unwrap();
        let other = Checkpoint::new(&path, &Network::default()).load(&mut trainer);
        assert!(format!("{:#}", other.unwrap_err()).contains("began from another network"));

        let bytes = fs::read(&path).unwrap();
        fs::write(&path, &bytes[..bytes.len() - 4]).unwrap();
        assert!(format!("{:#}", checkpoint.load(&mut trainer).unwrap_err()).contains("cut short"));
    }
}
