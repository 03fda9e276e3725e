//! When to dial, when to ping, and when to give a connection up. A runtime owns the socket and the clock, tells this
//! what happens, and does what it says. Times are counted from any fixed moment.

use std::time::Duration;

use gomoku_protocol::{Reply, Request};

/// Files may take this many times the usual patience, which is still less than a server waits.
const PATIENCE_FOR_FILES: u32 = 5;

/// What a runtime has to do when [`Reconnector::deadline`] comes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Due {
    /// Open a socket.
    Dial,
    /// Send a ping, and report it as any other request.
    Ping,
    /// Drop the socket or the attempt to open it, and report it lost.
    GiveUp,
}

/// Keeps one connection alive.
#[derive(Debug)]
pub struct Reconnector {
    /// How long a connection may be quiet before it is pinged, and a request unanswered before it is given up.
    patience: Duration,
    random: fastrand::Rng,
    deadline: Duration,
    due: Due,
    dialled_at: Duration,
    unanswered: u32,
    /// While files are on their way, when they have taken too long.
    slow_until: Duration,
    /// The longest that the last pause between attempts could have been.
    pause: Duration,
}

impl Reconnector {
    /// The patience that servers expect.
    pub const USUAL_PATIENCE: Duration = Duration::from_secs(5);

    /// One that is due to dial at once.
    pub fn new(patience: Duration, seed: u64) -> Self {
        Self {
            patience,
            random: fastrand::Rng::with_seed(seed),
            deadline: Duration::ZERO,
            due: Due::Dial,
            dialled_at: Duration::ZERO,
            unanswered: 0,
            slow_until: Duration::ZERO,
            pause: patience / 32,
        }
    }

    /// When to act if nothing happens first.
    pub const fn deadline(&self) -> Duration {
        self.deadline
    }

    /// What to do then.
    pub const fn due(&self) -> Due {
        self.due
    }

    /// A socket is being opened.
    pub fn dialling(&mut self, now: Duration) {
        self.dialled_at = now;
        self.plan(Due::GiveUp, now + self.patience * 2);
    }

    /// It is open.
    pub fn opened(&mut self, now: Duration) {
        self.unanswered = 0;
        self.slow_until = Duration::ZERO;
        self.plan(Due::Ping, now + self.patience);
    }

    /// A request is going. Every one is answered, so silence after it means that the connection has died.
    pub fn sending(&mut self, request: &Request, now: Duration) {
        if request.carries_files() {
            self.slow_until = now + self.patience * PATIENCE_FOR_FILES;
        }
        if self.unanswered == 0 || request.carries_files() {
            self.plan(Due::GiveUp, self.slow_until.max(now + self.patience));
        }
        self.unanswered += 1;
    }

    /// A message has come. News does not put off a ping, which the server needs to hear.
    pub fn received(&mut self, reply: &Reply, now: Duration) {
        if !reply.is_news() {
            self.unanswered = self.unanswered.saturating_sub(1);
            if self.unanswered == 0 || matches!(reply, Reply::Synced(_)) {
                self.slow_until = Duration::ZERO;
            }
            let due = if self.unanswered == 0 { Due::Ping } else { Due::GiveUp };
            self.plan(due, self.slow_until.max(now + self.patience));
        }
    }

    /// The socket has closed, or never opened. Each quick failure doubles the pause, up to a limit.
    pub fn lost(&mut self, now: Duration) {
        let has_lasted = now.saturating_sub(self.dialled_at) > self.patience;
        self.pause = if has_lasted { self.patience / 32 } else { (self.pause * 2).min(self.patience / 2) };
        // At random, so that a whole class does not knock at once.
        let pause = self.pause.mul_f32(0.5 + self.random.f32() / 2.0);
        self.plan(Due::Dial, now + pause);
    }

    const fn plan(&mut self, due: Due, deadline: Duration) {
        self.due = due;
        self.deadline = deadline;
    }
}
