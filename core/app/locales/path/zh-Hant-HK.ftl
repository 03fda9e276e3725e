## The opponents

rival-1 = 小啾
rival-2 = 糯米
rival-3 = 呱呱
rival-4 = 咪咪
rival-5 = 包包
rival-6 = 皮皮
rival-7 = 小狐
rival-8 = 貓頭鷹博士
rival-9 = 虎大王
rival-10 = 雪狼
rival-11 = 飛鷹
rival-12 = 金獅
rival-13 = 青龍

## The path

path-title = 成長之路
path-pane = 闖關
path-next = 下一步
path-towards = 下一位對手：{ $name }
path-beaten = 已擊敗 { $count } 位，共 { $total } 位
path-rated = { $beaten } · 等級分 { $rating }
path-behind = 之前的對手
path-top = 你已登上頂峰
path-top-detail = 每位對手都可以再戰，題目也等着你。
stage-lesson = 課程：{ $title }
stage-problems = 練習：{ $title }
stage-game = 挑戰{ $name }
stage-game-detail = { $level } · { $strength } · { $rating } 分
note-head-start = 黑方有先手優勢。從均勢開局擊敗{ $name }，才算過關。
path-even-opening = 均勢開局
note-even-start = 這一局由均勢開局開始。
note-first-win = 你第一次擊敗了{ $name }！

## Ratings

rating-changed = 等級分 { $rating }（{ $change }）
rating-aided = 用過提示或悔棋，不計分
ratings-games = 電腦對戰
ratings-games-count = { $count } 局以來的等級分
ratings-games-none = 不用提示和悔棋，與電腦下完一局，便有等級分。
ratings-problems = 解題
ratings-problems-count = { $count } 題以來的等級分
ratings-problems-none = 先試一題，之後的題目會按你的程度挑選。
ratings-none = 未有等級分
ratings-chart-spoken = 圖表：你的等級分由 { $first } 變為 { $now }，最高 { $best }。

## The commonest mistake

weakness-title = 下一步練甚麼
weakness-seen = 最近覆盤的 { $games } 局中，你有 { $count } 次{ $mistake }。
weakness-fives = 看漏成五
weakness-blocking = 沒有擋住對手的四或活三
weakness-finishing = 沒有把活三走成活四
weakness-fouls = 下出禁手
weakness-shape = 下出效率低的棋
weakness-fours = 錯過連續沖四勝
weakness-defence = 讓對手有了必勝
weakness-threats = 錯過連續進攻勝

## Players

players-title = 玩家
players-current = 正在使用
players-add-title = 新增玩家
players-how = 每位玩家各有自己的成長之路、等級分、棋譜、研究和網上帳戶。
players-new-name = 新玩家的名字
players-add = 新增
players-own = 你的資料
players-remove = 移除這位玩家
players-taken = 已經有玩家叫{ $name }。
players-full = 一部裝置最多可有 { $most } 位玩家。
ask-remove-player = 移除{ $name }？
ask-remove-player-detail = 這位玩家的進度、棋譜、研究和網上帳戶會從這部裝置刪除，只能靠備份、復原碼或其另一部裝置取回。
ask-remove-yes = 移除

## New or experienced

experience-question = 你是新手嗎？
experience-new = 我是新手
experience-club = 我有經驗
experience-title = 你的棋藝
experience-effect = 成長之路由{ $name }開始，題目也會配合你的程度。

## The tabs

home-events = 參加或舉辦比賽
home-event-running = 你正在主持這場比賽
home-event-expected = 你還有對局要下
missed-done = 今天已完成
missed-next = { $days } 天後有題目要重練。
you-game-rating = 對局等級分 { $rating }
you-problem-rating = 解題等級分 { $rating }
