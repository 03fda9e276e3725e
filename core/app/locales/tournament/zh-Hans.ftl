## Choosing

setup-opening = 开局方式
setup-opener = 由谁开局
setup-clock = 计时
preset-relaxed = 轻松练习
preset-school = 校际比赛
preset-club = 俱乐部连珠
preset-chinese = 中国规则赛
preset-gomoku = 无禁手比赛
preset-blitz = 快棋
preset-strict = 严格
preset-helped = 有提示
switch-strict = 严格模式
switch-strict-detail = 与正式比赛一样：没有提示、悔棋和标记
procedure-free = 自由开局
procedure-free-detail = 从第一手起轮流落子。
procedure-chinese = 中国规则 2013
procedure-chinese-detail = 指定开局、三手交换、五手 N 打。
procedure-taraguchi = 塔拉山口-10
procedure-taraguchi-detail = 前五手每手之后都可交换，或者五手十打。
procedure-swap2 = Swap2
procedure-swap2-detail = 先摆三子，再选颜色。按无禁手规则对局。
openings-title = 起始局面
openings-none = 空棋盘
openings-direct = 直指开局
openings-indirect = 斜指开局
opening-name = { $code ->
        [D1] 寒星
        [D2] 溪月
        [D3] 疏星
        [D4] 花月
        [D5] 残月
        [D6] 雨月
        [D7] 金星
        [D8] 松月
        [D9] 丘月
        [D10] 新月
        [D11] 瑞星
        [D12] 山月
        [D13] 游星
        [I1] 长星
        [I2] 峡月
        [I3] 恒星
        [I4] 水月
        [I5] 流星
        [I6] 云月
        [I7] 浦月
        [I8] 岚月
        [I9] 银月
        [I10] 明星
        [I11] 斜月
        [I12] 名月
       *[I13] 彗星
    } { $code }

## The procedures

turn-decides = 由{ $name } 决定
stage-centre = 第一手须下在天元 h8。
stage-zone = 在中央 { $side }×{ $side } 范围内下{ $colour }的第 { $number } 手。
stage-anywhere = 在任意位置下{ $colour }的第 { $number } 手。
stage-swap2 = 下第 { $number } 子（{ $colour }），共 3 子。对手随后选色，请保持均势。
stage-fourth = 请下第 4 手，之后黑方要打 { $count } 个点。
stage-count = 黑方第五手要打几个点？
stage-choose = 请选择颜色，第 { $number } 手由{ $colour }下。
stage-choose-or-two = 请选择颜色，或者黑白各加一子。
stage-choose-or-ten = 请选择颜色，或者执黑打十个点。
stage-offer = 请下打点 { $number }／{ $total }，各点不能同形。
stage-pick = 请选一个打点，留作黑方第五手。
decide-stay = 不交换：{ $colour }
decide-swap = 交换：{ $colour }
decide-two = 加两子
decide-ten = 十打
decide-offer = 打点
decide-offer-at = 打点于 { $point }
decide-pick = 选点
decide-pick-at = 留下 { $point }
decided-count = { $name }：五手 { $count } 打。
decided-stay = { $name }不交换，仍是{ $colour }。
decided-swap = { $name }选择交换，现在是{ $colour }。
decided-two = { $name }：黑白各加一子。
decided-ten = { $name }：五手十打。
decided-offer = { $name }：打点 { $point }。
decided-pick = { $name }：留下 { $point } 作第五手。
refusal-centre = 第一手只能下在 h8。
refusal-zone = { $point } 不在中央 { $side }×{ $side } 范围内。
refusal-again = { $point } 已经是打点。
refusal-same-shape = { $point } 与 { $offer } 同形：翻转或旋转后就会重合。
refusal-not-offered = { $point } 不是打点，请选有字母的点。

## Clocks and draws

clock-none = 不计时
clock-none-detail = 慢慢想
clock-other = 自定义用时，例如 10+3 或 45s
clock-malformed = 请输入分钟和每手加秒（如 10+3），或每手秒数（如 45s），数字不可超过 600。
clock-turn = { $seconds } 秒
clock-days = { $days } 天
clock-turn-detail = 每手限时
clock-game-detail = 每方 { $minutes } 分钟{ $increment ->
        [0] 包干
       *[other] ，每手加 { $increment } 秒
    }
clock-minutes = 还剩 { $minutes } 分钟
clock-pause = 暂停
clock-paused = 已暂停
clock-stopped = 双方的棋钟都已停止。
clock-resume = 继续
table-draw = 提和
draw-declined = { $name }不接受和棋。
draw-refused = 对手不接受和棋。
ask-draw = { $colour }提和
ask-draw-detail = { $colour }是否同意？
