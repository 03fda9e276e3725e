## Devices and backup

keeping-title = Devices and backup
keeping-devices = Your other devices
keeping-at-risk = Keep your progress safe
keeping-at-risk-short = It is only in this browser
keeping-at-risk-detail = A browser may clear what it stores. Turn on sync and get a recovery code, or save a backup.
keeping-returning = Played before?
keeping-returning-detail = Bring your progress to this device
other-version = Changed on two devices: the other version
trouble-entry = An entry in { $file } is damaged and has been passed over. The rest of your progress is whole.
trouble-items = { $count ->
        [one] 1 entry in { $file } was damaged and has been left out. The rest of your progress is whole.
       *[other] { $count } entries in { $file } were damaged and have been left out. The rest of your progress is whole.
    }

## Backups

backup-title = Backup
backup-about = A backup is one file with the progress, games, studies and homework of every player on this device. It does not hold anyone’s online account.
backup-save = Save a backup
backup-save-detail = None saved yet
backup-last = Last saved: { $date }
backup-open = Open a backup
backup-open-detail = It adds to what is here
backup-saving = Making the backup…
backup-opening = Opening the backup…
backup-saved = The backup is made
backup-saved-detail = Keep the file somewhere other than this device.
backup-saved-in-part = The backup is not whole
backup-left-out = { $count ->
        [one] 1 file did not fit or could not be read. Collections and large libraries are the first to be left out.
       *[other] { $count } files did not fit or could not be read. Collections and large libraries are the first to be left out.
    }
backup-refused = Nothing was changed
backup-stopped = It could not be finished
backup-something-else = That file is not a Gomoku backup.
backup-too-long = That file is over { $most } MB, which no backup is.
backup-newer = That backup comes from a newer version of Gomoku. Update the app to open it.
backup-cut-short = The end of that backup is missing. Copy or download it again.
backup-damaged = That backup has been damaged or edited since it was made.
ask-restore = Is this the same player?
ask-restore-detail = The backup and this device both have { $names }. Their progress will be put together, which cannot be undone. If they are different people, rename the one here first.
ask-restore-yes = Put together
restored-added = Added from the backup
restored-nothing = Nothing new to add
list-separator = { ", " }
restored-players = { $count ->
        [one] 1 player
       *[other] { $count } players
    }
restored-games = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
restored-studies = { $count ->
        [one] 1 study
       *[other] { $count } studies
    }
restored-homework = { $count ->
        [one] 1 set of homework
       *[other] { $count } sets of homework
    }
restored-collections = { $count ->
        [one] 1 collection
       *[other] { $count } collections
    }
restored-entries = { $count ->
        [one] 1 record of progress
       *[other] { $count } records of progress
    }
restored-removed = { $count ->
        [one] 1 item that had been deleted on the other device has gone here too.
       *[other] { $count } items that had been deleted on the other device have gone here too.
    }
restored-deleted = { $count ->
        [one] 1 item that you have deleted since stays deleted.
       *[other] { $count } items that you have deleted since stay deleted.
    }
restored-left-out = { $count ->
        [one] 1 file was left out, because it is damaged or this device has no room for another player.
       *[other] { $count } files were left out, because they are damaged or this device has no room for another player.
    }

## Sync

sync-title = Sync and devices
sync-switch = Sync my progress
sync-about = Your path, ratings, problems, streak, games, studies and homework follow you. Imported collections and large libraries stay on the device that has them: a backup carries those.
sync-usage = The server holds { $used } MB for you, and has room for { $quota } MB.
sync-recovery-detail = It brings everything back if this device is lost
sync-off = Sync is off
sync-waiting = Changes go when you are online
sync-offline = Sync is on
sync-behind = Syncing…
sync-caught-up = Up to date
sync-full = The server has no more room for you. Delete old games or studies.
sync-needs-update = Your other device has a newer Gomoku. Update this one.
sync-not-offered = This server does not offer sync
sync-failed = Sync will try again. { $cause }
ask-sync = Turn on sync?
ask-sync-detail = { $server } will keep a copy of your progress, games, studies and homework, with any pupils’ names in it. No other player can see it.
ask-sync-others = Turn it on on each of your other devices too.
ask-sync-yes = Turn on
ask-stop-sync = Turn off sync?
ask-stop-sync-detail = It stops on all your devices, and the server deletes its copy. Each device keeps what it has.
ask-stop-sync-yes = Turn off

## Adding and removing devices

devices-title = Your other devices
devices-none = Only this device has your account.
devices-how = This device’s mark is { $mark }. Choose another to remove it.
device-seen = Last used: { $date }
device-app = Phone or tablet app
device-touch-browser = Phone or tablet browser
device-browser = Computer’s browser
device-terminal = Terminal
device-unknown = Another device
ask-remove-device = Remove device { $mark }?
ask-remove-device-detail = It is signed out of your account, and syncs no more. What it has already stays on it.
device-add = Add a device
device-added = The device has been added.
device-removed = That device has been removed.
device-picture = A code to scan with your other device
device-scan = Scan the square with your other device’s camera, or type this code there.
device-type = The code goes under You › Devices and backup › Use my account here. Its server is { $server }.
device-care = Whoever uses this code gets your account, so show it to nobody else. It works once, while this page is open or for a few minutes after.
join-title = Use my account here
join-detail = With a code from your other device, or a recovery code
join-how = On your other device, open You › Devices and backup › Sync and devices, and choose Add a device. Scan its code with this device’s camera, or type it here. A recovery code works here too.
join-field = Code
join-malformed = A device’s code is 12 letters and digits, and a recovery code is 16. Neither has 0, 1, I or O.
ask-join = Use that account here?
ask-join-as = Is that { $name }’s account?
ask-join-as-detail = { $name } is playing here. If the account on { $server } syncs, their progress is put together with it, which cannot be undone. If it is somebody else’s, change player first.
ask-join-detail = Go on only if the account on { $server } is your own. If it syncs, your progress here is put together with it on all its devices, which cannot be undone.
ask-join-replaces = The online account that is here now is replaced. Any ratings and friends that it has are lost, unless another device has it.
ask-join-yes = Use it
