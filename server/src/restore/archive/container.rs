//! The custom format of `pg_dump`: a header, a table of contents, and then a block of chunks for each table's rows.
//!
//! It is read here because `pg_restore` refuses an archive from any later version than its own.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use flate2::read::ZlibDecoder;

/// How such a file begins.
pub const SIGNATURE: &[u8] = b"PGDMP";
/// The format's minor versions that PostgreSQL 9 to 18 write.
const VERSIONS: RangeInclusive<u8> = 12..=16;
const CUSTOM_FORMAT: u8 = 1;
const BLOCK_OF_ROWS: u8 = 1;
const BLOCK_OF_LARGE_OBJECTS: u8 = 3;

pub struct Archive {
    path: PathBuf,
    integer_size: u8,
    is_compressed: bool,
    pub tables: Vec<TableData>,
}

/// The entry for one table's rows.
pub struct TableData {
    pub schema: String,
    pub name: String,
    /// Like `COPY public.players (id, name) FROM stdin;`.
    pub copy_statement: String,
    /// Where its first chunk is.
    position: u64,
}

impl Archive {
    /// Goes through the whole file, and fails if any of it is missing.
    pub fn open(path: &Path) -> Result<Self> {
        let mut file = BufReader::new(File::open(path)?);
        let mut header = [0; 11];
        file.read_exact(&mut header).context("it is damaged")?;
        let [.., major, minor, _revision, integer_size, offset_size, format] = header;
        let is_known = major == 1 && VERSIONS.contains(&minor) && format == CUSTOM_FORMAT;
        ensure!(is_known, "it is a kind of pg_dump archive that this server does not know (version {major}.{minor})");
        let mut reader = Reader { file, integer_size };
        let is_compressed = reader.compression(minor)?;
        let tables = reader.contents(minor, offset_size).context("it is damaged")?;
        Ok(Self { path: path.to_owned(), integer_size, is_compressed, tables })
    }

    /// A table's rows, in the text format of `COPY`.
    pub fn rows(&self, table: &TableData) -> io::Result<Box<dyn BufRead>> {
        let mut file = BufReader::new(File::open(&self.path)?);
        file.seek(io::SeekFrom::Start(table.position))?;
        let chunks = Chunks { reader: Reader { file, integer_size: self.integer_size }, left: 0, has_ended: false };
        if self.is_compressed {
            Ok(Box::new(BufReader::new(ZlibDecoder::new(chunks))))
        } else {
            Ok(Box::new(BufReader::new(chunks)))
        }
    }
}

struct Reader {
    file: BufReader<File>,
    integer_size: u8,
}

impl Reader {
    fn byte(&mut self) -> io::Result<u8> {
        let mut byte = [0];
        self.file.read_exact(&mut byte)?;
        Ok(byte[0])
    }

    /// A byte for the sign, and then the magnitude with its lowest byte first.
    fn integer(&mut self) -> io::Result<i64> {
        let is_negative = self.byte()? != 0;
        let mut bytes = [0; 4];
        let magnitude = bytes.get_mut(..usize::from(self.integer_size)).ok_or(io::ErrorKind::InvalidData)?;
        self.file.read_exact(magnitude)?;
        let magnitude = i64::from(u32::from_le_bytes(bytes));
        Ok(if is_negative { -magnitude } else { magnitude })
    }

    /// A length and then that many bytes. A negative length stands for no text.
    fn text(&mut self) -> io::Result<Option<String>> {
        let Ok(length) = u64::try_from(self.integer()?) else { return Ok(None) };
        let mut bytes = Vec::new();
        self.file.by_ref().take(length).read_to_end(&mut bytes)?;
        Ok(Some(String::from_utf8_lossy(&bytes).into_owned()))
    }

    fn skip_texts(&mut self, count: usize) -> io::Result<()> {
        (0..count).try_for_each(|_| self.text().map(drop))
    }

    fn skip_chunks(&mut self) -> io::Result<()> {
        while let length @ 1.. = self.integer()? {
            self.file.seek_relative(length)?;
        }
        Ok(())
    }

    /// Whether the rows are compressed with zlib.
    fn compression(&mut self, version: u8) -> Result<bool> {
        if version < 15 {
            return Ok(self.integer()? != 0);
        }
        let method = self.byte()?;
        ensure!(method <= 1, "it is compressed with LZ4 or Zstandard, and only pg_dump's default can be read");
        Ok(method == 1)
    }

    /// Reads from the end of the header's fixed part to the end of the file.
    fn contents(&mut self, version: u8, offset_size: u8) -> Result<Vec<TableData>> {
        // The date in seven numbers, then the database's name and the versions of the server and of pg_dump.
        for _ in 0..7 {
            self.integer()?;
        }
        self.skip_texts(3)?;
        let mut entries = Vec::new();
        for _ in 0..self.integer()? {
            entries.extend(self.entry(version, offset_size)?);
        }
        let positions = self.block_positions()?;
        let locate = |(id, table): (i64, TableData)| {
            Ok(TableData { position: *positions.get(&id).context("its end is missing")?, ..table })
        };
        entries.into_iter().map(locate).collect()
    }

    /// One entry of the table of contents. Gives it, with its id, only if it is for a table's rows.
    fn entry(&mut self, version: u8, offset_size: u8) -> io::Result<Option<(i64, TableData)>> {
        let id = self.integer()?;
        let _has_data = self.integer()?;
        // Two object ids.
        self.skip_texts(2)?;
        let name = self.text()?.unwrap_or_default();
        let kind = self.text()?.unwrap_or_default();
        let _section = self.integer()?;
        // The statements that create it and drop it.
        self.skip_texts(2)?;
        let copy_statement = self.text()?.unwrap_or_default();
        let schema = self.text()?.unwrap_or_default();
        let _tablespace = self.text()?;
        if version >= 14 {
            let _access_method = self.text()?;
        }
        if version >= 16 {
            let _relation_kind = self.integer()?;
        }
        // The owner and an obsolete flag, then the entries that it depends on.
        self.skip_texts(2)?;
        while self.text()?.is_some() {}
        // A flag and an offset, which an archive that was written to a pipe leaves unset.
        self.file.seek_relative(1 + i64::from(offset_size))?;
        Ok((kind == "TABLE DATA").then_some((id, TableData { schema, name, copy_statement, position: 0 })))
    }

    /// Where each block of rows has its first chunk, by its entry's id.
    fn block_positions(&mut self) -> Result<BTreeMap<i64, u64>> {
        let mut positions = BTreeMap::new();
        while !self.file.fill_buf()?.is_empty() {
            let kind = self.byte()?;
            let id = self.integer()?;
            match kind {
                BLOCK_OF_ROWS => {
                    positions.insert(id, self.file.stream_position()?);
                    self.skip_chunks()?;
                }
                BLOCK_OF_LARGE_OBJECTS => {
                    // Each object begins with its id, and an id of zero ends them.
                    while self.integer()? != 0 {
                        self.skip_chunks()?;
                    }
                }
                other => bail!("it has a block of the unknown kind {other}"),
            }
        }
        Ok(positions)
    }
}

/// A block's bytes. Each chunk begins with its length, and an empty one ends the block.
struct Chunks {
    reader: Reader,
    /// The bytes that remain in this chunk.
    left: u64,
    has_ended: bool,
}

impl Read for Chunks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.left == 0 && !self.has_ended {
            self.left = u64::try_from(self.reader.integer()?).unwrap_or(0);
            self.has_ended = self.left == 0;
        }
        let count = self.reader.file.by_ref().take(self.left).read(buffer)?;
        self.left -= count as u64;
        Ok(count)
    }
}
