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
/// For a manager that names no time at all.
const USUAL_TURN: u64 = 5000;

/// Times are in milliseconds. As in the protocol, 0 means no limit, except for a turn.
pub struct Settings {
    rule: u64,
    turn: Option<u64>,
    whole_match: Option<u64>,
    left: Option<u64>,
    memory: u64,
    nodes: u64,
    depth: u64,
    threads: u64,
    /// What was wrong with an `INFO`, which may not be answered.
    complaint: Option<anyhow::Error>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rule: 1,
            turn: None,
            whole_match: None,
            left: None,
            memory: 0,
            nodes: 0,
            depth: 0,
            threads: 1,
            complaint: None,
        }
    }
}

impl Settings {
    /// Takes the text after `INFO`. The protocol says to ignore keys that are not known.
    pub fn set(&mut self, text: &str) {
        self.complaint = self.try_set(text).err().or(self.complaint.take());
    }

    /// The rule set to move under, or else what is wrong with the settings. A bad value is complained of only once.
    pub fn ready(&mut self) -> Result<RuleSet> {
        self.complaint.take().map_or(Ok(()), Err)?;
        match self.rule {
            0 => Ok(RuleSet::Freestyle),
            1 => Ok(RuleSet::ExactFive),
            // The number is a set of bits, and renju implies exactly five.
            // Yixin-Board numbers the rule sets in a row instead, so its renju is 2.
            2 | 4 | 5 => Ok(RuleSet::Renju),
            other => bail!("rule {other} is not supported: use 0 (five or more), 1 (exactly five) or 4 (renju)"),
        }
    }

    fn try_set(&mut self, text: &str) -> Result<()> {
        let (key, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        // Managers send a negative time once the clock has run out.
        let number = value.trim().parse::<i64>().map(|number| number.max(0) as u64);
        let number = number.with_context(|| format!("INFO {key} needs a number, not \"{value}\""));
        match key.to_ascii_lowercase().as_str() {
            "rule" => self.rule = number?,
            "timeout_turn" => self.turn = Some(number?),
            "timeout_match" => {
                self.whole_match = Some(number?);
                self.restart_clock();
            }
            "time_left" => self.left = Some(number?),
            "max_memory" => self.memory = number?,
            "max_node" => self.nodes = number?,
            "max_depth" => self.depth = number?,
            "thread_num" => self.threads = number?.clamp(1, MOST_THREADS),
            _ => {}
        }
        Ok(())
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
        let time = self.turn.into_iter().chain(left.map(|left| left / 8)).min().unwrap_or(USUAL_TURN);
        // Room for the answer to reach the manager.
        let margin = (2 + time / 50).min(100);
        Limits {
            time: Some(Duration::from_millis(time.saturating_sub(margin))),
            nodes: (self.nodes > 0).then_some(self.nodes),
            depth: (self.depth > 0).then(|| self.depth.try_into().unwrap_or(u8::MAX)),
            thrifty: true,
            brisk: true,
            ..Limits::default()
        }
    }

    pub fn options(&self) -> Options {
        // A table larger than a turn can fill only costs time.
        let turn = self.turn.or(self.whole_match.filter(|&time| time > 0).map(|time| time / 16)).unwrap_or(USUAL_TURN);
        let useful = (turn.saturating_mul(self.threads) / 32).clamp(16, 256) * MIB;
        let spare = self.memory.saturating_sub(OVERHEAD + self.threads * THREAD_OVERHEAD).max(MIB / 4);
        Options {
            threads: NonZero::new(self.threads as usize).unwrap_or(NonZero::<usize>::MIN),
            table_bytes: if self.memory == 0 { useful } else { useful.min(spare) } as usize,
            ..Options::ONE_THREAD
        }
    }
}
