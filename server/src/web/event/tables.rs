//! The tables that an event's pages share.

use gomoku_events::{Appearance, Event, Halves, Number, Standing, System};
use gomoku_rules::{Procedure, TimeControl};
use maud::{Markup, html};

use crate::services::events::Published;
use crate::words::Words;

/// The ids of the headings of the columns that end a standing's row: its points, and then what breaks ties.
pub const fn figure_headings(event: &Event) -> &'static [&'static str] {
    match event.plan.system {
        System::Swiss => &["column-points", "column-buchholz", "column-median", "column-games-won"],
        System::RoundRobin => &["column-points", "column-sonneborn-berger", "column-games-won"],
    }
}

pub fn figures(event: &Event, row: &Standing) -> Vec<String> {
    let tie_breaks = match event.plan.system {
        System::Swiss => vec![row.buchholz.to_string(), row.median.to_string()],
        System::RoundRobin => vec![row.sonneborn_berger.to_string()],
    };
    [vec![row.points.to_string()], tie_breaks, vec![row.wins.to_string()]].concat()
}

pub fn name(words: &Words, event: &Event, number: Number) -> String {
    match event.entrant(number) {
        Some(entrant) if entrant.is_banned => words.say("removed-player"),
        Some(entrant) if !entrant.name.is_empty() => entrant.name.clone(),
        _ => words.say("no-name"),
    }
}

pub fn team(event: &Event, number: Number) -> &str {
    event.entrant(number).map_or("", |entrant| &entrant.team)
}

/// With their number, which tells two of one name apart.
pub fn player(words: &Words, event: &Event, number: Number) -> Markup {
    html! { span.number { (number) } " " bdi { (name(words, event, number)) } " " small { bdi { (team(event, number)) } } }
}

/// The ids of what to call the first player and the second.
pub const fn seats(event: &Event) -> [&'static str; 2] {
    if matches!(event.plan.procedure, Procedure::Free) { ["black", "white"] } else { ["opens", "replies"] }
}

pub fn heading(words: &Words, event: &Event) -> Markup {
    let plan = &event.plan;
    let procedure = match plan.procedure {
        Procedure::Free => None,
        Procedure::Chinese2013 => Some("procedure-chinese"),
        Procedure::Taraguchi10 => Some("procedure-taraguchi"),
        Procedure::Swap2 => Some("procedure-swap2"),
    };
    html! {
        h1 { bdi { (plan.name) } }
        p.quiet {
            (words.say(if plan.system == System::Swiss { "swiss" } else { "round-robin" }))
            " · " (words.say(&plan.rule.to_string()))
            @if let Some(procedure) = procedure { " · " (words.say(procedure)) }
            @if let Some(TimeControl::Game { minutes, increment }) = plan.clock { " · " (minutes) "+" (increment) }
        }
    }
}

/// `round` is counted from 1, and has started.
pub fn pairings(words: &Words, Published { event, address, .. }: &Published, round: usize) -> Markup {
    let [first, second] = seats(event);
    html! {
        table.pairings {
            thead { tr { @for column in ["column-board", first, "column-result", second] { th { (words.say(column)) } } } }
            tbody {
                @for (board, number) in event.rounds[round - 1].iter().zip(1..) {
                    @let correction = event.corrections.iter().rfind(|it| (it.round, it.board) == (round, number));
                    @let correction = correction.filter(|last| Some(last.from) != board.result);
                    @let result = html! {
                        @if let Some(result) = board.result { (result.sign()) } @else if board.game.is_some() { (words.say("live")) }
                    };
                    tr {
                        td { @if board.second.is_some() { (number) } }
                        td { (player(words, event, board.first)) }
                        td {
                            @if board.game.is_some() { a href={ "/event/" (address) "/" (round) "/" (number) } { (result) } }
                            @else if board.second.is_some() { (result) }
                            @if let Some(last) = correction { small { (words.say_with("corrected", "was", last.from.sign())) } }
                        }
                        td { @if let Some(second) = board.second { (player(words, event, second)) } @else { (words.say("bye")) } }
                    }
                }
            }
        }
    }
}

fn appearance(words: &Words, appearance: Appearance) -> Markup {
    html! {
        @match appearance {
            Appearance::Absent => span.quiet { (words.say("absent")) },
            Appearance::Bye => (words.say("bye")),
            Appearance::Paired { opponent, halves, is_forfeit, .. } => {
                span.number { (opponent) } " "
                @match (halves, is_forfeit) {
                    (None, _) => {},
                    (Some(0), true) => b { "−" },
                    (Some(_), true) => b { "+" },
                    (Some(1), _) => b { "½" },
                    (Some(halves), _) => b { (Halves(halves)) },
                }
            }
        }
    }
}

/// With `each_round`, it is the whole table of results.
pub fn standings(words: &Words, Published { event, standings, .. }: &Published, each_round: bool) -> Markup {
    let rounds = if each_round { event.rounds.len() } else { 0 };
    html! {
        table.standings {
            thead {
                tr {
                    th { (words.say("column-place")) }
                    th { (words.say("column-player")) }
                    @for round in 1..=rounds { th { (words.say_with("round-short", "round", round)) } }
                    @for (index, column) in figure_headings(event).iter().enumerate() {
                        th.tie-break[index > 0] { (words.say(column)) }
                    }
                }
            }
            tbody {
                @for row in standings {
                    tr {
                        td { @if !event.rounds.is_empty() { (row.place) } }
                        td { (player(words, event, row.player)) }
                        @for &each in &row.appearances[..rounds] { td { (appearance(words, each)) } }
                        td { b { (row.points) } }
                        @for figure in figures(event, row).iter().skip(1) { td.tie-break { (figure) } }
                    }
                }
            }
        }
        @if each_round { p.quiet.note { (words.say("how-to-read")) } }
        p.quiet.note { (words.say(if event.plan.system == System::Swiss { "tie-breaks" } else { "tie-breaks-round-robin" })) }
    }
}

pub fn teams(words: &Words, Published { event, standings, .. }: &Published) -> Markup {
    let totals = event.team_totals(standings);
    html! {
        @if !totals.is_empty() {
            h2 { (words.say("teams")) }
            table.teams {
                thead { tr { @for column in ["column-place", "column-team", "column-players", "column-points"] { th { (words.say(column)) } } } }
                tbody {
                    @for total in totals {
                        tr { td { (total.place) } td { bdi { (total.team) } } td { (total.players) } td { b { (total.points) } } }
                    }
                }
            }
        }
    }
}
