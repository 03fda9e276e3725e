app-name = 五子棋
go-back = 返回
two-facts = { $first } · { $second }
two-items = { $first } 和 { $second }
date-time = { $year }年{ $month }月{ $day }日 { $time }

## Words of the game

colour-black = 黑方
colour-white = 白方
rule-exact-five = 無禁手（長連不勝）
rule-exact-five-short = 無禁手
rule-exact-five-detail = 剛好五子連線才勝，六子不算，沒有禁手。
rule-freestyle = 自由規則
rule-freestyle-short = 自由規則
rule-freestyle-detail = 五子或以上連線即勝，沒有禁手。
rule-renju = 有禁手（連珠）
rule-renju-short = 有禁手
rule-renju-detail = 黑方下出三三、四四或長連即告負。
foul-double-three = 三三
foul-double-four = 四四
foul-overline = 長連
mode-computer = 電腦對戰
mode-same-screen = 雙人同機
mode-tournament = 比賽練習
player-you = 你
player-computer = 電腦
player-number = 玩家 { $number }
seat-spoken = { $name }，{ $colour }
seat-with-score = { $name }，{ $colour }，勝 { $wins } 局
level-number = 第 { $number } 級
level-1 = 啟蒙
level-2 = 入門
level-3 = 初學
level-4 = 消閒
level-5 = 穩健
level-6 = 進階
level-7 = 校隊
level-8 = 棋會好手
level-9 = 高手
level-10 = 名手
level-11 = 冠軍
level-12 = 大師
level-13 = 宗師
move-count = { $count } 手
move-played = { $name }下在 { $point }。
move-passed = { $name }停一手。

## Home

home-continue = 繼續對局
home-computer = 十三級棋力任選
home-same-screen = 兩人共用一機
home-tournament = 禁手、開局與計時

## A new game

setup-rules = 規則
setup-opponent = 對手
setup-against = 對戰對象
setup-friend = 朋友
setup-rival = { $name } · { $strength } · 等級分約 { $rating }
setup-rival-beaten = { $name } · { $strength } · 等級分約 { $rating }。你曾經勝過。
setup-colour = 你執
setup-alternate = 輪流
setup-start = 開始對局

## Playing

turn-yours = 輪到你
turn-colour = 輪到{ $colour }
turn-computer = 思考中…
turn-how-preview = 點按交叉點，預覽落子位置。
turn-how-confirm = 再按一下即落子，亦可拖動調整。
turn-how-one-tap = 點按交叉點即可落子。
turn-how-mouse = 點擊交叉點落子。
turn-how-terminal = 用方向鍵或滑鼠選擇位置。
turn-forbidden = { $point } 是{ $foul }禁手，落子即告負。
table-place = 落子
table-place-at = 落子於 { $point }
table-undo = 悔棋
table-undone = 已悔棋，現在下第 { $number } 手。
table-pass = 停一手
table-resign = 認輸
link-resignation-kept = 你的認輸會盡快送出。
table-rematch = 再來一局
table-review = 重溫
table-show-marks = 顯示禁手點
table-hide-marks = 隱藏禁手點
note-too-long = { $count } 子連線不算勝，必須剛好五子。
note-level-up = 已連勝三局，試試第 { $number } 級？
note-level-down = 這一級不容易，試試第 { $number } 級？
point-empty = { $point }，空位
point-forbidden = { $point }，黑方{ $foul }禁手
point-stone = { $point }，{ $colour }
point-numbered = { $point }，{ $colour }，第 { $number } 手
point-marked = { $point }，標記 { $mark }
point-last = { $point }，{ $colour }，最後一手

## Endings

result-you = 你贏了
result-you-lost = 你輸了
result-colour = { $colour }勝
result-draw = 和局
reason-five = { $colour }由 { $from } 至 { $to } 連成五子。
reason-long-row = { $colour }連成 { $count } 子，五連或以上均勝。
reason-double-three = 黑方 { $point } 是三三禁手：一子成雙活三。
reason-double-four = 黑方 { $point } 是四四禁手：一子成雙四。
reason-overline = 黑方 { $point } 是長連禁手：連成超過五子。
reason-resigned = { $colour }認輸。
reason-full-board = 棋盤已滿，雙方均未能連成五子。
reason-two-passes = 雙方連續停一手。

## Questions

ask-resign = { $colour }確定認輸？
ask-resign-own = 確定認輸？
ask-resign-detail = 這一局將由{ $name }勝出。
ask-pass = 停一手並和局？
ask-pass-detail = 停一手即放棄行棋權。雙方連續放棄，對局即作和。
ask-play-on = 繼續下
ask-delete = 刪除這局棋？
ask-delete-detail = 刪除後無法還原。
ask-keep = 保留

## History

history-title = 對局紀錄
history-empty = 還沒有棋譜
history-empty-detail = 你下的每一局都會保存在這裏，隨時可以重溫和覆盤。
history-unfinished = 未完成
history-newer = 較新
history-older = 較舊
replay-position = 第 { $number } 手，共 { $total } 手
replay-empty-board = 尚未落子。
replay-first = 開頭
replay-previous = 上一手
replay-next = 下一手
replay-last = 終局
tokens-earlier = 較早的着法
tokens-later = 之後的着法
replay-resume = 繼續這一局
replay-delete = 刪除

## Rules

guide-title = 規則
guide-intro = 黑方先行，雙方輪流在空的交叉點下一子，落子後不可移動。棋盤下滿仍未分勝負，即為和局。
guide-five = 五子連線即勝
guide-five-caption = 橫、直或斜向，連續五子即可。
guide-six = 六子不算
guide-six-caption = 雙方都可以連成六子或以上，但不算勝，對局繼續。
guide-freestyle = 六子也算勝
guide-freestyle-caption = 雙方連成五子或以上均勝。
guide-renju = 先行的優勢很大，所以比賽為黑方設有三種禁手，下出即告負。
guide-double-three = 三三
guide-double-three-caption = 一子同時形成兩個或以上的活三。黑方能合法地把它下成活四，才算活三。
guide-double-four = 四四
guide-double-four-caption = 一子同時形成兩個或以上的四，在同一條線上也算。
guide-overline = 長連
guide-overline-caption = 連成六子或以上。
guide-renju-more = 黑方只要剛好連成五子，即使同時形成禁手也算勝；四三並非禁手。白方沒有禁手，五連或以上均勝。由第 6 手起可以停一手，雙方連續停一手即作和。

## Settings

settings-title = 設定
settings-board = 棋盤
settings-feedback = 音效與觸感
settings-appearance = 外觀
settings-language = 語言
switch-one-tap = 一按落子
switch-one-tap-detail = 即時落子，毋須確認
switch-marks = 標示禁手點
switch-marks-detail = 在有禁手規則下，顯示黑方不可下的位置
switch-numbers = 顯示手數
switch-numbers-detail = 對局時在棋子上標明次序
switch-face-to-face = 面對面
switch-face-to-face-detail = 兩人對坐，各有自己的按鈕
switch-sound = 音效
switch-sound-detail = 落子及終局的聲音
switch-haptics = 觸感回饋
switch-haptics-detail = 選點及落子時輕微震動
appearance-system = 自動
appearance-light = 淺色
appearance-dark = 深色
language-system = 跟隨裝置
language-name = 繁體中文（香港）

## Trouble

trouble-damaged = 檔案 { $file } 已損壞，現已另行存放。（{ $cause }）
trouble-damaged-progress = { $file } 已損壞，已另行存放，因此這位玩家的等級分、課程、題目和功課會重新開始。（{ $cause }）
trouble-newer = 檔案 { $file } 來自較新版本，已原封保留。請更新應用程式後再使用。
trouble-unreadable = 無法讀取檔案 { $file }，已原封保留。（{ $cause }）
trouble-not-listed = 無法列出已儲存的對局。（{ $cause }）
trouble-not-saved = 無法儲存檔案 { $file } 的變更。（{ $cause }）
trouble-library-lost = 這部裝置上只有這份研究的主線，載有變化的檔案已遺失。
trouble-not-kept = 無法儲存，因此沒有保留任何內容。請刪除部分研究或棋譜集以騰出空間。（{ $cause }）
trouble-dismiss = 關閉
crash-title = 發生錯誤
crash-saved = 抱歉，程式出現故障。對局已經儲存，按「繼續對局」即可恢復。
crash-cause = 詳情
crash-home = 返回主頁

## The terminal

keys-menu = 方向鍵 移動 · Enter 選擇 · Esc 返回 · Q 結束
keys-board = 方向鍵 選點 · Enter 落子 · Tab 按鈕 · Esc 返回 · Q 結束
keys-replay = ←→ 逐手 · ↑↓ 開局、終局 · Tab 按鈕 · Esc 返回 · Q 結束
keys-form = 輸入文字 · Enter 確定 · ↑↓ 移動 · Esc 返回 · Ctrl-C 結束

## The tab bar and menus

tab-play = 對弈
tab-learn = 學習
tab-study = 研究
tab-you = 我的
menu-more = 更多
menu-close = 關閉
