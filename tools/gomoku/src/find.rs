//! `gomoku find`: lists the games of a file that reach a position.

use std::path::PathBuf;

use anyhow::{Context, Result};
use gomoku_records::{Info, NodeId, Query, Record};
use gomoku_rules::{Board, Stone};
use serde_json::json;

use crate::record_file;

#[derive(clap::Args)]
pub struct Arguments {
    /// Games in any format that `convert` reads; "-" is standard input
    file: PathBuf,
    /// The moves that lead to the position, like "h8 h9 i9"
    #[arg(required = true)]
    moves: Vec<String>,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let query = query(&arguments.moves.join(" ")).context("the position")?;
    // Nothing is printed until the whole file has been read, because it may yet be refused.
    let mut lines = String::new();
    let left_out = record_file::each(&arguments.file, &mut |game, record| {
        if let Some(ply) = query.reached_by(&record) {
            lines += &line(game, ply, &record, arguments.json);
            lines.push('\n');
        }
    })?;
    record_file::report(&arguments.file, &left_out);
    crate::print(&lines)
}

fn query(moves: &str) -> Result<Query> {
    if moves.trim().is_empty() {
        return Ok(Query::new(&Board::default(), Stone::Black));
    }
    let Record { tree, .. } = gomoku_records::read(moves.as_bytes())?.swap_remove(0);
    let end = tree.end_of_line(NodeId::ROOT);
    Ok(Query::new(&tree.board(end), tree.to_move(end)))
}

fn line(game: usize, ply: usize, record: &Record, is_json: bool) -> String {
    let Record { info, tree } = record;
    let Info { black, white, event, date, .. } = info;
    let result = record.result().map(|ending| match ending.winner {
        Some(Stone::Black) => "1-0",
        Some(Stone::White) => "0-1",
        None => "1/2-1/2",
    });
    let line = tree.path(tree.end_of_line(NodeId::ROOT));
    let moves = line.iter().filter_map(|&node| Some(tree.play(node)?.1.to_string())).collect::<Vec<_>>().join(" ");
    if is_json {
        let fields = json!({"game": game, "ply": ply, "black": black, "white": white, "result": result, "event": event, "date": date, "moves": moves});
        return fields.to_string();
    }
    let fields = [&game.to_string(), black, white, result.unwrap_or("*"), event, date, &moves];
    fields.map(|field: &str| field.replace(char::is_control, " ")).join("\t")
}
