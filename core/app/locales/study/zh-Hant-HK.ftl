## The ways in

study-title = 研究
study-open = 在研究棋盤開啟
library-new = 新棋盤
library-database = 棋譜庫
library-studies = 你的研究
library-empty = 還沒有研究
library-empty-detail = 在新棋盤落子，或開啟棋譜：SGF、.psq、RenLib、.pos、C5 或 PlayOK。
library-paste = 貼上
library-file = 選擇檔案
library-path = 檔案
library-moves = 着法或連結
library-open = 開啟

## The board

study-untitled = 研究
study-about = 研究資料
study-name = 標題
study-black = 黑方棋手
study-white = 白方棋手
study-guessed = { $rule }（推測）
study-players = { $black } 對 { $white }
study-result = { $result }。
study-line-result = 這條變化的結果
study-move-result = 這一手註明的結果
study-remove-result = 移除註明的結果
study-no-result = 未註明
study-moves = 着法
study-size = 這份研究共有 { $count } 手。
study-start = 開始
study-other-variations = 其他變化
study-has-comment = 有評註
study-page-before = 上一頁
study-page-after = 下一頁
study-how = 輪流為雙方落子；退回再下另一點，便成為變化。
study-runs-on = 棋譜之後仍有着法。
study-swapped = 之後雙方交換。
study-variation = 變化
study-engine-title = 引擎
study-engine-lines = 最佳變化
study-engine-detail = 引擎在這個局面的下法
study-engine = 分析
study-engine-off = 停止
study-chances = { $colour }勝率
study-nothing-to-analyse = 對局到此已結束
study-forced = { $colour }必勝
study-play-on = 由這裏與電腦對戰
study-rule-guessed = 棋譜沒有註明規則，這是按着法推斷的。
study-notes = 筆記
study-comment = 評註
study-comment-part = 第 { $number } 部分，共 { $total } 部分
study-arrange = 擺棋
study-edit-set-up = 修改起始局面
study-promote = 設為主線
study-prune = 刪除這一手及之後的着法
study-delete = 刪除這份研究
ask-delete-study = 刪除這份研究？
ask-delete-variation = 刪除這一手及之後的所有着法？
keys-study = 方向鍵 選點 · Enter 落子 · [ ] 前後 · Tab 按鈕 · Esc 返回 · Q 結束

## Setting up

arrange-counts = 黑 { $black } 子，白 { $white } 子
arrange-how = 點空位加子，點棋子移除。
arrange-two-winners = 雙方都已成五，請移除其中一方的棋子。
arrange-stones = 棋子
arrange-black = 擺黑子
arrange-white = 擺白子
arrange-turn = 先行
arrange-done = 完成
arrange-needed = 這份研究有一手下在 { $point }，請先刪除那一手。
ask-clear-board = 拿走棋盤上所有棋子？
ask-clear-board-detail = 之後要重新擺放。
ask-keep-stones = 保留棋子
arrange-clear = 清空

## Sharing

share-title = 分享
share-text = 着法文字
share-text-detail = 例如 h8 i9 j10，方便傳訊息
share-picture = 棋譜圖
share-picture-detail = 標明手數的棋盤
share-sgf = SGF 檔案
share-sgf-detail = 包含變化、評註和規則
share-psq = Piskvork 檔案
share-psq-detail = .psq 格式，供引擎使用
share-refused = 無法以這種格式分享

## What is wrong with a record

import-failed = 無法開啟 { $name }。{ $cause }
import-failed-text = 無法開啟。{ $cause }
left-out-title = 未能讀取
left-out-games = 有 { $count } 局未能讀取。
left-out-variations = 有 { $count } 個變化未能讀取。
trouble-in-game = 請先完成網上對局。
record-busy = 正在處理棋譜…
record-reading = 正在讀取棋譜：{ $percent }%
at-game = 第 { $number } 局：{ $cause }
at-move = 第 { $number } 手：{ $cause }
at-line = 第 { $number } 行：{ $cause }
at-byte = 第 { $number } 個位元組：{ $cause }
cause-no-moves = 當中沒有任何着法。
cause-unrecognised = 這不是着法文字（例如 h8 i9）、連結、SGF、.psq、RenLib、.pos、C5 或 PlayOK 棋譜。
cause-not-move-text = 這不是棋譜，只是部分文字像座標。如果當中有棋局，請只複製着法。
cause-other-json = 這是 JSON 檔案，但不是題集。
cause-position-database = 這似乎是 Rapfi 或 Yixin-Board 的資料庫（.db），無法開啟。請改為匯出 .lib。
cause-too-large = 大小超過 { $limit } MB 的上限。
cause-too-deep = 着法或變化超過 { $limit } 層的上限。
cause-too-many = 對局數目超過 { $limit } 局的上限。
cause-size = 這是 { $columns }×{ $rows } 的棋盤，本程式只支援 15×15。
cause-other-game = 這是另一種棋（{ $text }）的棋譜。
cause-off-board = 「{ $text }」不是棋盤上的點。
cause-skips-i = 出現 p 列，棋譜的座標可能跳過了字母 I。這裏的座標是 a 至 o，請把 J 至 P 改寫為 I 至 O。
cause-occupied = { $point } 已有棋子。
cause-link = 連結本身沒有着法，請在網頁上複製着法。
cause-stopped = 已取消讀取。
cause-truncated = 棋譜不完整，結尾被截斷。
cause-unexpected = 無法理解「{ $text }」。
cause-out-of-turn = { $point } 標示的顏色與輪到的一方不符，前面漏了一手。
cause-unclear-games = 無法判斷這一行是否另一局的開始。請為棋步編號，或在兩局之間留一個空行。
cause-unclear-captions = 無法判斷這段說明屬於上圖還是下圖。請在它和另一幅圖之間留一個空行。
cause-needs-sgf = 這種格式不能記錄預先擺放或不按次序的棋子，請用 SGF。
cause-no-pass = 這種格式不能記錄停一手，請用 SGF 或着法文字。
cause-several = 這種格式只能記錄一局，這裏有 { $count } 局。
study-recovered = 尋回的棋譜庫
