## Devices and backup

keeping-title = 裝置與備份
keeping-devices = 你的其他裝置
keeping-at-risk = 保管好你的進度
keeping-at-risk-short = 進度只存於這個瀏覽器
keeping-at-risk-detail = 瀏覽器可能會清除所儲存的資料。請開啟同步並取得復原碼，或儲存備份。
keeping-returning = 以前玩過？
keeping-returning-detail = 把進度帶到這部裝置
other-version = 曾在兩部裝置上修改：另一個版本
trouble-entry = { $file } 中有一項紀錄已損壞，已經略過。其餘進度完好。
trouble-items = { $file } 中有 { $count } 項紀錄已損壞，已經略過。其餘進度完好。

## Backups

backup-title = 備份
backup-about = 備份是一個檔案，載有這部裝置上每位玩家的進度、棋譜、研究和功課，但不包括網上帳戶。
backup-save = 儲存備份
backup-save-detail = 尚未儲存過
backup-last = 上次儲存：{ $date }
backup-open = 開啟備份
backup-open-detail = 內容會加入現有資料
backup-saving = 正在製作備份…
backup-opening = 正在開啟備份…
backup-saved = 備份已完成
backup-saved-detail = 請把檔案存放在這部裝置以外的地方。
backup-saved-in-part = 備份並不完整
backup-left-out = 有 { $count } 個檔案因為太大或無法讀取而沒有備份。棋譜集和大型棋譜庫會最先略去。
backup-refused = 沒有作出任何更改
backup-stopped = 未能完成
backup-something-else = 這個檔案不是五子棋備份。
backup-too-long = 這個檔案超過 { $most } MB，備份不會這麼大。
backup-newer = 這個備份來自較新版本，請更新應用程式後再開啟。
backup-cut-short = 這個備份缺少了結尾部分，請重新複製或下載。
backup-damaged = 這個備份在製作後曾經損壞或被修改。
ask-restore = 是同一位玩家嗎？
ask-restore-detail = 備份和這部裝置都有{ $names }。兩邊的進度將會合併，而且無法還原。如果並非同一人，請先為這裏的玩家改名。
ask-restore-yes = 合併
restored-added = 已從備份加入
restored-nothing = 沒有新內容可加入
list-separator = 、
restored-players = { $count } 位玩家
restored-games = { $count } 局棋
restored-studies = { $count } 個研究
restored-homework = { $count } 份功課
restored-collections = { $count } 個棋譜集
restored-entries = { $count } 項進度紀錄
restored-removed = 有 { $count } 個項目已在另一部裝置刪除，這裏也一併刪除了。
restored-deleted = 你其後刪除的 { $count } 個項目不會恢復。
restored-left-out = 有 { $count } 個檔案沒有加入，因為檔案已損壞，或這部裝置的玩家已滿。

## Sync

sync-title = 同步與裝置
sync-switch = 同步我的進度
sync-about = 你的成長之路、等級分、題目、連續紀錄、棋譜、研究和功課都會同步。匯入的棋譜集和大型棋譜庫只留在原來的裝置，可以用備份轉移。
sync-usage = 伺服器為你保存了 { $used } MB，上限為 { $quota } MB。
sync-recovery-detail = 即使遺失這部裝置，也能取回所有資料
sync-off = 同步已關閉
sync-waiting = 連線後便會傳送更改
sync-offline = 同步已開啟
sync-behind = 正在同步…
sync-caught-up = 已是最新
sync-full = 伺服器上的空間已用盡，請刪除舊棋譜或研究。
sync-needs-update = 你的另一部裝置使用較新版本，請更新這部裝置上的應用程式。
sync-not-offered = 這個伺服器不提供同步
sync-failed = 稍後會再嘗試同步。{ $cause }
ask-sync = 開啟同步？
ask-sync-detail = { $server } 會保存你的進度、棋譜、研究和功課的副本，包括其中的學生姓名。其他玩家無法看到。
ask-sync-others = 請同時在你的每部其他裝置上開啟。
ask-sync-yes = 開啟
ask-stop-sync = 關閉同步？
ask-stop-sync-detail = 你的所有裝置都會停止同步，伺服器會刪除副本。每部裝置會保留現有的資料。
ask-stop-sync-yes = 關閉

## Adding and removing devices

devices-title = 你的其他裝置
devices-none = 只有這部裝置使用你的帳戶。
devices-how = 這部裝置的標記是 { $mark }。選擇其他裝置即可移除。
device-seen = 上次使用：{ $date }
device-app = 手機或平板應用程式
device-touch-browser = 手機或平板瀏覽器
device-browser = 電腦瀏覽器
device-terminal = 終端機
device-unknown = 另一部裝置
ask-remove-device = 移除裝置 { $mark }？
ask-remove-device-detail = 該裝置會登出你的帳戶，不再同步。它現有的資料會保留。
device-add = 加入裝置
device-added = 已加入裝置。
device-removed = 已移除該裝置。
device-picture = 供另一部裝置掃描的二維碼
device-scan = 請用另一部裝置的相機掃描，或在該裝置輸入此代碼。
device-type = 請在「我的 › 裝置與備份 › 在這裏使用我的帳戶」輸入代碼。伺服器是 { $server }。
device-care = 使用這個代碼的人會取得你的帳戶，請勿讓其他人看到。代碼只能使用一次，幾分鐘後便會失效。
join-title = 在這裏使用我的帳戶
join-detail = 使用另一部裝置上的代碼，或復原碼
join-how = 在另一部裝置開啟「我的 › 裝置與備份 › 同步與裝置」，選擇「加入裝置」，然後用這部裝置的相機掃描，或在這裏輸入代碼。這裏也可以輸入復原碼。
join-field = 代碼
join-malformed = 裝置代碼由 12 個字母或數字組成，復原碼則有 16 個，兩者都不含 0、1、I 和 O。
ask-join = 在這裏使用該帳戶？
ask-join-as = 這是{ $name }的帳戶嗎？
ask-join-as-detail = 現在的玩家是{ $name }。如果 { $server } 上的這個帳戶已開啟同步，這位玩家的進度會與它合併，而且無法還原。如果帳戶屬於別人，請先切換玩家。
ask-join-detail = 請先確定 { $server } 上的這個帳戶屬於你自己。如果它已開啟同步，你在這裏的進度會與它合併到它的所有裝置，而且無法還原。
ask-join-replaces = 這裏現有的網上帳戶會被取代。除非另有裝置使用該帳戶，否則它的等級分和朋友（如有）都會失去。
ask-join-yes = 使用
