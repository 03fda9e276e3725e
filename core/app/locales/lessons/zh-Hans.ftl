## How to play

lesson-basics = 怎样下五子棋
lesson-basics-summary = 棋盘、对局模式、计时与连胜

lesson-basics-board = 连成五子
lesson-basics-board-text = 棋盘横竖各 15 条线，棋子下在交叉点上。黑方先行，双方轮流各下一子；棋子落下后不再移动，也不会被吃掉。谁先在横、竖或斜线上连成五子，谁就获胜。棋盘下满仍没有五连，就是和棋。
lesson-basics-board-turns = 轮流落子
lesson-basics-board-turns-caption = 从中央附近下起，棋子最有发展空间。
lesson-basics-board-five = 黑方胜
lesson-basics-board-five-caption = 黑 9 在斜线上连成五子，对局结束。
lesson-basics-board-prompt = 轮到你：你执黑，请连成五子。
lesson-basics-board-praise = 五子连线，你赢了！

lesson-basics-block = 留意对手
lesson-basics-block-text = 对手也想连成五子。对方每下一手，都要看看那颗棋子；如果对方只差一子就成五，就要抢先占住那个点。
lesson-basics-block-before = 只差一子
lesson-basics-block-before-caption = 白方下在 A 就成五。
lesson-basics-block-after = 及时挡住
lesson-basics-block-after-caption = 黑 1 抢先一步，对局继续。
lesson-basics-block-prompt = 轮到你：你执白，别让黑方连成五子。
lesson-basics-block-praise = 看得准！两端都堵住，这四子再也连不成五。

lesson-basics-modes = 三种对局模式
lesson-basics-modes-text = “人机对战”有十级棋力，供你逐级挑战；“双人同屏”让两个人用一台设备对弈。两者都不用联网，不计时，还可以悔棋。“在线对战”通过棋社、学校或朋友架设的服务器为你匹配对手，也可以邀请朋友。想练习禁手，就试试“比赛练习”。

lesson-basics-clock = 每手 90 秒
lesson-basics-clock-text = 在线对局每手限时 90 秒（服务器另有设置的除外），最后十秒会有提醒，超时即判负。即使离开应用或断线，计时也不会停。在线不能悔棋，落子前不妨花几秒看清全盘。

lesson-basics-streak = 连胜与认输
lesson-basics-streak-text = 连胜是你在计分的在线对局中连续获胜的局数，两套规则分开计算。输一局就清零，认输和超时也算输；和棋不影响连胜，最佳纪录也会保留。离线对局、友谊赛，以及双方还没各下一子就结束的对局，一律不计。

## Threes and fours

lesson-shapes = 认识棋形
lesson-shapes-summary = 每种棋形有什么威胁，该怎样防守

lesson-shapes-closed = 冲四
lesson-shapes-closed-text = 再下一子就能成五的棋形，叫作“四”。四子相连、一端被挡的是冲四，只有一个成五点。冲四本身赢不了棋，但对方必须马上去挡。
lesson-shapes-closed-threat = 威胁
lesson-shapes-closed-threat-caption = 黑方下一手在 A 成五。
lesson-shapes-closed-defence = 防守
lesson-shapes-closed-defence-caption = 白 1 堵住空着的一端，只此一手。
lesson-shapes-closed-prompt = 轮到你：你执黑，请挡住白方的冲四。
lesson-shapes-closed-praise = 这是白方唯一的成五点，被你占住了。

lesson-shapes-broken = 跳四
lesson-shapes-broken-text = 跳四中间隔着一个空位，可以是两子加两子，也可以是三子加一子。它看着没有四子相连那么凶，其实一样紧急。空位就是成五点，挡在两端没有用。
lesson-shapes-broken-threat = 威胁
lesson-shapes-broken-threat-caption = 黑方下在 A，两边就连成五子。
lesson-shapes-broken-defence = 防守
lesson-shapes-broken-defence-caption = 白 1 填上空位，把黑棋一分为二。
lesson-shapes-broken-prompt = 轮到你：你执白，请找出黑方的跳四并挡住。
lesson-shapes-broken-praise = 三子加一子也是四，只有填上空位才挡得住。

lesson-shapes-open = 活四
lesson-shapes-open-text = 四子相连，两端都能成五，就是活四。一子挡不了两头，所以除非对方能马上成五，活四必胜。要防活四，只能早一步，趁它还是三的时候动手。
lesson-shapes-open-threat = 威胁
lesson-shapes-open-threat-caption = 黑方在 A 或 B 都能成五。
lesson-shapes-open-late = 为时已晚
lesson-shapes-open-late-caption = 白 1 挡住一头，黑 2 在另一头成五。
lesson-shapes-open-prompt = 轮到你：你执黑，请下出活四。
lesson-shapes-open-praise = 两头畅通，胜局已定。如果下在另一边，就会顶到白子，只是冲四。

lesson-shapes-three = 活三
lesson-shapes-three-text = 再下一子就能成为活四的三，叫作活三。它是对局中最先出现的真正威胁。除非你有四可冲，否则要马上紧贴其中一端挡住。
lesson-shapes-three-threat = 威胁
lesson-shapes-three-threat-caption = 黑方下 A 或 B 都成活四，白方必须占其一。
lesson-shapes-three-defence = 防守
lesson-shapes-three-defence-caption = 白 1 之后，黑方下 A 只是冲四，挡得住。
lesson-shapes-three-prompt = 轮到你：你执黑，请挡住白方的活三。
lesson-shapes-three-praise = 这里挡哪一头都可以，白方已经下不出活四。

lesson-shapes-split = 跳活三
lesson-shapes-split-text = 活三中间也可以隔一个空位，叫作跳活三。填上空位就是活四，所以它和三子相连的活三一样危险。防守点有三个：中间的空位和两端。
lesson-shapes-split-threat = 威胁
lesson-shapes-split-threat-caption = 黑方想在 B 成活四，白方可挡 A、B 或 C。
lesson-shapes-split-defence = 防守
lesson-shapes-split-defence-caption = 白 1 占住空位，活三就散了。
lesson-shapes-split-prompt = 轮到你：你执黑，别让白方下出活四。
lesson-shapes-split-praise = 对！中间的空位和两端，都挡得住这个跳活三。

lesson-shapes-dead = 死线
lesson-shapes-dead-text = 五子需要五个位置。如果被对方棋子或棋盘边夹住，剩下不足五个位置，这条线上棋子再多也是死线，既没有威胁，也不用防守。不光要数棋子，还要数空间。
lesson-shapes-dead-shut = 空间不够
lesson-shapes-dead-shut-caption = 两颗白子之间只有四个位置，黑方下 A 毫无威胁。
lesson-shapes-dead-room = 空间刚够
lesson-shapes-dead-room-caption = 有五个位置就有机会：下 A 或 B 都成四。
lesson-shapes-dead-prompt = 轮到你：你执黑。白方有两排三子，请挡住真正有威胁的一排。
lesson-shapes-dead-praise = 竖的一排是活三；横的一排是死线，不用管它。
