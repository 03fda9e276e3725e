## The ways in

study-title = 研究
study-open = 在研究棋盘打开
library-new = 新棋盘
library-database = 棋谱库
library-studies = 你的研究
library-empty = 还没有研究
library-empty-detail = 在新棋盘落子，或打开棋谱：SGF、.psq、RenLib、.pos、C5 或 PlayOK。
library-paste = 粘贴
library-file = 选择文件
library-path = 文件
library-moves = 着法或链接
library-open = 打开

## The board

study-untitled = 研究
study-about = 研究信息
study-name = 标题
study-black = 黑方棋手
study-white = 白方棋手
study-guessed = { $rule }（推测）
study-players = { $black } 对 { $white }
study-result = { $result }。
study-line-result = 这条变化的结果
study-move-result = 这一手注明的结果
study-remove-result = 移除注明的结果
study-no-result = 未注明
study-moves = 着法
study-size = 这份研究共有 { $count } 手。
study-start = 开始
study-other-variations = 其他变化
study-has-comment = 有评注
study-page-before = 上一页
study-page-after = 下一页
study-how = 轮流为双方落子；退回再下另一点，就成为变化。
study-runs-on = 棋谱之后仍有着法。
study-swapped = 之后双方交换。
study-variation = 变化
study-engine-title = 引擎
study-engine-lines = 最佳变化
study-engine-detail = 引擎在这个局面的下法
study-engine = 分析
study-engine-off = 停止
study-chances = { $colour }胜率
study-nothing-to-analyse = 对局到此已结束
study-forced = { $colour }必胜
study-play-on = 从这里与电脑对战
study-rule-guessed = 棋谱没有注明规则，这是按着法推断的。
study-notes = 笔记
study-comment = 评注
study-comment-part = 第 { $number } 部分，共 { $total } 部分
study-arrange = 摆棋
study-edit-set-up = 修改起始局面
study-promote = 设为主线
study-prune = 删除这一手及之后的着法
study-delete = 删除这份研究
ask-delete-study = 删除这份研究？
ask-delete-variation = 删除这一手及之后的所有着法？
keys-study = 方向键 选点 · Enter 落子 · [ ] 前后 · Tab 按钮 · Esc 返回 · Q 退出

## Setting up

arrange-counts = 黑 { $black } 子，白 { $white } 子
arrange-how = 点空位加子，点棋子移除。
arrange-two-winners = 双方都已成五，请移除其中一方的棋子。
arrange-stones = 棋子
arrange-black = 摆黑子
arrange-white = 摆白子
arrange-turn = 先行
arrange-done = 完成
arrange-needed = 这份研究有一手下在 { $point }，请先删除那一手。
ask-clear-board = 拿走棋盘上所有棋子？
ask-clear-board-detail = 之后要重新摆放。
ask-keep-stones = 保留棋子
arrange-clear = 清空

## Sharing

share-title = 分享
share-text = 着法文字
share-text-detail = 例如 h8 i9 j10，方便发消息
share-picture = 棋谱图
share-picture-detail = 标明手数的棋盘
share-sgf = SGF 文件
share-sgf-detail = 包含变化、评注和规则
share-psq = Piskvork 文件
share-psq-detail = .psq 格式，供引擎使用
share-refused = 无法以这种格式分享

## What is wrong with a record

import-failed = 无法打开 { $name }。{ $cause }
import-failed-text = 无法打开。{ $cause }
left-out-title = 未能读取
left-out-games = 有 { $count } 局未能读取。
left-out-variations = 有 { $count } 个变化未能读取。
trouble-in-game = 请先完成在线对局。
record-busy = 正在处理棋谱…
record-reading = 正在读取棋谱：{ $percent }%
at-game = 第 { $number } 局：{ $cause }
at-move = 第 { $number } 手：{ $cause }
at-line = 第 { $number } 行：{ $cause }
at-byte = 第 { $number } 个字节：{ $cause }
cause-no-moves = 当中没有任何着法。
cause-unrecognised = 这不是着法文字（例如 h8 i9）、链接、SGF、.psq、RenLib、.pos、C5 或 PlayOK 棋谱。
cause-not-move-text = 这不是棋谱，只是部分文字像坐标。如果其中有棋局，请只复制着法。
cause-other-json = 这是 JSON 文件，但不是题集。
cause-position-database = 这似乎是 Rapfi 或 Yixin-Board 的数据库（.db），无法打开。请改为导出 .lib。
cause-too-large = 大小超过 { $limit } MB 的上限。
cause-too-deep = 着法或变化超过 { $limit } 层的上限。
cause-too-many = 对局数目超过 { $limit } 局的上限。
cause-size = 这是 { $columns }×{ $rows } 的棋盘，本应用只支持 15×15。
cause-other-game = 这是另一种棋（{ $text }）的棋谱。
cause-off-board = “{ $text }”不是棋盘上的点。
cause-skips-i = 出现 p 列，棋谱的坐标可能跳过了字母 I。这里的坐标是 a 到 o，请把 J 至 P 改写为 I 至 O。
cause-occupied = { $point } 已有棋子。
cause-link = 链接本身没有着法，请在网页上复制着法。
cause-stopped = 已取消读取。
cause-truncated = 棋谱不完整，结尾被截断。
cause-unexpected = 无法理解“{ $text }”。
cause-out-of-turn = { $point } 标示的颜色与轮到的一方不符，前面漏了一手。
cause-unclear-games = 无法判断这一行是否是另一局的开始。请为棋步编号，或在两局之间留一个空行。
cause-unclear-captions = 无法判断这段说明属于上图还是下图。请在它和另一幅图之间留一个空行。
cause-needs-sgf = 这种格式不能记录预先摆放或不按次序的棋子，请用 SGF。
cause-no-pass = 这种格式不能记录停一手，请用 SGF 或着法文字。
cause-several = 这种格式只能记录一局，这里有 { $count } 局。
study-recovered = 找回的棋谱库
