//! Times the opening of generated 20 MB RenLib libraries: `cargo bench -p gomoku-records`.

use std::hint::black_box;
use std::time::Instant;

use gomoku_records::{Error, NodeId, read};

const BYTES: usize = 20 << 20;
const RUNS: usize = 7;
const MAX_DEPTH: usize = 40;
/// `a`, `c12` and 黑胜 in GBK, each with its NUL and padding.
const LABELS: [&[u8]; 3] = [b"a\0", b"c12\0", b"\xba\xda\xca\xa4\0\0"];

/// Writes a random tree in which, as in a solved opening, about half the nodes are leaves.
struct Library {
    bytes: Vec<u8>,
    nodes: usize,
    line: Vec<u8>,
    labelled: bool,
    random: fastrand::Rng,
}

impl Library {
    fn generate(labelled: bool) -> Self {
        let bytes = [b"\xffRenLib\xff\x03\x00".as_slice(), &[0xff; 10]].concat();
        let mut library = Self { bytes, nodes: 0, line: Vec::new(), labelled, random: fastrand::Rng::with_seed(1) };
        while library.bytes.len() < BYTES {
            library.variation(true);
        }
        library.variation(false);
        library
    }

    fn variation(&mut self, has_sibling: bool) {
        let position = loop {
            let position = self.random.u8(0..15) * 16 + self.random.u8(1..=15);
            if !self.line.contains(&position) {
                break position;
            }
        };
        let is_leaf = self.line.len() == MAX_DEPTH || self.random.bool();
        self.bytes.extend([position, u8::from(has_sibling) << 7 | u8::from(is_leaf) << 6 | u8::from(self.labelled)]);
        if self.labelled {
            self.bytes.extend([0, 1]);
            self.bytes.extend(LABELS[self.random.usize(..LABELS.len())]);
        }
        self.nodes += 1;
        if !is_leaf {
            self.line.push(position);
            for younger in (0..self.random.u8(1..=3)).rev() {
                self.variation(younger > 0);
            }
            self.line.pop();
        }
    }
}

fn main() -> Result<(), Error> {
    for (name, labelled) in [("moves only", false), ("a label on every move", true)] {
        let library = Library::generate(labelled);
        let mut seconds = Vec::new();
        for _ in 0..RUNS {
            let start = Instant::now();
            let record = read(black_box(&library.bytes))?.remove(0);
            // What the first screen needs.
            black_box((record.rule(), record.tree.notes(NodeId::ROOT)));
            seconds.push(start.elapsed().as_secs_f64());
            assert_eq!(record.tree.len(), library.nodes + 1);
        }
        seconds.sort_by(f64::total_cmp);
        let (median, slowest) = (seconds[RUNS / 2], seconds[RUNS - 1]);
        let (bytes, nodes) = (library.bytes.len(), library.nodes);
        println!("{name}: {bytes} bytes, {nodes} moves, median {median:.2} s, slowest {slowest:.2} s");
    }
    Ok(())
}
