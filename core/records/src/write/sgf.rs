//! SGF, with five private properties: `OPENING`, `PLACED`, `SWAP`, `OFFER` and `RESULT`.

use std::fmt::{self, Display, Formatter, Write};

use gomoku_rules::{Move, Point, Procedure, RuleSet, Stone};

use crate::{By, Ending, Info, NodeId, Notes, Record, Tree, grid};

const NODES_A_LINE: usize = 12;

/// One record as a game tree.
pub struct Game<'a>(pub &'a Record);

impl Display for Game<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Record { info, tree } = self.0;
        f.write_str("(;GM[4]FF[4]CA[UTF-8]SZ[15]")?;
        write_info(f, info)?;
        tree.peek(NodeId::ROOT).map_or(Ok(()), |notes| write_notes(f, &notes))?;
        // For each bracket that is open, the variation that follows it.
        let mut open = Vec::new();
        let mut next = tree.first_child(NodeId::ROOT);
        let (mut run, mut has_elder) = (0, false);
        loop {
            let Some(id) = next else {
                f.write_char(')')?;
                let Some(sibling) = open.pop() else { return f.write_char('\n') };
                (next, has_elder) = (sibling, true);
                continue;
            };
            // Without a bracket of its own, a node that has no move would be read as more notes for its parent.
            if has_elder || tree.next_sibling(id).is_some() || tree.play(id).is_none() {
                f.write_str("\n(")?;
                open.push(tree.next_sibling(id));
                run = 0;
            } else if run % NODES_A_LINE == 0 {
                f.write_char('\n')?;
            }
            run += 1;
            write_node(f, tree, id)?;
            (next, has_elder) = (tree.first_child(id), false);
        }
    }
}

fn write_info(f: &mut Formatter<'_>, info: &Info) -> fmt::Result {
    let rule = info.rule.map_or("", |rule| match rule {
        RuleSet::ExactFive => "exact-five",
        RuleSet::Renju => "renju",
        RuleSet::Freestyle => "freestyle",
    });
    let procedure = match info.procedure {
        Procedure::Free => "",
        Procedure::Chinese2013 => "chinese-2013",
        Procedure::Taraguchi10 => "taraguchi-10",
        Procedure::Swap2 => "swap2",
    };
    let result = info.result.map(result_text).unwrap_or_default();
    let stones = info.opening_stones.map(|stones| stones.to_string()).unwrap_or_default();
    let properties = [
        ("RU", rule),
        ("OPENING", procedure),
        ("PLACED", &stones),
        ("GN", &info.title),
        ("PB", &info.black),
        ("PW", &info.white),
        ("EV", &info.event),
        ("DT", &info.date),
        ("RE", &result),
    ];
    let mut known = properties.into_iter().filter(|(_, text)| !text.is_empty());
    known.try_for_each(|(name, text)| write!(f, "{name}[{}]", Escaped(text)))
}

fn result_text(ending: Ending) -> String {
    match (ending.winner, ending.by) {
        (None, _) => "0".to_owned(),
        (Some(winner), None) => format!("{}+", letter(winner)),
        (Some(winner), Some(By::Resignation)) => format!("{}+R", letter(winner)),
        (Some(winner), Some(By::Time)) => format!("{}+T", letter(winner)),
    }
}

fn write_node(f: &mut Formatter<'_>, tree: &Tree, id: NodeId) -> fmt::Result {
    f.write_char(';')?;
    match tree.play(id) {
        Some((stone, Move::Place(point))) => write!(f, "{}[{}]", letter(stone), Letters(point))?,
        Some((stone, Move::Pass)) => write!(f, "{}[]", letter(stone))?,
        None => {}
    }
    let Some(notes) = tree.peek(id) else { return Ok(()) };
    // SGF forbids a move and a set-up in one node.
    if tree.play(id).is_some() && (!notes.setup.is_empty() || notes.to_move.is_some()) {
        f.write_char(';')?;
    }
    write_notes(f, &notes)
}

fn write_notes(f: &mut Formatter<'_>, notes: &Notes) -> fmt::Result {
    // A node may have each property once, so a colour that comes back takes a further node. That keeps the order.
    let mut used = Vec::new();
    for run in notes.setup.chunk_by(|a, b| a.1 == b.1) {
        let stone = run[0].1;
        if used.contains(&stone) {
            f.write_char(';')?;
            used.clear();
        }
        used.push(stone);
        write!(f, "A{}", stone.map_or('E', letter))?;
        run.iter().try_for_each(|&(point, _)| write!(f, "[{}]", Letters(point)))?;
    }
    if let Some(stone) = notes.to_move {
        write!(f, "PL[{}]", letter(stone))?;
    }
    if notes.swapped {
        f.write_str("SWAP[1]")?;
    }
    if !notes.offers.is_empty() {
        f.write_str("OFFER")?;
        notes.offers.iter().try_for_each(|&point| write!(f, "[{}]", Letters(point)))?;
    }
    if let Some(ending) = notes.result {
        write!(f, "RESULT[{}]", result_text(ending))?;
    }
    if !notes.labels.is_empty() {
        f.write_str("LB")?;
        notes.labels.iter().try_for_each(|(point, text)| write!(f, "[{}:{}]", Letters(*point), Escaped(text)))?;
    }
    if !notes.comment.is_empty() {
        write!(f, "C[{}]", Escaped(&notes.comment))?;
    }
    Ok(())
}

const fn letter(stone: Stone) -> char {
    match stone {
        Stone::Black => 'B',
        Stone::White => 'W',
    }
}

struct Letters(Point);

impl Display for Letters {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (x, y) = grid::coordinates(self.0);
        f.write_char(char::from(b'a' + x))?;
        f.write_char(char::from(b'a' + y))
    }
}

struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for c in self.0.chars() {
            if matches!(c, ']' | '\\') {
                f.write_char('\\')?;
            }
            f.write_char(c)?;
        }
        Ok(())
    }
}
