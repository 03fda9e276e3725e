## The opponents

rival-1 = 小啾
rival-2 = 糯米
rival-3 = 呱呱
rival-4 = 咪咪
rival-5 = 包包
rival-6 = 皮皮
rival-7 = 小狐
rival-8 = 猫头鹰博士
rival-9 = 虎大王
rival-10 = 雪狼
rival-11 = 飞鹰
rival-12 = 金狮
rival-13 = 青龙

## The path

path-title = 成长之路
path-pane = 闯关
path-next = 下一步
path-towards = 下一位对手：{ $name }
path-beaten = 已击败 { $count } 位，共 { $total } 位
path-rated = { $beaten } · 等级分 { $rating }
path-behind = 之前的对手
path-top = 你已登上顶峰
path-top-detail = 每位对手都可以再战，题目也等着你。
stage-lesson = 课程：{ $title }
stage-problems = 练习：{ $title }
stage-game = 挑战{ $name }
stage-game-detail = { $level } · { $strength } · { $rating } 分
note-head-start = 黑方有先手优势。从均势开局击败{ $name }，才算过关。
path-even-opening = 均势开局
note-even-start = 本局从均势开局开始。
note-first-win = 你第一次击败了{ $name }！

## Ratings

rating-changed = 等级分 { $rating }（{ $change }）
rating-aided = 用过提示或悔棋，不计分
ratings-games = 电脑对战
ratings-games-count = { $count } 局以来的等级分
ratings-games-none = 不用提示和悔棋，与电脑下完一局，便有等级分。
ratings-problems = 解题
ratings-problems-count = { $count } 题以来的等级分
ratings-problems-none = 先试一题，之后的题目会按你的程度挑选。
ratings-none = 暂无等级分
ratings-chart-spoken = 图表：你的等级分由 { $first } 变为 { $now }，最高 { $best }。

## The commonest mistake

weakness-title = 下一步练什么
weakness-seen = 最近复盘的 { $games } 局中，你有 { $count } 次{ $mistake }。
weakness-fives = 漏看成五
weakness-blocking = 没有挡住对手的四或活三
weakness-finishing = 没有把活三走成活四
weakness-fouls = 下出禁手
weakness-shape = 下出效率低的棋
weakness-fours = 错过连续冲四胜
weakness-defence = 让对手有了必胜
weakness-threats = 错过连续进攻胜

## Players

players-title = 玩家
players-current = 正在使用
players-add-title = 添加玩家
players-how = 每位玩家各有自己的成长之路、等级分、棋谱、研究和在线账号。
players-new-name = 新玩家的名字
players-add = 添加
players-own = 你的资料
players-remove = 移除这位玩家
players-taken = 已经有玩家叫{ $name }。
players-full = 一台设备最多可有 { $most } 位玩家。
ask-remove-player = 移除{ $name }？
ask-remove-player-detail = 这位玩家的进度、棋谱、研究和在线账号会从这台设备删除，只能靠备份、恢复码或其另一台设备找回。
ask-remove-yes = 移除

## New or experienced

experience-question = 你是新手吗？
experience-new = 我是新手
experience-club = 我有经验
experience-title = 你的棋艺
experience-effect = 成长之路从{ $name }开始，题目也会配合你的水平。

## The tabs

home-events = 参加或举办比赛
home-event-running = 你正在主持这场比赛
home-event-expected = 你还有对局要下
missed-done = 今天已完成
missed-next = { $days } 天后有题目要重练。
you-game-rating = 对局等级分 { $rating }
you-problem-rating = 解题等级分 { $rating }
