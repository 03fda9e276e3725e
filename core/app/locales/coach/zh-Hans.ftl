## The front page

coach-lessons = 课程
coach-problems = 习题
coach-numbered = { $number }. { $title }
coach-next-lesson = 下一课
exercise-title = 试一试
problems-daily = 每日一题
problems-daily-new = 每天一道新题
problems-streak = 已连续 { $days } 天
problems-rated = 为你选题
problems-rated-detail = 贴近你的等级分 { $rating }
problems-due = 今天有 { $count } 题要重练
problems-missed = 错题重练
problems-saved = 我的实战题
problems-graded = 分类练习
problems-tournament = 禁手专题
problems-count = { $count } 题
problems-solved = 已解 { $solved } 题，共 { $total } 题
kind-win-now = 一步取胜
kind-only-defence = 唯一防点
kind-double-threat = 一子双杀
kind-fours = 连续冲四胜（VCF）
kind-threats = 连续进攻胜（VCT）
kind-forbidden = 哪一点是禁手？
kind-trap = 抓禁手

## Solving

goal-win-now = 下一子，连成五。
goal-defence = 形势危急，找出守得住的一手。
goal-double-threat = 找出同时造成两个威胁的一手，然后取胜。
goal-fours = 以连续冲四取胜。
goal-threats = 以活三和冲四连续进攻，直至取胜。
goal-forbidden = 有一个空点是黑方的禁手，是哪一点？
goal-trap = 迫使黑方只能挡在禁手点上，从而取胜。
puzzle-rating = 难度 { $rating }
puzzle-choose = 选一点
puzzle-choose-at = 选 { $point }
puzzle-show-answer = 看答案
puzzle-skip = 跳过
puzzle-next = 下一题
puzzle-done = 完成
puzzle-before = 之前
puzzle-after = 之后
puzzle-go-on = 好棋，请继续
puzzle-solved = 答对了
puzzle-answer = 答案
puzzle-wrong = 不是这一点
puzzle-unproved = 未能断定
puzzle-unproved-detail = 未能证明 { $point } 可行，也未能推翻它。还有更确实的下法。
puzzle-other-win = 这样也能赢
puzzle-other-win-detail = { $point } 也能取胜。再找找更直接的下法。
puzzle-no-answer = 教练未能证明这题的答案。
puzzle-answer-seen = 看过答案，不计算在内
line-goes-on = { $line } 等
wrong-loses = 下 { $point } 之后，{ $colour }如图取胜。
wrong-defended = 下 { $point } 之后，{ $colour }应 { $reply }，教练找不到胜法。
wrong-no-five = { $point } 未能成五。找找哪条线上已有你的四颗棋子。
wrong-not-quickest = 这里可以速胜，但 { $point } 不是第一手。
wrong-no-threat = { $point } 既不成活三，也不成四。
wrong-other-threat = { $point } 形成{ $shape }，但未达到题目的要求。
wrong-no-trap = { $point } 未能逼黑方挡在禁手点上。
wrong-no-win = { $point } 未能取胜。
wrong-not-book = 开局库有比 { $point } 更好的下法。
wrong-not-fours = { $point } 不是连续冲四胜的第一手。
moral-defence = 下 { $point } 之后，教练找不到{ $colour }的胜法。
moral-block = { $point } 阻止了{ $colour }成五。
moral-trap = 黑方唯一的防点 { $point } 是禁手。
moral-unstoppable = { $colour }已无法阻止成五。
clue-foul = 这是{ $foul }禁手。
clue-their-shape = { $colour }有{ $shape }。
clue-their-four = { $colour }有{ $shape }，哪一点会成五？
clue-their-attack = 想想如果轮到{ $colour }，会怎样下。
clue-quiet = 这一手既不成活三，也不成四。
clue-diagonal = 留意斜线。
clue-straight = 留意横线和竖线。
clue-one = 这一手做成{ $shape }。
clue-two = 一子同时做成{ $first }和{ $second }。

## Shapes

shape-name = { $kind ->
        [five] 五连
        [open] 活四
        [closed] 冲四
        [broken] 跳四
        [three] 活三
       *[dead] 死三或死四
    }
shape-phrase = { $kind ->
       *[other] { shape-name }
    }
shape-held = { $colour }有{ $shape } { $span }。
switch-shapes = 标示棋形
switch-shapes-detail = 在离线对局中标出双方的活三和四
table-show-shapes = 显示棋形
table-hide-shapes = 隐藏棋形

## Hints

hint-title = 提示
hint-stones = 看棋子
hint-point = 看落点
hint-looking = 正在思考…
hint-look = 留意 { $rows }。
hint-play = 下在 { $point }。
hint-pass = 余下的点都是禁手，应该停一手。
hint-undo = 悔棋再试另一种下法吧。
nudge-five = 你现在就可以成五。
nudge-block = { $colour }有{ $shape }。
nudge-too-late = { $colour }有{ $shape }，已经无法阻止成五。
nudge-open-four = 你有活三，而且来得及下成活四。
nudge-double = 有一手可以同时造成两个威胁，从而取胜。
nudge-fours = 你可以连续冲四取胜。
nudge-threats = 你有必胜的下法，要连续进攻。
nudge-stop-three = { $colour }有{ $shape }。
nudge-stop-fours = { $colour }正准备以冲四取胜。
nudge-stop-threats = { $colour }正准备连续进攻取胜，要先占要点。
nudge-two-jobs = 找一手攻守兼备的棋：既发展自己，又挡住{ $colour }。
nudge-press = 你可以下一手{ $colour }必须应的先手。
nudge-hinder = 挡住{ $colour }的去路。
nudge-build = 没有活三或四要应，在有空间的地方连接自己的棋子。
nudge-begin = 从中央附近开始，那里空间最大。

## Why a point is forbidden, or is not

ruling-double-three = { $point } 是三三禁手：同时形成活三 { $rows }。
ruling-double-four = { $point } 是四四禁手：这一子同时形成不止一个四：{ $rows }。
ruling-overline = { $point } 是长连禁手：{ $rows } 会超过五子。
ruling-five = { $point } 不是禁手：正好成五即胜，不论同时形成什么。
ruling-four-three = { $point } 不是禁手：一个四加一个活三，是四三。
ruling-legal = { $point } 不是禁手。
ruling-plain = { $point } 不是禁手：没有形成三三、四四或长连。
flaw-four = { $span } 不算四，因为补上后会成长连。
flaw-overline = { $span } 不算活三，因为成四后有一端会成长连。
flaw-blocked = { $span } 不算活三，因为没有空间下成活四。
flaw-forbidden = { $span } 不是活三：成活四的 { $point } 是禁手。
flaw-five = { $span } 不算活三，因为成活四的 { $point } 会同时成五。
keys-fouls = 方向键 选点 · Enter 落子 · ? 解释 · Tab 按钮 · Esc 返回 · Q 退出

## Review

review-title = 复盘
review-summary = 总览
review-moments = 问题手
review-moves = 棋谱
review-you = 你
review-start = 复盘这一局
review-busy = 正在分析对局…
review-progress = 已分析 { $done } 手，共 { $total } 手
review-range = 第 { $first } 至 { $last } 手
review-chart = 黑方每一手之后的胜算。
review-own-chart = 你每一手之后的胜算。
review-chances = 黑方胜算：{ $percent }%
review-own-chances = 你的胜算：{ $percent }%
review-won = { $Player }已是必胜。
review-own-won = 你已是必胜。
review-chart-spoken = 形势图：{ $Player }有 { $ahead } 手占优，{ $other }有 { $behind } 手占优。
review-key = { $count } 个关键时刻
review-more = 另有 { $count } 处问题手
review-checking = 正在核对关键时刻
review-variation = 复盘这个变化
story-decided = 胜负在第 { $number } 手决定：{ $player }{ $name }，{ $other }从此必胜。
story-reversed = { $Player }曾有必胜的机会，但{ $player }在第 { $number } 手{ $name }，被{ $other }逆转。
story-swing = 形势变化最大的是第 { $number } 手：{ $player }{ $name }。
review-better = 较好下法
review-played = 实战
review-refutation = 如何落败
review-better-place = 较好下法 { $number }／{ $total }
review-refutation-place = 如何落败 { $number }／{ $total }
review-earlier = 上一处问题手
review-later = 下一处问题手
review-no-moments = 没有问题手
review-clean = 教练找不到哪一手明显改变了形势。
review-try-again = 从这里再试
review-save = 存为习题
review-saved = 已保存
ask-delete-problem = 删除这一题？
turning-heading = 第 { $number } 手：{ $Player }{ $name }
turning-missed-five = 错过成五
turning-missed-four = 漏挡四
turning-left-three = 漏挡活三
turning-diagonal = 漏看斜线
turning-foul = 下出禁手
turning-missed-win = 错过胜机
turning-unclear-win = 放过稳胜的下法
turning-slow-win = 绕了远路
turning-allowed-win = 给对手胜机
turning-dead-line = 下在成不了五的线上
turning-slip = 形势转差
fault-missed-five = { $Player }已有{ $shape } { $span }，却下了 { $point }。
fault-missed-four = { $Other }有{ $shape } { $span }，{ $point } 没有挡住。
fault-left-three = { $Other }有{ $shape } { $span }，{ $point } 没有挡住。
fault-missed-open-four = { $Player }本可把 { $span } 下成活四，却下了 { $point }。
fault-missed-fours = { $Player }本可连续冲四取胜，却下了 { $point }。
fault-missed-threats = { $Player }本有连续进攻的必胜下法，却下了 { $point }。
fault-unclear-win = { $Player }本有必胜的下法。下 { $point } 之后，{ $player }仍然大优，但教练未能证明必胜。
fault-slow-win = { $point } 仍然能胜，但{ $player }已有{ $shape } { $span }，可以更快取胜。
fault-also-loses = { $fault }这一手还会落败：{ $line }。
fault-loses-too = { $fault }这一手还会落败。
fault-allowed-fours = 下 { $point } 之后，{ $other }可以连续冲四取胜。
fault-allowed-threats = 下 { $point } 之后，{ $other }有必胜的下法。
fault-dead-line = { $point } 接在 { $span } 上，但这条线已不可能成五。
fault-slip = { $point } 让{ $other }好下得多。
fault-foul = { $point } 是黑方的{ $foul }禁手。
better-five = { $point } 立即取胜。
better-wins = { $point } 可以取胜。
better-holds = 较好的是 { $point }，找不到对手的胜法。
better-may-hold = { $point } 值得一试。
better-improves = 较好的是 { $point }。
better-none = 找不到防法，败着可能在更早之前。
better-longer = 这时已是败局，可以一试的是 { $point }。
