//! The text of the web pages. A struct, so that a language cannot lack a message.

pub struct Words {
    pub tag: &'static str,
    pub app: &'static str,
    pub leaderboard: &'static str,
    pub exact_five: &'static str,
    pub renju: &'static str,
    /// Player, rating, wins, losses, streak, best streak.
    pub columns: [&'static str; 6],
    pub empty: &'static str,
    pub play_here: &'static str,
    pub online: &'static str,
    pub open: &'static str,
    pub scan: &'static str,
    pub or_enter: &'static str,
    pub invited: &'static str,
    pub privacy: &'static str,
    pub policy: [&'static str; 4],
    pub contact: &'static str,
    pub delete: &'static str,
    pub how_to_delete: [&'static str; 2],
    pub recovery_code: &'static str,
    pub deleted: &'static str,
    pub wrong_code: &'static str,
    pub too_many: &'static str,
}

impl Words {
    /// For an `Accept-Language` header, which browsers write in order of preference.
    pub fn best_for(languages: &str) -> &'static Self {
        let known = |language: &str| {
            let language = language.trim().to_ascii_lowercase();
            let parts: Vec<_> = language.split(['-', ';']).collect();
            let is_traditional = parts.iter().any(|part| ["hant", "hk", "mo", "tw", "yue"].contains(part));
            match parts[0] {
                "en" => Some(&ENGLISH),
                "zh" | "yue" if is_traditional && !parts.contains(&"hans") => Some(&TRADITIONAL),
                "zh" | "yue" => Some(&SIMPLIFIED),
                _ => None,
            }
        };
        languages.split(',').find_map(known).unwrap_or(&ENGLISH)
    }
}

static ENGLISH: Words = Words {
    tag: "en",
    app: "Gomoku",
    leaderboard: "Leaderboard",
    exact_five: "Exactly five",
    renju: "Tournament rules",
    columns: ["Player", "Rating", "Wins", "Losses", "Streak", "Best"],
    empty: "Nobody has finished a game under these rules yet.",
    play_here: "Play here",
    online: "Online now: ",
    open: "Open in the app",
    scan: "A QR code that opens the app",
    or_enter: "Or choose Online in the app and enter",
    invited: "You are invited to a game",
    privacy: "Privacy",
    policy: [
        "You play as a guest. This server asks for no real name, email address or phone number, and has no chat, \
         advertising, cookies or tracking.",
        "It stores your player name, your online games, your ratings and streaks, the players you block and the \
         reports you make. The secret that identifies your device, and your recovery code, are stored only as \
         hashes. Your name and record are public on the leaderboard.",
        "Your network address is held in memory to limit abuse. The server neither stores nor logs it.",
        "Deleting your account removes all of this but your games, which stay under no name. Backups that the \
         operator made earlier keep what they held.",
    ],
    contact: "This server is run by: ",
    delete: "Delete my account",
    how_to_delete: [
        "In the app, choose Online, then your name, then Delete account. Without the app, enter your recovery code \
         here, or ask whoever runs this server.",
        "Your name, ratings and streaks go at once and cannot be brought back. A game in progress is resigned.",
    ],
    recovery_code: "Recovery code",
    deleted: "The account has been deleted.",
    wrong_code: "No account has that recovery code. Nothing was deleted.",
    too_many: "Too many codes have been tried from your network. Try again later.",
};

static TRADITIONAL: Words = Words {
    tag: "zh-Hant-HK",
    app: "五子棋",
    leaderboard: "排行榜",
    exact_five: "標準五子棋",
    renju: "比賽規則",
    columns: ["棋手", "等級分", "勝", "負", "連勝", "最佳"],
    empty: "暫時未有人在這套規則下完成對局。",
    play_here: "在此對弈",
    online: "在線人數：",
    open: "在應用程式開啟",
    scan: "開啟應用程式的二維碼",
    or_enter: "或在應用程式選擇「網上對戰」，然後輸入",
    invited: "有人邀請你下一局",
    privacy: "私隱",
    policy: [
        "你以訪客身份對弈。本伺服器不會索取真實姓名、電郵地址或電話號碼，亦沒有聊天、廣告、Cookie 或追蹤。",
        "伺服器會儲存你的棋手名稱、網上對局、等級分和連勝紀錄，以及你封鎖的棋手和作出的舉報。用來識別裝置的密鑰和你的復原碼，\
         只以雜湊值儲存。你的名稱和戰績會在排行榜公開。",
        "為防止濫用，你的網絡地址會暫存於記憶體，伺服器不會儲存或記錄。",
        "刪除帳戶後，以上資料全部移除，只有對局會以不記名方式保留。營運者之前所做的備份則維持原狀。",
    ],
    contact: "本伺服器的營運者：",
    delete: "刪除我的帳戶",
    how_to_delete: [
        "在應用程式選擇「網上對戰」，按你的名稱，再按「刪除帳戶」。如果沒有應用程式，可在此輸入復原碼，或聯絡伺服器的營運者。",
        "你的名稱、等級分和連勝紀錄會即時刪除，無法復原。進行中的對局會作認輸論。",
    ],
    recovery_code: "復原碼",
    deleted: "帳戶已刪除。",
    wrong_code: "沒有帳戶使用這個復原碼，因此沒有刪除任何資料。",
    too_many: "你的網絡嘗試了太多次，請稍後再試。",
};

static SIMPLIFIED: Words = Words {
    tag: "zh-Hans",
    app: "五子棋",
    leaderboard: "排行榜",
    exact_five: "标准五子棋",
    renju: "比赛规则",
    columns: ["棋手", "等级分", "胜", "负", "连胜", "最佳"],
    empty: "还没有人在这套规则下完成对局。",
    play_here: "在此对弈",
    online: "在线人数：",
    open: "在应用中打开",
    scan: "打开应用的二维码",
    or_enter: "或在应用中选择“在线对战”，然后输入",
    invited: "有人邀请你下一局",
    privacy: "隐私",
    policy: [
        "你以游客身份对弈。本服务器不会索取真实姓名、电子邮箱或电话号码，也没有聊天、广告、Cookie 或跟踪。",
        "服务器会保存你的棋手名称、在线对局、等级分和连胜记录，以及你屏蔽的棋手和提交的举报。用于识别设备的密钥和你的恢复码，\
         只以哈希值保存。你的名称和战绩会在排行榜上公开。",
        "为防止滥用，你的网络地址会暂存在内存中，服务器不会保存或记录。",
        "删除账号后，以上数据全部移除，只有对局会匿名保留。运营者此前所做的备份保持不变。",
    ],
    contact: "本服务器的运营者：",
    delete: "删除我的账号",
    how_to_delete: [
        "在应用中选择“在线对战”，点你的名称，再点“删除账号”。如果没有应用，可在此输入恢复码，或联系服务器的运营者。",
        "你的名称、等级分和连胜记录会立即删除，无法恢复。进行中的对局按认输处理。",
    ],
    recovery_code: "恢复码",
    deleted: "账号已删除。",
    wrong_code: "没有账号使用这个恢复码，未删除任何数据。",
    too_many: "你的网络尝试次数过多，请稍后再试。",
};
