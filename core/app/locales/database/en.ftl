explorer-title = Explorer
explorer-open = Database and book
explorer-detail = Who has played this, and what happened
explorer-games = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
explorer-score = { $colour } scores { $percent }%
explorer-book = Book
explorer-searching = Searching…
explorer-nothing = Neither has this position
explorer-scores = { $colour } scores
explorer-move = Move
explorer-moves = Next moves
explorer-list = Games
explorer-players = Players
explorer-result = Result
explorer-filter = Only some games
explorer-player = Player
explorer-event = Event
explorer-years = Years
explorer-bad-years = Type a year, like 2019, or two, like 2015-2019.
explorer-any-rule = Any rules
explorer-any-result = Any result
database-collections = Collections
database-opening = Opening the database…
database-empty = No collections yet
database-own = Finished on this device: { $games }.
database-reading = Reading your games: { $percent }%
database-pasted = Pasted games
database-repeats = { $count ->
        [one] 1 is a duplicate, and is not counted
       *[other] { $count } are duplicates, and are not counted
    }
database-how = Open a file of games to add it to the database.
database-add = Add these to the database
database-added-count = { $count ->
        [0] No game was added
        [one] 1 game was added
       *[other] { $count } games were added
    }
database-added = Open the database
ask-delete-collection = Delete this collection?
