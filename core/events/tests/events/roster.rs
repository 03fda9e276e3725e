use gomoku_events::Doubt::{LateHeading, SeveralNames, UnclearColumns, UnclearComma, UnclearName, Unnumbered};
use gomoku_events::{BadRoster, ColumnUse, Doubt, Layout, LineUse, Roster};

/// The players like `name/team`, with ` | ` between them.
fn players(roster: &Roster, layout: &Layout) -> String {
    let lines = roster.lines.iter().filter(|line| roster.use_of(line, layout) == LineUse::Player);
    let players = lines.map(|line| roster.entry(line, layout)).map(|entry| format!("{}/{}", entry.name, entry.team));
    players.collect::<Vec<_>>().join(" | ")
}

/// The players as they are guessed, unless that is in doubt.
fn read(text: &str) -> Result<String, Doubt> {
    let roster = Roster::read(text).unwrap();
    roster.doubt.map_or_else(|| Ok(players(&roster, &roster.guess)), Err)
}

/// Names every list that is read otherwise.
fn check(cases: &[(&str, Result<&str, Doubt>)]) {
    let misread = cases.iter().filter(|(text, right)| read(text) != right.map(str::to_owned));
    let misread: Vec<_> = misread.map(|(text, _)| format!("{text:?} gave {:?}", read(text))).collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

fn all_read_as(right: &str, lists: &[&str]) {
    check(&lists.iter().map(|&list| (list, Ok(right))).collect::<Vec<_>>());
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    all_read_as(
        "陳大文/培正 | Ann Lee/King's College | 陳大文/",
        &[
            "陳大文\t培正\nAnn Lee\tKing's College\n陳大文\t",
            "\u{feff}Name,School\r\n陳大文,培正\r\n,\r\n\r\n\"Ann Lee\",King's College\r\n陳大文,\r\n",
            "學校\t學生姓名\t電話\r培正\t陳大文\t1\r King's College \tAnn\u{a0} Lee\t2\r\t陳大文\t3",
            "校際比賽\t\t\n\n編號\t姓名\t學校名稱\n1\t陳大文\t培正\n2\tAnn Lee\tKing's College\n3\t陳大文\t\n4\t\t",
            "1.\t陳大文\t培正\t\n2.\tAnn Lee\tKing's College\t\n3.\t陳大文\t\t",
            "陳大文，培正\nAnn Lee，King's College\n陳大文",
            "陳大文，培正\nAnn Lee, \"King's College\"\n陳大文",
            "陳大文；培正\nAnn Lee,King's College\n陳大文",
            "陳大文，培正\nAnn Lee\tKing's College\n陳大文",
            "sep=;\n陳大文;培正\nAnn Lee;King's College\n陳大文;",
            "Student No.;Student name;Class;Name of school\n7;陳大文;3A;培正\n8;Ann Lee;3B;King's College\n9;陳大文;3A;",
            "First name,Last name,Team\n陳,大文,培正\nAnn,Lee,King's College\n陳,大文,",
            "中文姓名\t英文姓名\t學校\n陳大文\tChan Tai Man\t培正\n\tAnn Lee\tKing's College\n陳大文\t\t",
            "| Name | School |\n|---|---|\n| 陳大文 | 培正 |\n| Ann Lee | King's College |\n| 陳大文 | - |",
            "Name\tSchool\n陳大文\t培正\nDivision B\nSchool\tName\nKing's College\tAnn Lee\n\t陳大文\nTotal\t3",
        ],
    );
}

#[test]
fn a_player_is_not_taken_for_a_heading() {
    check(&[
        ("Player 1\tA School\nPlayer 2\tA School", Ok("Player 1/A School | Player 2/A School")),
        ("Ann\nBob\tSchool of Art", Ok("Ann/ | Bob/School of Art")),
        ("陳大文\t學生會\n李小明\t紅社\n張三\t藍社", Ok("陳大文/學生會 | 李小明/紅社 | 張三/藍社")),
        ("Amy\nBen\nCat\nDan\tStudent Union\nEve\tRed", Ok("Amy/ | Ben/ | Cat/ | Dan/Student Union | Eve/Red")),
        ("Gary Player\tKing's School\nAnn Lee\tKing's School", Ok("Gary Player/King's School | Ann Lee/King's School")),
        ("陳大文\t學生\n李小明\t學生", Ok("陳大文/ | 李小明/")),
        ("王志學\t培正\n李名揚\t喇沙", Ok("王志學/培正 | 李名揚/喇沙")),
    ]);
}

#[test]
fn a_heading_or_a_title_is_not_taken_for_a_player() {
    let headings = [
        "中文名\t學校",
        "名稱\t學校",
        "姓 名\t學 校",
        "姓名 Name\t學校 School",
        "Ｎａｍｅ（必填）\tTeam:",
        "選手\t代表單位",
    ];
    let tops = [
        "春季五子棋比賽",
        "Spring Open\nPlayer's name\tClub",
        "項目\t少年\n輪數\t5\n姓名\t學校",
        "Players\nName\tSchool",
    ];
    for top in headings.into_iter().chain(tops) {
        all_read_as("陳一/甲校 | 李二/乙校", &[&format!("{top}\n陳一\t甲校\n李二\t乙校")]);
    }
    all_read_as(
        "Ann/ | Bob/",
        &["Names\nAnn\nBob", "Spring Open\nName\nAnn\nBob", "Ann\nBob\nTotal: 2", "Team A\nAnn\nTeam B\nBob"],
    );
}

#[test]
fn numbers_and_a_chats_preamble_are_no_part_of_a_name() {
    all_read_as(
        "周一心/ | 吳二朗/",
        &[
            "#接龙\n周六下午，活动室\n例 张三\n\n1. 周一心\n2. 吳二朗\n3. ",
            "1、周一心\n2、吳二朗",
            "（1）周一心\n（2）吳二朗",
            "①周一心\n②吳二朗",
            "１．周一心\n２．吳二朗",
            "1 周一心\n2吳二朗",
            "- 周一心\n• 吳二朗",
        ],
    );
    all_read_as(
        "周一心/松柏小學 | 吳二朗/海濱中學",
        &[
            "1. 周一心, 松柏小學\n2) 吳二朗，海濱中學",
            "1. 周一心 松柏小學\n2. 吳二朗（海濱中學）",
            "姓名 學校\n周一心 松柏小學\n吳二朗　海濱中學",
            "姓名\n周一心,松柏小學\n吳二朗,海濱中學",
            "```\n松柏小學,1. 周一心\n海濱中學,2. 吳二朗\n```",
            "S001\t周一心\t松柏小學\nS002\t吳二朗\t海濱中學",
            "時間戳記\t請輸入你的姓名\tWhich school do you attend?\n9:00\t周一心\t松柏小學\n9:05\t吳二朗\t海濱中學",
            "松柏小學\t周一心\n海濱中學\t吳二朗",
            "秋季盃\n1\t周一心\t男\t3級\t松柏小學\n2\t吳二朗\t女\t1段\t海濱中學",
            "組別\t高級\t賽制\t循環\n人數\t2\t輪數\t1\n編號\t姓名\t級位\t學校\n1\t周一心\t3\t松柏小學\n2\t吳二朗\t4\t海濱中學",
        ],
    );
    all_read_as("50 Cent/ | Ann/ | Bob/", &["50 Cent\nAnn\nBob"]);
}

#[test]
fn a_class_is_a_team_and_not_a_name() {
    all_read_as(
        "陳大文/1A | 李小明/1A",
        &["1A\t陳大文\n1A\t李小明", "1A\t12\t陳大文\n1A\t7\t李小明", "陳大文,1A\n李小明,1A"],
    );
    all_read_as("陳大文/1A | Ann Lee/2B", &["1A 陳大文\n2B Ann Lee", "1. 1A 陳大文\n2. 2B Ann Lee"]);
    all_read_as("陳大文/3年2班 | 李小明/中一甲", &["3年2班\t陳大文\n中一甲\t李小明"]);
    all_read_as("Ann/Red | Bob/Lions", &["No\tName\tHouse\n1\tAnn\tRed\n2\tBob\tLions"]);
}

#[test]
fn a_comma_after_a_surname_stays_in_the_name() {
    check(&[
        ("Name\nHO, Mei Ling\nHO, Chi Wai\nMeyer, Jo", Ok("HO, Mei Ling/ | HO, Chi Wai/ | Meyer, Jo/")),
        ("\"Lee, Ann\",培正\nLee Bo,培正", Ok("Lee, Ann/培正 | Lee Bo/培正")),
        ("HO, Mei Ling\tKing's\nMeyer, Jo", Ok("HO, Mei Ling/King's | Meyer, Jo/")),
        ("HO, Mei Ling;King's\nMeyer, Jo;Queen's", Ok("HO, Mei Ling/King's | Meyer, Jo/Queen's")),
        ("Amy, Red\nBen, Blue", Ok("Amy/Red | Ben/Blue")),
        ("Amy, Lions\nBen, Lions\nCat, Tigers", Ok("Amy/Lions | Ben/Lions | Cat/Tigers")),
    ]);
}

#[test]
fn what_is_unclear_is_doubted_with_its_line() {
    check(&[
        ("Ann,培正\n\nLee, Bo,培正", Err(UnclearColumns(3))),
        ("Amy, Ben, Cat", Err(UnclearColumns(1))),
        ("HO, Mei Ling\nMeyer, Jo", Err(UnclearComma(1))),
        ("Name,School\nHO, Mei Ling,King's", Err(UnclearComma(2))),
        ("Ann Lee\tLions\nBo Chan, Tigers", Err(UnclearComma(2))),
        ("培正\t陳一\n培正\t李二\n喇沙\t張三", Err(UnclearName(1))),
        ("陳\t大文\n李\t小明", Err(UnclearName(1))),
        ("稱呼\t學校\n陳一\t甲校", Err(UnclearName(1))),
        ("周一心、吳二朗、鄭三", Err(SeveralNames(1))),
        ("1. Ann\n2. Bob\nSee you there", Err(Unnumbered(3))),
        ("Ann\tLions\nBob\tTigers\nName\tSchool\nZoe\tLions", Err(LateHeading(3))),
        ("Spring Open\nAnn Lee,Lions\nBo Chan,Tigers", Err(Doubt::UnclearTitle(1))),
        ("陳大文 培正\n李小明 喇沙", Err(UnclearName(1))),
        ("A\t陳大文\nB\t李小明", Err(UnclearName(1))),
        ("HO\tMei Ling\nWONG\tChi Wai", Err(UnclearName(1))),
    ]);
}

#[test]
fn text_that_is_no_table_is_refused() {
    assert_eq!(Roster::read("Ann\n\"Bob\nCat"), Err(BadRoster::OpenQuote(2)));
    assert_eq!(Roster::read(&"Ann\n".repeat(5000)), Err(BadRoster::TooLong));
    for nothing in [" \n", "1.\n2."] {
        assert_eq!(Roster::read(nothing), Err(BadRoster::Empty));
    }
}

#[test]
fn whatever_is_left_out_is_kept_and_can_be_used_after_all() {
    let text = "Spring Open\n編號\t姓名\t組別\t學校\n1\t陳一\t初級\t甲校\n2\t李二\t高級\t乙校";
    let roster = Roster::read(text).unwrap();
    let mut layout = roster.guess.clone();
    let uses: Vec<_> = roster.lines.iter().map(|line| roster.use_of(line, &layout)).collect();
    assert_eq!(uses, [LineUse::LeftOut, LineUse::Heading, LineUse::Player, LineUse::Player]);
    assert_eq!(layout.columns, [ColumnUse::Unused, ColumnUse::Name, ColumnUse::Unused, ColumnUse::Team]);
    layout.assign(2, ColumnUse::Team);
    assert_eq!(players(&roster, &layout), "陳一/初級 | 李二/高級");
    layout.has_heading = false;
    layout.switch(3);
    assert_eq!(players(&roster, &layout), "姓名/組別 | 李二/高級");
}

#[test]
fn a_doubtful_list_has_a_likeliest_reading_and_takes_any_other() {
    let reversed = Roster::read("拔萃\t陳大文\n喇沙\t李小明").unwrap();
    assert_eq!(players(&reversed, &reversed.guess), "陳大文/拔萃 | 李小明/喇沙");
    let halves = [
        ("陳\t大文\n李\t小明", "陳大文/ | 李小明/"),
        ("HO\tMei Ling\nWONG\tChi Wai", "HO Mei Ling/ | WONG Chi Wai/"),
        ("HO, Mei Ling\nMeyer, Jo", "HO, Mei Ling/ | Meyer, Jo/"),
    ];
    for (text, right) in halves {
        let roster = Roster::read(text).unwrap();
        let layout = Layout { columns: vec![ColumnUse::Name; 2], ..roster.guess.clone() };
        assert_eq!(players(&roster, &layout), right);
    }
}

#[test]
fn two_columns_that_are_not_a_name_and_then_a_school_are_doubted() {
    let doubtful = [
        "拔萃\t陳大文\n喇沙\t李小明",
        "人大附\t张伟\n清华附\t刘洋\n育才\t欧阳娜",
        "拔萃,陳大文\n喇沙,禤小明",
        "La Salle\tAnn Lee\nWah Yan\tPeter Brandt",
        "DBS\t陳大文\nDGS\t李小明",
        "Chan\tTai Man\nLee\tSiu Ming",
        "Chan\tKa Yan\nLee\tKa Yan\nAu Yeung\tSiu Ming",
        "Tai Man\tChan\nSiu Ming\tChan",
        "Ilse\tBrandt\nJo\tMeyer",
        "歐陽\t志明\n陳\t大文",
        "陳大文\tChan Tai Man\n李小明\tLee Siu Ming",
        "陳大文\tPeter\n李小明\tMary",
        "1\t张伟\tZhang Wei\n2\t刘洋\tLiu Yang",
        "Chan Tai Man\t陳大文\nLee Siu Ming\t李小明",
    ];
    check(&doubtful.map(|list| (list, Err(UnclearName(1)))));
    check(&[
        ("學校\t姓名\n拔萃\t陳大文", Ok("陳大文/拔萃")),
        ("Surname\tGiven name\nChan\tTai Man", Ok("Chan Tai Man/")),
        ("陳大文\t拔萃\n李小明\t林護", Ok("陳大文/拔萃 | 李小明/林護")),
        ("陳大文\t張祝珊\n李小明\t張祝珊", Ok("陳大文/張祝珊 | 李小明/張祝珊")),
        ("陳大文\tLa Salle\n李小明\tWah Yan", Ok("陳大文/La Salle | 李小明/Wah Yan")),
        ("Chan Tai Man\tLa Salle\nAnn Lee\tPui Ching", Ok("Chan Tai Man/La Salle | Ann Lee/Pui Ching")),
        ("Ann, North\nBob, South", Ok("Ann/North | Bob/South")),
        ("Amy\tLions\nBen\tTigers", Ok("Amy/Lions | Ben/Tigers")),
        ("Amy\tDGS\nBen\tDBS", Ok("Amy/DGS | Ben/DBS")),
    ]);
}
