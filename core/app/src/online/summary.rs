//! What an organiser's desk shows of a whole event. It is worked out when the event changes, and not for each frame.

use gomoku_events::{Event, Flaw, Number, Phase, Standing, TeamTotal};
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Debug)]
pub(crate) struct Summary {
    pub progress: Progress,
    pub standings: Vec<Standing>,
    pub teams: Vec<TeamTotal>,
    /// The players who share their name with another.
    pub namesakes: FxHashSet<Number>,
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
        let namesakes = namesakes(event.numbered().map(|(number, entrant)| (number, entrant.name.as_str())));
        Self { progress: Progress::of(event), teams: event.team_totals(&standings), standings, namesakes }
    }
}

/// Those of these players who share their name with another of them.
pub(crate) fn namesakes<'a>(players: impl Iterator<Item = (Number, &'a str)>) -> FxHashSet<Number> {
    let mut seen = FxHashMap::default();
    let mut namesakes = FxHashSet::default();
    for (number, name) in players {
        if let Some(other) = seen.insert(name, number).filter(|&other| other != number) {
            namesakes.extend([other, number]);
        }
    }
    namesakes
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
