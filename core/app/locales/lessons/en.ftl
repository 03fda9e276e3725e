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
lesson-basics-modes-text = Computer gives you thirteen levels to climb. Same screen is for two people on one device. Both work offline, have no clock and let you undo. Online finds you an opponent, or lets you invite a friend, through a server that a club, a school or a friend runs. When you are ready for forbidden moves, try Tournament practice.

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

## Before every move

lesson-checklist = Before every move
lesson-checklist-summary = A few questions, always in the same order

lesson-checklist-yours = Can I make five?
lesson-checklist-yours-text = Ask this first, however scary the board looks. Five ends the game on the spot, so your opponent’s threats no longer matter.
lesson-checklist-yours-before = Two fours
lesson-checklist-yours-before-caption = Black to play. Make five at A, or block at B?
lesson-checklist-yours-after = Five comes first
lesson-checklist-yours-after-caption = Black 1 wins. White never gets another turn.
lesson-checklist-yours-prompt = Your move: you are White, and Black has a four. What is your best move?
lesson-checklist-yours-praise = There was no need to block. Your own five was waiting on the diagonal.

lesson-checklist-theirs = Can they make five?
lesson-checklist-theirs-text = If you cannot make five, check whether your opponent can. If so, block it. Even an open four of your own is one move too slow.
lesson-checklist-theirs-slow = Too slow
lesson-checklist-theirs-slow-caption = Black 1 makes an open four, but White 2 makes five.
lesson-checklist-theirs-block = Block first
lesson-checklist-theirs-block-caption = Black 1 stops the four, and Black’s open three is still there.
lesson-checklist-theirs-prompt = Your move: you are White, with an open three. Check the board before you use it.
lesson-checklist-theirs-praise = Black had a broken four. Your three can wait; that could not.

lesson-checklist-follow = What comes next?
lesson-checklist-follow-text = A four forces a reply, and so does an open three if your opponent has no four to play. Before you make one, picture the block and ask what you will play next. The best answer is a four-three: one stone that makes a four and an open three together. They block the four, and your three becomes an open four.
lesson-checklist-follow-none = No follow-up
lesson-checklist-follow-none-caption = Black 1 is a four, but after White 2 the attack is over.
lesson-checklist-follow-both = A four-three
lesson-checklist-follow-both-caption = Black 1 forces White 2. Then Black 3 makes an open four.
lesson-checklist-follow-prompt = Your move: you are Black. Make a four and an open three with one stone.
lesson-checklist-follow-praise = White must block the diagonal, and then your three across becomes an open four.

lesson-checklist-double = One stone, two jobs
lesson-checklist-double-text = Your opponent gets only one stone a turn, so look for a stone that does two jobs. It may make two threats at once, or block and threaten together. Such points lie where two lines cross. (Under Renju, Black may not make two open threes at once.)
lesson-checklist-double-attack = Two threats
lesson-checklist-double-attack-caption = Black 1 makes two open threes. White cannot stop both.
lesson-checklist-double-counter = Block and threaten
lesson-checklist-double-counter-caption = Black 1 stops White’s three and makes an open three too.
lesson-checklist-double-prompt = Your move: you are White. Make two open threes with one stone.
lesson-checklist-double-praise = The two diagonals cross here. Whichever Black blocks, the other becomes an open four.

lesson-checklist-lines = All four directions
lesson-checklist-lines-text = Every stone lies on four lines: across, up and down, and two diagonals. Trace all four through your opponent’s last stone, and again through the point you mean to play. Keep looking past any gap.
lesson-checklist-lines-trace = Trace each line
lesson-checklist-lines-trace-caption = Look along the lines from White 1 through A, B, C and D, both ways.
lesson-checklist-lines-found = There it is
lesson-checklist-lines-found-caption = The line through D holds an open three.
lesson-checklist-lines-prompt = Your move: you are Black. White has one real threat. Find it and stop it.
lesson-checklist-lines-praise = An open three, on a diagonal and with a gap: the easiest kind to miss.

lesson-checklist-edge = Mind the edge
lesson-checklist-edge-text = The edge blocks a line just as a stone does. Near it, count the points that are left before you attack or defend.
lesson-checklist-edge-shut = On the edge
lesson-checklist-edge-shut-caption = This three is not open. Black at A makes only a closed four.
lesson-checklist-edge-open = One step in
lesson-checklist-edge-open-caption = This one is open. Black at A makes an open four.
lesson-checklist-edge-prompt = Your move: you are Black. Make an open four.
lesson-checklist-edge-praise = Growing away from the edge leaves a winning point at each end. The corner would have left only one.

## Attack or defend?

lesson-tempo = Attack or defend?
lesson-tempo-summary = One position, three moves, three results

lesson-tempo-choice = Three choices
lesson-tempo-choice-text = White has just made an open three, and it is Black’s turn. Black could attack with a four, block the three, or quietly build somewhere else. Which would you choose? Decide before you read on.
lesson-tempo-choice-threat = White’s threat
lesson-tempo-choice-threat-caption = One more white stone makes an open four.
lesson-tempo-choice-moves = Black’s choices
lesson-tempo-choice-moves-caption = A makes a four, B blocks, and C is a quiet move.

lesson-tempo-attack = Your own four
lesson-tempo-attack-text = A four is faster than a three: White must block it, and has no time for an open four. Here Black’s four also makes an open three, so the next move is a threat as well. When you can keep forcing all the way to five, attack first.
lesson-tempo-attack-force = White must answer
lesson-tempo-attack-force-caption = After White 2 both sides have an open three, but Black moves first.
lesson-tempo-attack-win = Black wins
lesson-tempo-attack-win-caption = Black 3 makes an open four, and Black 5 makes five.
lesson-tempo-attack-prompt = Your move: you are White. Black has an open three, but you can win first.
lesson-tempo-attack-praise = A broken four and an open three together. Black never gets time to use that three.

lesson-tempo-block = The block
lesson-tempo-block-text = Blocking keeps Black in the game, but it hands over the turn, and White uses it to take the key point. When you see no win, blocking is still the right choice. Pick the end that spoils more of your opponent’s plans.
lesson-tempo-block-safe = Safe for now
lesson-tempo-block-safe-caption = Black 1 stops the three. Now White has time to notice A.
lesson-tempo-block-gone = The chance goes
lesson-tempo-block-gone-caption = White 2 takes the four-three point, and the game goes on.
lesson-tempo-block-prompt = Your move: you are Black. Block White’s open three. Only one end is safe.
lesson-tempo-block-praise = Had you blocked the other end, White would have played here and won with a four-three.

lesson-tempo-quiet = The quiet move
lesson-tempo-quiet-text = A quiet move threatens nothing, so White is free to carry on. However useful it might be later, there will be no later. Facing an open three, you have just two real choices: a four or a block.
lesson-tempo-quiet-free = A free hand
lesson-tempo-quiet-free-caption = Black 1 forces nothing, so White 2 makes an open four.
lesson-tempo-quiet-loss = White wins
lesson-tempo-quiet-loss-caption = The four-three at 3 comes too late. White 4 makes five.

lesson-tempo-empty = When to defend first
lesson-tempo-empty-text = Change a few stones and the answer changes. Now Black’s four has no follow-up. Worse, the stone that blocks it helps White. Every four you play gives your opponent a stone too, so see where it will land. If you cannot see a win, block and keep your four for later.
lesson-tempo-empty-rash = A rash four
lesson-tempo-empty-rash-caption = White 2 blocks and makes a second open three. Black is lost.
lesson-tempo-empty-calm = A calm block
lesson-tempo-empty-calm-caption = Black 1 stops the three and keeps the four at A in reserve.
lesson-tempo-empty-prompt = Your move: you are Black. Make a four, or block? See where White’s reply would land.
lesson-tempo-empty-praise = Well judged. Either of your fours would have handed White a second open three.

## Five common mistakes

lesson-mistakes = Five common mistakes
lesson-mistakes-summary = The bad move, the better move, and what follows

lesson-mistakes-five = Missing your own five
lesson-mistakes-five-text = When you are busy defending, it is easy to forget your own stones. Look for your five before anything else, and remember that its last point may be in the middle.
lesson-mistakes-five-bad = The mistake
lesson-mistakes-five-bad-caption = Black 1 blocks a three. White 2 fills the gap, and the win is gone.
lesson-mistakes-five-good = The better move
lesson-mistakes-five-good-caption = Black 1 makes five and wins at once.
lesson-mistakes-five-prompt = Your move: you are Black, and White has an open three. What is your best move?
lesson-mistakes-five-praise = Five! White’s three no longer matters.

lesson-mistakes-four = Missing their four
lesson-mistakes-four-text = Four in a row is hard to miss, but a broken four can pass for a three with a stray stone nearby. Whenever you see two or three stones together, look one point beyond the gap.
lesson-mistakes-four-bad = The mistake
lesson-mistakes-four-bad-caption = Black 1 treats it as a three. White 2 makes five.
lesson-mistakes-four-good = The better move
lesson-mistakes-four-good-caption = Black 1 fills the gap, and White has no threat left.
lesson-mistakes-four-prompt = Your move: you are White. Black is about to win. Where?
lesson-mistakes-four-praise = Those two pairs were really one broken four.

lesson-mistakes-three = Leaving an open three
lesson-mistakes-three-text = Three stones look a long way from five, and your own plan is more fun. But an open three is one move from an open four. Answering it with a three of your own loses the race, because your opponent got there first.
lesson-mistakes-three-bad = The mistake
lesson-mistakes-three-bad-caption = Black 1 makes a three. White 2 makes an open four and will win.
lesson-mistakes-three-good = The better move
lesson-mistakes-three-good-caption = Black 1 blocks first. There will be time to attack later.
lesson-mistakes-three-prompt = Your move: you are White, and could make an open three. Is there something more urgent?
lesson-mistakes-three-praise = Yes: Black’s three came first, so it had to be stopped first.

lesson-mistakes-diagonal = Overlooking a diagonal
lesson-mistakes-diagonal-text = Your eyes follow the lines drawn on the board, and the diagonals are not drawn. Their stones also stand further apart. Give both diagonals a look of their own, every move.
lesson-mistakes-diagonal-bad = The mistake
lesson-mistakes-diagonal-bad-caption = Black 1 blocks the row across. White 2 makes a diagonal open four.
lesson-mistakes-diagonal-good = The better move
lesson-mistakes-diagonal-good-caption = Black 1 stops the diagonal. The row across is already shut at one end.
lesson-mistakes-diagonal-prompt = Your move: you are White. Stop Black’s most urgent threat.
lesson-mistakes-diagonal-praise = The row across was only a three. The diagonal was a four.

lesson-mistakes-dead = Feeding a dead line
lesson-mistakes-dead-text = A longer row feels like progress, but without room for five it is a wasted turn. Before you add to a line, count the points between whatever blocks it.
lesson-mistakes-dead-bad = The mistake
lesson-mistakes-dead-bad-caption = Black 1 makes four that can never be five. White 2 is a free move.
lesson-mistakes-dead-good = The better move
lesson-mistakes-dead-good-caption = Black 1 makes an open three on a line with room to grow.
lesson-mistakes-dead-prompt = Your move: you are Black. Two of your lines can reach four stones. Choose the one that wins.
lesson-mistakes-dead-praise = An open four. The diagonal was dead, with only four points between White’s stones.

## Exactly five or Renju?

lesson-exact = Exactly five or Renju?
lesson-exact-summary = Six does not win, and nothing is forbidden

lesson-exact-six = Six does not win
lesson-exact-six-text = Besides Freestyle, where five or more wins, this app has two rule sets: Exactly five, and Renju, which tournaments use. Exactly five means what it says. Six or more in a row is allowed for both sides, but it wins nothing, and play goes on.
lesson-exact-six-before = Tempting
lesson-exact-six-before-caption = A looks like a winning point. Count again.
lesson-exact-six-after = One too many
lesson-exact-six-after-caption = Black 1 makes six. Nobody has won, and White plays next.
lesson-exact-six-prompt = Your move: you are Black. There are two gaps to fill, and only one wins.
lesson-exact-six-praise = Exactly five on the diagonal. The other gap would have made six.

lesson-exact-false = Not quite open
lesson-exact-false-text = Because six does not win, a stone further along the line can spoil a shape. Four in a row with both ends empty is not an open four if one end would make six. It has one winning point, and one stone stops it.
lesson-exact-false-before = One winning point
lesson-exact-false-before-caption = Black would make five at A, but six at B.
lesson-exact-false-after = White survives
lesson-exact-false-after-caption = White 1 blocks the real end. Black 2 wins nothing.
lesson-exact-false-prompt = Your move: you are Black, playing Exactly five. It looks hopeless, but one block saves you.
lesson-exact-false-praise = That was White’s only five. The other end makes six.

lesson-exact-free = Nothing is forbidden
lesson-exact-free-text = In Exactly five, both colours play by the same rules. Two open threes or two fours with one stone are fine moves for either side. Under Renju, the very same move loses for Black.
lesson-exact-free-exact = Exactly five
lesson-exact-free-exact-caption = Black 1 makes two open threes, and Black will win.
lesson-exact-free-renju = Renju
lesson-exact-free-renju-caption = The same move is a forbidden double three. Black loses.
lesson-exact-free-prompt = Your move: you are Black, playing Exactly five. Make two fours with one stone.
lesson-exact-free-praise = White can block only one. Under Renju this point would be forbidden.

lesson-exact-opening = No opening procedure
lesson-exact-opening-text = Renju competitions control the first few moves: Black starts in the centre, the players may swap colours, and Black offers a choice of fifth moves. Exactly five in this app has none of that. Start anywhere, and there are no named openings to learn. Moving first is a real advantage, so take turns as Black.

lesson-exact-long = “Five or more wins”
lesson-exact-long-text = Books and videos often leave out which rules they mean. “Five or more wins” is true in many casual games, and for White under Renju. In Exactly five it is true for nobody.
lesson-exact-long-exact = Exactly five
lesson-exact-long-exact-caption = White 1 makes six, and play goes on.
lesson-exact-long-renju = Renju
lesson-exact-long-renju-caption = The same six wins for White.
lesson-exact-long-prompt = Your move: you are White, and this time under Renju. Win now.
lesson-exact-long-praise = Six wins for White here. In Exactly five, you would have had no winning point.

lesson-exact-trap = “Trap Black”
lesson-exact-trap-text = Renju players say “Black needs a four-three” and “White can ignore Black’s double three, or even aim for it”. Both depend on forbidden moves. In Exactly five, a point where Black would make two threes is a danger to guard against, never a trap.
lesson-exact-trap-exact = Exactly five
lesson-exact-trap-exact-caption = White’s four forces Black 2, which makes two threes. Black will win.
lesson-exact-trap-renju = Renju
lesson-exact-trap-renju-caption = Here the block at 2 is forbidden, so White wins.

## Renju

lesson-tournament = Renju
lesson-tournament-summary = Forbidden moves, false threes and traps

lesson-tournament-events = Playing in competitions
lesson-tournament-events-text = Hong Kong’s championship and school events follow the Chinese competition rules. To offset the first move, Black wins only with exactly five, and loses by playing a double three, a double four or an overline. White has no forbidden moves and wins with five or more. Events also set an opening procedure and a clock, so read the rules of yours. Over the board, White has to point out a forbidden move; this app does it for you.

lesson-tournament-threes = Double three (三三)
lesson-tournament-threes-text = Black may not make two open threes with one stone, and a three with a gap counts too. Both threes must pass through the new stone: making a second three somewhere else is fine. The point is forbidden even when Black only wants to block.
lesson-tournament-threes-before = A forbidden point
lesson-tournament-threes-before-caption = A would make one open three across and another with a gap.
lesson-tournament-threes-after = Black loses
lesson-tournament-threes-after-caption = Black 1 makes both threes, and the game is over.
lesson-tournament-threes-prompt = Your move: you are Black. Stop White’s open three without playing a forbidden move.
lesson-tournament-threes-praise = The other end was a double three, so this was the only defence.

lesson-tournament-fours = Double four (四四)
lesson-tournament-fours-text = Black may not make two fours with one stone, whether they are open, closed or broken. They can even lie on the same line. An open four by itself is one four, and is allowed.
lesson-tournament-fours-cross = On two lines
lesson-tournament-fours-cross-caption = Black 1 makes two closed fours, and loses.
lesson-tournament-fours-line = On one line
lesson-tournament-fours-line-caption = After Black 1, A and B would complete different fives: two fours again.
lesson-tournament-fours-prompt = Your move: you are Black. Make an open four that is allowed.
lesson-tournament-fours-praise = One four, and a winning one. The other end would have made two fours and lost.

lesson-tournament-overline = Overline (長連)
lesson-tournament-overline-text = Six or more in a row loses for Black. But five comes first: a stone that makes exactly five wins, even if it also makes an overline, a double four or a double three on other lines.
lesson-tournament-overline-six = Six loses
lesson-tournament-overline-six-caption = Black 1 makes six in a row, and White wins.
lesson-tournament-overline-five = Five comes first
lesson-tournament-overline-five-caption = Black 1 makes six across, but also exactly five. Black wins.
lesson-tournament-overline-prompt = Your move: you are Black. One end wins and the other loses. Choose well.
lesson-tournament-overline-praise = Exactly five. The other end would have joined six stones into an overline.

lesson-tournament-four-three = Winning by four-three
lesson-tournament-four-three-text = One four with one open three (四三) is allowed, and it is Black’s main way to force a win. Any exact five still wins, however it comes. Before you play a four-three, check the other two lines: a second three or a second four makes it forbidden.
lesson-tournament-four-three-legal = A four-three
lesson-tournament-four-three-legal-caption = Black 1 is allowed. White blocks the four, and the three wins.
lesson-tournament-four-three-extra = One three more
lesson-tournament-four-three-extra-caption = With a second open three, Black 1 is a double three and loses.
lesson-tournament-four-three-prompt = Your move: you are Black. Win with a four-three. The four may have a gap.
lesson-tournament-four-three-praise = A broken four and a diagonal open three. White cannot stop both.

lesson-tournament-false = False threes
lesson-tournament-false-text = A three counts only if Black could legally turn it into an open four. When a blocking stone, an overline or another forbidden point prevents that, it is a false three. One real three with one false three is no double three.
lesson-tournament-false-real = Both real
lesson-tournament-false-real-caption = Both lines through A could become open fours. A is forbidden.
lesson-tournament-false-blocked = Blocked
lesson-tournament-false-blocked-caption = White has shut one end of the row across. A is allowed.
lesson-tournament-false-long = Too long
lesson-tournament-false-long-caption = After A, B would make six, so that row is not open. A is allowed.
lesson-tournament-false-barred = A forbidden gap
lesson-tournament-false-barred-caption = After A, the row across needs B, a double four. A is allowed.
lesson-tournament-false-prompt = Your move: you are Black. Find the winning four-three, even if it looks forbidden.
lesson-tournament-false-praise = White has blocked the diagonal, so that three is false. This is a plain four-three.

lesson-tournament-trap = Trapping Black
lesson-tournament-trap-text = Forbidden points are White’s weapon. Make a four whose only block is forbidden to Black. If Black blocks, Black loses; if not, you make five. As Black, watch for White’s lines that run through your forbidden points.
lesson-tournament-trap-before = Spot the point
lesson-tournament-trap-before-caption = A is a double three for Black, and White’s row points at it.
lesson-tournament-trap-after = Spring the trap
lesson-tournament-trap-after-caption = White 1 makes a four. Black may not block at A, so White wins.
lesson-tournament-trap-prompt = Your move: you are White. Make a four that Black is not allowed to block.
lesson-tournament-trap-praise = The gap in your broken four is a double three for Black. Blocked or not, you win.

## Twos and closed threes

lesson-twos = Twos and closed threes
lesson-twos-summary = The small shapes that attacks are made of

lesson-twos-open = The open two
lesson-twos-open-text = An open two is two stones that one more can turn into an open three. They may touch, or have one or two points between them. Each open two is a threat that you can make whenever you like, so the player with more of them chooses how the game goes.
lesson-twos-open-joined = Side by side
lesson-twos-open-joined-caption = A or B makes an open three.
lesson-twos-open-apart = Far apart
lesson-twos-open-apart-caption = It is easy to overlook, and just as good.
lesson-twos-open-shut = A closed two
lesson-twos-open-shut-caption = One end is shut, so A threatens nothing.
lesson-twos-open-prompt = Your turn: you are Black. Turn your open two into an open three.
lesson-twos-open-praise = That is an open three, and White has to answer it.

lesson-twos-closed = The closed three
lesson-twos-closed-text = A closed three can become a four, but not an open four, so nobody has to block it. It is a four in your pocket. Keep it until the same stone does a second job.
lesson-twos-closed-fours = Two ways to a four
lesson-twos-closed-fours-caption = Either A or B forces a block.
lesson-twos-closed-second = With an open two
lesson-twos-closed-second-caption = Now A is a four and an open three, and wins.
lesson-twos-closed-prompt = Your turn: you are Black. Find the point that your closed three and your open two share.
lesson-twos-closed-praise = A four and an open three: White can block only one.

lesson-twos-crossing = Where lines cross
lesson-twos-crossing-text = The best points are where two of your small shapes cross, and so are your opponent’s. Before each quiet move, look for both. Under Renju Black may not make two open threes at once, but White may.
lesson-twos-crossing-take = Black gets there first
lesson-twos-crossing-take-caption = The stone on A makes two open threes.
lesson-twos-crossing-deny = White gets there first
lesson-twos-crossing-deny-caption = White 1 closes both twos with one stone.
lesson-twos-crossing-prompt = Your turn: you are Black. Stop White’s three, and make two of your own.
lesson-twos-crossing-praise = One stone, three jobs.

## Winning by fours (VCF)

lesson-fours = Winning by fours (VCF)
lesson-fours-summary = One four after another, with no time to answer

lesson-fours-chain = A chain of fours
lesson-fours-chain-text = A four leaves one answer, so you know the board after it. If each four prepares the next and the last cannot be blocked, you have won, whatever threes your opponent has. Players call this VCF: victory by continuous fours.
lesson-fours-chain-start = The first four
lesson-fours-chain-start-caption = The four at A leads all the way.
lesson-fours-chain-end = The whole chain
lesson-fours-chain-end-caption = Black 1 and 3 are fours, and Black 5 is an open four.
lesson-fours-chain-prompt = Your turn: you are White. Play the first of three fours that win.
lesson-fours-chain-praise = After the block, the same column gives you a second four, and that one makes a three as well.

lesson-fours-choose = Choose the right four
lesson-fours-choose-text = A closed three gives you two fours. You get one of the two points, and your opponent gets the other. Take the one that lies on your next line.
lesson-fours-choose-right = The right one
lesson-fours-choose-right-caption = Black 1 joins the column, so Black 3 is a four-three.
lesson-fours-choose-wrong = The wrong one
lesson-fours-choose-wrong-caption = White 2 takes the key point, and even makes a four.
lesson-fours-choose-prompt = Your turn: you are Black. Start the win by fours.
lesson-fours-choose-praise = After the block, the same diagonal gives you a second four, which brings a stone to the column.

lesson-fours-long = Reading a long chain
lesson-fours-long-text = Read it all before you play the first stone, since a chain that fails leaves you with nothing. List every four that you can make. For each, picture the block and ask what new fours you have. Check that no block gives your opponent a four.
lesson-fours-long-start = It looks like little
lesson-fours-long-start-caption = Black has no open three, but wins from A.
lesson-fours-long-end = Five fours
lesson-fours-long-end-caption = Every white stone is forced, and Black 9 is an open four.
lesson-fours-long-prompt = Your turn: you are Black. White has an open three, but five fours win. Play the first.
lesson-fours-long-praise = Well read. Each of the next fours builds on the one before.

## Defending with counter-fours

lesson-counter = Defending with counter-fours
lesson-counter-summary = Block with a threat, and see fours coming

lesson-counter-tempo = Block with a four
lesson-counter-tempo-text = An ordinary block leaves your opponent free to go on attacking. A block that is also a four has to be answered, so you move again. Against a strong attack, look first at the points where your closed threes cross the attacker’s lines.
lesson-counter-tempo-choice = Three ways to block
lesson-counter-tempo-choice-caption = Only A holds: either end loses to more threats.
lesson-counter-tempo-after = The turn is White’s
lesson-counter-tempo-after-caption = Black 2 is forced, and the attack is over.
lesson-counter-tempo-prompt = Your turn: you are White. Stop the three in the only way that holds.
lesson-counter-tempo-praise = Your block is a four, so Black has no time for the next threat.

lesson-counter-block = When the block is a four
lesson-counter-block-text = A four-three usually wins. It fails when the stone that blocks the four makes a four of its own: the attacker has to block, and the defender then has time for the three. Look for this before you attack, and before you resign.
lesson-counter-block-attack = A four-three
lesson-counter-block-attack-caption = Black 1 looks like the end of the game.
lesson-counter-block-answer = The counter-four
lesson-counter-block-answer-caption = White 2 is a four too. After Black 3 it is White who wins.

lesson-counter-early = Stop fours before they start
lesson-counter-early-text = Once a winning chain of fours has begun, it is too late. So when there is no three to answer, ask what your opponent could do with the move. If they have a win by fours, take a point that it needs.
lesson-counter-early-danger = A hidden threat
lesson-counter-early-danger-caption = Black has no open three, but A would be a four-three.
lesson-counter-early-safe = In time
lesson-counter-early-safe-caption = White 1 takes the point that both lines need.
lesson-counter-early-prompt = Your turn: you are White. Black threatens to win by fours. Stop it.
lesson-counter-early-praise = That was the point of Black’s four-three.

## Winning by threats (VCT)

lesson-threats = Winning by threats (VCT)
lesson-threats-summary = Keep the turn with threes as well as fours

lesson-threats-threes = Threes force too
lesson-threats-threes-text = When fours alone do not win, add open threes. Each has to be answered, so you keep the turn while your stones gather. Players call this VCT: victory by continuous threats. A good three leaves a stone on a line that you will use next.
lesson-threats-threes-start = No fours yet
lesson-threats-threes-start-caption = The three at A adds a stone to a diagonal as well.
lesson-threats-threes-end = Two threes at once
lesson-threats-threes-end-caption = Thanks to Black 1, Black 3 makes two open threes.
lesson-threats-threes-prompt = Your turn: you are White. Find the three that leads to a win.
lesson-threats-threes-praise = Whichever end Black blocks, your next stone makes two threes.

lesson-threats-every = Read every defence
lesson-threats-every-text = A three can be blocked in two or three places, and you need a win against each. Begin with the block that you would least like to see.
lesson-threats-every-end = Blocked at the end
lesson-threats-every-end-caption = Black 3 is a four, and Black 5 a four-three.
lesson-threats-every-gap = Blocked in the gap
lesson-threats-every-gap-caption = Black 3 is another three, and prepares two fours at A.
lesson-threats-every-prompt = Your turn: you are White. Start a win by threats.
lesson-threats-every-praise = Both blocks lose to the same follow-up.

lesson-threats-slower = A three is slower than a four
lesson-threats-slower-text = Your opponent may answer a three with fours. Before each three, check that they have no win by fours, also with the stones that you are about to give them.
lesson-threats-slower-three = A careless three
lesson-threats-slower-three-caption = White 1 expects a block.
lesson-threats-slower-fours = Fours come first
lesson-threats-slower-fours-caption = Black 2 is a four-three, and Black 4 an open four.

## Quiet threats

lesson-quiet = Quiet threats
lesson-quiet-summary = The strongest move may be no three and no four

lesson-quiet-prepare = Threaten a four-three
lesson-quiet-prepare-text = A move does not have to be a three to force an answer. If it prepares a win by fours, it is just as urgent, and much harder to see. Look at where your closed three would become a four, and lay an open two through that point.
lesson-quiet-prepare-move = No three, no four
lesson-quiet-prepare-move-caption = Yet the stone on A is the only one that wins.
lesson-quiet-prepare-threat = What it threatens
lesson-quiet-prepare-threat-caption = After White 1, A would be a four-three.

lesson-quiet-twice = Two plans at once
lesson-quiet-twice-text = A quiet threat can be stopped in more places than a three, so it needs a second purpose. The best ones also make a two on another line, which is still there after the defence.
lesson-quiet-twice-defence = Black defends
lesson-quiet-twice-defence-caption = Black 2 stops the four-three, but White 3 is an open three.
lesson-quiet-twice-win = White breaks through
lesson-quiet-twice-win-caption = White 5 is the four that was kept, and White 7 an open four.

lesson-quiet-keep = Keep your fours
lesson-quiet-keep-text = A four that is played too soon is gone for good, and the block adds a stone to your opponent’s side. Until you can see the win, prepare it instead.
lesson-quiet-keep-spent = Too soon
lesson-quiet-keep-spent-caption = After Black 2, the four-three has gone for good.
lesson-quiet-keep-prompt = Your turn: you are White. Win with a move that is neither a three nor a four.
lesson-quiet-keep-praise = It threatens a four-three, and makes new twos for when Black defends.

## Trapping Black

lesson-trap = Trapping Black
lesson-trap-summary = Make the only block a forbidden point

lesson-trap-find = Find the forbidden point first
lesson-trap-find-text = Under Renju, Black’s strongest-looking points are often forbidden. As White, find them first, and then look for a line of your own that runs through one. Leave that point for last: it is the one that Black cannot block.
lesson-trap-find-point = A double three
lesson-trap-find-point-caption = Black may not play A, which lies on White’s row.
lesson-trap-find-four = The trap
lesson-trap-find-four-caption = White 1 is a four, and its only block is A.
lesson-trap-find-prompt = Your turn: you are White. Make a four that Black may not block.
lesson-trap-find-praise = The block would be a double three.

lesson-trap-reach = Get there with fours
lesson-trap-reach-text = If your line does not reach the forbidden point yet, extend it with fours. Black has no time to mend the weakness.
lesson-trap-reach-far = Out of reach
lesson-trap-reach-far-caption = No four ends on A yet.
lesson-trap-reach-near = Two fours
lesson-trap-reach-near-caption = After White 3, Black’s only block is A.
lesson-trap-reach-prompt = Your turn: you are White. Two fours trap Black. Play the first.
lesson-trap-reach-praise = Your next four ends on a double three.

lesson-trap-build = Make Black build it
lesson-trap-build-text = Each of your fours puts a black stone where you choose. Use those stones to make a point forbidden, and then aim at it. The order is everything. As Black, ask what your forced blocks will do to your own points.
lesson-trap-build-right = The right order
lesson-trap-build-right-caption = Black 2 is forced, and makes A a double three.
lesson-trap-build-wrong = The wrong order
lesson-trap-build-wrong-caption = Black 2 is still legal, and the trap has gone.

## The main openings

lesson-openings = The main openings
lesson-openings-summary = Which of the 26 favour whom, and why it matters

lesson-openings-names = Direct and indirect
lesson-openings-names-text = In a tournament Black begins in the centre, White plays next to it, and the third stone goes within two lines. That gives 26 openings, each named after a star or a moon. Turned or mirrored, an opening is still the same one.
lesson-openings-names-direct = Direct: Kansei
lesson-openings-names-direct-caption = White 2 is beside the first stone.
lesson-openings-names-indirect = Indirect: Myojo
lesson-openings-names-indirect-caption = White 2 is diagonally next to it.

lesson-openings-black = Black’s best
lesson-openings-black-text = With its two stones close together, Black has twos to work with from the start. Kagetsu and Hogetsu win for Black with best play, even with forbidden moves. That is why tournaments let the second player swap colours: offer one of these, and you will be playing White.
lesson-openings-black-kagetsu = Kagetsu
lesson-openings-black-kagetsu-caption = The book is strongly for Black.
lesson-openings-black-hogetsu = Hogetsu
lesson-openings-black-hogetsu-caption = The same goes for this one.

lesson-openings-white = White’s best
lesson-openings-white-text = In two openings the third stone is too far from the fight, and White takes over. If you are offered one of them, choose White.
lesson-openings-white-yusei = Yusei
lesson-openings-white-yusei-caption = The book answers at A, and prefers White.
lesson-openings-white-suisei = Suisei
lesson-openings-white-suisei-caption = The book answers at A, and again prefers White.

lesson-openings-even = A fair fight
lesson-openings-even-text = When your opponent may swap, open with something that you would play from either side. White often has just one good fourth move, which makes a two while getting in Black’s way. The study board shows the book for all 26.
lesson-openings-even-sosei = Sosei
lesson-openings-even-sosei-caption = After A, the book finds it close to even.
lesson-openings-even-chosei = Chosei
lesson-openings-even-chosei-caption = Close to even too. The book likes A best.
lesson-openings-even-prompt = Your turn: you are White. This is Kyugetsu. Find the book’s fourth move.
lesson-openings-even-praise = It shuts Black’s diagonal and makes a two of your own.
