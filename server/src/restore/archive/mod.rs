//! Reading an archive of `pg_dump`, which is what releases up to 0.2.0 made of a PostgreSQL database.
//!
//! Only the rows of our own tables are taken from it. None of its SQL is run, so it does not matter which version of
//! PostgreSQL it was written for, or what else the database held.

mod container;

use std::collections::BTreeMap;
use std::io::{BufRead, Lines};
use std::path::Path;

use anyhow::{Context, Result, ensure};
pub use container::SIGNATURE;
use container::{Archive, TableData};

use crate::db::tables::{self, BATCH, Cell, ColumnKind, NewFile, Table};
use crate::db::{Location, MIGRATION_DESCRIPTION};

/// Copies our tables from the archive into an empty SQLite file. `target` is the database that is being restored.
pub async fn convert(archive: &Path, target: &Location, file: &Path) -> Result<()> {
    let archive = Archive::open(archive)?;
    let (schema, format) = choose_schema(formats_by_schema(&archive)?, target).await?;
    let mut copy = NewFile::begin(file, format).await?;
    for table in Table::all(format).await? {
        let data = archive.tables.iter().find(|data| data.schema == schema && data.name == table.name);
        let mut rows = Rows::of(&archive, data.with_context(|| format!("it lacks the table {}", table.name))?)?;
        let mut batch = Vec::new();
        while rows.advance()? {
            batch.push(rows.cells(&table)?);
            if batch.len() == BATCH {
                copy.insert(&table, std::mem::take(&mut batch)).await?;
            }
        }
        copy.insert(&table, batch).await?;
    }
    copy.finish().await
}

/// The schemas that a Gomoku server has used, each with its format.
fn formats_by_schema(archive: &Archive) -> Result<BTreeMap<String, i64>> {
    let mut formats = BTreeMap::new();
    for data in archive.tables.iter().filter(|data| data.name == "_sqlx_migrations") {
        let mut rows = Rows::of(archive, data)?;
        while rows.advance()? {
            if rows.field("description")? == Some(MIGRATION_DESCRIPTION) {
                let version: i64 = rows.field("version")?.unwrap_or_default().parse()?;
                let format = formats.entry(data.schema.clone()).or_default();
                *format = version.max(*format);
            }
        }
    }
    Ok(formats)
}

/// Where several servers shared the database, the target's own schema says which is meant.
async fn choose_schema(mut formats: BTreeMap<String, i64>, target: &Location) -> Result<(String, i64)> {
    if formats.len() > 1 {
        ensure!(matches!(target, Location::Postgres(_)), "it holds several servers' tables, each in its own schema");
        let own = tables::schema_of(target).await?;
        ensure!(formats.contains_key(&own), "it holds several servers' tables, and none is in the schema {own}");
        formats.retain(|schema, _| *schema == own);
    }
    formats.pop_first().context("it is not a backup of a Gomoku server")
}

/// A cursor over one table's rows.
struct Rows {
    columns: Vec<String>,
    lines: Lines<Box<dyn BufRead>>,
    /// The present row, where `None` is NULL.
    fields: Vec<Option<String>>,
}

impl Rows {
    fn of(archive: &Archive, data: &TableData) -> Result<Self> {
        let columns = columns_in(&data.copy_statement).context("it was made with pg_dump's option --inserts")?;
        Ok(Self { columns, lines: archive.rows(data)?.lines(), fields: Vec::new() })
    }

    /// Moves to the next row, and says whether there is one.
    fn advance(&mut self) -> Result<bool> {
        let line =
            self.lines.next().transpose().context("it is damaged")?.context("it is damaged: rows are missing")?;
        if line == "\\." {
            // The checksum is tested only at the very end.
            self.lines.try_for_each(|rest| rest.map(drop)).context("it is damaged")?;
            return Ok(false);
        }
        self.fields = line.split('\t').map(unescape).collect();
        Ok(true)
    }

    fn field(&self, column: &str) -> Result<Option<&str>> {
        let position = self.columns.iter().position(|name| name == column);
        let field = position.and_then(|position| self.fields.get(position));
        Ok(field.with_context(|| format!("it is damaged: a row lacks its {column}"))?.as_deref())
    }

    fn cells(&self, table: &Table) -> Result<Vec<Cell>> {
        let mut cells = Vec::new();
        for column in &table.columns {
            let text = self.field(&column.name)?;
            cells.push(match column.kind {
                ColumnKind::Integer => Cell::Integer(text.map(str::parse).transpose()?),
                ColumnKind::Real => Cell::Real(text.map(str::parse).transpose()?),
                ColumnKind::Text => Cell::Text(text.map(str::to_owned)),
            });
        }
        Ok(cells)
    }
}

/// The columns in a statement like `COPY public.players (id, name) FROM stdin;`.
fn columns_in(copy_statement: &str) -> Option<Vec<String>> {
    let (_, columns) = copy_statement.trim_end().strip_suffix(") FROM stdin;")?.rsplit_once(" (")?;
    Some(columns.split(", ").map(|column| column.trim_matches('"').to_owned()).collect())
}

/// Reads a field in the text format of `COPY`.
fn unescape(field: &str) -> Option<String> {
    if field == "\\N" {
        return None;
    }
    let mut text = String::with_capacity(field.len());
    let mut characters = field.chars();
    while let Some(character) = characters.next() {
        if character != '\\' {
            text.push(character);
            continue;
        }
        text.extend(characters.next().map(|escaped| match escaped {
            'b' => '\u{8}',
            'f' => '\u{c}',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'v' => '\u{b}',
            itself => itself,
        }));
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_comes_back_as_it_was_stored() {
        assert_eq!(unescape("\\N"), None);
        for (written, stored) in
            [("", ""), (r"\\N", r"\N"), (r"陳\t大\r\n文", "陳\t大\r\n文"), (r#"\\"a\\n"#, r#"\"a\n"#)]
        {
            assert_eq!(unescape(written).as_deref(), Some(stored));
        }
    }

    #[test]
    fn a_statement_may_have_quoted_names() {
        let columns = columns_in("COPY \"Club (2)\".waits (player, \"connection\") FROM stdin;\n");
        assert_eq!(columns.unwrap(), ["player", "connection"]);
    }
}
