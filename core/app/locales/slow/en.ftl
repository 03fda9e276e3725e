## Slow games

slow-title = Slow games
slow-game = Slow game
slow-uncounted = Friendly slow game
slow-about = Days for each move
slow-new = New slow game
slow-none = No slow games
slow-none-detail = Take one to seven days for each move. You never have to be online together.
slow-your-move = Your move
slow-their-move = Their move
slow-finished = Finished
slow-invitations = Invitations
slow-more = { $count } more
slow-your-move-in = { $count ->
        [one] Your move in 1 game
       *[other] Your move in { $count } games
    }
slow-in-play = { $count } in play
slow-games-waiting = { $count ->
        [one] Your move in 1 slow game
       *[other] Your move in { $count } slow games
    }
slow-wants-rematch = Wants a rematch
slow-offers-draw = Offers a draw
slow-unsent = Not sent yet
slow-unsent-detail = Your clock runs until the app is open with a connection.
slow-next = Next game
slow-to-live = Live game
slow-live-turn = It is your turn in your live game.
slow-gone = This game is over
slow-gone-detail = It is with your finished games.
slow-try = Try moves
slow-try-detail = Move for both sides. Nothing here is sent.
slow-try-clear = Clear
slow-try-done = Back to the game
slow-engine-declined = This position is in your game with { $name }, so the engine will not look at it until that is over.
slow-computer-waits = The computer declines
slow-computer-waits-detail = This position is in one of your slow games.
slow-time-a-move = Time for each move
slow-days-a-move = { $count ->
        [one] 1 day a move
       *[other] { $count } days a move
    }
slow-days-left = { $count } days left
slow-hours-left = { $count ->
        [one] 1 hour left
       *[other] { $count } hours left
    }
slow-minutes-left = { $count ->
        [one] 1 minute left
       *[other] { $count } minutes left
    }
slow-clock-days = { $days }d { $hours }h
slow-clock-hours = { $hours }h { $minutes }m
slow-invitation-code = Code { $code }
slow-invitation-lasts = You can close the app. The game appears under Play once your friend accepts, which they can until { $date }.
slow-withdraw = Withdraw
slow-done = Done
pace-title = Pace
pace-live = Live
pace-live-detail = You are both there, and finish in one sitting
pace-slow = Slow
pace-slow-detail = Move when you like, over days
tab-play-waiting = Play ({ $count })
switch-notifications = Tell me when it is my move
switch-notifications-detail = In slow games. Your phone only checks now and then, so this can be 15 minutes to many hours late, and may not come if you force the app to close
switch-notifications-refused = Your phone does not allow this app’s notifications. Allow them in its settings, and turn this on again
notice-your-move = Your move against { $name }
notice-unsent = Your move against { $name } has not been sent
notice-unsent-detail = Open the app to send it. Your clock is running.
slow-left-behind = { $count ->
        [one] Your slow game on { $server } goes on, and you can lose it on time. You will not see it until you connect to that server again.
       *[other] Your { $count } slow games on { $server } go on, and you can lose them on time. You will not see them until you connect to that server again.
    }
notice-challenge-detail = Open the app to answer.
