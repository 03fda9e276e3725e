## The front page

coach-lessons = Lessons
coach-problems = Problems
coach-numbered = { $number }. { $title }
coach-next-lesson = Next lesson
exercise-title = Try it
problems-daily = Problem of the day
problems-daily-new = A new one each day
problems-streak = { $days ->
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
problems-rated = Problems for you
problems-rated-detail = Near your rating of { $rating }
problems-due = { $count ->
        [one] 1 problem to try again
       *[other] { $count } problems to try again
    }
problems-missed = Missed problems
problems-saved = From your games
problems-graded = By kind
problems-tournament = For tournament players
problems-count = { $count ->
        [one] 1 problem
       *[other] { $count } problems
    }
problems-solved = { $solved } of { $total } solved
kind-win-now = Win now
kind-only-defence = The only defence
kind-double-threat = Double threat
kind-fours = Win by fours
kind-threats = Win by threats
kind-forbidden = Which point is forbidden?
kind-trap = Trap Black

## Solving

goal-win-now = Make five in a row with one stone.
goal-defence = You are in danger. Find the move that holds.
goal-double-threat = Find the stone that makes two threats at once, and win.
goal-fours = Win by making one four after another.
goal-threats = Win by force, with threes and fours.
goal-forbidden = One empty point is forbidden to Black. Which?
goal-trap = Win by making Black’s only block a forbidden point.
puzzle-rating = Rated { $rating }
puzzle-choose = Choose a point
puzzle-choose-at = Choose { $point }
puzzle-show-answer = Show answer
puzzle-skip = Skip
puzzle-next = Next problem
puzzle-done = Done
puzzle-before = Before
puzzle-after = After
puzzle-go-on = Good. Keep going
puzzle-solved = Solved
puzzle-answer = The answer
puzzle-wrong = Not that one
puzzle-unproved = Too close to call
puzzle-unproved-detail = The solver can neither prove { $point } nor refute it. There is a surer way.
puzzle-other-win = That wins too
puzzle-other-win-detail = { $point } still wins. Now find the more direct way.
puzzle-no-answer = The coach can prove no answer here.
puzzle-answer-seen = Not counted: you saw the answer
line-goes-on = { $line } and so on
wrong-loses = After { $point }, { $colour } wins as shown.
wrong-defended = After { $point }, { $colour } answers { $reply }, and the coach finds no win.
wrong-no-five = { $point } does not make five. Look for four of your stones on one line.
wrong-not-quickest = There is a quick win, and { $point } does not start it.
wrong-no-threat = { $point } makes neither an open three nor a four.
wrong-other-threat = { $point } makes { $shape }, but does not do what the task asks.
wrong-no-trap = { $point } is not a four whose only block is forbidden.
wrong-no-win = { $point } does not win.
wrong-not-book = The book has a better move than { $point }.
wrong-not-fours = { $point } does not start a win by fours.
moral-defence = After { $point }, the coach finds no win for { $colour }.
moral-block = { $point } stops { $colour }’s five.
moral-trap = Black’s only block, { $point }, is forbidden.
moral-unstoppable = { $colour } cannot stop the five.
clue-foul = The forbidden point is { $foul ->
        [overline] an
       *[other] a
    } { $foul }.
clue-their-shape = { $colour } has { $shape }.
clue-their-four = { $colour } has { $shape }. Where would it make five?
clue-their-attack = Ask what { $colour } would do with the move.
clue-quiet = The move makes neither an open three nor a four.
clue-diagonal = Look along the diagonals.
clue-straight = Look across and down.
clue-one = The move makes { $shape }.
clue-two = One stone makes { $first } and { $second }.

## Shapes

shape-name = { $kind ->
        [five] five
        [open] open four
        [closed] closed four
        [broken] broken four
        [three] open three
       *[dead] dead line
    }
shape-phrase = { $kind ->
        [open] an
        [three] an
       *[other] a
    } { shape-name }
shape-held = { $colour } has { $shape }, { $span }.
switch-shapes = Name the shapes
switch-shapes-detail = Point out both sides’ open threes and fours in offline games
table-show-shapes = Show the shapes
table-hide-shapes = Hide the shapes

## Hints

hint-title = Hint
hint-stones = Show stones
hint-point = Show point
hint-looking = Looking…
hint-look = Look at { $rows }.
hint-play = Play { $point }.
hint-pass = Every point left is forbidden, so pass.
hint-undo = Undo to try another way.
nudge-five = You can make five now.
nudge-block = { $colour } has { $shape }.
nudge-too-late = { $colour } has { $shape }, and five cannot be stopped.
nudge-open-four = You have an open three, and time to make it an open four.
nudge-double = One stone makes two threats, and wins.
nudge-fours = You have a forced win by fours.
nudge-threats = You have a forced win. Keep making threats.
nudge-stop-three = { $colour } has { $shape }.
nudge-stop-fours = { $colour } threatens to win by fours.
nudge-stop-threats = { $colour } threatens to win with threes and fours. Get there first.
nudge-two-jobs = Find a stone with two jobs: it builds your line and blocks one of { $colour }’s.
nudge-press = You can make a threat that { $colour } has to answer.
nudge-hinder = Get in the way of { $colour }’s stones.
nudge-build = There is no three or four to answer. Build where your stones have room.
nudge-begin = Begin near the centre, where lines have most room.

## Why a point is forbidden, or is not

ruling-double-three = { $point } is forbidden: { $rows } are a double three (三三).
ruling-double-four = { $point } is forbidden: { $rows } are a double four (四四).
ruling-overline = { $point } is forbidden: { $rows } would be more than five, an overline (長連).
ruling-five = { $point } is legal: exactly five wins, whatever else the stone makes.
ruling-four-three = { $point } is legal: one four with one open three is a four-three (四三).
ruling-legal = { $point } is legal.
ruling-plain = { $point } is legal: it makes no double three, double four or overline.
flaw-four = { $span } is no four: filling it would make six.
flaw-overline = { $span } is no open three: one end of its four would make six.
flaw-blocked = { $span } is no open three: it has no room for an open four.
flaw-forbidden = { $span } is no open three: its open-four point { $point } is forbidden.
flaw-five = { $span } is no open three: its open-four point { $point } makes five.
keys-fouls = Arrows aim · Enter place · ? why · Tab buttons · Esc back · Q quit

## Review

review-title = Review
review-summary = Summary
review-moments = Moments
review-moves = Moves
review-you = you
review-start = Review this game
review-busy = Going over the game…
review-progress = { $done } of { $total } moves
review-range = Moves { $first } to { $last }
review-chart = Black’s chances, move by move.
review-own-chart = Your chances, move by move.
review-chances = Black’s chances: { $percent }%
review-own-chances = Your chances: { $percent }%
review-won = { $Player } is proved to win.
review-own-won = You are proved to win.
review-chart-spoken = A chart. { $Player } stood better after { $ahead } moves, and { $other } after { $behind }.
review-key = { $count ->
        [one] The key moment
       *[other] Key moments
    }
review-more = { $count ->
        [one] 1 more turning point
       *[other] { $count } more turning points
    }
review-checking = Checking the key moments
review-variation = Review this variation
story-decided = The game went to { $other } at move { $number }, when { $player } { $name }.
story-reversed = { $Player } had a forced win, but the game went to { $other } at move { $number }, when { $player } { $name }.
story-swing = The biggest swing came at move { $number }, when { $player } { $name }.
review-better = Better line
review-played = As played
review-refutation = How it loses
review-better-place = Better line, { $number } of { $total }
review-refutation-place = How it loses, { $number } of { $total }
review-earlier = Earlier turning point
review-later = Later turning point
review-no-moments = No turning point
review-clean = The coach found no one move that changed this game.
review-try-again = Try again from here
review-save = Save as a problem
review-saved = Saved
ask-delete-problem = Delete this problem?
turning-heading = Move { $number }: { $Player } { $name }
turning-missed-five = missed a five
turning-missed-four = missed a four
turning-left-three = left an open three
turning-diagonal = overlooked a diagonal
turning-foul = played a forbidden point
turning-missed-win = missed a win
turning-unclear-win = left a sure win
turning-slow-win = took the long way
turning-allowed-win = allowed a win
turning-dead-line = fed a dead line
turning-slip = lost ground
fault-missed-five = { $Player } had { $shape }, { $span }, but played { $point }.
fault-missed-four = { $Other } had { $shape }, { $span }, and { $point } did not block it.
fault-left-three = { $Other } had { $shape }, { $span }, and { $point } left it standing.
fault-missed-open-four = { $Player } could have made { $span } an open four, but played { $point }.
fault-missed-fours = { $Player } had a forced win by fours, but played { $point }.
fault-missed-threats = { $Player } had a forced win by threats, but played { $point }.
fault-unclear-win = { $Player } had a forced win. After { $point }, { $player } stayed far ahead, but the coach can prove no win.
fault-slow-win = { $point } still wins, but { $player } had { $shape }, { $span }, to finish with.
fault-also-loses = { $fault } It also loses, to { $line }.
fault-loses-too = { $fault } It also loses.
fault-allowed-fours = After { $point }, { $other } had a forced win by fours.
fault-allowed-threats = After { $point }, { $other } had a forced win.
fault-dead-line = { $point } added to { $span }, which can never make five.
fault-slip = { $point } made things easier for { $other }.
fault-foul = { $point } is forbidden to Black ({ $foul }).
better-five = { $point } wins at once.
better-wins = { $point } wins.
better-holds = Better was { $point }: no win is found against it.
better-may-hold = { $point } was worth a try.
better-improves = Better was { $point }.
better-none = No defence found: probably lost earlier.
better-longer = Lost anyway. The move to try was { $point }.
