## Online

mode-online = Online
home-online = Friends and others
online-quick = Quick match
online-crowd = { $count ->
        [one] 1 player online
       *[other] { $count } players online
    }
online-return = Return to your game
online-uncounted = Friendly game
online-begun = Your game against { $name } has begun. You are { $colour }.
online-missed = Someone joined while you were away. The game was called off and counts for nothing.
online-sending = Sending…
online-their-turn = Their turn
online-choosing = Your opponent is choosing a colour.
online-streak = That is { $count } wins in a row.
online-new-opponent = New opponent
removed-player = A removed player
clock-left = { $seconds ->
        [one] 1 second left
       *[other] { $seconds } seconds left
    }
result-void = No result
reason-void = The game ended before both players had placed a stone, so it does not count.
ask-resign-void = It has barely begun, so it will end with no result.
reason-called-off = Neither player could be reached when time ran out, or the server was restored, so the game does not count.
uncounted-newcomer = Ratings stay as they are: a win or a draw against a newcomer does not count.
uncounted-own-loss = A loss does not count while you are new.
uncounted-short = The game was too short to count for you.
uncounted-other = The game does not count for you.
reason-time = { $colour } ran out of time.
reason-agreement = The players agreed to a draw.
draw-offer = Offer draw
draw-accept = Accept draw
draw-decline = Decline
draw-offered = You have offered a draw.
draw-received = Your opponent offers a draw.
ask-accept-draw = Accept the draw?
ask-accept-draw-detail = The game will end now.
rematch-accept = Accept rematch
rematch-offered = Waiting for your opponent to accept a rematch.
rematch-received = Your opponent wants a rematch.
wait-title = Waiting for an opponent…
wait-still-seeking = Still looking for an online opponent
wait-cancel = Cancel
wait-computer = Play the computer meanwhile
wait-computer-detail = That game is saved when someone comes
invite-title = Private game
invite-host = Invite a friend
invite-field = A friend’s or an event’s code
invite-join = Join
invite-malformed = A code is six letters and digits, with no 0, 1, I or O.
invite-how = Your friend enters this code under Online, or opens { $link }
invite-share = Share
invite-message = Play Gomoku with me. The code is { $code }: { $link }
invite-turns = Timed turns
invite-turns-detail = as in a quick match
invite-both = The game starts when you both have the app open. You can leave and come back.
invite-friend-away = Waiting for your friend to come back…
invite-friend-here = Your friend is ready to play
invite-gone = The invitation has ended. It expired, was withdrawn, or went to someone else.
invite-make = Get a code
invite-ended = Your invitation has ended
invite-still-open = Your invitation is still open
online-given-back = { $seconds ->
        [one] The server was out of reach, so 1 second was given back.
       *[other] The server was out of reach, so { $seconds } seconds were given back.
    }
online-quick-detail = Play anyone who chose { $rule }
uncounted-newcomers = You are both new here, so this game does not count for ratings.
link-needed = There is no connection, so nothing was changed. Try again when there is one.
account-delete-offline = It cannot be deleted without a connection
account-deleting = Deleting your account…
past-games-title = Your games
past-games-empty = Games that you finish on this server are kept here, each with a link to share.
profile-share = Share link
switch-rated = Count the result
switch-rated-detail = Games that you host affect ratings and streaks
link-connecting = Connecting…
link-unreachable = Cannot reach { $server }
link-trying = Still trying. Check your connection and the address. ({ $cause })
link-lost = Reconnecting…
link-offline = No connection
link-move-kept = Your move is saved, and will be sent as soon as possible.
link-clock-runs = The clock is still running.
link-retry = Try again
link-new-guest = Play as a new guest
link-recover = Use a recovery code
link-locked = This device cannot unlock your account
link-locked-detail = Still trying. If restarting the device does not help, make a new key. Your saved games are not affected. ({ $cause })
link-new-key = Make a new key
ask-new-key = Give up the old key?
ask-new-key-detail = After this, only a recovery code can bring back your online name, ratings and streaks.
server-title = Server
server-join = Join a server
server-how-join = Online games go through a server that a club, a school or a friend runs. Scan its QR code with your camera, or enter its address.
server-field = Address or link
server-connect = Connect
server-start = Start your own
server-how-start = Run gomoku-server on a computer on the same Wi-Fi. It needs no setting up, and shows its address and a QR code.
server-malformed = That is not an address. One looks like 192.168.1.5:7878 or gomoku.example.org.
server-unencrypted = A server outside your own network needs an address that begins with https://.
ask-server = Play on { $server }?
ask-server-detail = Each server keeps its own account for you, even if its address changes.
ask-not-now = Not now
rank-title = Leaderboard
rank-by-rating = By rating
rank-by-streak = By streak
rank-own = Rating { $rating } · Streak { $streak }
rank-none = No counted games yet
rank-explained = A win counts when it comes in a real game, against someone who has already played a few. A rating with ? has fewer than ten games behind it.
rank-empty-title = The first place is free
rank-empty = No game has counted under these rules yet.
rank-order = Order
account-title = Your account
account-renamed = Your name has been changed.
account-recovered = Your account is now on this device.
account-deleted = Your account has been deleted.
account-unblock = Unblock everyone
account-blocked = { $count ->
        [one] 1 player is blocked
       *[other] { $count } players are blocked
    }
account-privacy = Privacy
account-delete = Delete account
ask-delete-account = Delete your account?
ask-delete-account-detail = Your name, ratings, streaks and all that is synced are deleted from this server, and cannot be brought back. What this device has stays on it.
name-field = Your name
name-save = Save
name-empty = Enter a name.
name-too-long = A name has at most { $most } characters.
name-character = A name cannot have invisible or control characters.
recovery-title = Recovery
recovery-new = Get a recovery code
recovery-new-detail = It replaces any earlier code
recovery-keep = Keep this private, and write it down: it is not shown again. Enter it on any device to get your account back, with all that it syncs.
recovery-copy = Copy the code
recovery-field = Recovery code
recovery-use = Use
recovery-malformed = A recovery code is 16 letters and digits, with no 0, 1, I or O.
ask-recover = Sign out its other devices?
ask-recover-detail = That account already has 8 devices, which is the most. You can add any of them again afterwards.
ask-recover-yes = Sign them out
report-title = Report or block
report-why = Report { $name } for
report-name = An offensive name
report-cheating = Using a computer
report-stalling = Wasting time
report-sent = Thank you. Your report has gone to whoever runs this server.
report-block = Block { $name }
report-block-detail = You will not be paired again
refused-version = This app and the server are too far apart in version. Update whichever is older.
refused-unknown-account = This device has been signed out or has lost its key, or the account has been deleted. A recovery code brings it back.
refused-replaced = Another copy of Gomoku is using this account. Close it, and try again.
refused-banned = This account has been banned from the server.
refused-unproved = The server at this address did not prove that it is the right one, so you were not signed in.
refused-wrong-address = The server does not answer to this address. Ask whoever runs it for its link.
refused-accounts = Too many accounts have been made from your network. Try again later.
refused-guesses = Too many codes have been tried. Wait a minute and try again.
refused-code = That code is wrong or has expired.
refused-own = That is your own invitation. Send it to a friend.
refused-in-game = Finish your game first.
refused-game-over = The game ended before your move arrived.
refused-opponent-left = Your opponent has left.
refused-name-taken = Another player has that name, or one that looks the same.
refused-name-fixed = The server’s operator chose your name. It can be changed after 30 days.
refused-closed = This server is closed to newcomers. Ask whoever runs it to let you in.
refused-left-early = You have left several quick matches early. Try again in a few minutes.
refused-too-often = You have asked for that too often.
refused-other = The server refused: { $message }
opponent-blocked = You have blocked this player.
rows-range = { $first }–{ $last } of { $total }
rows-previous = Previous page
rows-next = Next page
column-place = #
column-rating = Rating
column-streak = Streak
column-best = Best
column-wins = Wins
column-losses = Losses
column-opponent = Opponent
column-result = Result
column-date = Date
online-fast = Fast match
online-fast-detail = 3+2, with a fair opening
online-playing = { $count } playing
online-seeking = { $count ->
        [one] 1 player is waiting now
       *[other] { $count } players are waiting now
    }
counting-rated = This game counts for your rating.
counting-friendly = This game will not count for ratings.
counting-newcomer = { $count ->
        [one] You are new: for 1 more game, only a win over a regular player counts.
       *[other] You are new: for { $count } more games, only a win over a regular player counts.
    }
counting-newcomer-short = { $count ->
        [one] Every game counts after 1 more with a person
       *[other] Every game counts after { $count } more with people
    }
bot-name = Bot
bot-rating = Computer · { $rating }
bot-game = Game with a bot
bot-offered = Nobody has come yet. You can play a bot near your rating, which does not count.
bot-play = Play a bot
bot-coming = Finding a bot…
bot-uncounted = A game with a bot does not count.
rematch-declined = Your opponent declined a rematch.
link-trust = Use this server
ask-trust-server = Start afresh on this server?
ask-trust-server-detail = It is not the one that has your account. Go on only if you meant to change servers, or whoever runs it says that it is new. Any move that has not been sent will be lost.
refused-moved-on = The game had moved on, so your move was not played.
refused-games = One of you already has 30 slow games and invitations. Finish or withdraw one first.
refused-devices = That account is already on 8 devices. Remove one first.
refused-friends = One of you already has 200 friends.
refused-not-friend = That player is no longer your friend.
