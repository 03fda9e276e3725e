## The opponents

rival-1 = Pip
rival-2 = Mochi
rival-3 = Hopper
rival-4 = Mimi
rival-5 = Bao
rival-6 = Coco
rival-7 = Rusty
rival-8 = Sage
rival-9 = Amber
rival-10 = Frost
rival-11 = Storm
rival-12 = Rex
rival-13 = Jade

## The path

path-title = Your path
path-pane = Path
path-next = Next step
path-towards = Next: { $name }
path-beaten = { $count } of { $total } beaten
path-rated = { $beaten } · Rating { $rating }
path-behind = Earlier opponents
path-top = You have reached the top
path-top-detail = Every opponent will play you again, and there are always more problems.
stage-lesson = Lesson: { $title }
stage-problems = Problems: { $title }
stage-game = Play { $name }
stage-game-detail = { $level } · { $strength } · Rated { $rating }
note-head-start = Black had a head start. To pass { $name }, win from an even opening.
path-even-opening = Even opening
note-even-start = This game starts from an even opening.
note-first-win = Your first win against { $name }!

## Ratings

rating-changed = Rating { $rating } ({ $change })
rating-aided = Not rated: you had help
ratings-games = Against the computer
ratings-games-count = Your rating over { $count ->
        [one] 1 game
       *[other] { $count } games
    }
ratings-games-none = Finish a game against the computer with no hint or undo.
ratings-problems = Problems
ratings-problems-count = Your rating over { $count ->
        [one] 1 problem
       *[other] { $count } problems
    }
ratings-problems-none = Try a problem. The next ones will be chosen to suit you.
ratings-none = No rating yet
ratings-chart-spoken = A chart. Your rating went from { $first } to { $now }. Its highest was { $best }.

## The commonest mistake

weakness-title = What to work on
weakness-seen = { $mistake }: { $count ->
        [one] once
       *[other] { $count } times
    } in { $games ->
        [one] the game you reviewed
       *[other] the last { $games } games you reviewed
    }.
weakness-fives = Missing a five
weakness-blocking = Leaving a four or an open three unblocked
weakness-finishing = Not turning an open three into an open four
weakness-fouls = Playing a forbidden point
weakness-shape = Playing a stone that does little
weakness-fours = Missing a win by fours
weakness-defence = Allowing a forced win
weakness-threats = Missing a win by threats

## Players

players-title = Players
players-current = Playing now
players-add-title = Add a player
players-how = Each player has their own path, ratings, games, studies and online account.
players-new-name = New player’s name
players-add = Add
players-own = About you
players-remove = Remove this player
players-taken = There is already a player called { $name }.
players-full = A device has room for { $most } players.
ask-remove-player = Remove { $name }?
ask-remove-player-detail = Their progress, games, studies and online account leave this device. Only a backup, a recovery code or another device of theirs can bring them back.
ask-remove-yes = Remove

## New or experienced

experience-question = New to the game?
experience-new = I’m new
experience-club = Experienced
experience-title = Your experience
experience-effect = Your path starts at { $name }, with problems to match.

## The tabs

home-events = Join or run a tournament
home-event-running = You are running this event
home-event-expected = You have games to play
missed-done = Done for today
missed-next = { $days ->
        [one] The next comes back tomorrow.
       *[other] The next comes back in { $days } days.
    }
you-game-rating = Game rating { $rating }
you-problem-rating = Problem rating { $rating }
