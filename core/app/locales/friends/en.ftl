## Friends, challenges, phrases, watching and profiles

friends-title = Friends
friends-about = Find them again
friends-online-count = { $count } online
friends-asking-count = { $count ->
        [one] 1 request
       *[other] { $count } requests
    }
friends-asking = They want to be your friend
friends-asked = You have asked
friends-none = No friends yet
friends-none-detail = Add an opponent after a game, or send your link.
friends-score = Score
friend-online = Online
friend-playing = Playing
friend-away = Away
friend-score = You have won { $wins }, lost { $losses } and drawn { $draws }.
friend-add = Add friend
friend-add-title = Add a friend
friend-asking = { $name } wants to be your friend
friend-request-sent = You have asked to be friends.
friend-pending = Your friend will be added as soon as there is a connection.
friend-made = You and { $name } are now friends.
friend-code-how = Your friend enters this code, or scans its QR code
friend-code-care = Your code works for a week. Give it only to people you know: friends see when you are online, and can watch your games.
friend-code-field = Their code or link
friend-code-malformed = A friend’s code is ten letters and digits, with no 0, 1, I or O.
friend-qr = QR code
friend-message = Be my friend on Gomoku: { $link }
friend-remove = Remove friend
ask-befriend = Add this friend?
ask-befriend-detail = Whoever sent the link will see when you are on { $server }, and can watch and challenge you there.
ask-remove-friend = Remove { $name }?
ask-remove-friend-detail = Games that you have begun go on. The friend link that you gave out stops working.
challenge-title = { $name } challenges you
challenge-accept = Accept
challenge-decline = Decline
challenge-send = Challenge
challenge-terms = Choose the terms
challenge-live = Live game
challenge-live-spoken = Challenge { $name } to a live game
challenge-slow-spoken = Challenge { $name } to a slow game
challenge-waiting = Waiting for { $name }…
challenge-sent = You have challenged { $name }
challenge-gone = Your challenge was declined, or has expired.
phrases-title = Say
phrases-mute = Mute phrases
phrases-unmute = Show phrases
phrase-hello = Hello!
phrase-good-luck = Good luck!
phrase-nice-move = Nice move!
phrase-oops = Oops!
phrase-thanks = Thank you!
phrase-good-game = Good game!
phrase-said = { $name }: “{ $phrase }”
phrase-own = You: “{ $phrase }”
switch-phrases = Phrases
switch-phrases-detail = A few fixed ones, such as “Good game!”. There is no chat
switch-watchable = Let anyone watch
switch-watchable-detail = Your quick matches can be shown as the best game in play. Friends can always watch
watch-title = Watch
watch-friend = Watch their game
watch-delayed = { $count ->
        [one] Shown 1 move behind, because the game is rated.
       *[other] Shown { $count } moves behind, because the game is rated.
    }
watch-none = No game to watch right now
watch-gone = That game is over
watch-none-detail = The best quick match in play is shown here. A friend’s game is on their page.
watch-look-again = Look again
watch-another = Watch another
watch-leave = Stop watching
profile-own = Online ratings
profile-chart = { $count ->
        [one] Over 1 counted game
       *[other] Over { $count } counted games
    }
profile-chart-spoken = A chart. The rating went from { $first } to { $now }. Its highest was { $best }.
