app-name = Gomoku
go-back = Back
two-facts = { $first } · { $second }
two-items = { $first } and { $second }
date-time = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }, { $time }

## Words of the game

colour-black = Black
colour-white = White
rule-exact-five = Exactly five
rule-exact-five-short = Exactly five
rule-exact-five-detail = Five in a row wins and six does not. Nothing is forbidden.
rule-freestyle = Freestyle
rule-freestyle-short = Freestyle
rule-freestyle-detail = Five or more in a row wins. Nothing is forbidden.
rule-renju = Renju
rule-renju-short = Renju
rule-renju-detail = A double three, double four or overline loses for Black.
foul-double-three = double three
foul-double-four = double four
foul-overline = overline
mode-computer = Computer
mode-same-screen = Same screen
mode-tournament = Tournament practice
player-you = You
player-computer = Computer
player-number = Player { $number }
seat-spoken = { $name }, { $colour }
seat-with-score = { $name }, { $colour }, { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
level-number = Level { $number }
level-1 = First steps
level-2 = Beginner
level-3 = Learner
level-4 = Casual
level-5 = Steady
level-6 = Sharp
level-7 = School team
level-8 = Club player
level-9 = Expert
level-10 = Contender
level-11 = Champion
level-12 = Master
level-13 = Grandmaster
move-count = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
move-played = { $name } played { $point }.
move-passed = { $name } passed.

## Home

home-continue = Continue
home-computer = Thirteen levels
home-same-screen = Two on one device
home-tournament = Openings and clocks

## A new game

setup-rules = Rules
setup-opponent = Opponent
setup-against = Play against
setup-friend = Friend
setup-rival = { $name } · { $strength } · rated about { $rating }
setup-rival-beaten = { $name } · { $strength } · rated about { $rating }. You have won before.
setup-colour = You play
setup-alternate = Alternate
setup-start = Start game

## Playing

turn-yours = Your turn
turn-colour = { $colour } to play
turn-computer = Thinking…
turn-how-preview = Tap a point to preview your stone.
turn-how-confirm = Tap it again to place it, or drag to adjust.
turn-how-one-tap = Tap a point to place your stone.
turn-how-mouse = Click a point to place your stone.
turn-how-terminal = Choose a point with the arrows or the mouse.
turn-forbidden = { $point } is forbidden ({ $foul }). Playing it loses.
table-place = Place stone
table-place-at = Place at { $point }
table-undo = Undo
table-undone = Taken back. Move { $number } is next.
table-pass = Pass
table-resign = Resign
link-resignation-kept = Your resignation will be sent as soon as possible.
table-rematch = Rematch
table-review = Replay
table-show-marks = Show forbidden points
table-hide-marks = Hide forbidden points
note-too-long = { $count } in a row does not win. Only five does.
note-level-up = Three wins in a row. Ready for level { $number }?
note-level-down = This level is tough. How about level { $number }?
point-empty = { $point }, empty
point-forbidden = { $point }, forbidden to Black, { $foul }
point-stone = { $point }, { $colour }
point-numbered = { $point }, { $colour }, move { $number }
point-marked = { $point }, marked { $mark }
point-last = { $point }, { $colour }, last move

## Endings

result-you = You won
result-you-lost = You lost
result-colour = { $colour } wins
result-draw = Draw
reason-five = { $colour } made five in a row, { $from } to { $to }.
reason-long-row = { $colour } made { $count } in a row. Five or more wins.
reason-double-three = { $point } is forbidden: a double three (三三).
reason-double-four = { $point } is forbidden: a double four (四四).
reason-overline = { $point } is forbidden: an overline (長連).
reason-resigned = { $colour } resigned.
reason-full-board = The board is full and nobody made five.
reason-two-passes = Both players passed.

## Questions

ask-resign = Resign as { $colour }?
ask-resign-own = Resign this game?
ask-resign-detail = { $name } will win this game.
ask-pass = Pass and draw?
ask-pass-detail = Two passes in a row end the game as a draw.
ask-play-on = Keep playing
ask-delete = Delete this game?
ask-delete-detail = It cannot be brought back.
ask-keep = Keep it

## History

history-title = History
history-empty = No games yet
history-empty-detail = Every game you play is kept here, ready to step through and review.
history-unfinished = Unfinished
history-newer = Newer
history-older = Older
replay-position = Move { $number } of { $total }
replay-empty-board = The board is empty.
replay-first = Start
replay-previous = Previous move
replay-next = Next move
replay-last = End
tokens-earlier = Earlier moves
tokens-later = Later moves
replay-resume = Continue this game
replay-delete = Delete

## Rules

guide-title = Rules
guide-intro = Black moves first. Take turns putting one stone on any empty crossing; stones never move. If the board fills up with no winner, it is a draw.
guide-five = Five wins
guide-five-caption = Make an unbroken row of five: across, down or on a diagonal.
guide-six = Six does not
guide-six-caption = A longer row is allowed but wins nothing, for either side. Play goes on.
guide-freestyle = Six wins too
guide-freestyle-caption = Any row of five or more wins, for either side.
guide-renju = Moving first is a big advantage, so in competition three kinds of move are forbidden to Black. Playing one loses at once.
guide-double-three = Double three (三三)
guide-double-three-caption = One stone makes two open threes. A three counts only if Black could legally turn it into an open four.
guide-double-four = Double four (四四)
guide-double-four-caption = One stone makes two fours, even on the same line.
guide-overline = Overline (長連)
guide-overline-caption = Six or more in a row.
guide-renju-more = Exactly five always wins for Black, whatever else the stone makes, and a four with one three is allowed. Nothing is forbidden to White, who wins with five or more. From move 6 a player may pass, and two passes in a row are a draw.

## Settings

settings-title = Settings
settings-board = Board
settings-feedback = Sound and touch
settings-appearance = Appearance
settings-language = Language
switch-one-tap = One-tap placing
switch-one-tap-detail = Place at once, without confirming
switch-marks = Mark forbidden points
switch-marks-detail = Show where Black may not play in Renju
switch-numbers = Move numbers
switch-numbers-detail = Number the stones during play
switch-face-to-face = Face to face
switch-face-to-face-detail = Sit opposite each other, each with your own controls
switch-sound = Sound
switch-sound-detail = The click of a stone and the end of a game
switch-haptics = Haptics
switch-haptics-detail = A light tap as you aim and place
appearance-system = Automatic
appearance-light = Light
appearance-dark = Dark
language-system = Same as this device
language-name = English

## Trouble

trouble-damaged = { $file } was damaged and has been set aside. ({ $cause })
trouble-damaged-progress = { $file } was damaged and has been set aside, so this player’s ratings, lessons, problems and homework start afresh. ({ $cause })
trouble-newer = { $file } comes from a newer version of Gomoku and has been left as it is. Update the app to use it.
trouble-unreadable = { $file } could not be read and has been left as it is. ({ $cause })
trouble-not-listed = Your saved games could not be listed. ({ $cause })
trouble-not-saved = The change to { $file } could not be saved. ({ $cause })
trouble-library-lost = Only the main line of this study is on this device. The file with its variations is missing.
trouble-not-kept = It could not be saved, so none of it was kept. Delete a study or a collection to make room. ({ $cause })
trouble-dismiss = Dismiss
crash-title = Something went wrong
crash-saved = Sorry, Gomoku ran into a fault. Your game was saved, and Continue will bring it back.
crash-cause = Details
crash-home = Back to home

## The terminal

keys-menu = Arrows move · Enter choose · Esc back · Q quit
keys-board = Arrows aim · Enter place · Tab buttons · Esc back · Q quit
keys-replay = ←→ step · ↑↓ start, end · Tab buttons · Esc back · Q quit
keys-form = ↑↓ move · Type in a field · Enter choose · Esc back · Ctrl-C quit

## The tab bar and menus

tab-play = Play
tab-learn = Learn
tab-study = Study
tab-you = You
menu-more = More
menu-close = Close
