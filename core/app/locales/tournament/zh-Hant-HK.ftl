## Choosing

setup-opening = 開局方式
setup-opener = 由誰開局
setup-clock = 計時
preset-relaxed = 輕鬆練習
preset-school = 校際比賽
preset-club = 棋會連珠
preset-chinese = 中國規則賽
preset-gomoku = 無禁手比賽
preset-blitz = 快棋
preset-strict = 嚴格
preset-helped = 有提示
switch-strict = 嚴格模式
switch-strict-detail = 與正式比賽一樣：沒有提示、悔棋和標記
procedure-free = 自由開局
procedure-free-detail = 由第一手起輪流落子。
procedure-chinese = 中國規則 2013
procedure-chinese-detail = 指定開局、三手交換、五手 N 打。
procedure-taraguchi = 塔拉山口-10
procedure-taraguchi-detail = 首五手每手之後都可交換，或者五手十打。
procedure-swap2 = Swap2
procedure-swap2-detail = 先擺三子，再選顏色。按無禁手規則對局。
openings-title = 起始局面
openings-none = 空棋盤
openings-direct = 直指開局
openings-indirect = 斜指開局
opening-name = { $code ->
        [D1] 寒星
        [D2] 溪月
        [D3] 疏星
        [D4] 花月
        [D5] 殘月
        [D6] 雨月
        [D7] 金星
        [D8] 松月
        [D9] 丘月
        [D10] 新月
        [D11] 瑞星
        [D12] 山月
        [D13] 遊星
        [I1] 長星
        [I2] 峽月
        [I3] 恆星
        [I4] 水月
        [I5] 流星
        [I6] 雲月
        [I7] 浦月
        [I8] 嵐月
        [I9] 銀月
        [I10] 明星
        [I11] 斜月
        [I12] 名月
       *[I13] 彗星
    } { $code }

## The procedures

turn-decides = 由{ $name } 決定
stage-centre = 第一手須下在天元 h8。
stage-zone = 在中央 { $side }×{ $side } 範圍內下{ $colour }的第 { $number } 手。
stage-anywhere = 在任何位置下{ $colour }的第 { $number } 手。
stage-swap2 = 下第 { $number } 子（{ $colour }），共 3 子。對手隨後選色，請保持均勢。
stage-fourth = 請下第 4 手，之後黑方要打 { $count } 個點。
stage-count = 黑方第五手要打幾個點？
stage-choose = 請選擇顏色，第 { $number } 手由{ $colour }下。
stage-choose-or-two = 請選擇顏色，或者黑白各加一子。
stage-choose-or-ten = 請選擇顏色，或者執黑打十個點。
stage-offer = 請下打點 { $number }／{ $total }，各點不可同形。
stage-pick = 請選一個打點，留作黑方第五手。
decide-stay = 不交換：{ $colour }
decide-swap = 交換：{ $colour }
decide-two = 加兩子
decide-ten = 十打
decide-offer = 打點
decide-offer-at = 打點於 { $point }
decide-pick = 選點
decide-pick-at = 留下 { $point }
decided-count = { $name }：五手 { $count } 打。
decided-stay = { $name }不交換，仍是{ $colour }。
decided-swap = { $name }選擇交換，現在是{ $colour }。
decided-two = { $name }：黑白各加一子。
decided-ten = { $name }：五手十打。
decided-offer = { $name }：打點 { $point }。
decided-pick = { $name }：留下 { $point } 作第五手。
refusal-centre = 第一手只可下在 h8。
refusal-zone = { $point } 不在中央 { $side }×{ $side } 範圍內。
refusal-again = { $point } 已經是打點。
refusal-same-shape = { $point } 與 { $offer } 同形：翻轉或旋轉後便會重合。
refusal-not-offered = { $point } 不是打點，請選有字母的點。

## Clocks and draws

clock-none = 不計時
clock-none-detail = 慢慢想
clock-other = 自訂用時，例如 10+3 或 45s
clock-malformed = 請輸入分鐘和每手加秒（如 10+3），或每手秒數（如 45s），數字不可超過 600。
clock-turn = { $seconds } 秒
clock-days = { $days } 天
clock-turn-detail = 每手限時
clock-game-detail = 每方 { $minutes } 分鐘{ $increment ->
        [0] 包干
       *[other] ，每手加 { $increment } 秒
    }
clock-minutes = 尚餘 { $minutes } 分鐘
clock-pause = 暫停
clock-paused = 已暫停
clock-stopped = 雙方的棋鐘都已停止。
clock-resume = 繼續
table-draw = 提和
draw-declined = { $name }不接受和局。
draw-refused = 對手不接受和局。
ask-draw = { $colour }提和
ask-draw-detail = { $colour }是否同意？
