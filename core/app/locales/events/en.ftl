events-title = Events
events-empty = No events yet
events-empty-detail = Run a tournament for your class or club, on real boards or online.
event-you-run = You run it
event-you-play = You play in it
event-new = New event
event-name = The event’s name
event-create = Create
event-venue = Where it is played
venue-boards = On real boards
venue-boards-detail = You tap in the results. Players need no device.
venue-online = In the app
venue-online-detail = Players join by code, and the server judges the games.
event-wait = Wait for a late player, who then forfeits
event-delay = Delay before spectators see a move
event-system = Pairing
system-swiss = Swiss
system-swiss-detail = Players meet others on the same points. Up to { $most }.
system-all = Round robin
system-all-detail = Everybody plays everybody. Up to { $most }.
event-rounds = { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
event-apart = Keep team-mates apart
event-apart-detail = Players of one school meet only if they must
event-code-how = Players enter this code under Events.
event-qr = Show the QR code
event-share-code = Send the invitation
event-invitation = Play Gomoku in { $name }. The code is { $code }: { $link }
event-players = Players
event-player-count = { $count ->
        [0] Nobody yet
        [one] 1 player
       *[other] { $count } players
    }
event-add = Add players
roster-how = Paste names and schools from a spreadsheet, or type one player to a line, with a comma before the school. Put the strongest first.
roster-field = Names and schools
ask-discard-list = Discard this list?
ask-discard-list-detail = Its players have not been added.
ask-discard-list-yes = Discard
ask-discard-list-no = Keep editing
roster-add = { $count ->
        [one] Add 1 player
       *[other] Add { $count } players
    }
roster-empty = The list has no names.
roster-no-name = It has no name.
roster-unclear-name = Line { $line }: check which column has the name.
roster-unclear-comma = Line { $line }: check where the name ends. Two columns can both be Name.
roster-several = Line { $line } seems to have several names. Put each player on a line of their own.
roster-unnumbered = Line { $line } has no number, so it is left out. Tap it if it is a player.
roster-unclear-title = Line { $line } may be a title. Tap it to leave it out.
roster-late-heading = Line { $line } is a heading. Check the lines above it.
roster-open-quote = Line { $line } has a quotation mark that is not closed.
roster-bad-line = Line { $line }: { $cause }
roster-too-many = The list is too long. The event has room for { $room } more.
roster-unused = Unused
roster-check = Check the list
roster-column = Column { $number }: { $sample }
roster-school = School
roster-has-heading = Line { $line } is a heading
roster-heading = Heading
roster-player = Player
roster-left-out = Left out
roster-tap-line = Tap a line to leave it out, or to put it back.
roster-no-name-column = Choose the column that has the names.
roster-unfit-lines = { $count ->
        [one] Go back and correct line { $lines }, or leave it out.
       *[other] Go back and correct lines { $lines }, or leave them out.
    }
roster-leave-out-unfit = { $count ->
        [one] Leave it out
       *[other] Leave them out
    }
roster-repeats = { $count ->
        [one] Line { $lines } repeats a player
       *[other] Lines { $lines } repeat players
    }
roster-repeats-detail = { $count ->
        [one] Keep it if this is a different person.
       *[other] Keep them if they are different people.
    }
roster-leave-out-repeats = { $count ->
        [one] Leave out the repeat
       *[other] Leave out the repeats
    }
roster-same-as-line = Same as line { $line }
roster-same-as-player = Already entered, as number { $player }
entry-name = Name
entry-team = School or team
entry-team-too-long = A school or team has at most { $most } characters.
entry-saved = Saved.
event-withdrawn = Withdrawn
event-withdrawn-detail = Not paired, and scores nothing, until put back
event-banned = Banned by the server’s operator
event-pair = Pair round { $round }
event-pair-again = Pair again
event-draft = Round { $round }, not started
event-draft-how = Tap two players’ numbers to swap them.
event-draft-sides = Tap a board to swap its players’ sides.
flaw-rematch = { $name } and { $other } have met already
flaw-bye = { $name } has had a bye already
flaw-bye-after-forfeit = { $name } has the bye, and has won by forfeit already
flaw-team-mates = { $name } and { $other } are team-mates
flaw-repeat-detail = If pairing again gives the same, it cannot be avoided. You can play the round, or shorten the event.
flaw-left-out = { $name } is not in this round
flaw-withdrawn = { $name } has withdrawn
flaw-result-changed = A result has changed since this was paired
flaw-change-detail = Pair again to take account of that.
flaw-more = And { $count } more.
event-start = Start round { $round }
ask-start = Start round { $round }?
ask-start-boards = The pairings are published, and can no longer be changed.
ask-start-online = The players are taken to their games, and the pairings can no longer be changed.
ask-start-yes = Start
event-round-of = Round { $round } of { $rounds }
event-bye = Bye
result-drawn = Draw
result-none = No result yet
result-replay = Play it again
result-absent = { $name } absent
result-both-absent = Both absent
result-playing = Playing
result-corrected = Corrected
result-not-saved = Yours was not saved: somebody else changed it
result-field = Board and result
result-field-how = Like 3 1-0 or 3 ½. Tap a board for a forfeit.
result-enter = Enter
result-entered = Entered: Board { $board } · { $result }
result-needs-board = Put the board’s number first, like 3 1-0.
result-needs-score = After board { $board }, put a space and 1-0, ½ or 0-1. A forfeit is +-, -+ or --.
result-no-such-board = Round { $round } has no board { $board }.
result-is-bye = Board { $board } is a bye, and needs no result.
result-winner = { $name } won
result-forfeit = Forfeit
result-more = Forfeit or clear
ask-correct = Change board { $board }’s result?
ask-correct-detail = It becomes { $result }. A correction is shown on the event’s page.
ask-end-game-detail = It becomes { $result }. The game in play ends, and both players are told.
ask-correct-yes = Change it
ask-reopen = Reopen board { $board }?
ask-reopen-boards = Its result is cleared.
ask-reopen-online = Its result or game is set aside, and both players are called to a new game.
ask-reopen-yes = Reopen
event-standings = Standings
event-final = Final standings
event-ties = Buchholz { $buchholz } · median { $median } · wins { $wins }
event-ties-round-robin = Sonneborn-Berger { $score } · wins { $wins }
event-order = Ties go by Buchholz, median, wins, then the games between the tied.
event-order-round-robin = Ties go by Sonneborn-Berger, wins, then the games between the tied.
event-teams = Teams
event-papers = Show and print
event-page = Public page, for a projector
event-page-until = Public until { $date }
event-page-closing = Its page closes on { $date }
event-page-closed = Its page has closed
event-page-closing-detail = That keeps the players’ names private. You keep the results here.
event-keep-page = Make it public for 30 more days
event-a-page-closes = An event’s page closes soon
event-share-page = Send its link
event-print-pairings = Pairings to print
event-print-slips = Result slips to print
event-print-table = Full table to print
event-csv = Spreadsheet (CSV)
event-sgf = The games (SGF)
event-manage = Organisers and settings
event-manage-detail = Write down the organiser’s code, in case you lose this device
event-organiser-code = Organiser’s code
event-show-code = Show the code
event-organiser-how = Whoever enters this under Events can run the event. Keep it from the players.
event-new-code = Replace the code
event-new-code-detail = Every other device stops being an organiser.
ask-new-code = Replace the organiser’s code?
ask-new-code-yes = Replace
event-length = Rounds
event-delete = Delete the event
ask-delete-event = Delete this event?
ask-delete-event-detail = Its players, results and page go for good, for everybody.
event-between = Waiting for round { $round }
event-who = Which player are you?
event-not-listed = I am not on the list
event-not-me = This is not me
event-between-online = Keep Gomoku open. It takes you to your game.
event-between-boards = Your board will show here.
event-awaiting = Waiting for your opponent
event-awaiting-detail = They forfeit if they are { $minutes } min late.
event-go = Go to board { $board }
event-called = Your game is waiting
event-go-detail = Tell the organiser your result.
event-over = The event is over
event-over-detail = Thank you for playing.
event-out = You have withdrawn
event-own-entry = How you appear in the tables
event-own-place = Place { $place } of { $players }
event-own-bye = You have a bye, which scores a point.
event-against = Against { $name }
event-own-black = Board { $board } · you have Black
event-own-white = Board { $board } · you have White
event-own-opens = Board { $board } · you open
event-own-replies = Board { $board } · they open
own-won = Won
own-lost = Lost
own-absent = Absent
own-opponent-absent = Your opponent was absent, so you score a point.
own-absent-detail = You were marked absent, so you lost. If that is wrong, tell the organiser.
own-both-absent = You were both marked absent, so neither scores. If that is wrong, tell the organiser.
event-page-own = Watch the games on the event’s page
event-withdraw = Withdraw
ask-withdraw = Withdraw from the event?
ask-withdraw-detail = Only an organiser can put you back.
event-place = Round { $round } · board { $board }
event-return = Back to the event
event-ruled = The organiser entered a result
event-ruled-detail = You score { $points }, and your opponent { $theirs }.
event-unsent = Changes not sent yet: { $count }
event-offline-unsent = Offline · { $count } not sent
event-unsent-lost = Your last changes to an event were not sent: the server or the account has changed.
event-failed = Not saved in { $name }
event-failed-count = Changes to events not saved: { $count }
event-code-field = An event’s or an organiser’s code
event-code-malformed = An organiser’s code is 16 letters and digits, and a player’s is six. Neither has 0, 1, I or O.
event-minutes = { $minutes } min
event-players-boards = Paste a list of names and schools, or type them in.
event-players-online = They appear here as they enter the code.
event-round = Round { $round }
event-boards = Boards
event-unpaired = Not paired yet
event-unpaired-detail = Pair the round once the players are in.
event-no-standings = No results yet
event-individuals = Individual
event-results-left = { $count ->
        [one] 1 result to come
       *[other] { $count } results to come
    }
event-draft-picked = Swap { $name } with whom?
event-last-games = Waiting for the last results
event-last-games-detail = You have no more games.
event-own-board = Your board
event-find-name = Find your name
event-no-name = No such name
change-entry = Player { $player } as { $entry }
change-withdraw = Withdraw player { $player }
change-put-back = Put player { $player } back
change-exchange = Round { $round }: exchange players { $one } and { $other }
refused-unknown-event = That event has been deleted, or you are no longer in it.
refused-not-organiser = Only an organiser can do that.
refused-events = You run too many events. Delete an old one.
refused-event-full = The event has no room for more players.
refused-event-over = The event is over.
refused-round-unfinished = Some games of this round have no result yet.
refused-too-few = A round needs two players.
refused-out-of-date = That was not done: the event has changed, or its pairing system does not allow it.
refused-changed-meanwhile = That was not done: somebody else has changed it. Check it, and try again.
column-number = No.
column-board = #
column-round = Round
column-line = Line
column-opens = Opens
column-replies = Replies
column-swap = Swap
column-points = Points
column-buchholz = Buch.
column-median = Median
column-sonneborn-berger = S-B
