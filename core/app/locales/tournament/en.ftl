## Choosing

setup-opening = Opening
setup-opener = Who opens
setup-clock = Clock
preset-relaxed = Relaxed
preset-school = School match
preset-club = Club Renju
preset-chinese = Chinese rules
preset-gomoku = Gomoku match
preset-blitz = Blitz
preset-strict = strict
preset-helped = hints
switch-strict = Strict
switch-strict-detail = As in a real tournament: no hint, undo or marks
procedure-free = Free opening
procedure-free-detail = Take turns from the first stone.
procedure-chinese = Chinese 2013
procedure-chinese-detail = A set opening, a swap after three stones, and a choice of fifth moves.
procedure-taraguchi = Taraguchi-10
procedure-taraguchi-detail = A swap after each of the first five moves, or ten fifth moves.
procedure-swap2 = Swap2
procedure-swap2-detail = Three stones, then a choice of colour. Played as exactly five.
openings-title = Start from
openings-none = The empty board
openings-direct = Direct openings
openings-indirect = Indirect openings
opening-name = { $code ->
        [D1] Kansei 寒星
        [D2] Keigetsu 溪月
        [D3] Sosei 疏星
        [D4] Kagetsu 花月
        [D5] Zangetsu 殘月
        [D6] Ugetsu 雨月
        [D7] Kinsei 金星
        [D8] Shogetsu 松月
        [D9] Kyugetsu 丘月
        [D10] Shingetsu 新月
        [D11] Zuisei 瑞星
        [D12] Sangetsu 山月
        [D13] Yusei 遊星
        [I1] Chosei 長星
        [I2] Kyogetsu 峽月
        [I3] Kosei 恆星
        [I4] Suigetsu 水月
        [I5] Ryusei 流星
        [I6] Ungetsu 雲月
        [I7] Hogetsu 浦月
        [I8] Rangetsu 嵐月
        [I9] Gingetsu 銀月
        [I10] Myojo 明星
        [I11] Shagetsu 斜月
        [I12] Meigetsu 名月
       *[I13] Suisei 彗星
    } { $code }

## The procedures

turn-decides = { $name } decides
stage-centre = The first stone goes on the centre, h8.
stage-zone = Place { $colour }’s stone { $number } in the central { $side }×{ $side }.
stage-anywhere = Place { $colour }’s stone { $number } anywhere.
stage-swap2 = Place stone { $number } of 3, for { $colour }. Keep it even: your opponent then picks a colour.
stage-fourth = Place stone 4. Black then offers { $count } moves.
stage-count = How many fifth moves must Black offer?
stage-choose = Choose your colour. { $colour } plays move { $number }.
stage-choose-or-two = Choose your colour, or add two stones.
stage-choose-or-ten = Choose a colour, or offer ten fifth moves.
stage-offer = Offer fifth move { $number } of { $total }, in a new shape.
stage-pick = Choose the fifth move that Black keeps.
decide-stay = Stay { $colour }
decide-swap = Take { $colour }
decide-two = Add two
decide-ten = Offer ten
decide-offer = Offer a point
decide-offer-at = Offer { $point }
decide-pick = Keep an offer
decide-pick-at = Keep { $point }
decided-count = { $name } named { $count } fifth moves.
decided-stay = { $name } stayed { $colour }.
decided-swap = { $name } swapped and took { $colour }.
decided-two = { $name } chose to add two stones.
decided-ten = { $name } will offer ten fifth moves.
decided-offer = { $name } offered { $point }.
decided-pick = { $name } kept { $point } as move 5.
refusal-centre = The first stone has to go on h8.
refusal-zone = { $point } is outside the central { $side }×{ $side }.
refusal-again = { $point } has been offered already.
refusal-same-shape = { $point } is the same shape as { $offer }, turned or reflected.
refusal-not-offered = { $point } was not offered. Choose a lettered point.

## Clocks and draws

clock-none = No clock
clock-none-detail = Take your time
clock-other = Another clock, like 10+3 or 45s
clock-malformed = Type minutes and added seconds, like 10+3, or seconds for each turn, like 45s. No number can be over 600.
clock-turn = { $seconds } seconds
clock-days = { $days ->
        [one] 1 day
       *[other] { $days } days
    }
clock-turn-detail = for each turn
clock-game-detail = { $minutes } minutes each{ $increment ->
        [0] {""}
       *[other] , plus { $increment } s a move
    }
clock-minutes = { $minutes } minutes left
clock-pause = Pause
clock-paused = Paused
clock-stopped = Both clocks are stopped.
clock-resume = Resume
table-draw = Draw
draw-declined = { $name } declined the draw.
draw-refused = Your opponent declined the draw.
ask-draw = { $colour } offers a draw
ask-draw-detail = Does { $colour } agree?
