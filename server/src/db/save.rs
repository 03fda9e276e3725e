//! Writing, as a transaction commits, what it has kept in memory. However many moves, results and new games it has,
//! PostgreSQL is sent one statement for them all.

use serde::Serialize;
use sqlx::AssertSqlSafe;

use super::statements::Args;
use super::{Dialect, Outcome, Tx, args, events, games, players};
use crate::json::to_json;

/// A row that waits for the commit.
pub(super) struct LaterRow {
    statement: &'static str,
    json: String,
}

impl Tx {
    /// Has a row written at the commit, together with all others of the same statement.
    ///
    /// The statement reads its rows from `{rows}`, and their fields as `value ->> 0` and so on. No two statements of one
    /// transaction may write the same row.
    pub(super) fn write_later(&mut self, statement: &'static str, row: impl Serialize) {
        self.later_rows.push(LaterRow::new(statement, row));
    }

    pub(super) async fn save(&mut self) -> Outcome<()> {
        events::save(self).await?;
        let mut rows = games::rows_to_save(self);
        rows.extend(players::rows_to_save(self));
        rows.append(&mut self.later_rows);
        let batches = by_statement(rows);
        if self.dialect == Dialect::Sqlite {
            for (statement, rows) in batches {
                self.write(AssertSqlSafe(statement.replace("{rows}", "json_each($1)")), args![rows]).await?;
            }
        } else if let Some((statement, args)) = as_one_postgres_statement(batches) {
            self.write(AssertSqlSafe(statement), args).await?;
        }
        Ok(())
    }
}

impl LaterRow {
    pub fn new(statement: &'static str, row: impl Serialize) -> Self {
        Self { statement, json: to_json(&row) }
    }
}

/// Each statement with its rows as a JSON array, in the order that the statements first came.
fn by_statement(rows: Vec<LaterRow>) -> Vec<(&'static str, String)> {
    let mut groups: Vec<(&'static str, Vec<String>)> = Vec::new();
    for row in rows {
        match groups.iter_mut().find(|(statement, _)| *statement == row.statement) {
            Some((_, group)) => group.push(row.json),
            None => groups.push((row.statement, vec![row.json])),
        }
    }
    groups.into_iter().map(|(statement, group)| (statement, format!("[{}]", group.join(",")))).collect()
}

/// The first statement is the main one, which PostgreSQL runs before those in its `WITH`.
fn as_one_postgres_statement(batches: Vec<(&'static str, String)>) -> Option<(String, Args)> {
    let mut args = Args::default();
    let mut statements = Vec::new();
    for ((statement, rows), number) in batches.into_iter().zip(1..) {
        statements.push(statement.replace("{rows}", &format!("jsonb_array_elements(${number}::jsonb)")));
        args = args.and(rows);
    }
    let (main, others) = statements.split_first()?;
    let others: Vec<_> = others.iter().zip(2..).map(|(other, number)| format!("part{number} AS ({other})")).collect();
    Some((if others.is_empty() { main.clone() } else { format!("WITH {} {main}", others.join(", ")) }, args))
}
