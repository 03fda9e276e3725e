## How to play

lesson-basics = How to play
lesson-basics-summary = The board, the modes, the clock and streaks

lesson-basics-board = Five in a row
lesson-basics-board-text = The board has 15 lines each way, and stones go where the lines cross. Black starts, then you take turns, one stone each. Stones never move and are never captured. The first to make five in a row, across, down or on a diagonal, wins. A full board with no five is a draw.
lesson-basics-board-turns = Take turns
lesson-basics-board-turns-caption = Start near the centre, where rows have the most room to grow.
lesson-basics-board-five = Black wins
lesson-basics-board-five-caption = Move 9 completes five on a diagonal, and the game ends.
lesson-basics-board-prompt = Your move: you are Black. Make five in a row.
lesson-basics-board-praise = Five in a row. That is all it takes to win!

lesson-basics-block = Watch your opponent
lesson-basics-block-text = Your opponent wants five too. After each of their moves, look at the stone they have just played. If one more would give them five, put your own stone there first.
lesson-basics-block-before = One to go
lesson-basics-block-before-caption = White would make five at A.
lesson-basics-block-after = Just in time
lesson-basics-block-after-caption = Black gets there first with 1, and the game goes on.
lesson-basics-block-prompt = Your move: you are White. Stop Black from making five.
lesson-basics-block-praise = Well spotted. With both ends shut, those four stones can never become five.

lesson-basics-modes = Three ways to play
lesson-basics-modes-text = Computer gives you ten levels to climb. Same screen is for two people on one device. Both work offline, have no clock and let you undo. Online finds you an opponent, or lets you invite a friend, through a server that a club, a school or a friend runs. When you are ready for forbidden moves, try Tournament practice.

lesson-basics-clock = The 90-second turn
lesson-basics-clock-text = Online, you have 90 seconds for each move, unless the server sets another limit. You are warned in the last ten, and running out loses the game. Your clock keeps running if you leave the app or lose your connection. There is no undo, so take a few of those seconds to look round the board.

lesson-basics-streak = Streaks and resigning
lesson-basics-streak-text = Your streak is your run of wins in counted online games, kept for each rule set. Any loss sends it back to zero, and resigning or running out of time is a loss. A draw leaves it alone, and your best streak stays on record. Offline games and friendly games do not count, nor does a game that ends before both players have placed a stone.

## Threes and fours

lesson-shapes = Threes and fours
lesson-shapes-summary = What each shape threatens, and how to stop it

lesson-shapes-closed = Closed four
lesson-shapes-closed-text = A four is any line that one more stone turns into five. A closed four is four in a row with one end shut, so it has just one winning point. It does not win by itself, but it must be blocked at once.
lesson-shapes-closed-threat = The threat
lesson-shapes-closed-threat-caption = Black will make five at A.
lesson-shapes-closed-defence = The defence
lesson-shapes-closed-defence-caption = White 1 shuts the open end. Nothing else will do.
lesson-shapes-closed-prompt = Your move: you are Black. Stop White’s closed four.
lesson-shapes-closed-praise = That was White’s only winning point, and now it is yours.

lesson-shapes-broken = Broken four
lesson-shapes-broken-text = A broken four has a gap in it: two and two, or three and one. It looks gentler than four in a row, but it is just as urgent. The gap is the winning point, so blocking an end is no use.
lesson-shapes-broken-threat = The threat
lesson-shapes-broken-threat-caption = A stone at A joins two and two into five.
lesson-shapes-broken-defence = The defence
lesson-shapes-broken-defence-caption = White 1 fills the gap and cuts the line in two.
lesson-shapes-broken-prompt = Your move: you are White. Find Black’s broken four and stop it.
lesson-shapes-broken-praise = Three and one make a four too, and only the gap stops it.

lesson-shapes-open = Open four
lesson-shapes-open-text = An open four is four in a row with a winning point at each end. One stone cannot block both, so it wins unless the opponent can make five at once. The only defence comes a move earlier, while it is still a three.
lesson-shapes-open-threat = The threat
lesson-shapes-open-threat-caption = Black can make five at A or at B.
lesson-shapes-open-late = Too late
lesson-shapes-open-late-caption = White blocks one end with 1. Black wins at the other.
lesson-shapes-open-prompt = Your move: you are Black. Make an open four.
lesson-shapes-open-praise = Both ends are free, so you will win. On the other side, White’s stone would have made it a closed four.

lesson-shapes-three = Open three
lesson-shapes-three-text = An open three is a three that one more stone turns into an open four. That makes it the first real danger in a game. Unless you have a four to play, answer it now, right next to one of its ends.
lesson-shapes-three-threat = The threat
lesson-shapes-three-threat-caption = Black at A or B makes an open four. White must take one of them.
lesson-shapes-three-defence = The defence
lesson-shapes-three-defence-caption = After White 1, A makes only a closed four, which can be blocked.
lesson-shapes-three-prompt = Your move: you are Black. Stop White’s open three.
lesson-shapes-three-praise = Either end works here. White can no longer make an open four.

lesson-shapes-split = A three with a gap
lesson-shapes-split-text = An open three can have a gap too. Filling the gap makes an open four, so it is just as dangerous as three in a row. This time you have three ways to block: the gap, or either end.
lesson-shapes-split-threat = The threat
lesson-shapes-split-threat-caption = Black wants an open four at B. White can block at A, B or C.
lesson-shapes-split-defence = The defence
lesson-shapes-split-defence-caption = White 1 takes the gap, and the three falls apart.
lesson-shapes-split-prompt = Your move: you are Black. Do not let White make an open four.
lesson-shapes-split-praise = Right. The gap and the two ends all stop this three.

lesson-shapes-dead = A dead line
lesson-shapes-dead-text = Five stones need five points. When the opponent’s stones or the edge leave fewer, the line is dead, however many stones are on it. It threatens nothing and needs no defence. Count the room, not just the stones.
lesson-shapes-dead-shut = No room
lesson-shapes-dead-shut-caption = Only four points lie between White’s stones. Black at A threatens nothing.
lesson-shapes-dead-room = Just enough room
lesson-shapes-dead-room-caption = With five points the line is alive: A or B makes a four.
lesson-shapes-dead-prompt = Your move: you are Black. White has two rows of three. Block the one that matters.
lesson-shapes-dead-praise = The upright row was an open three. The row across is dead, so you can leave it.
