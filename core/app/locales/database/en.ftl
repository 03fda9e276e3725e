explorer-title = Explorer
explorer-open = Look it up in the database
explorer-games = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
explorer-score = { $colour } scores { $percent }%
explorer-book = The book gives { $percent }%
explorer-moves = Next moves
explorer-list = Games
explorer-filter = Only some games
explorer-filter-detail = By player, event, year, rules or result
explorer-player = Player
explorer-event = Event
explorer-years = Years
explorer-bad-years = Type a year, like 2019, or two, like 2015-2019.
explorer-apply = Filter
explorer-any-rule = Any rules
explorer-any-result = Any result
database-collections = Collections
database-own = Finished on this device: { $games }.
database-reading = Reading your games: { $percent }%
database-pasted = Pasted games
database-repeats = { $count ->
        [one] 1 is a duplicate, and is not counted
       *[other] { $count } are duplicates, and are not counted
    }
database-how = To add a collection, open a file of games under Study. Tap a collection to delete it.
database-add = Add these to the database
database-added = Open the database
ask-delete-collection = Delete this collection?
