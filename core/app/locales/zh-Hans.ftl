app-name = 五子棋
go-back = 返回
two-facts = { $first } · { $second }
two-items = { $first } 和 { $second }
date-time = { $year }年{ $month }月{ $day }日 { $time }

## Words of the game

colour-black = 黑方
colour-white = 白方
rule-exact-five = 无禁手（长连不胜）
rule-exact-five-short = 无禁手
rule-exact-five-detail = 正好五子连线才胜，六子不算，没有禁手。
rule-freestyle = 自由规则
rule-freestyle-short = 自由规则
rule-freestyle-detail = 五子或以上连线即胜，没有禁手。
rule-renju = 有禁手（连珠）
rule-renju-short = 有禁手
rule-renju-detail = 黑方下出三三、四四或长连即判负。
foul-double-three = 三三
foul-double-four = 四四
foul-overline = 长连
mode-computer = 人机对战
mode-same-screen = 双人同屏
mode-tournament = 比赛练习
player-you = 你
player-computer = 电脑
player-number = 玩家 { $number }
seat-spoken = { $name }，{ $colour }
seat-with-score = { $name }，{ $colour }，胜 { $wins } 局
level-number = 第 { $number } 级
level-1 = 启蒙
level-2 = 入门
level-3 = 初学
level-4 = 休闲
level-5 = 稳健
level-6 = 进阶
level-7 = 校队
level-8 = 棋社好手
level-9 = 高手
level-10 = 名手
level-11 = 冠军
level-12 = 大师
level-13 = 宗师
move-count = { $count } 手
move-played = { $name }下在 { $point }。
move-passed = { $name }停一手。

## Home

home-continue = 继续对局
home-computer = 十三级棋力任选
home-same-screen = 两人共用一机
home-tournament = 禁手、开局与计时

## A new game

setup-rules = 规则
setup-opponent = 对手
setup-against = 对战对象
setup-friend = 朋友
setup-rival = { $name } · { $strength } · 等级分约 { $rating }
setup-rival-beaten = { $name } · { $strength } · 等级分约 { $rating }。你曾经赢过。
setup-colour = 你执
setup-alternate = 轮流
setup-start = 开始对局

## Playing

turn-yours = 轮到你
turn-colour = 轮到{ $colour }
turn-computer = 思考中…
turn-how-preview = 点击交叉点，预览落子位置。
turn-how-confirm = 再点一下即落子，也可拖动调整。
turn-how-one-tap = 点击交叉点即可落子。
turn-how-mouse = 点击交叉点落子。
turn-how-terminal = 用方向键或鼠标选择位置。
turn-forbidden = { $point } 是{ $foul }禁手，落子即判负。
table-place = 落子
table-place-at = 落子于 { $point }
table-undo = 悔棋
table-undone = 已悔棋，现在下第 { $number } 手。
table-pass = 停一手
table-resign = 认输
link-resignation-kept = 你的认输会尽快发出。
table-rematch = 再来一局
table-review = 回放
table-show-marks = 显示禁手点
table-hide-marks = 隐藏禁手点
note-too-long = { $count } 子连线不算胜，必须正好五子。
note-level-up = 已连胜三局，试试第 { $number } 级？
note-level-down = 这一级不容易，试试第 { $number } 级？
point-empty = { $point }，空位
point-forbidden = { $point }，黑方{ $foul }禁手
point-stone = { $point }，{ $colour }
point-numbered = { $point }，{ $colour }，第 { $number } 手
point-marked = { $point }，标记 { $mark }
point-last = { $point }，{ $colour }，最后一手

## Endings

result-you = 你赢了
result-you-lost = 你输了
result-colour = { $colour }胜
result-draw = 和棋
reason-five = { $colour }从 { $from } 到 { $to } 连成五子。
reason-long-row = { $colour }连成 { $count } 子，五连或以上均胜。
reason-double-three = 黑方 { $point } 是三三禁手：一子成双活三。
reason-double-four = 黑方 { $point } 是四四禁手：一子成双四。
reason-overline = 黑方 { $point } 是长连禁手：连成超过五子。
reason-resigned = { $colour }认输。
reason-full-board = 棋盘已满，双方都没有连成五子。
reason-two-passes = 双方连续停一手。

## Questions

ask-resign = { $colour }确定认输？
ask-resign-own = 确定认输？
ask-resign-detail = 本局将由{ $name }获胜。
ask-pass = 停一手并和棋？
ask-pass-detail = 停一手即放弃行棋权。双方连续放弃，对局即为和棋。
ask-play-on = 继续下
ask-delete = 删除这局棋？
ask-delete-detail = 删除后无法恢复。
ask-keep = 保留

## History

history-title = 对局记录
history-empty = 还没有棋谱
history-empty-detail = 你下的每一局都会保存在这里，随时可以重温和复盘。
history-unfinished = 未完成
history-newer = 较新
history-older = 较早
replay-position = 第 { $number } 手，共 { $total } 手
replay-empty-board = 尚未落子。
replay-first = 开头
replay-previous = 上一手
replay-next = 下一手
replay-last = 终局
tokens-earlier = 更早的着法
tokens-later = 之后的着法
replay-resume = 继续这一局
replay-delete = 删除

## Rules

guide-title = 规则
guide-intro = 黑方先行，双方轮流在空的交叉点下一子，落子后不能移动。棋盘下满仍未分胜负，即为和棋。
guide-five = 五子连线即胜
guide-five-caption = 横、竖或斜向，连续五子即可。
guide-six = 六子不算
guide-six-caption = 双方都可以连成六子或以上，但不算胜，对局继续。
guide-freestyle = 六子也算胜
guide-freestyle-caption = 双方连成五子或以上均胜。
guide-renju = 先行的优势很大，所以比赛为黑方设有三种禁手，下出即判负。
guide-double-three = 三三
guide-double-three-caption = 一子同时形成两个或两个以上的活三。黑方能合法地把它下成活四，才算活三。
guide-double-four = 四四
guide-double-four-caption = 一子同时形成两个或两个以上的四，在同一条线上也算。
guide-overline = 长连
guide-overline-caption = 连成六子或以上。
guide-renju-more = 黑方只要正好连成五子，即使同时形成禁手也算胜；四三不是禁手。白方没有禁手，五连或以上均胜。从第 6 手起可以停一手，双方连续停一手即为和棋。

## Settings

settings-title = 设置
settings-board = 棋盘
settings-feedback = 声音与触感
settings-appearance = 外观
settings-language = 语言
switch-one-tap = 单击落子
switch-one-tap-detail = 立即落子，无需确认
switch-marks = 标出禁手点
switch-marks-detail = 在有禁手规则下，显示黑方不能下的位置
switch-numbers = 显示手数
switch-numbers-detail = 对局时在棋子上标明次序
switch-face-to-face = 面对面
switch-face-to-face-detail = 两人对坐，各有自己的按钮
switch-sound = 音效
switch-sound-detail = 落子和终局的声音
switch-haptics = 触感反馈
switch-haptics-detail = 选点和落子时轻微振动
appearance-system = 自动
appearance-light = 浅色
appearance-dark = 深色
language-system = 跟随设备
language-name = 简体中文

## Trouble

trouble-damaged = 文件 { $file } 已损坏，现已另行存放。（{ $cause }）
trouble-damaged-progress = { $file } 已损坏，已另行存放，因此这位玩家的等级分、课程、题目和作业会重新开始。（{ $cause }）
trouble-newer = 文件 { $file } 来自较新版本，已原样保留。请更新应用后再使用。
trouble-unreadable = 无法读取文件 { $file }，已原样保留。（{ $cause }）
trouble-not-listed = 无法列出已保存的对局。（{ $cause }）
trouble-not-saved = 无法保存对文件 { $file } 的更改。（{ $cause }）
trouble-library-lost = 这台设备上只有这份研究的主线，存放变化的文件已丢失。
trouble-not-kept = 无法保存，因此没有保留任何内容。请删除部分研究或棋谱集以腾出空间。（{ $cause }）
trouble-dismiss = 关闭
crash-title = 出错了
crash-saved = 抱歉，程序出现故障。对局已经保存，点“继续对局”即可恢复。
crash-cause = 详情
crash-home = 返回首页

## The terminal

keys-menu = 方向键 移动 · Enter 选择 · Esc 返回 · Q 退出
keys-board = 方向键 选点 · Enter 落子 · Tab 按钮 · Esc 返回 · Q 退出
keys-replay = ←→ 逐手 · ↑↓ 开局、终局 · Tab 按钮 · Esc 返回 · Q 退出
keys-form = 输入文字 · Enter 确定 · ↑↓ 移动 · Esc 返回 · Ctrl-C 退出

## The tab bar and menus

tab-play = 对弈
tab-learn = 学习
tab-study = 研究
tab-you = 我的
menu-more = 更多
menu-close = 关闭
