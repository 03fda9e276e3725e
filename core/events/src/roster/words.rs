//! What the words in a list's cells say about them, in English and in both forms of Chinese.

use unicode_normalization::UnicodeNormalization;

/// What a column holds. A heading with words of several kinds, like "Name of school", has the earliest here.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Heading {
    Number,
    /// Anything that an event has no use for.
    Other,
    Team,
    House,
    Class,
    NamePart,
    Name,
    /// Like "Student", which heads a column of names but can also be what somebody is.
    Person,
    /// A word that only goes with others, like "English".
    Qualifier,
}

/// Each kind's words, in lower case.
const HEADINGS: [(Heading, &str); 9] = [
    (Heading::Number, "no nr num number id seed 編號 编号 序號 序号 學號 学号 班號 班号 座號 座号 號碼 号码 序"),
    (
        Heading::Other,
        "age birth category coach contact date division email fee gender group level mail mobile note parent phone rank \
         rating remark role round sex teacher tel time timestamp 組別 组别 級位 级位 段位 棋力 等級分 等级分 性別 性别 年齡 年龄 \
         電話 电话 手機 手机 電郵 邮箱 備註 备注 家長 家长 老師 老师 教練 教练 領隊 领队 聯絡人 联系人 身份 日期 時間 时间 地點 \
         地点 賽制 赛制 人數 人数 輪數 轮数 比賽 比赛 賽事 赛事",
    ),
    (
        Heading::Team,
        "school team club college organisation organization institution 學校 学校 校名 隊伍 队伍 隊名 队名 隊別 队别 單位 单位 \
         代表隊 代表队 所屬 所属 棋會 棋会 棋院 棋社 俱樂部 俱乐部 機構 机构 團體 团体",
    ),
    (Heading::House, "house 社別 社别 學社 学社 社"),
    (Heading::Class, "class form grade year 班別 班别 班級 班级 年級 年级 班"),
    (Heading::NamePart, "first last given family surname forename firstname lastname 姓氏 姓"),
    (Heading::Name, "name fullname nickname 姓名 名字 名稱 名称 暱稱 昵称 全名 名"),
    (
        Heading::Person,
        "player student pupil participant entrant competitor member 選手 选手 棋手 學生 学生 學員 学员 參賽者 参赛者 參加者 \
         参加者 隊員 队员 運動員 运动员",
    ),
    (
        Heading::Qualifier,
        "s e of the or and in your full english chinese eng chi address what which is do you attend please enter \
         請 请 輸入 输入 填寫 填写 你的 您的 戳記 戳 中文 英文 參賽 参赛 就讀 就读 聯絡 联系 或 及",
    ),
];

const TEAM_WORDS: &str = "school college academy club team house union society association university institute primary \
                          secondary high kindergarten class";
const COLOURS: &str = "red blue green yellow orange purple";
const TEAM_ENDINGS: &str = "校 社 隊 队 中學 中学 小學 小学 大學 大学 公學 公学 書院 书院 學院 学院 棋院 棋會 棋会 協會 协会 學生會 \
                            学生会 俱樂部 俱乐部 道場 道场 國小 國中 高中 附小 附中 一中 二中 三中 一小 二小 三小 幼稚園 幼儿园";
const TITLE_WORDS: &str = "tournament championship competition roster entries entrants participants players registration \
                           signup division gomoku renju exported";
const TITLE_PARTS: &str =
    "比賽 比赛 錦標賽 锦标赛 公開賽 公开赛 校際 校际 名單 名单 報名 报名 接龍 接龙 五子棋 連珠 连珠";
const TOTALS: &str = "total totals count 合計 合计 總計 总计 總數 总数 總人數 总人数 共 共計 共计";
const SEXES: &str = "m f male female boy girl 男 女";

pub(super) fn has(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|each| each == word)
}

/// In lower case and ordinary widths.
pub(super) fn plain(cell: &str) -> String {
    cell.nfkc().collect::<String>().to_lowercase()
}

pub(super) fn english_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|next: char| !next.is_ascii_alphabetic()).filter(|word| !word.is_empty())
}

pub(super) fn is_chinese(next: char) -> bool {
    matches!(next, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}')
}

pub(super) fn is_latin(next: char) -> bool {
    next < '\u{250}' && next.is_alphabetic()
}

pub(super) fn is_digit(next: char) -> bool {
    next.is_numeric() && !is_chinese(next)
}

/// Of a cell that is only a number, like `3`, `3.` or `(3)`.
pub(super) fn number(cell: &str) -> Option<u32> {
    plain(cell).trim_start_matches(['(', '#']).trim_end_matches(['.', ')', '、', '。']).parse().ok()
}

fn heading_word(word: &str) -> Option<Heading> {
    HEADINGS.iter().find(|(_, words)| has(words, word)).map(|&(kind, _)| kind)
}

/// A cell is a heading only if all of it is made of headings' words. So "Gary Player" and 學生會 are not.
pub(super) fn heading(cell: &str) -> Option<Heading> {
    const LONGEST: usize = 120;
    const LONGEST_CHINESE_WORD: usize = 3;
    if cell.len() > LONGEST {
        return None;
    }
    let text = plain(cell);
    // A remark in brackets can say anything.
    let text = text.split('(').next().unwrap_or_default().trim();
    if text == "#" {
        return Some(Heading::Number);
    }
    if text.contains(|next: char| next.is_alphanumeric() && !next.is_ascii_alphabetic() && !is_chinese(next)) {
        return None;
    }
    let mut kinds = Vec::new();
    for word in english_words(text) {
        kinds.push(heading_word(word).or_else(|| heading_word(word.strip_suffix('s')?))?);
    }
    let characters: Vec<char> = text.chars().filter(|&next| is_chinese(next)).collect();
    let mut rest = &characters[..];
    while !rest.is_empty() {
        let word_of = |length: usize| Some((length, heading_word(&rest.get(..length)?.iter().collect::<String>())?));
        let (length, kind) = (1..=LONGEST_CHINESE_WORD).rev().find_map(word_of)?;
        kinds.push(kind);
        rest = &rest[length..];
    }
    kinds.into_iter().min().filter(|&kind| kind != Heading::Qualifier)
}

/// Whether a line is a Chinese heading with spaces between its columns.
pub(super) fn is_spaced_heading(line: &str) -> bool {
    let kind = |word: &str| heading(word).filter(|_| word.chars().filter(|&next| is_chinese(next)).count() > 1);
    let kinds: Option<Vec<_>> = line.split(' ').map(kind).collect();
    kinds.is_some_and(|kinds| kinds.contains(&Heading::Name) && kinds.iter().any(|&kind| kind < Heading::NamePart))
}

/// Whether a cell above a heading shows that its row is no player's.
pub(super) fn is_label(cell: &str) -> bool {
    heading(cell).is_some() || is_title(cell)
}

pub(super) fn is_title(cell: &str) -> bool {
    let text = plain(cell);
    let is_section = text.split_once(' ').is_some_and(|(word, mark)| has("team group class", word) && mark.len() <= 2);
    is_section
        || text.starts_with('#')
        || text.contains(':') && name_and_team(cell).is_none()
        || text.chars().count() > 2 && text.ends_with(['組', '组', '賽', '赛', '盃', '杯', '表'])
        || heading(cell) == Some(Heading::Person)
        || english_words(&text).any(|word| has(TITLE_WORDS, word))
        || TITLE_PARTS.split_whitespace().any(|part| text.contains(part))
}

/// Like `Total` or `共 30 人`.
pub(super) fn is_total(cell: &str) -> bool {
    let text = plain(cell);
    has(TOTALS, text.split(|next: char| is_digit(next) || next == ':').next().unwrap_or_default().trim())
}

/// Whether a cell is neither a name nor a team: a number, an id, a date, a rank, a sex or an address.
pub(super) fn is_detail(cell: &str) -> bool {
    let text = plain(cell);
    let is_rank = text.chars().count() <= 4 && text.ends_with(['級', '级', '段']) && !text.contains('年');
    let is_address = text.contains('@') && text.contains('.');
    let has_only_figures = text.contains(is_digit) && !text.contains(char::is_alphabetic);
    let is_id = text.is_ascii()
        && !text.contains(' ')
        && text.matches(is_digit).count() > 2
        && text.matches(char::is_alphabetic).count() <= 2;
    has_only_figures || is_id || is_rank || is_address || has(SEXES, &text) || heading(cell) == Some(Heading::Person)
}

/// Like `1A`, `P.5`, `中一甲` or `三年二班`.
pub(super) fn is_class(cell: &str) -> bool {
    let text = plain(cell);
    let count = |test: fn(&char) -> bool| text.chars().filter(test).count();
    let is_short_code = text.is_ascii()
        && (1..=2).contains(&count(char::is_ascii_digit))
        && (1..=2).contains(&count(char::is_ascii_alphabetic));
    let is_ordinal = |next: char| next.is_ascii_alphanumeric() || "一二三四五六七八九甲乙丙丁戊".contains(next);
    let is_chinese_class = text.chars().all(|next| is_ordinal(next) || "中小初高年級级班() ".contains(next));
    let is_year = text.starts_with(['中', '小', '初', '高']) && text.chars().nth(1).is_some_and(is_ordinal);
    is_short_code || is_chinese_class && (is_year || text.contains(['年', '班']))
}

/// Whether a cell has a word that schools, houses and clubs have.
pub(super) fn is_team(cell: &str) -> bool {
    let text = plain(cell);
    let before_remark = text.split('(').next().unwrap_or_default().trim();
    has(COLOURS, &text)
        || english_words(&text).any(|word| has(TEAM_WORDS, word))
        || TEAM_ENDINGS.split_whitespace().any(|ending| before_remark.ends_with(ending))
}

/// The parts of a cell that clearly has both, like `陳一，甲校`, `陳一 培正中學` or `Ann Lee (King's College)`.
pub(super) fn name_and_team(cell: &str) -> Option<(&str, &str)> {
    let is_all_chinese = |text: &str| text.chars().count() > 1 && text.chars().all(is_chinese);
    let at = |mark: &str| {
        let (name, team) = cell.split_once(mark)?;
        let team = if ["(", "（"].contains(&mark) { team.strip_suffix([')', '）'])? } else { team };
        let name = name.trim();
        let team = team.trim();
        let is_clear = match mark {
            "," | "，" | ";" | "；" => !team.contains(',') && (is_team(team) || is_all_chinese(name)),
            " " | "-" => is_all_chinese(name) && (is_team(team) || is_class(team)),
            _ => is_team(team) || is_class(team),
        };
        (is_clear && !name.is_empty() && !is_class(name) && heading(name).is_none()).then_some((name, team))
    };
    let class_first = || {
        let (team, name) = cell.split_once(' ')?;
        (is_class(team) && !is_detail(name) || is_team(team) && is_all_chinese(name)).then_some((name, team))
    };
    [",", "，", ";", "；", "、", " - ", " – ", "—", "/", "：", ":", "(", "（", "-", " "]
        .into_iter()
        .find_map(at)
        .or_else(class_first)
}

/// How many Chinese words of two or more characters a cell has, with spaces between them. A name is usually one.
pub(super) fn chinese_words(cell: &str) -> usize {
    cell.split(' ').filter(|word| word.chars().count() > 1 && word.chars().all(is_chinese)).count()
}

/// Like `陳一、李二`, or three or more names with spaces or commas between them.
pub(super) fn is_several_names(cell: &str) -> bool {
    cell.contains('、') || chinese_words(cell) > 2 || cell.matches([',', '，']).count() > 1
}
