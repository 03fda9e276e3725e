//! Turns bytes into text. Records seldom name their encoding, and often name the wrong one.

use std::borrow::Cow;

use chardetng::EncodingDetector;
use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1252};

use super::diagram;

/// How much text is enough to tell its encoding.
pub const SAMPLE: usize = 32 * 1024;

/// The same text without its byte order mark, and as UTF-8 if it was UTF-16.
pub fn narrow(bytes: &[u8]) -> Cow<'_, [u8]> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    if encoding == UTF_8 {
        Cow::Borrowed(&bytes[mark..])
    } else {
        Cow::Owned(encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned().into_bytes())
    }
}

/// Records are mostly ASCII, which UTF-16 writes with a zero in every other byte.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(1024)];
    let zeros = |half: usize| start.chunks_exact(2).filter(|pair| pair[half] == 0 && pair[1 - half] != 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > 4 * even && odd > start.len() / 8 => UTF_16LE,
        (even, odd) if even > 4 * odd && even > start.len() / 8 => UTF_16BE,
        _ => UTF_8,
    }
}

/// The encoding of `text`: UTF-8 if it is valid as that, else the declared one if it is valid as that, else detected.
pub fn choose(text: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    if str::from_utf8(text).is_ok() {
        return UTF_8;
    }
    let sample = sample(text);
    // Any bytes are valid in a single-byte encoding, so declaring one proves nothing. SGF's default is one.
    let declared = declared.filter(|encoding| !encoding.is_single_byte() && encoding.is_ascii_compatible());
    // Full-width moves and the characters that draw a board are in no language, so the detector would lose them.
    let is_record = |text: &str| has_wide_move(text) || diagram::is(text);
    let spelling = || {
        [GBK, BIG5, SHIFT_JIS]
            .into_iter()
            .find(|encoding| fits(&sample, encoding) && is_record(&decode(&sample, encoding)))
    };
    declared.filter(|encoding| fits(&sample, encoding)).or_else(spelling).unwrap_or_else(|| detect(&sample))
}

/// Unaided, the detector takes a Chinese name for Korean or Thai. Told to expect China, it takes everything for GBK.
fn detect(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new();
    detector.feed(sample, false);
    let unaided = detector.guess(None, false);
    let only_accents = sample.windows(2).all(|pair| pair[0].is_ascii() || pair[1].is_ascii());
    let is_trusted =
        [BIG5, SHIFT_JIS].contains(&unaided) || only_accents && [WINDOWS_1250, WINDOWS_1252].contains(&unaided);
    let guess = if is_trusted { unaided } else { detector.guess(Some(b"cn"), false) };
    if fits(sample, guess) { guess } else { detector.guess(Some(b"tw"), false) }
}

/// The first lines that are not ASCII, less a few with a character cut in half, which would rule out their encoding.
fn sample(text: &[u8]) -> Vec<u8> {
    let lines = text.split(|&byte| byte < b' ').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flat_map(|line| line.iter().chain(b"\n")).copied().take(SAMPLE).collect();
    let lines = sample.split_inclusive(|&byte| byte == b'\n');
    // Whole Big5 and Shift-JIS characters are valid as GBK too.
    let whole: Vec<u8> = lines.filter(|line| !decode(line, GBK).contains('\u{fffd}')).flatten().copied().collect();
    if whole.len() * 4 >= sample.len() * 3 { whole } else { sample }
}

/// Big5 is valid as GBK, but its commonest characters then fall in private use. A sample may end in mid-character.
fn fits(sample: &[u8], encoding: &'static Encoding) -> bool {
    !decode(sample, encoding)
        .trim_end_matches('\u{fffd}')
        .contains(|c| matches!(c, '\u{e000}'..='\u{f8ff}' | '\u{fffd}'))
}

fn has_wide_move(text: &str) -> bool {
    text.chars().zip(text.chars().skip(1)).any(|pair| matches!(pair, ('Ａ'..='Ｏ' | 'ａ'..='ｏ', '１'..='９')))
}

/// Text with `\n` at the end of its lines. Bytes that mean nothing become U+FFFD.
pub fn decode<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Cow<'a, str> {
    with_line_feeds(encoding.decode_without_bom_handling(bytes).0)
}

/// Text with `\n` at the end of its lines, whatever it had.
pub fn with_line_feeds(mut text: Cow<str>) -> Cow<str> {
    for end in ["\r\n", "\r"] {
        if text.contains(end) {
            text = text.replace(end, "\n").into();
        }
    }
    text
}
