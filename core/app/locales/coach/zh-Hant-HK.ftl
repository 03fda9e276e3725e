## The front page

coach-lessons = 課程
coach-problems = 習題
coach-numbered = { $number }. { $title }
coach-next-lesson = 下一課
exercise-title = 試一試
problems-daily = 每日一題
problems-daily-new = 每天一道新題
problems-streak = 已連續 { $days } 天
problems-rated = 為你選題
problems-rated-detail = 貼近你的等級分 { $rating }
problems-due = 今天有 { $count } 題要重練
problems-missed = 錯題重練
problems-saved = 我的實戰題
problems-graded = 分類練習
problems-tournament = 禁手專題
problems-count = { $count } 題
problems-solved = 已解 { $solved } 題，共 { $total } 題
kind-win-now = 一步取勝
kind-only-defence = 唯一防點
kind-double-threat = 一子雙殺
kind-fours = 連續沖四勝（VCF）
kind-threats = 連續進攻勝（VCT）
kind-forbidden = 哪一點是禁手？
kind-trap = 抓禁手

## Solving

goal-win-now = 下一子，連成五。
goal-defence = 形勢危急，找出守得住的一手。
goal-double-threat = 找出同時造成兩個威脅的一手，然後取勝。
goal-fours = 以連續沖四取勝。
goal-threats = 以活三和沖四連續進攻，直至取勝。
goal-forbidden = 有一個空點是黑方的禁手，是哪一點？
goal-trap = 迫使黑方只能擋在禁手點上，從而取勝。
puzzle-rating = 難度 { $rating }
puzzle-choose = 選一點
puzzle-choose-at = 選 { $point }
puzzle-show-answer = 看答案
puzzle-skip = 跳過
puzzle-next = 下一題
puzzle-done = 完成
puzzle-before = 之前
puzzle-after = 之後
puzzle-go-on = 好棋，請繼續
puzzle-solved = 答對了
puzzle-answer = 答案
puzzle-wrong = 不是這一點
puzzle-unproved = 未能斷定
puzzle-unproved-detail = 未能證明 { $point } 可行，也未能推翻它。還有更確實的下法。
puzzle-other-win = 這樣也能贏
puzzle-other-win-detail = { $point } 也能取勝。再找找更直接的下法。
puzzle-no-answer = 教練未能證明這題的答案。
puzzle-answer-seen = 看過答案，不計算在內
line-goes-on = { $line } 等
wrong-loses = 下 { $point } 之後，{ $colour }如圖取勝。
wrong-defended = 下 { $point } 之後，{ $colour }應 { $reply }，教練找不到勝法。
wrong-no-five = { $point } 未能成五。找找哪條線上已有你的四顆棋子。
wrong-not-quickest = 這裏可以速勝，但 { $point } 不是第一手。
wrong-no-threat = { $point } 既不成活三，也不成四。
wrong-other-threat = { $point } 形成{ $shape }，但未達到題目的要求。
wrong-no-trap = { $point } 未能逼黑方擋在禁手點上。
wrong-no-win = { $point } 未能取勝。
wrong-not-book = 開局庫有比 { $point } 更好的下法。
wrong-not-fours = { $point } 不是連續沖四勝的第一手。
moral-defence = 下 { $point } 之後，教練找不到{ $colour }的勝法。
moral-block = { $point } 阻止了{ $colour }成五。
moral-trap = 黑方唯一的防點 { $point } 是禁手。
moral-unstoppable = { $colour }已無法阻止成五。
clue-foul = 這是{ $foul }禁手。
clue-their-shape = { $colour }有{ $shape }。
clue-their-four = { $colour }有{ $shape }，哪一點會成五？
clue-their-attack = 想想如果輪到{ $colour }，會怎樣下。
clue-quiet = 這一手既不成活三，也不成四。
clue-diagonal = 留意斜線。
clue-straight = 留意橫線和直線。
clue-one = 這一手做成{ $shape }。
clue-two = 一子同時做成{ $first }和{ $second }。

## Shapes

shape-name = { $kind ->
        [five] 五連
        [open] 活四
        [closed] 沖四
        [broken] 跳四
        [three] 活三
       *[dead] 死三或死四
    }
shape-phrase = { $kind ->
       *[other] { shape-name }
    }
shape-held = { $colour }有{ $shape } { $span }。
switch-shapes = 標示棋形
switch-shapes-detail = 在離線對局中標出雙方的活三和四
table-show-shapes = 顯示棋形
table-hide-shapes = 隱藏棋形

## Hints

hint-title = 提示
hint-stones = 看棋子
hint-point = 看落點
hint-looking = 正在思考…
hint-look = 留意 { $rows }。
hint-play = 下在 { $point }。
hint-pass = 餘下的點都是禁手，應該停一手。
hint-undo = 悔棋再試另一種下法吧。
nudge-five = 你現在就可以成五。
nudge-block = { $colour }有{ $shape }。
nudge-too-late = { $colour }有{ $shape }，已經無法阻止成五。
nudge-open-four = 你有活三，而且來得及下成活四。
nudge-double = 有一手可以同時造成兩個威脅，從而取勝。
nudge-fours = 你可以連續沖四取勝。
nudge-threats = 你有必勝的下法，要連續進攻。
nudge-stop-three = { $colour }有{ $shape }。
nudge-stop-fours = { $colour }正準備以沖四取勝。
nudge-stop-threats = { $colour }正準備連續進攻取勝，要先佔要點。
nudge-two-jobs = 找一手攻守兼備的棋：既發展自己，又擋住{ $colour }。
nudge-press = 你可以下一手{ $colour }必須應的先手。
nudge-hinder = 擋住{ $colour }的去路。
nudge-build = 沒有活三或四要應，在有空間的地方連接自己的棋子。
nudge-begin = 由中央附近開始，那裏空間最大。

## Why a point is forbidden, or is not

ruling-double-three = { $point } 是三三禁手：同時形成活三 { $rows }。
ruling-double-four = { $point } 是四四禁手：這一子同時形成多於一個四：{ $rows }。
ruling-overline = { $point } 是長連禁手：{ $rows } 會超過五子。
ruling-five = { $point } 不是禁手：剛好成五即勝，不論同時形成甚麼。
ruling-four-three = { $point } 不是禁手：一個四加一個活三，是四三。
ruling-legal = { $point } 不是禁手。
ruling-plain = { $point } 不是禁手：沒有形成三三、四四或長連。
flaw-four = { $span } 不算四，因為補上後會成長連。
flaw-overline = { $span } 不算活三，因為成四後有一端會成長連。
flaw-blocked = { $span } 不算活三，因為沒有空間下成活四。
flaw-forbidden = { $span } 不是活三：成活四的 { $point } 是禁手。
flaw-five = { $span } 不算活三，因為成活四的 { $point } 會同時成五。
keys-fouls = 方向鍵 選點 · Enter 落子 · ? 解釋 · Tab 按鈕 · Esc 返回 · Q 結束

## Review

review-title = 覆盤
review-summary = 總覽
review-moments = 問題手
review-moves = 棋譜
review-you = 你
review-start = 覆盤這一局
review-busy = 正在分析對局…
review-progress = 已分析 { $done } 手，共 { $total } 手
review-range = 第 { $first } 至 { $last } 手
review-chart = 黑方每一手之後的勝算。
review-own-chart = 你每一手之後的勝算。
review-chances = 黑方勝算：{ $percent }%
review-own-chances = 你的勝算：{ $percent }%
review-won = { $Player }已是必勝。
review-own-won = 你已是必勝。
review-chart-spoken = 形勢圖：{ $Player }有 { $ahead } 手佔優，{ $other }有 { $behind } 手佔優。
review-key = { $count } 個關鍵時刻
review-more = 另有 { $count } 處問題手
review-checking = 正在核對關鍵時刻
review-variation = 覆盤這個變化
story-decided = 勝負在第 { $number } 手決定：{ $player }{ $name }，{ $other }從此必勝。
story-reversed = { $Player }曾有必勝的機會，但{ $player }在第 { $number } 手{ $name }，被{ $other }逆轉。
story-swing = 形勢變化最大的是第 { $number } 手：{ $player }{ $name }。
review-better = 較好下法
review-played = 實戰
review-refutation = 如何落敗
review-better-place = 較好下法 { $number }／{ $total }
review-refutation-place = 如何落敗 { $number }／{ $total }
review-earlier = 上一處問題手
review-later = 下一處問題手
review-no-moments = 沒有問題手
review-clean = 教練找不到哪一手明顯改變了形勢。
review-try-again = 由這裏再試
review-save = 存為習題
review-saved = 已儲存
ask-delete-problem = 刪除這一題？
turning-heading = 第 { $number } 手：{ $Player }{ $name }
turning-missed-five = 錯過成五
turning-missed-four = 漏擋四
turning-left-three = 漏擋活三
turning-diagonal = 看漏斜線
turning-foul = 下出禁手
turning-missed-win = 錯過勝機
turning-unclear-win = 放過穩勝的下法
turning-slow-win = 繞了遠路
turning-allowed-win = 給對手勝機
turning-dead-line = 下在成不了五的線上
turning-slip = 形勢轉差
fault-missed-five = { $Player }已有{ $shape } { $span }，卻下了 { $point }。
fault-missed-four = { $Other }有{ $shape } { $span }，{ $point } 沒有擋住。
fault-left-three = { $Other }有{ $shape } { $span }，{ $point } 沒有擋住。
fault-missed-open-four = { $Player }本可把 { $span } 下成活四，卻下了 { $point }。
fault-missed-fours = { $Player }本可連續沖四取勝，卻下了 { $point }。
fault-missed-threats = { $Player }本有連續進攻的必勝下法，卻下了 { $point }。
fault-unclear-win = { $Player }本有必勝的下法。下 { $point } 之後，{ $player }仍然大優，但教練未能證明必勝。
fault-slow-win = { $point } 仍然能勝，但{ $player }已有{ $shape } { $span }，可以更快取勝。
fault-also-loses = { $fault }這一手還會落敗：{ $line }。
fault-loses-too = { $fault }這一手還會落敗。
fault-allowed-fours = 下 { $point } 之後，{ $other }可以連續沖四取勝。
fault-allowed-threats = 下 { $point } 之後，{ $other }有必勝的下法。
fault-dead-line = { $point } 接在 { $span } 上，但這條線已不可能成五。
fault-slip = { $point } 讓{ $other }好下得多。
fault-foul = { $point } 是黑方的{ $foul }禁手。
better-five = { $point } 即時取勝。
better-wins = { $point } 可以取勝。
better-holds = 較好的是 { $point }，找不到對手的勝法。
better-may-hold = { $point } 值得一試。
better-improves = 較好的是 { $point }。
better-none = 找不到防法，敗着可能在更早之前。
better-longer = 這時已是敗局，可以一試的是 { $point }。
