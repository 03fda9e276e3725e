//! What an organiser's desk shows of a whole event. It is worked out when the event changes, and not for each frame.

use gomoku_events::{Event, Flaw, Phase, Standing, TeamTotal};

#[derive(Debug)]
pub(crate) struct Summary {
    pub progress: Progress,
    pub standings: Vec<Standing>,
    pub teams: Vec<TeamTotal>,
}

/// What decides the event's next step.
#[derive(Debug)]
pub(crate) struct Progress {
    pub phase: Phase,
    /// How many players have not withdrawn.
    pub active_players: usize,
    /// How many boards of any round have no result.
    pub open_boards: usize,
    /// The round and the number of the earliest of them.
    pub first_open_board: Option<(usize, usize)>,
    /// Those of the draft.
    pub flaws: Vec<Flaw>,
}

impl Summary {
    pub(super) fn of(event: &Event) -> Self {
        let standings = event.standings();
        Self { progress: Progress::of(event), teams: event.team_totals(&standings), standings }
    }
}

impl Progress {
    pub(super) fn of(event: &Event) -> Self {
        Self {
            phase: event.phase(),
            active_players: event.active().count(),
            open_boards: event.open_boards().count(),
            first_open_board: event.open_boards().next().map(|(round, board, _)| (round, board)),
            flaws: event.flaws(),
        }
    }
}
