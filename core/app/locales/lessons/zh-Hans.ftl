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
lesson-basics-modes-text = “人机对战”有十三级棋力，供你逐级挑战；“双人同屏”让两个人用一台设备对弈。两者都不用联网，不计时，还可以悔棋。“在线对战”通过棋社、学校或朋友架设的服务器为你匹配对手，也可以邀请朋友。想练习禁手，就试试“比赛练习”。

lesson-basics-clock = 每手 90 秒
lesson-basics-clock-text = 在线对局每手限时 90 秒（服务器另有设置的除外），最后十秒会有提醒，超时即判负。即使离开应用或断线，计时也不会停。在线不能悔棋，落子前不妨花几秒看清全盘。

lesson-basics-streak = 连胜与认输
lesson-basics-streak-text = 连胜是你在计分的在线对局中连续获胜的局数，两套规则分开计算。输一局就清零，认输和超时也算输；和棋不影响连胜，最佳纪录也会保留。离线对局、友谊赛，以及双方还没各下一子就结束的对局，一律不计。

## Threes and fours

lesson-shapes = 认识棋形
lesson-shapes-summary = 每种棋形有什么威胁，该怎样防守

lesson-shapes-closed = 冲四
lesson-shapes-closed-text = 再下一子就能成五的棋形，叫作“四”。只有一个成五点的四，都叫冲四：最常见的是四子相连、一端被挡，中间有空位的跳四也算。冲四本身赢不了棋，但对方必须马上去挡。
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

lesson-shapes-dead = 死三与死四
lesson-shapes-dead-text = 五子需要五个位置。如果被对方棋子或棋盘边夹住，剩下不足五个位置，这条线上棋子再多也成不了五，叫作死三或死四，既没有威胁，也不用防守。不光要数棋子，还要数空间。
lesson-shapes-dead-shut = 空间不够
lesson-shapes-dead-shut-caption = 两颗白子之间只有四个位置，黑方下 A 毫无威胁。
lesson-shapes-dead-room = 空间刚够
lesson-shapes-dead-room-caption = 有五个位置就有机会：下 A 或 B 都成四。
lesson-shapes-dead-prompt = 轮到你：你执黑。白方有两排三子，请挡住真正有威胁的一排。
lesson-shapes-dead-praise = 竖的一排是活三；横的一排是死三，不用管它。

## Before every move

lesson-checklist = 落子前的检查
lesson-checklist-summary = 每一手都按顺序问几个问题

lesson-checklist-yours = 我能成五吗？
lesson-checklist-yours-text = 不管局面看着多危险，都先问这一句。一成五，对局当即结束，对方有什么威胁都不再重要。
lesson-checklist-yours-before = 双方都有四
lesson-checklist-yours-before-caption = 轮到黑方：在 A 成五，还是在 B 挡？
lesson-checklist-yours-after = 成五优先
lesson-checklist-yours-after-caption = 黑 1 获胜，白方再没有机会落子。
lesson-checklist-yours-prompt = 轮到你：你执白，黑方已经有四。哪一手最好？
lesson-checklist-yours-praise = 根本不用挡，你的斜线已经可以成五。

lesson-checklist-theirs = 对方能成五吗？
lesson-checklist-theirs-text = 自己不能成五，就要看对方能不能。如果能，就必须去挡；这时就算你下出活四，也慢了一步。
lesson-checklist-theirs-slow = 慢了一步
lesson-checklist-theirs-slow-caption = 黑 1 成活四，白 2 却已经成五。
lesson-checklist-theirs-block = 先挡再说
lesson-checklist-theirs-block-caption = 黑 1 挡住冲四，自己的活三还在。
lesson-checklist-theirs-prompt = 轮到你：你执白，手里有活三。进攻之前，先看清局面。
lesson-checklist-theirs-praise = 黑方有跳四。你的活三可以等，这个点不能等。

lesson-checklist-follow = 进攻有后续吗？
lesson-checklist-follow-text = 冲四能逼对方应棋；对方没有四可冲时，活三也一样。出手之前，先想想对方挡了之后，自己还有什么后续手段。最理想的是“四三”：一子同时形成四和活三，对方挡四，你的活三就变成活四。
lesson-checklist-follow-none = 没有后续
lesson-checklist-follow-none-caption = 黑 1 虽然是四，白 2 一挡，攻势就断了。
lesson-checklist-follow-both = 四三
lesson-checklist-follow-both-caption = 黑 1 逼白 2 去挡，黑 3 随即成活四。
lesson-checklist-follow-prompt = 轮到你：你执黑，请一子下出四三。
lesson-checklist-follow-praise = 白方必须挡斜线，你横向的活三就能变成活四。

lesson-checklist-double = 一子两用
lesson-checklist-double-text = 对方每次只能下一子，所以要找一子两用的好点：或者同时制造两个威胁，或者连守带攻。这样的点就在两条线的交叉处。（在有禁手规则下，黑方不能一子下出两个活三。）
lesson-checklist-double-attack = 一子双杀
lesson-checklist-double-attack-caption = 黑 1 形成两个活三，白方顾此失彼。
lesson-checklist-double-counter = 连守带攻
lesson-checklist-double-counter-caption = 黑 1 挡住白方的三，自己也成了活三。
lesson-checklist-double-prompt = 轮到你：你执白，请一子下出两个活三。
lesson-checklist-double-praise = 两条斜线在这里交叉。黑方挡住一条，另一条就成活四。

lesson-checklist-lines = 看全四个方向
lesson-checklist-lines-text = 每颗棋子都在四条线上：一横、一竖、两条斜线。先顺着对方刚下的一子看全四条线，再看看自己想下的那个点。遇到空位，也要接着往前看。
lesson-checklist-lines-trace = 逐条线看
lesson-checklist-lines-trace-caption = 从白 1 沿 A、B、C、D 四条线看，两头都要看。
lesson-checklist-lines-found = 找到了
lesson-checklist-lines-found-caption = D 所在的斜线上有活三。
lesson-checklist-lines-prompt = 轮到你：你执黑。白方有一个真正的威胁，请找出来并挡住。
lesson-checklist-lines-praise = 这是斜线上的跳活三，最容易漏看。

lesson-checklist-edge = 留意棋盘边
lesson-checklist-edge-text = 棋盘边和对方的棋子一样，会挡住去路。在边上进攻或防守之前，先数数还剩多少位置。
lesson-checklist-edge-shut = 贴着边线
lesson-checklist-edge-shut-caption = 这不是活三，黑方下 A 只是冲四。
lesson-checklist-edge-open = 离边一格
lesson-checklist-edge-open-caption = 这才是活三，黑方下 A 就成活四。
lesson-checklist-edge-prompt = 轮到你：你执黑，请下出活四。
lesson-checklist-edge-praise = 往中央延伸，两头都有成五点；下在角上就只剩一个。

## Attack or defend?

lesson-tempo = 先攻还是先守？
lesson-tempo-summary = 一个局面，三种下法，三个结果

lesson-tempo-choice = 三个选择
lesson-tempo-choice-text = 白方刚下出活三，轮到黑方。黑方可以冲四进攻，可以挡住活三，也可以在别处下一手闲棋，慢慢经营。你会怎么选？先想好，再往下看。
lesson-tempo-choice-threat = 白方的威胁
lesson-tempo-choice-threat-caption = 白方再下一子就是活四。
lesson-tempo-choice-moves = 黑方的选择
lesson-tempo-choice-moves-caption = A 是冲四，B 是防守，C 是闲棋。

lesson-tempo-attack = 自己先冲四
lesson-tempo-attack-text = 四比三快：白方必须先挡四，顾不上下活四。这里黑方冲四的同时还形成活三，下一手仍是先手。只要能步步紧逼直到成五，就应该先攻。
lesson-tempo-attack-force = 白方必须应
lesson-tempo-attack-force-caption = 白 2 之后双方都有活三，但轮到黑方。
lesson-tempo-attack-win = 黑方胜
lesson-tempo-attack-win-caption = 黑 3 成活四，黑 5 成五。
lesson-tempo-attack-prompt = 轮到你：你执白。黑方有活三，但你可以抢先取胜。
lesson-tempo-attack-praise = 跳四加活三，黑方的活三始终没有机会出手。

lesson-tempo-block = 先挡活三
lesson-tempo-block-text = 挡住活三，黑方暂时安全，却把先手让了出去，白方正好抢占要点。不过，看不到胜法时，防守仍是正着；这时要选最能破坏对方后续手段的一头。
lesson-tempo-block-safe = 暂时安全
lesson-tempo-block-safe-caption = 黑 1 挡住活三，白方就有空处理 A 点。
lesson-tempo-block-gone = 错失良机
lesson-tempo-block-gone-caption = 白 2 占掉四三点，对局还得继续。
lesson-tempo-block-prompt = 轮到你：你执黑，请挡住白方的活三。只有一头是安全的。
lesson-tempo-block-praise = 如果挡另一头，白方就会下在这里，靠四三取胜。

lesson-tempo-quiet = 下一手闲棋
lesson-tempo-quiet-text = 闲棋没有威胁，白方可以放手进攻。这一子以后再有用，也等不到那时候。面对活三，真正的选择只有两个：冲四，或者防守。
lesson-tempo-quiet-free = 白方放手进攻
lesson-tempo-quiet-free-caption = 黑 1 不是先手，白 2 就下出活四。
lesson-tempo-quiet-loss = 白方胜
lesson-tempo-quiet-loss-caption = 黑 3 的四三来得太晚，白 4 成五。

lesson-tempo-empty = 何时要先守
lesson-tempo-empty-text = 换几颗棋子，答案就不一样了。现在黑方冲四没有后续，白方用来挡的那一子反而帮了白方。每冲一次四，对方也多一颗棋子，所以要先看清它会落在哪里。看不到胜法，就先防守，把冲四留到以后。
lesson-tempo-empty-rash = 乱冲四
lesson-tempo-empty-rash-caption = 白 2 挡四，顺势多了一个活三，黑方必败。
lesson-tempo-empty-calm = 冷静防守
lesson-tempo-empty-calm-caption = 黑 1 挡住活三，A 的冲四留着备用。
lesson-tempo-empty-prompt = 轮到你：你执黑。冲四还是防守？先看看白方会挡在哪里。
lesson-tempo-empty-praise = 判断正确。不管怎么冲四，都会送给白方第二个活三。

## Five common mistakes

lesson-mistakes = 新手五大失误
lesson-mistakes-summary = 坏棋与好棋，结果大不同

lesson-mistakes-five = 漏看自己的五
lesson-mistakes-five-text = 光顾着防守，很容易忘了自己的棋。每一手都先找自己的成五点，别忘了它可能在一排棋子的中间。
lesson-mistakes-five-bad = 失误
lesson-mistakes-five-bad-caption = 黑 1 去挡三，白 2 填上空位，胜机溜走。
lesson-mistakes-five-good = 正着
lesson-mistakes-five-good-caption = 黑 1 成五，当即获胜。
lesson-mistakes-five-prompt = 轮到你：你执黑，白方有活三。哪一手最好？
lesson-mistakes-five-praise = 成五！白方的活三已经无关紧要。

lesson-mistakes-four = 漏看对方的四
lesson-mistakes-four-text = 四子相连不难发现，跳四却很像一个三，旁边多了一颗散子。看到两三颗棋子连在一起，记得隔着空位再多看一格。
lesson-mistakes-four-bad = 失误
lesson-mistakes-four-bad-caption = 黑 1 把它当成三来挡，白 2 成五。
lesson-mistakes-four-good = 正着
lesson-mistakes-four-good-caption = 黑 1 填上空位，白方的威胁就此化解。
lesson-mistakes-four-prompt = 轮到你：你执白。黑方马上要赢了，该挡哪里？
lesson-mistakes-four-praise = 那两对黑子，其实是一个跳四。

lesson-mistakes-three = 不理对方的活三
lesson-mistakes-three-text = 三颗棋子看着离五还远，自己的攻势又更诱人。可是活三只差一手就是活四。拿自己的活三去对攻，只会输在速度上，因为对方先走一步。
lesson-mistakes-three-bad = 失误
lesson-mistakes-three-bad-caption = 黑 1 做活三，白 2 成活四，白方必胜。
lesson-mistakes-three-good = 正着
lesson-mistakes-three-good-caption = 黑 1 先挡住，之后再进攻也不迟。
lesson-mistakes-three-prompt = 轮到你：你执白，可以做活三。有没有更要紧的事？
lesson-mistakes-three-praise = 对！黑方的活三在先，必须先挡。

lesson-mistakes-diagonal = 漏看斜线
lesson-mistakes-diagonal-text = 眼睛总会跟着棋盘上的线走，斜线却没有画出来，棋子之间也隔得更远。所以每一手都要特意看看两条斜线。
lesson-mistakes-diagonal-bad = 失误
lesson-mistakes-diagonal-bad-caption = 黑 1 挡横线，白 2 在斜线上成活四。
lesson-mistakes-diagonal-good = 正着
lesson-mistakes-diagonal-good-caption = 黑 1 挡住斜线。横线一头已被挡，并不急。
lesson-mistakes-diagonal-prompt = 轮到你：你执白，请挡住黑方最紧急的威胁。
lesson-mistakes-diagonal-praise = 横线只是三，斜线才是四。

lesson-mistakes-dead = 在死三、死四上浪费棋子
lesson-mistakes-dead-text = 棋子越连越长，好像很有进展；但没有成五的空间，就等于白白让了一手。加子之前，先数数这条线两头之间有多少位置。
lesson-mistakes-dead-bad = 失误
lesson-mistakes-dead-bad-caption = 黑 1 连成四子却永远成不了五，白 2 趁机抢占好点。
lesson-mistakes-dead-good = 正着
lesson-mistakes-dead-good-caption = 黑 1 在有空间的线上做出活三。
lesson-mistakes-dead-prompt = 轮到你：你执黑，有两条线可以连成四子。请选能赢的一条。
lesson-mistakes-dead-praise = 这是活四。斜线夹在两颗白子之间，只有四个位置，成不了五。

## Exactly five or Renju?

lesson-exact = 无禁手与有禁手
lesson-exact-summary = 六子不算胜，也没有禁手

lesson-exact-six = 六子不算胜
lesson-exact-six-text = 除了五子或以上均胜的“自由规则”，这里还有两套规则：“无禁手规则”和“有禁手规则”，后者属于连珠（Renju）。无禁手规则要正好五子连线才胜；双方都可以连成六子或以上，但不算胜，对局继续。
lesson-exact-six-before = 看似能赢
lesson-exact-six-before-caption = A 看着像成五点，再数一遍吧。
lesson-exact-six-after = 多了一子
lesson-exact-six-after-caption = 黑 1 连成六子，未分胜负，轮到白方。
lesson-exact-six-prompt = 轮到你：你执黑。有两个空位可填，只有一个能赢。
lesson-exact-six-praise = 斜线正好五子；填另一个空位就成了六子。

lesson-exact-false = 像活四却不是
lesson-exact-false-text = 既然六子不算胜，同一条线上远一点的棋子就可能碍事。四子相连、两头都空，但如果其中一头会连成六子，就不是活四。它只有一个成五点，一子就挡得住。
lesson-exact-false-before = 只有一个成五点
lesson-exact-false-before-caption = 黑方下 A 是五子，下 B 却是六子。
lesson-exact-false-after = 白方守住了
lesson-exact-false-after-caption = 白 1 挡对了一头，黑 2 连成六子也没有用。
lesson-exact-false-prompt = 轮到你：无禁手规则，你执黑。看着没救了，其实有一手挡得住。
lesson-exact-false-praise = 这是白方唯一的成五点，另一头只会连成六子。

lesson-exact-free = 没有禁手
lesson-exact-free-text = 在无禁手规则中，黑白双方规则相同。一子下出两个活三或两个四，对谁来说都是好棋。但在有禁手规则下，黑方下出同一手就会被判负。
lesson-exact-free-exact = 无禁手
lesson-exact-free-exact-caption = 黑 1 形成两个活三，黑方必胜。
lesson-exact-free-renju = 有禁手
lesson-exact-free-renju-caption = 同一手是三三禁手，黑方判负。
lesson-exact-free-prompt = 轮到你：无禁手规则，你执黑。请一子下出两个四。
lesson-exact-free-praise = 白方只挡得了一个。换成有禁手规则，这个点就是禁手。

lesson-exact-opening = 自由开局
lesson-exact-opening-text = 连珠比赛对开局有规定：黑方先下天元，双方可能交换颜色，第五手还要给出几个点让白方挑选。这里的无禁手规则没有这些程序，第一子下在哪里都行，也不用背开局名称。先行的优势不小，所以最好轮流执黑。

lesson-exact-long = “五子或以上都算胜”
lesson-exact-long-text = 棋书和视频往往不说明用的是哪套规则。“五子或以上都算胜”适用于不少民间玩法，也适用于有禁手规则下的白方；但在无禁手规则中，对哪一方都不成立。
lesson-exact-long-exact = 无禁手
lesson-exact-long-exact-caption = 白 1 连成六子，对局继续。
lesson-exact-long-renju = 有禁手
lesson-exact-long-renju-caption = 同样是六子，白方获胜。
lesson-exact-long-prompt = 轮到你：这次是有禁手规则，你执白。请一手取胜。
lesson-exact-long-praise = 在有禁手规则下，白方六子也算胜；换成无禁手规则，这里就没有成五点。

lesson-exact-trap = “逼黑方下禁手”
lesson-exact-trap-text = 连珠棋手常说“黑方要靠四三取胜”“黑方的三三不用防，还可以抓禁手”。这些说法都以禁手为前提。在无禁手规则中，黑方的三三点是必须提防的要害，绝不是陷阱。
lesson-exact-trap-exact = 无禁手
lesson-exact-trap-exact-caption = 白 1 冲四，黑 2 一挡就成双活三，黑方必胜。
lesson-exact-trap-renju = 有禁手
lesson-exact-trap-renju-caption = 黑 2 这一挡是禁手，白方获胜。

## Tournament rules

lesson-tournament = 禁手规则
lesson-tournament-summary = 禁手、假活三与抓禁手

lesson-tournament-events = 参加比赛
lesson-tournament-events-text = 香港的锦标赛和校际赛事采用中国五子棋竞赛规则。为了抵消先行优势，黑方必须正好五连才胜，下出三三、四四或长连即判负；白方没有禁手，五连或以上均胜。赛事另有开局和计时规定，参赛前请细读规程。现场对弈时，禁手要由白方指出；在这里则会自动判定。

lesson-tournament-threes = 三三禁手
lesson-tournament-threes-text = 黑方不能一子同时形成两个活三，跳活三也算在内。两个活三都要经过刚下的一子才算；在别处另做一个活三并不犯规。即使黑方只是为了防守，禁手点也不能下。
lesson-tournament-threes-before = 禁手点
lesson-tournament-threes-before-caption = 下在 A，横向是活三，竖向是跳活三。
lesson-tournament-threes-after = 黑方判负
lesson-tournament-threes-after-caption = 黑 1 同时形成两个活三，对局当即结束。
lesson-tournament-threes-prompt = 轮到你：你执黑。请挡住白方的活三，但别下出禁手。
lesson-tournament-threes-praise = 另一头是三三禁手，所以只能挡这一头。

lesson-tournament-fours = 四四禁手
lesson-tournament-fours-text = 黑方不能一子同时形成两个四，活四和冲四（包括跳四）都算在内，两个四在同一条线上也算。单独一个活四只算一个四，不是禁手。
lesson-tournament-fours-cross = 两条线上
lesson-tournament-fours-cross-caption = 黑 1 形成两个冲四，即判负。
lesson-tournament-fours-line = 同一条线上
lesson-tournament-fours-line-caption = 黑 1 之后，A 和 B 各成一个五，同样是四四。
lesson-tournament-fours-prompt = 轮到你：你执黑，请下出不犯禁手的活四。
lesson-tournament-fours-praise = 只有一个四，而且必胜。下在另一头就是四四禁手。

lesson-tournament-overline = 长连禁手
lesson-tournament-overline-text = 黑方连成六子或以上即判负。不过五连优先：只要一子正好连成五子，即使同时在其他线上形成长连、四四或三三，仍然算胜。
lesson-tournament-overline-six = 长连判负
lesson-tournament-overline-six-caption = 黑 1 连成六子，白方获胜。
lesson-tournament-overline-five = 五连优先
lesson-tournament-overline-five-caption = 黑 1 横向六子，竖向却正好五子，黑方胜。
lesson-tournament-overline-prompt = 轮到你：你执黑。一头会赢，另一头会输，请小心选择。
lesson-tournament-overline-praise = 正好五连。下在另一头会连成六子，是长连禁手。

lesson-tournament-four-three = 四三取胜
lesson-tournament-four-three-text = 一个四加一个活三，叫作四三。它不是禁手，是黑方强攻取胜的主要方法；当然，不管怎样下成，正好五连都算胜。下四三之前，要看看另外两条线：多一个活三或多一个四，就成了禁手。
lesson-tournament-four-three-legal = 四三
lesson-tournament-four-three-legal-caption = 黑 1 合法。白方挡四，黑方就凭活三取胜。
lesson-tournament-four-three-extra = 多了一个活三
lesson-tournament-four-three-extra-caption = 多了一个活三，黑 1 就是三三禁手。
lesson-tournament-four-three-prompt = 轮到你：你执黑，请用四三取胜。跳四也是四。
lesson-tournament-four-three-praise = 跳四加上斜线的活三，白方无法兼顾。

lesson-tournament-false = 假活三
lesson-tournament-false-text = 黑方能合法地把它下成活四，才算活三。如果因为被挡、会变成长连，或者要下的那个点本身是禁手而成不了活四，就只是假活三。一个真活三加一个假活三，不是三三禁手。
lesson-tournament-false-real = 两个都是真
lesson-tournament-false-real-caption = 经过 A 的两个三都能成活四，A 是禁手。
lesson-tournament-false-blocked = 一头被挡
lesson-tournament-false-blocked-caption = 横线一头被白子挡住，A 可以下。
lesson-tournament-false-long = 会成长连
lesson-tournament-false-long-caption = 下 A 后，B 是长连，横线不算活三，A 可以下。
lesson-tournament-false-barred = 空位是禁手
lesson-tournament-false-barred-caption = 下 A 后，横线要靠 B 成活四，但 B 是四四，所以 A 可以下。
lesson-tournament-false-prompt = 轮到你：你执黑。请找出制胜的四三，别被假禁手吓住。
lesson-tournament-false-praise = 斜线已被白子挡住，只是眠三，所以这一手只是四三。

lesson-tournament-trap = 抓禁手
lesson-tournament-trap-text = 禁手是白方的武器。下一个四，让唯一的防守点正好是黑方的禁手点：黑方去挡就犯禁手，不挡你就成五。执黑时，则要提防白方有哪条线经过你的禁手点。
lesson-tournament-trap-before = 看准禁手点
lesson-tournament-trap-before-caption = A 是黑方的三三禁手点，白方的横线正对着它。
lesson-tournament-trap-after = 冲四抓禁
lesson-tournament-trap-after-caption = 白 1 冲四，黑方不能挡 A，白方必胜。
lesson-tournament-trap-prompt = 轮到你：你执白，请下一个黑方不能挡的四。
lesson-tournament-trap-praise = 跳四的空位正是黑方的三三禁手点。黑方挡与不挡，你都会赢。

## Twos and closed threes

lesson-twos = 活二与眠三
lesson-twos-summary = 进攻的材料，来自这些小棋形

lesson-twos-open = 活二
lesson-twos-open-text = 再下一子便成活三的两颗棋子，叫做活二。两子可以相连，也可以相隔一至两点。每个活二都是随时可用的先手，所以活二较多的一方，往往主导棋局。
lesson-twos-open-joined = 连活二
lesson-twos-open-joined-caption = 下在 A 或 B 都成活三。
lesson-twos-open-apart = 大跳活二
lesson-twos-open-apart-caption = 容易漏看，作用却一样。
lesson-twos-open-shut = 眠二
lesson-twos-open-shut-caption = 一端被封住，下在 A 也没有威胁。
lesson-twos-open-prompt = 轮到你：你执黑，把活二变成活三。
lesson-twos-open-praise = 这就是活三，白方非应不可。

lesson-twos-closed = 眠三
lesson-twos-closed-text = 眠三可以变成冲四，却成不了活四，所以对手不必理会。它就像口袋里的一手冲四：留着，等到同一颗棋子另有用处才出手。
lesson-twos-closed-fours = 两种冲四
lesson-twos-closed-fours-caption = 下在 A 或 B，对手都必须挡。
lesson-twos-closed-second = 配合活二
lesson-twos-closed-second-caption = 这时 A 既冲四又成活三，黑胜。
lesson-twos-closed-prompt = 轮到你：你执黑，找出眠三和活二的交点。
lesson-twos-closed-praise = 冲四兼活三，白方只能挡住一边。

lesson-twos-crossing = 线的交点
lesson-twos-crossing-text = 两个小棋形的交点，就是最好的落点，对手的也一样。每次下平静的一手之前，先找找双方的交点。有禁手规则下，黑方不可以一子走成两个活三，白方则可以。
lesson-twos-crossing-take = 黑方先到
lesson-twos-crossing-take-caption = 下在 A，同时形成两个活三。
lesson-twos-crossing-deny = 白方先到
lesson-twos-crossing-deny-caption = 白 1 一子封住两个活二。
lesson-twos-crossing-prompt = 轮到你：你执黑，挡住白方的活三，同时走出两个活三。
lesson-twos-crossing-praise = 一子三用。

## Winning by fours (VCF)

lesson-fours = 连续冲四胜（VCF）
lesson-fours-summary = 一手接一手冲四，对方无暇还手

lesson-fours-chain = 一连串冲四
lesson-fours-chain-text = 冲四只有一种应法，所以之后的局面完全可以预知。如果每次冲四都为下一次铺路，而最后一手挡无可挡，那么不论对手有多少活三，你都已经赢了。棋手称之为 VCF。
lesson-fours-chain-start = 第一手冲四
lesson-fours-chain-start-caption = 由 A 开始冲四，便可一路取胜。
lesson-fours-chain-end = 完整次序
lesson-fours-chain-end-caption = 黑 1、3 冲四，黑 5 成活四。
lesson-fours-chain-prompt = 轮到你：你执白，连续三手冲四可以取胜，请下出第一手。
lesson-fours-chain-praise = 对方挡住之后，同一条直线还可以再冲四，并且同时形成活三。

lesson-fours-choose = 选对冲四的方向
lesson-fours-choose-text = 一个眠三有两个冲四点：你下其中一点，另一点便归对手。要选那个位于你下一条线上的点。
lesson-fours-choose-right = 正确
lesson-fours-choose-right-caption = 黑 1 连上直线，黑 3 便成四三。
lesson-fours-choose-wrong = 错误
lesson-fours-choose-wrong-caption = 白 2 占了要点，还反成冲四。
lesson-fours-choose-prompt = 轮到你：你执黑，开始连续冲四取胜。
lesson-fours-choose-praise = 对方挡住之后，同一条斜线还可以再冲四，把棋子送到直线上。

lesson-fours-long = 计算长的次序
lesson-fours-long-text = 落第一子之前就要算到底，因为冲不成的话，材料便全部用光。先列出所有冲四点；逐一想像对手挡下之后，你多了哪些冲四；还要确认对手挡的棋子不会反成冲四。
lesson-fours-long-start = 看似平淡
lesson-fours-long-start-caption = 黑方没有活三，却可以由 A 取胜。
lesson-fours-long-end = 五手冲四
lesson-fours-long-end-caption = 白方每一手都是被迫的，黑 9 成活四。
lesson-fours-long-prompt = 轮到你：你执黑，白方已有活三，但你连冲五手便可取胜，请下出第一手。
lesson-fours-long-praise = 算得好！之后每一手冲四，都以前一手为基础。

## Defending with counter-fours

lesson-counter = 以冲四防守
lesson-counter-summary = 带着先手防守，提早看穿冲四

lesson-counter-tempo = 冲四兼防守
lesson-counter-tempo-text = 普通的防守之后，对手可以继续进攻。如果防守的一子同时冲四，对手便要先应，你就多得一手。面对猛攻时，先看看自己的眠三与对手的线有没有交点。
lesson-counter-tempo-choice = 三个防点
lesson-counter-tempo-choice-caption = 只有 A 守得住，挡在两端都会被连续进攻。
lesson-counter-tempo-after = 白方夺回先手
lesson-counter-tempo-after-caption = 黑 2 必须挡，攻势就此中断。
lesson-counter-tempo-prompt = 轮到你：你执白，用唯一守得住的方法挡下活三。
lesson-counter-tempo-praise = 这一挡同时冲四，黑方来不及再进攻。

lesson-counter-block = 反四
lesson-counter-block-text = 四三通常必胜；但如果挡冲四的那一子本身也成冲四，即“反四”，进攻方便要回头挡，防守方就有时间处理活三。进攻之前，以至认输之前，都要先看有没有反四。
lesson-counter-block-attack = 四三
lesson-counter-block-attack-caption = 黑 1 看来已经胜定。
lesson-counter-block-answer = 反四
lesson-counter-block-answer-caption = 白 2 反成冲四。黑 3 挡下之后，反而是白方必胜。

lesson-counter-early = 在冲四之前防守
lesson-counter-early-text = 连续冲四一旦开始，便再也来不及防守。所以即使盘上没有活三，也要问问：假如轮到对手，他可以做什么？如果他有连续冲四胜，就先占去他需要的一点。
lesson-counter-early-danger = 隐藏的威胁
lesson-counter-early-danger-caption = 黑方没有活三，但下在 A 便成四三。
lesson-counter-early-safe = 及时防守
lesson-counter-early-safe-caption = 白 1 占去两条线共用的一点。
lesson-counter-early-prompt = 轮到你：你执白，黑方威胁连续冲四取胜，请阻止。
lesson-counter-early-praise = 那正是黑方的四三点。

## Winning by threats (VCT)

lesson-threats = 连续进攻胜（VCT）
lesson-threats-summary = 用活三和冲四保持先手

lesson-threats-threes = 活三也是先手
lesson-threats-threes-text = 单靠冲四赢不了，便加上活三。对手每次都要应，你就可以一边保持先手，一边增添棋子。棋手称之为 VCT。好的活三，会把棋子留在你下一步要用的线上。
lesson-threats-threes-start = 还未有冲四
lesson-threats-threes-start-caption = 在 A 走活三，同时为斜线添了一子。
lesson-threats-threes-end = 双活三
lesson-threats-threes-end-caption = 有了黑 1，黑 3 便成两个活三。
lesson-threats-threes-prompt = 轮到你：你执白，找出通向胜利的活三。
lesson-threats-threes-praise = 无论黑方挡哪一端，你下一手都成双活三。

lesson-threats-every = 算清每一种防法
lesson-threats-every-text = 活三有两至三个防点，你要对每一个都有胜法。由你最不想见到的那个防点算起。
lesson-threats-every-end = 挡在一端
lesson-threats-every-end-caption = 黑 3 冲四，黑 5 成四三。
lesson-threats-every-gap = 挡在中间
lesson-threats-every-gap-caption = 黑 3 再走活三，并准备在 A 成四四。
lesson-threats-every-prompt = 轮到你：你执白，开始连续进攻取胜。
lesson-threats-every-praise = 两种防法都败于同一个后续手段。

lesson-threats-slower = 活三比冲四慢
lesson-threats-slower-text = 对手可以用冲四来回应活三。每次走活三之前，都要确认对手没有连续冲四胜，连你即将逼他下的棋子也要计算在内。
lesson-threats-slower-three = 轻率的活三
lesson-threats-slower-three-caption = 白 1 以为黑方会挡。
lesson-threats-slower-fours = 冲四更快
lesson-threats-slower-fours-caption = 黑 2 成四三，黑 4 成活四。

## Quiet threats

lesson-quiet = 做杀
lesson-quiet-summary = 最强的一手，未必是活三或冲四

lesson-quiet-prepare = 准备四三
lesson-quiet-prepare-text = 不走活三，也可以逼对手应。只要一手棋准备了连续冲四胜，它就同样紧急，而且更难察觉，这叫“做杀”。先看眠三的冲四点在哪里，再做一个穿过该点的活二。
lesson-quiet-prepare-move = 不是活三，也不是冲四
lesson-quiet-prepare-move-caption = 然而只有下在 A 才能取胜。
lesson-quiet-prepare-threat = 它的威胁
lesson-quiet-prepare-threat-caption = 白 1 之后，下在 A 便成四三。

lesson-quiet-twice = 一子两用
lesson-quiet-twice-text = 做杀的防点比活三多，所以要另有用处才够力。最好的做杀会在另一条线上同时形成活二，对手防守之后，它仍然存在。
lesson-quiet-twice-defence = 黑方防守
lesson-quiet-twice-defence-caption = 黑 2 防住了四三，白 3 却另成活三。
lesson-quiet-twice-win = 白方突破
lesson-quiet-twice-win-caption = 白 5 用上留着的冲四，白 7 成活四。

lesson-quiet-keep = 保留冲四
lesson-quiet-keep-text = 太早冲四，这个先手便永远消失，对手还多了一颗棋子。未看到胜法之前，宁可先做准备。
lesson-quiet-keep-spent = 操之过急
lesson-quiet-keep-spent-caption = 黑 2 之后，四三的机会一去不返。
lesson-quiet-keep-prompt = 轮到你：你执白，用既非活三、也非冲四的一手取胜。
lesson-quiet-keep-praise = 这一手准备四三，又做出新的活二，黑方防不胜防。

## Trapping Black

lesson-trap = 抓禁手
lesson-trap-summary = 令黑方唯一的防点成为禁手

lesson-trap-find = 先找禁手点
lesson-trap-find-text = 有禁手规则下，黑方看来最强的点往往是禁手。执白时先找出这些点，再看自己有哪条线经过它们。把那一点留到最后，因为黑方不能挡在那里。
lesson-trap-find-point = 三三禁手
lesson-trap-find-point-caption = A 是黑方的禁手，正好在白方的横线上。
lesson-trap-find-four = 抓禁手
lesson-trap-find-four-caption = 白 1 冲四，唯一的防点就是 A。
lesson-trap-find-prompt = 轮到你：你执白，走出黑方不能挡的冲四。
lesson-trap-find-praise = 黑方一挡便成三三禁手。

lesson-trap-reach = 用冲四接近
lesson-trap-reach-text = 如果你的线还未到达禁手点，便用冲四把它延长，黑方没有时间补救。
lesson-trap-reach-far = 还差一点
lesson-trap-reach-far-caption = 暂时没有冲四能逼黑方挡在 A。
lesson-trap-reach-near = 两手冲四
lesson-trap-reach-near-caption = 白 3 之后，黑方只能挡在 A。
lesson-trap-reach-prompt = 轮到你：你执白，连冲两手可以抓禁手，请下出第一手。
lesson-trap-reach-praise = 下一手冲四，黑方的防点便是三三禁手。

lesson-trap-build = 逼黑方自己造禁手
lesson-trap-build-text = 你每次冲四，都能指定黑子落在哪里。利用这些黑子把某一点变成禁手，再向它进攻，次序是关键。执黑时，也要想想被迫挡下的棋子会不会造成自己的禁手。
lesson-trap-build-right = 正确次序
lesson-trap-build-right-caption = 黑 2 被迫挡下，A 因此成了三三禁手。
lesson-trap-build-wrong = 错误次序
lesson-trap-build-wrong-caption = 这时黑 2 仍然合法，机会便溜走了。

## The main openings

lesson-openings = 主要开局
lesson-openings-summary = 二十六种开局，哪些对谁有利

lesson-openings-names = 直指与斜指
lesson-openings-names-text = 比赛中，黑方第一手下在天元，白方下在旁边，第三手则在天元两路之内。这样共有 26 种开局，各以星或月命名。旋转或翻转之后，仍算同一种开局。
lesson-openings-names-direct = 直指：寒星
lesson-openings-names-direct-caption = 白 2 紧贴在第一子旁边。
lesson-openings-names-indirect = 斜指：明星
lesson-openings-names-indirect-caption = 白 2 在第一子的斜角。

lesson-openings-black = 黑方最强的开局
lesson-openings-black-text = 两颗黑子靠近，一开始就有活二可用。花月和浦月即使有禁手，黑方下得正确也是必胜。所以比赛容许对手交换：你开出这两种开局，便只能执白。
lesson-openings-black-kagetsu = 花月
lesson-openings-black-kagetsu-caption = 开局库认为黑方大优。
lesson-openings-black-hogetsu = 浦月
lesson-openings-black-hogetsu-caption = 这一种也是黑方大优。

lesson-openings-white = 白方有利的开局
lesson-openings-white-text = 有两种开局的第三手离战场太远，主动权落在白方手上。对手开出这两种，就选择执白。
lesson-openings-white-yusei = 游星
lesson-openings-white-yusei-caption = 开局库应在 A，认为白方占优。
lesson-openings-white-suisei = 彗星
lesson-openings-white-suisei-caption = 开局库应在 A，同样是白方占优。

lesson-openings-even = 势均力敌的开局
lesson-openings-even-text = 对手可以交换时，就开一种你执黑执白都愿意下的开局。白方的好第四手往往只有一个：既做活二，又妨碍黑方。在研究棋盘可以查看全部 26 种开局的开局库。
lesson-openings-even-sosei = 疏星
lesson-openings-even-sosei-caption = 白方应在 A，开局库认为大致均势。
lesson-openings-even-chosei = 长星
lesson-openings-even-chosei-caption = 同样大致均势，开局库首选 A。
lesson-openings-even-prompt = 轮到你：你执白，这是丘月，请找出开局库的第四手。
lesson-openings-even-praise = 这一手封住黑方的斜线，同时做出自己的活二。
