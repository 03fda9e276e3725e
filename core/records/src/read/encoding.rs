//! Turns bytes into text. Records seldom name their encoding, and often name the wrong one.

use std::borrow::Cow;

use chardetng::EncodingDetector;
use encoding_rs::{BIG5, Encoding, GB18030, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1252};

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

/// The encoding of `text`: UTF-8 if it is valid as that, else the declared one if it is valid as that, else a guess.
pub fn choose(text: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    if str::from_utf8(text).is_ok() {
        return UTF_8;
    }
    let sample = sample(text);
    let fits =
        |encoding: &&'static Encoding| strictly(&sample, encoding).is_some_and(|text| !text.contains(is_private));
    // Any bytes are valid in a single-byte encoding, so declaring one proves nothing. SGF's default is one.
    let declared = declared.filter(|encoding| !encoding.is_single_byte() && encoding.is_ascii_compatible());
    // Full-width moves are in no language, so statistics say nothing about them.
    let spells_move = |encoding: &&'static Encoding| strictly(&sample, encoding).is_some_and(|text| has_move(&text));
    declared.filter(fits).or_else(|| [GB18030, BIG5, SHIFT_JIS].into_iter().find(spells_move)).unwrap_or_else(|| {
        // Nearly all Big5 and Shift-JIS is also valid as GB18030, so validity alone would garble them.
        let mut detector = EncodingDetector::new();
        detector.feed(&sample, false);
        // Unaided, it takes a few Chinese characters for Korean or Thai. Told to expect China, it takes Big5 for GBK.
        let only_accents = sample.windows(2).all(|pair| pair[0].is_ascii() || pair[1].is_ascii());
        let trusted: &[_] =
            if only_accents { &[BIG5, SHIFT_JIS, WINDOWS_1250, WINDOWS_1252] } else { &[BIG5, SHIFT_JIS] };
        let unaided = Some(detector.guess(None, false)).filter(|guess| trusted.contains(guess));
        let mut guesses = unaided.into_iter().chain([detector.guess(Some(b"cn"), false), GB18030, BIG5, SHIFT_JIS]);
        guesses.find(fits).unwrap_or(GB18030)
    })
}

/// The first lines that are not ASCII. One character cut in half would rule out the right encoding, so a few lines that
/// fit no double-byte encoding are left out.
fn sample(text: &[u8]) -> Vec<u8> {
    let lines = text.split(|&byte| byte < b' ').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flat_map(|line| line.iter().chain(b"\n")).copied().take(SAMPLE).collect();
    let is_whole = |line: &&[u8]| [GB18030, BIG5, SHIFT_JIS].iter().any(|encoding| strictly(line, encoding).is_some());
    let whole: Vec<u8> = sample.split_inclusive(|&byte| byte == b'\n').filter(is_whole).flatten().copied().collect();
    if whole.len() * 4 >= sample.len() * 3 { whole } else { sample }
}

/// The text of a sample, if it is valid. It may stop in the middle of a character.
fn strictly(sample: &[u8], encoding: &'static Encoding) -> Option<String> {
    let mut text = String::with_capacity(3 * sample.len() + 16);
    let (_, _, has_errors) = encoding.new_decoder_without_bom_handling().decode_to_string(sample, &mut text, false);
    (!has_errors).then_some(text)
}

fn has_move(text: &str) -> bool {
    text.chars().zip(text.chars().skip(1)).any(|pair| matches!(pair, ('Ａ'..='Ｏ' | 'ａ'..='ｏ', '１'..='９')))
}

/// GB18030 gives Big5's punctuation and commonest characters to private use.
fn is_private(c: char) -> bool {
    ('\u{e000}'..='\u{f8ff}').contains(&c)
}

/// Text with `\n` at the end of its lines. Bytes that mean nothing become U+FFFD.
pub fn decode<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Cow<'a, str> {
    let text = encoding.decode_without_bom_handling(bytes).0;
    if text.contains('\r') { Cow::Owned(text.replace("\r\n", "\n").replace('\r', "\n")) } else { text }
}
