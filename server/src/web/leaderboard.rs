//! The leaderboards on the home page.

use gomoku_protocol::{Leaderboard, Order};
use gomoku_rules::RuleSet;
use gomoku_words::FluentArgs;
use maud::{Markup, html};

use crate::words::Words;

/// The choice of rule set and of order.
fn tabs(words: &Words, board: &Leaderboard) -> Markup {
    let tab = |label: &str, rule: RuleSet, order: Order| {
        let order_name = if order == Order::Rating { "rating" } else { "streak" };
        let is_current = rule == board.rule && order == board.order;
        html! {
            a href={ "/?rule=" (rule) "&order=" (order_name) "#leaderboard" } aria-current=[is_current.then_some("page")] {
                (words.say(label))
            }
        }
    };
    html! {
        div.tabs {
            nav.segments aria-label=(words.say("rules")) {
                @for rule in RuleSet::ALL { (tab(&rule.to_string(), rule, board.order)) }
            }
            nav.segments aria-label=(words.say("order")) {
                (tab("column-rating", board.rule, Order::Rating))
                (tab("column-streak", board.rule, Order::Streak))
            }
        }
    }
}

/// A phone has no room for the `roomy` columns, and has their figures under the name.
fn table(words: &Words, board: &Leaderboard) -> Markup {
    html! {
        table {
            thead {
                tr {
                    th { "#" }
                    th { (words.say("column-player")) }
                    th { (words.say("column-rating")) }
                    th.roomy { (words.say("column-wins")) }
                    th.roomy { (words.say("column-losses")) }
                    th { (words.say("column-streak")) }
                    th.roomy { (words.say("column-best-streak")) }
                }
            }
            tbody {
                @for row in &board.rows {
                    @let record = row.standing;
                    @let counts = [("wins", record.wins), ("losses", record.losses), ("best", record.best_streak)];
                    tr {
                        td { (row.rank) }
                        td {
                            bdi { (row.name) }
                            small.cramped { (words.format("record", Some(&FluentArgs::from_iter(counts)))) }
                        }
                        td { b { (record.rating) } @if record.provisional { "?" } }
                        td.roomy { (record.wins) }
                        td.roomy { (record.losses) }
                        td { (record.streak) }
                        td.roomy { (record.best_streak) }
                    }
                }
            }
        }
    }
}

pub fn section(words: &Words, board: &Leaderboard) -> Markup {
    html! {
        section.wide #leaderboard {
            h2 { (words.say("leaderboard")) }
            (tabs(words, board))
            @if board.rows.is_empty() {
                p.quiet { (words.say("empty")) }
            } @else {
                (table(words, board))
            }
            @if board.rows.iter().any(|row| row.standing.provisional) { p.quiet.note { (words.say("provisional")) } }
        }
    }
}
