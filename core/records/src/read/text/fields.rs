//! What move text says of its game: tags like `[Black "Lee"]`, and labels like `Black: Lee`.

use super::tokens::{Kind, Tokens, colour};

/// Each tag's name, with the labels that stand for it.
const LABELS: [(&str, &[&str]); 5] = [
    ("Rule", &["rule", "rules", "規則", "规则"]),
    ("Result", &["result", "結果", "结果", "勝負", "胜负", "賽果", "赛果"]),
    ("Event", &["event", "tournament", "賽事", "赛事", "比賽", "比赛"]),
    ("Date", &["date", "日期", "時間", "时间"]),
    ("Title", &["title", "標題", "标题"]),
];

/// The name and value of a tag at the start of a line, and what follows it.
pub fn tag(line: &str) -> Option<(&str, &str, &str)> {
    let rest = line.trim_start().strip_prefix('[')?;
    let is_name = |name: &str| {
        name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ')
    };
    let (name, rest) = rest.split_once(" \"").filter(|(name, _)| is_name(name))?;
    let (value, rest) = rest.split_once("\"]")?;
    Some((name.trim_end(), value, rest))
}

/// The name of the tag that a label stands for.
pub fn tag_for(label: &str) -> Option<&'static str> {
    let player = colour(label).map(|stone| ["Black", "White"][stone as usize]);
    player.or_else(|| LABELS.iter().find(|(_, labels)| labels.contains(&&*label.to_lowercase())).map(|&(tag, _)| tag))
}

/// The tags that a line stands for, if it is all labels with their values, and none of those could be moves.
pub fn labelled(line: &str) -> Option<Vec<(&'static str, &str)>> {
    let is_gap = |sign: char| sign.is_whitespace() || ",;|、".contains(sign);
    let label_before = |(colon, _)| {
        let before = line[..colon].trim_end();
        let label = before.rsplit(is_gap).next()?;
        Some((before.len() - label.len(), tag_for(label)?, colon + 1))
    };
    let labels: Vec<_> = line.match_indices(':').take(2 * LABELS.len()).filter_map(label_before).collect();
    labels.first().filter(|(start, ..)| line[..*start].trim().is_empty())?;
    let ends = labels.iter().skip(1).map(|&(start, ..)| start).chain([line.len()]);
    let field = |(&(_, tag, from), end): (&(usize, &'static str, usize), usize)| {
        let value = line.get(from..end)?.trim_matches(is_gap);
        let has_word = Tokens::new(value).any(|token| token.kind == Kind::Word);
        let moves = Tokens::new(value).filter(super::tokens::Token::is_move).take(2).count();
        (!value.is_empty() && moves <= usize::from(has_word)).then_some((tag, value))
    };
    labels.iter().zip(ends).map(field).collect()
}
