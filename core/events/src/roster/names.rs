//! Telling people's names from the short names of schools, by common surnames and given names.

use super::words::{english_words, has, is_chinese, plain};

const CHINESE_SURNAMES: &str = "陳 陈 李 張 张 黃 黄 王 林 劉 刘 吳 吴 何 梁 楊 杨 周 鄭 郑 趙 赵 孫 孙 徐 朱 馬 马 胡 郭 高 羅 罗 謝 谢 \
    宋 唐 許 许 韓 韩 馮 冯 鄧 邓 曹 彭 曾 蕭 萧 肖 田 董 潘 袁 蔡 蔣 蒋 余 于 杜 葉 叶 程 魏 蘇 苏 呂 吕 丁 任 盧 卢 姚 沈 鍾 鐘 钟 姜 \
    崔 譚 谭 陸 陆 范 汪 廖 石 金 韋 韦 賈 贾 夏 傅 付 方 鄒 邹 熊 白 孟 秦 邱 丘 侯 江 尹 薛 閻 闫 段 雷 龍 龙 黎 史 陶 賀 贺 毛 郝 顧 顾 \
    龔 龚 邵 萬 万 錢 钱 戴 嚴 严 莫 孔 向 湯 汤 溫 温 施 洪 賴 赖 莊 庄 麥 麦 關 关 伍 區 歐 欧 鄺 邝 簡 简 岑 甘 阮 柯 游 詹 翁 顏 颜 \
    歐陽 欧阳 司徒 司馬 司马 上官 諸葛 诸葛";

/// Chinese ones as Hong Kong, Taiwan and the mainland spell them, and English ones.
const LATIN_SURNAMES: &str = "au cai cao chan chang chen cheng cheung chiu choi chong chow chu chui chung deng fan feng fok \
    fong fu fung gao guo han he ho hsu hu huang hui hung ip kam ko kong kwan kwok kwong lai lam lau law lee leung li liang \
    lin liu lo lu lui luk luo ma mak mok ng pang poon shum sin siu so song sun sze tam tan tang to tong tsai tsang tse tsoi \
    tsui wan wang wong woo wu xie xu yang yau ye yeung yim yip yiu yu yuen yung zhang zhao zheng zhou zhu kim nguyen \
    brown clark davies davis evans garcia johnson jones khan miller patel singh smith taylor walker williams wilson";

const GIVEN_NAMES: &str = "adam alan alex alice amy andrew andy angel angela ann anna anson ben betty bob brian carol cathy \
    charles charlotte chloe chris cindy daniel david emily emma eric ethan eva fiona george grace hannah harry helen henry \
    ian isaac ivan ivy jack jacky james jane janice jason jenny jessica joe john karen kate kelly ken kevin leo lily lucas \
    lucy marcus mark mary matthew michael michelle natalie nicole oliver olivia oscar paul peter rachel ryan sam sarah \
    simon sophia sophie thomas tiffany tim tom tommy tony vincent vivian william wilson zoe";

/// Whether a cell is a surname and nothing more.
pub(super) fn is_surname(cell: &str) -> bool {
    has(CHINESE_SURNAMES, cell) || has(LATIN_SURNAMES, &plain(cell))
}

/// Like `陳大文`, `Chan Tai Man`, `Ann Lee` or `Peter`.
pub(super) fn is_personal_name(cell: &str) -> bool {
    let characters = cell.chars().filter(|&next| is_chinese(next)).count();
    if characters > 0 {
        let has_surname = CHINESE_SURNAMES.split_whitespace().any(|surname| cell.starts_with(surname));
        return has_surname && (2..=4).contains(&characters);
    }
    let text = plain(cell);
    match english_words(&text).collect::<Vec<_>>()[..] {
        [] => false,
        [only] => has(GIVEN_NAMES, only),
        [first, .., last] => has(GIVEN_NAMES, first) || has(LATIN_SURNAMES, first) || has(LATIN_SURNAMES, last),
    }
}
