## Devices and backup

keeping-title = 设备与备份
keeping-devices = 你的其他设备
keeping-at-risk = 保管好你的进度
keeping-at-risk-short = 进度只存于这个浏览器
keeping-at-risk-detail = 浏览器可能会清除所保存的数据。请开启同步并获取恢复码，或保存备份。
keeping-returning = 以前玩过？
keeping-returning-detail = 把进度带到这台设备
other-version = 曾在两台设备上修改：另一个版本
trouble-entry = { $file } 中有一条记录已损坏，已经跳过。其余进度完好。
trouble-items = { $file } 中有 { $count } 条记录已损坏，已经跳过。其余进度完好。

## Backups

backup-title = 备份
backup-about = 备份是一个文件，包含这台设备上每位玩家的进度、棋谱、研究和作业，但不包括在线账号。
backup-save = 保存备份
backup-save-detail = 尚未保存过
backup-last = 上次保存：{ $date }
backup-open = 打开备份
backup-open-detail = 内容会加入现有数据
backup-saving = 正在制作备份…
backup-opening = 正在打开备份…
backup-saved = 备份已完成
backup-saved-detail = 请把文件存放在这台设备以外的地方。
backup-saved-in-part = 备份并不完整
backup-left-out = 有 { $count } 个文件因为太大或无法读取而没有备份。棋谱集和大型棋谱库会最先略去。
backup-refused = 没有做任何更改
backup-stopped = 未能完成
backup-something-else = 这个文件不是五子棋备份。
backup-too-long = 这个文件超过 { $most } MB，备份不会这么大。
backup-newer = 这个备份来自较新版本，请更新应用后再打开。
backup-cut-short = 这个备份缺少了结尾部分，请重新复制或下载。
backup-damaged = 这个备份在制作后曾经损坏或被修改。
ask-restore = 是同一位玩家吗？
ask-restore-detail = 备份和这台设备都有{ $names }。两边的进度将会合并，而且无法撤销。如果不是同一个人，请先为这里的玩家改名。
ask-restore-yes = 合并
restored-added = 已从备份加入
restored-nothing = 没有新内容可加入
list-separator = 、
restored-players = { $count } 位玩家
restored-games = { $count } 局棋
restored-studies = { $count } 个研究
restored-homework = { $count } 份作业
restored-collections = { $count } 个棋谱集
restored-entries = { $count } 条进度记录
restored-removed = 有 { $count } 个项目已在另一台设备删除，这里也一并删除了。
restored-deleted = 你后来删除的 { $count } 个项目不会恢复。
restored-left-out = 有 { $count } 个文件没有加入，因为文件已损坏，或这台设备的玩家已满。

## Sync

sync-title = 同步与设备
sync-switch = 同步我的进度
sync-about = 你的成长之路、等级分、题目、连续记录、棋谱、研究和作业都会同步。导入的棋谱集和大型棋谱库只留在原来的设备，可以用备份迁移。
sync-usage = 服务器为你保存了 { $used } MB，上限为 { $quota } MB。
sync-recovery-detail = 即使丢失这台设备，也能找回所有数据
sync-off = 同步已关闭
sync-waiting = 联网后就会发送更改
sync-offline = 同步已开启
sync-behind = 正在同步…
sync-caught-up = 已是最新
sync-full = 服务器上的空间已用完，请删除旧棋谱或研究。
sync-needs-update = 你的另一台设备使用较新版本，请更新这台设备上的应用。
sync-not-offered = 这个服务器不提供同步
sync-failed = 稍后会再尝试同步。{ $cause }
ask-sync = 开启同步？
ask-sync-detail = { $server } 会保存你的进度、棋谱、研究和作业的副本，包括其中的学生姓名。其他玩家无法看到。
ask-sync-others = 请同时在你的每台其他设备上开启。
ask-sync-yes = 开启
ask-stop-sync = 关闭同步？
ask-stop-sync-detail = 你的所有设备都会停止同步，服务器会删除副本。每台设备会保留现有的数据。
ask-stop-sync-yes = 关闭

## Adding and removing devices

devices-title = 你的其他设备
devices-none = 只有这台设备使用你的账号。
devices-how = 这台设备的标记是 { $mark }。选择其他设备即可移除。
device-seen = 上次使用：{ $date }
device-app = 手机或平板应用
device-touch-browser = 手机或平板浏览器
device-browser = 电脑浏览器
device-terminal = 终端
device-unknown = 另一台设备
ask-remove-device = 移除设备 { $mark }？
ask-remove-device-detail = 该设备会退出你的账号，不再同步。它现有的数据会保留。
device-add = 添加设备
device-added = 已添加设备。
device-removed = 已移除该设备。
device-picture = 供另一台设备扫描的二维码
device-scan = 请用另一台设备的相机扫描，或在该设备输入此代码。
device-type = 请在“我的 › 设备与备份 › 在这里使用我的账号”输入代码。服务器是 { $server }。
device-care = 使用这个代码的人会获得你的账号，请勿让其他人看到。代码只能使用一次，几分钟后就会失效。
join-title = 在这里使用我的账号
join-detail = 使用另一台设备上的代码，或恢复码
join-how = 在另一台设备打开“我的 › 设备与备份 › 同步与设备”，选择“添加设备”，然后用这台设备的相机扫描，或在这里输入代码。这里也可以输入恢复码。
join-field = 代码
join-malformed = 设备代码由 12 个字母或数字组成，恢复码则有 16 个，两者都不含 0、1、I 和 O。
ask-join = 在这里使用该账号？
ask-join-as = 这是{ $name }的账号吗？
ask-join-as-detail = 现在的玩家是{ $name }。如果 { $server } 上的这个账号已开启同步，这位玩家的进度会与它合并，而且无法撤销。如果账号属于别人，请先切换玩家。
ask-join-detail = 请先确定 { $server } 上的这个账号属于你自己。如果它已开启同步，你在这里的进度会与它合并到它的所有设备，而且无法撤销。
ask-join-replaces = 这里现有的在线账号会被取代。除非另有设备使用该账号，否则它的等级分和好友（如有）都会丢失。
ask-join-yes = 使用
