//! Dates as people write them, turned into numbers like 20240425 that sort by time.

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const CHINESE_DIGITS: &str = "〇一二三四五六七八九";
/// A year of two digits below this is in the 2000s.
const FIRST_YEAR_OF_1900S: u32 = 69;
/// The year before the first of the era by which Taiwan counts.
const MINGUO: u32 = 1911;

/// What a text says of its date. A part that it does not give is zero.
#[derive(Clone, Copy)]
enum Written {
    Plain {
        year: u32,
        month: u32,
        day: u32,
    },
    /// Like `05/06/2025`, where either number may be the month.
    YearLast {
        year: u32,
        first: u32,
        second: u32,
    },
}

/// The date in each text of one file, or zero where there is none. A date like `05/06/2025` has its day first, unless the
/// file's other dates show that it puts the month first.
pub fn read_all(texts: &[&str]) -> Vec<u32> {
    let dates: Vec<_> = texts.iter().map(|text| read(text)).collect();
    let mut has_day_first = false;
    let mut has_month_first = false;
    for date in dates.iter().flatten() {
        if let Written::YearLast { first, second, .. } = *date {
            has_day_first |= first > 12;
            has_month_first |= second > 12;
        }
    }
    let prefers_month_first = has_month_first && !has_day_first;
    let to_number = |date| match date {
        None => 0,
        Some(Written::Plain { year, month, day }) => number(year, month, day),
        Some(Written::YearLast { year, first, second }) if second > 12 || prefers_month_first => {
            number(year, first, second)
        }
        Some(Written::YearLast { year, first, second }) => number(year, second, first),
    };
    dates.into_iter().map(to_number).collect()
}

const fn number(year: u32, month: u32, day: u32) -> u32 {
    match (month, day) {
        (1..=12, 1..=31) => year * 10_000 + month * 100 + day,
        (1..=12, _) => year * 10_000 + month * 100,
        _ => year * 10_000,
    }
}

fn read(text: &str) -> Option<Written> {
    let text = with_ascii_digits(text);
    // A time of day may come before the year, as in `Thu Apr 25 18:20:00 2024`.
    let words = text.split([' ', 't']).filter(|word| !word.contains(':') || word.contains(['-', '/', '.', '年']));
    let runs: Vec<&str> =
        words.flat_map(|word| word.split(|sign: char| !sign.is_ascii_digit())).filter(|run| !run.is_empty()).collect();
    let value = |place: usize| runs.get(place).and_then(|run| run.parse::<u32>().ok()).unwrap_or(0);
    let named_month = text.split(|sign: char| !sign.is_ascii_alphabetic()).find_map(month_named);

    let Some(place) = runs.iter().position(|run| run.len() >= 4) else {
        let full_year = |year: u32| year % 100 + if year < FIRST_YEAR_OF_1900S { 2000 } else { 1900 };
        return match (runs.len(), named_month) {
            (1.., None) if text.contains(['國', '国']) || runs[0].len() == 3 && runs.len() > 1 => {
                Some(Written::Plain { year: MINGUO + value(0), month: value(1), day: value(2) })
            }
            (1.., None) if text.contains('年') => {
                Some(Written::Plain { year: full_year(value(0)), month: value(1), day: value(2) })
            }
            (2.., Some(month)) => Some(Written::Plain { year: full_year(value(1)), month, day: value(0) }),
            (3.., None) if value(0) > 31 => {
                Some(Written::Plain { year: full_year(value(0)), month: value(1), day: value(2) })
            }
            (3.., None) => Some(Written::YearLast { year: full_year(value(2)), first: value(0), second: value(1) }),
            _ => None,
        };
    };
    let run = runs[place];
    let part = |from: usize, to: usize| run.get(from..to).and_then(|digits| digits.parse().ok()).unwrap_or(0);
    let year = part(0, 4);
    let date = match (place, named_month) {
        _ if run.len() > 4 => Written::Plain { year, month: part(4, 6), day: part(6, 8) },
        (0, Some(month)) => Written::Plain { year, month, day: value(1) },
        (_, Some(month)) => Written::Plain { year, month, day: value(place - 1) },
        (1, None) if runs.len() == 2 => Written::Plain { year, month: value(0), day: 0 },
        (0 | 1, None) => Written::Plain { year, month: value(place + 1), day: value(place + 2) },
        (_, None) => Written::YearLast { year, first: value(place - 2), second: value(place - 1) },
    };
    (1000..3000).contains(&year).then_some(date)
}

/// A month's English name, or at least its first three letters.
fn month_named(word: &str) -> Option<u32> {
    let place = MONTHS.iter().position(|name| word.len() >= 3 && name.starts_with(word))?;
    Some(place as u32 + 1)
}

/// The start of a text in lower case, with ASCII for full-width signs and for Chinese numerals.
fn with_ascii_digits(text: &str) -> String {
    let chinese_digit = |sign: char| CHINESE_DIGITS.chars().position(|digit| digit == sign || sign == '零');
    let mut signs = text.chars().take(80).peekable();
    let mut ascii = String::new();
    while let Some(sign) = signs.next() {
        match sign {
            _ if sign.is_ascii() => ascii.push(sign.to_ascii_lowercase()),
            '！'..='～' => ascii.extend(char::from_u32(sign as u32 - '！' as u32 + '!' as u32)),
            // 十 is 10, 十五 is 15, 二十 is 20 and 二十五 is 25.
            '十' => {
                if !ascii.ends_with(|last: char| last.is_ascii_digit()) {
                    ascii.push('1');
                }
                if signs.peek().copied().and_then(chinese_digit).is_none() {
                    ascii.push('0');
                }
            }
            _ => ascii.push(chinese_digit(sign).map_or(sign, |digit| char::from(b'0' + digit as u8))),
        }
    }
    ascii
}
