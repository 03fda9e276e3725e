//! An event for other programs.

use gomoku_events::{Appearance, Halves, as_text, spreadsheet};
use gomoku_records::{Format, Record};
use gomoku_rules::Stone;
use serde_json::{Value, json};

use super::tables;
use crate::db::Outcome;
use crate::ids::GameId;
use crate::node::Node;
use crate::services::events::{Published, read_games};
use crate::words::Words;

/// The games that are read in one transaction.
const GAMES_AT_ONCE: usize = 100;

pub fn json(Published { event, standings, .. }: &Published) -> String {
    let board = |board: &gomoku_events::Board| {
        let [first, second] = [0, 1].map(|seat| board.result.map(|score| Halves(score.halves()[seat]).points()));
        let forfeit = board.result.is_some_and(gomoku_events::Score::is_forfeit);
        json!({"first": board.first, "second": board.second, "result": first, "second_result": board.second.and(second), "forfeit": forfeit})
    };
    let rounds: Vec<Value> = event.rounds.iter().map(|round| round.iter().map(board).collect()).collect();
    let players =
        event.numbered().map(|(id, it)| json!({"id": id, "name": it.name, "team": it.team, "withdrawn": it.is_out}));
    let rows = standings.iter().map(|row| {
        let [points, buchholz, median] = [row.points, row.buchholz, row.median].map(Halves::points);
        json!({
            "place": row.place,
            "player": row.player,
            "points": points,
            "buchholz": buchholz,
            "median": median,
            "sonneborn_berger": row.sonneborn_berger.points(),
            "wins": row.wins,
        })
    });
    let (players, rows): (Value, Value) = (players.collect(), rows.collect());
    let (name, corrections) = (&event.plan.name, &event.corrections);
    json!({"name": name, "phase": event.phase(), "players": players, "rounds": rounds, "standings": rows, "corrections": corrections})
        .to_string()
}

/// The whole table.
pub fn csv(words: &Words, Published { event, standings, .. }: &Published) -> String {
    let rounds = (1..=event.rounds.len())
        .flat_map(|round| ["round-opponent", "round-points"].map(|id| words.say_with(id, "round", round)));
    let heading = ["column-place", "column-number", "column-player", "column-team"].map(|id| words.say(id)).into_iter();
    let heading = heading.chain(rounds).chain(tables::figure_headings(event).iter().map(|id| words.say(id))).collect();
    let round = |&appearance: &Appearance| match appearance {
        Appearance::Absent => [words.say("absent"), "0".to_owned()],
        Appearance::Bye => [words.say("bye"), "1".to_owned()],
        Appearance::Paired { opponent, halves, is_forfeit, .. } => [
            if is_forfeit { words.say_with("forfeit-against", "player", opponent) } else { opponent.to_string() },
            halves.map(|halves| Halves(halves).to_string()).unwrap_or_default(),
        ],
    };
    let rows = standings.iter().map(|row| {
        let [name, team] = [&tables::name(words, event, row.player), tables::team(event, row.player)].map(as_text);
        let start = [row.place.to_string(), row.player.to_string(), name, team].into_iter();
        start.chain(row.appearances.iter().flat_map(round)).chain(tables::figures(event, row)).collect::<Vec<_>>()
    });
    spreadsheet([heading].into_iter().chain(rows))
}

/// The online games that are over.
pub async fn sgf(node: &Node, Published { event, .. }: &Published) -> Outcome<String> {
    let boards = event.rounds.iter().flatten().filter(|board| board.result.is_some());
    let played: Vec<_> = boards.filter_map(|board| Some((board.game?, *board))).collect();
    let mut text = String::new();
    for some in played.chunks(GAMES_AT_ONCE) {
        let (games, now) = read_games(&node.db, some.iter().map(|each| GameId(each.0)).collect()).await?;
        let records = games.iter().zip(some).filter(|(game, _)| game.ending.is_some()).map(|(game, (_, board))| {
            let name = |number: Option<_>| {
                number.and_then(|it| event.entrant(it)).map(|it| it.name.clone()).unwrap_or_default()
            };
            let snapshot = game.snapshot(&[name(Some(board.first)), name(board.second)], now);
            let mut record = Record::from(&snapshot.contest());
            [record.info.black, record.info.white] =
                [Stone::Black, Stone::White].map(|it| snapshot.player(it).name.clone());
            record.info.event.clone_from(&event.plan.name);
            record.info.title = snapshot.event.map(|at| format!("{}.{}", at.round, at.board)).unwrap_or_default();
            record.info.date = chrono::DateTime::from_timestamp_millis(game.beginning.started)
                .unwrap_or_default()
                .date_naive()
                .to_string();
            record
        });
        // SGF can hold any game, so this refuses only to write none.
        text += &gomoku_records::write(&records.collect::<Vec<_>>(), Format::Sgf).unwrap_or_default();
    }
    Ok(text)
}
