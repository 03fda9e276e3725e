//! What the manager has said with `INFO`.

use std::num::NonZero;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use gomoku_engine::{Limits, Options};
use gomoku_rules::RuleSet;

const MIB: u64 = 1 << 20;
/// Memory that the process needs besides its hash table, and more for each thread.
const OVERHEAD: u64 = 8 * MIB;
const THREAD_OVERHEAD: u64 = MIB;
const MOST_THREADS: u64 = 64;

/// Times are in milliseconds. As in the protocol, 0 means no limit, except for a turn.
pub struct Settings {
    rule: u64,
    turn: u64,
    whole_match: Option<u64>,
    left: Option<u64>,
    memory: u64,
    nodes: u64,
    threads: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self { rule: 1, turn: 5000, whole_match: None, left: None, memory: 0, nodes: 0, threads: 1 }
    }
}

impl Settings {
    /// Takes the text after `INFO`. The protocol says to ignore keys that are not known.
    pub fn set(&mut self, text: &str) -> Result<()> {
        let (key, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        // Managers send a negative time once the clock has run out.
        let number = value.trim().parse::<i64>().map(|number| number.max(0) as u64);
        let number = number.with_context(|| format!("INFO {key} needs a number, not \"{value}\""));
        match key.to_ascii_lowercase().as_str() {
            "rule" => {
                self.rule = number?;
                self.rule()?;
            }
            "timeout_turn" => self.turn = number?,
            "timeout_match" => {
                self.whole_match = Some(number?);
                self.restart_clock();
            }
            "time_left" => self.left = Some(number?),
            "max_memory" => self.memory = number?,
            "max_node" => self.nodes = number?,
            "thread_num" => self.threads = number?.clamp(1, MOST_THREADS),
            _ => {}
        }
        Ok(())
    }

    pub fn rule(&self) -> Result<RuleSet> {
        match self.rule {
            1 => Ok(RuleSet::ExactFive),
            // The number is a set of bits, and renju implies exactly five.
            4 | 5 => Ok(RuleSet::Renju),
            other => bail!("rule {other} is not supported: use 1 (exactly five) or 4 (renju)"),
        }
    }

    pub const fn restart_clock(&mut self) {
        self.left = self.whole_match;
    }

    /// Keeps the clock, for managers that do not send `time_left`.
    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time.as_millis() as u64 + 1));
    }

    pub fn limits(&self) -> Limits {
        let left = self.left.filter(|_| self.whole_match != Some(0));
        let time = left.map_or(self.turn, |left| self.turn.min(left / 8));
        // Room for the answer to reach the manager.
        let margin = (2 + time / 50).min(100);
        Limits {
            time: Some(Duration::from_millis(time.saturating_sub(margin))),
            usual_time: left.map(|left| Duration::from_millis(left / 16)),
            nodes: (self.nodes > 0).then_some(self.nodes),
            thrifty: true,
            ..Limits::default()
        }
    }

    pub fn options(&self) -> Options {
        // A table larger than a turn can fill only costs time.
        let useful = (self.turn.saturating_mul(self.threads) / 32).clamp(16, 256) * MIB;
        let spare = self.memory.saturating_sub(OVERHEAD + self.threads * THREAD_OVERHEAD).max(MIB / 4);
        Options {
            threads: NonZero::new(self.threads as usize).unwrap_or(NonZero::<usize>::MIN),
            table_bytes: if self.memory == 0 { useful } else { useful.min(spare) } as usize,
            ..Options::ONE_THREAD
        }
    }
}
