## The ways in

study-title = Study
study-open = Open on the study board
library-new = New board
library-database = Database
library-studies = Your studies
library-empty = No studies yet
library-empty-detail = Play on a new board, or open a record: SGF, .psq, RenLib, .pos, C5 or PlayOK.
library-paste = Paste
library-file = Choose a file
library-path = File
library-moves = Moves or link
library-open = Open

## The board

study-untitled = Study
study-about = About this study
study-name = Title
study-black = Black’s player
study-white = White’s player
study-guessed = { $rule } (a guess)
study-players = { $black } – { $white }
study-result = { $result }.
study-line-result = Result of this line
study-move-result = Result stated at this move
study-remove-result = Remove the stated result
study-no-result = Not stated
study-moves = Moves
study-size = { $count ->
        [0] No moves yet.
        [one] This study has 1 move.
       *[other] This study has { $count } moves.
    }
study-start = Start
study-other-variations = Other variations
study-has-comment = With a comment
study-page-before = Previous page
study-page-after = Next page
study-how = Place stones for both sides. Step back and play elsewhere to make a variation.
study-runs-on = The record goes on.
study-swapped = The players then changed colours.
study-variation = Variation
study-engine-title = Engine
study-engine-lines = Best lines
study-engine-detail = What the engine would play here
study-engine = Analyse
study-engine-off = Stop
study-chances = { $colour }’s chances
study-nothing-to-analyse = The game is over here
study-forced = Forced win for { $colour }
study-play-on = Play on from here
study-rule-guessed = The record names no rule set. This is the one that its moves fit.
study-notes = Notes
study-comment = Comment
study-comment-part = Part { $number } of { $total }
study-arrange = Set up a position
study-edit-set-up = Edit the starting position
study-promote = Make this the main line
study-prune = Delete from this move on
study-delete = Delete this study
ask-delete-study = Delete this study?
ask-delete-variation = Delete this move and all after it?
keys-study = Arrows aim · Enter place · [ ] step · Tab buttons · Esc back · Q quit

## Setting up

arrange-counts = { $black } black, { $white } white
arrange-how = Choose an empty point to add a stone, or a stone to remove it.
arrange-two-winners = Both sides have five. Remove a stone from one of them.
arrange-stones = Stones
arrange-black = Place Black
arrange-white = Place White
arrange-turn = Turn
arrange-done = Done
arrange-needed = A move of this study is played at { $point }. Delete that move first.
ask-clear-board = Take all the stones off the board?
ask-clear-board-detail = You would have to place them again.
ask-keep-stones = Keep the stones
arrange-clear = Clear

## Sharing

share-title = Share
share-text = Move text
share-text-detail = Like h8 i9 j10, for a message
share-picture = Picture
share-picture-detail = The board with numbered stones
share-sgf = SGF file
share-sgf-detail = With variations, comments and rules
share-psq = Piskvork file
share-psq-detail = The moves as .psq, for engines
share-refused = That could not be written

## What is wrong with a record

import-failed = { $name } could not be opened. { $cause }
import-failed-text = That could not be opened. { $cause }
left-out-title = Left out
left-out-games = { $count ->
        [one] One game was left out.
       *[other] { $count } games were left out.
    }
left-out-variations = { $count ->
        [one] One variation was left out.
       *[other] { $count } variations were left out.
    }
trouble-in-game = Finish your online game first.
record-busy = Working on the record…
record-reading = Reading the file: { $percent }%
at-game = Game { $number }: { $cause }
at-move = Move { $number }: { $cause }
at-line = Line { $number }: { $cause }
at-byte = Byte { $number }: { $cause }
cause-no-moves = There are no moves in it.
cause-unrecognised = It is not move text (like h8 i9), a link, SGF, .psq, RenLib, .pos, C5 or PlayOK.
cause-not-move-text = It is not a game record, though some of it looks like points. If it has a game, copy only the moves.
cause-other-json = It is JSON, but not a collection of problems.
cause-position-database = It looks like a Rapfi or Yixin-Board database (.db), which cannot be opened. Export it as .lib instead.
cause-too-large = It is larger than the limit of { $limit } MB.
cause-too-deep = It goes more than { $limit } moves or variations deep.
cause-too-many = It has more than { $limit } games.
cause-size = This board is { $columns }×{ $rows }, and only 15×15 is supported.
cause-other-game = This is a record of another game ({ $text }).
cause-off-board = “{ $text }” is not a point of the board.
cause-skips-i = Column p suggests a board that skips the letter I. Columns here are a to o, so write J to P as I to O.
cause-occupied = { $point } is on a stone.
cause-link = This link has no moves in it. Copy the moves from the page instead.
cause-stopped = Reading was cancelled.
cause-truncated = The record is cut off before its end.
cause-unexpected = “{ $text }” was not expected here.
cause-out-of-turn = { $point } is written as the wrong side’s move, so a move before it is missing.
cause-unclear-games = This line may or may not start another game. Number the moves, or put an empty line between games.
cause-unclear-captions = This caption could belong to the diagram above or below. Put an empty line between it and the other one.
cause-needs-sgf = This format cannot hold set-up stones or moves out of turn. Use SGF.
cause-no-pass = This format cannot hold a pass. Use SGF or move text.
cause-several = This format holds one game, and there are { $count }.
study-recovered = Recovered library
