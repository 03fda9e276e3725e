//! The teacher's process, which is Python. Any thread may ask it something, and it answers in the order of asking.
//!
//! A request is its kind, a count and a rate, then as many [`Planes`] and, for examples, as many [`Verdict`]s. An answer is
//! floats. All are four bytes wide, in this machine's order.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Sender};
use std::{fs, thread};

use anyhow::{Context, Result};
use bytemuck::{cast_slice, cast_slice_mut};
use gomoku_engine::training::{Planes, Sandbox};

use crate::mcts::{Example, Verdict};

const SOURCES: [(&str, &str); 2] =
    [("network.py", include_str!("../../teacher/network.py")), ("serve.py", include_str!("../../teacher/serve.py"))];
const GONE: &str = "the teacher has stopped; it needs PyTorch 2.9 or later, and NumPy";

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A Python that has torch and numpy
    #[arg(long, default_value = "python3")]
    python: PathBuf,
    /// The teacher's residual blocks
    #[arg(long, default_value_t = 6)]
    blocks: u32,
    /// The teacher's channels
    #[arg(long, default_value_t = 128)]
    width: u32,
    /// The examples in one of the teacher's steps
    #[arg(long, default_value_t = 2048, value_parser = clap::value_parser!(u32).range(2..))]
    pub batch: u32,
    /// The teacher learns from this many examples, the latest ones
    #[arg(long, default_value_t = 1_500_000, value_parser = clap::value_parser!(u32).range(1..))]
    pub memory: u32,
}

#[derive(Clone, Copy)]
enum Request {
    Judge,
    Learn,
    Save,
}

/// The length of an answer that is due, and who is waiting for it.
type Due = (usize, Sender<Vec<f32>>);

pub struct Teacher {
    child: Child,
    line: Mutex<(ChildStdin, Sender<Due>)>,
}

impl Teacher {
    /// It carries on from `weights` if that file exists. Its sources are written beside it.
    pub fn launch(args: &Args, weights: &Path) -> Result<Self> {
        for (name, text) in SOURCES {
            let path = weights.with_file_name(name);
            fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        }
        let mut command = Command::new(&args.python);
        command.arg(weights.with_file_name("serve.py")).arg(weights);
        command.args([args.blocks, args.width, args.batch, args.memory].map(|number| number.to_string()));
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot start {}", args.python.display()))?;
        let (input, mut output) = child.stdin.take().zip(child.stdout.take()).context("the teacher has no pipes")?;
        let (sender, due) = mpsc::channel::<Due>();
        thread::spawn(move || {
            due.into_iter().try_for_each(|(length, asker)| {
                let mut answer = vec![0.0; length];
                output.read_exact(cast_slice_mut(&mut answer)).ok()?;
                asker.send(answer).ok()
            })
        });
        Ok(Self { child, line: Mutex::new((input, sender)) })
    }

    fn ask(&self, request: Request, rate: f32, planes: &[Planes], verdicts: &[Verdict]) -> Result<Vec<f32>> {
        let length = match request {
            Request::Judge => planes.len() * size_of::<Verdict>() / size_of::<f32>(),
            Request::Learn => 2,
            Request::Save => 1,
        };
        let (asker, answer) = mpsc::channel();
        let header = [request as u32, planes.len() as u32, rate.to_bits()];
        {
            let (input, due) = &mut *self.line.lock().expect("no thread panics");
            due.send((length, asker)).ok().context(GONE)?;
            for bytes in [cast_slice(&header), cast_slice(planes.as_flattened()), cast_slice(verdicts)] {
                input.write_all(bytes).context(GONE)?;
            }
        }
        answer.recv().context(GONE)
    }

    pub fn judge(&self, planes: &[Planes]) -> Result<Vec<Verdict>> {
        Ok(cast_slice(&self.ask(Request::Judge, 0.0, planes, &[])?).to_vec())
    }

    /// Adds to the examples that it remembers, and takes one step. Gives its losses on values and on moves.
    pub fn learn(&self, examples: &[Example], rate: f32) -> Result<[f32; 2]> {
        let for_teacher = |example: &Example| (Sandbox::from(&example.situation).planes(), example.verdict);
        let (planes, verdicts): (Vec<_>, Vec<_>) = examples.iter().map(for_teacher).unzip();
        let losses = self.ask(Request::Learn, rate, &planes, &verdicts)?;
        Ok([losses[0], losses[1]])
    }

    pub fn save(&self) -> Result<()> {
        self.ask(Request::Save, 0.0, &[], &[]).map(drop)
    }
}

impl Drop for Teacher {
    fn drop(&mut self) {
        // Errors here mean that it has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
