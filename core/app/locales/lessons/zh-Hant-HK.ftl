## How to play

lesson-basics = 怎樣下五子棋
lesson-basics-summary = 棋盤、對局模式、計時與連勝

lesson-basics-board = 連成五子
lesson-basics-board-text = 棋盤縱橫各 15 條線，棋子下在交叉點上。黑方先行，雙方輪流各下一子；棋子落下後不會移動，也不會被吃掉。誰先在橫、直或斜線上連成五子，誰就勝出。棋盤下滿仍沒有五連，便是和局。
lesson-basics-board-turns = 輪流落子
lesson-basics-board-turns-caption = 由中央附近開始，棋子最有發展空間。
lesson-basics-board-five = 黑方勝
lesson-basics-board-five-caption = 黑 9 在斜線上連成五子，對局結束。
lesson-basics-board-prompt = 輪到你：你執黑，請連成五子。
lesson-basics-board-praise = 五子連線，你贏了！

lesson-basics-block = 留意對手
lesson-basics-block-text = 對手同樣想連成五子。對方每下一手，都要看看那顆棋子；如果對方只差一子便成五，就要搶先佔住那一點。
lesson-basics-block-before = 只差一子
lesson-basics-block-before-caption = 白方下在 A 便成五。
lesson-basics-block-after = 及時擋住
lesson-basics-block-after-caption = 黑 1 搶先一步，對局繼續。
lesson-basics-block-prompt = 輪到你：你執白，別讓黑方連成五子。
lesson-basics-block-praise = 看得準！兩端都封住，這四子再也連不成五。

lesson-basics-modes = 三種對局模式
lesson-basics-modes-text = 「電腦對戰」有十級棋力，讓你逐級挑戰；「雙人同機」讓兩個人用一部裝置對弈。兩者都毋須上網，不計時，也可以悔棋。「網上對戰」經由棋會、學校或朋友開設的伺服器，為你配對對手，也可邀請朋友。想練習禁手，就試試「比賽練習」。

lesson-basics-clock = 每手 90 秒
lesson-basics-clock-text = 網上對局每手限時 90 秒（伺服器另有設定除外），最後十秒會有提示，超時即告負。即使離開應用程式或斷線，計時仍會繼續。網上不能悔棋，落子前不妨花幾秒看清全盤。

lesson-basics-streak = 連勝與認輸
lesson-basics-streak-text = 連勝是你在網上計分對局中連續勝出的局數，兩套規則分開計算。輸一局便歸零，認輸和超時也算輸；和局不影響連勝，最佳紀錄亦會保留。離線對局、友誼賽，以及雙方未各下一子便結束的對局，一概不計。

## Threes and fours

lesson-shapes = 認識棋形
lesson-shapes-summary = 每種棋形有甚麼威脅，應怎樣防守

lesson-shapes-closed = 沖四
lesson-shapes-closed-text = 再下一子便能成五的棋形，叫做「四」。四子相連、一端被擋的是沖四，只有一個成五點。沖四本身贏不了棋，但對方必須立即去擋。
lesson-shapes-closed-threat = 威脅
lesson-shapes-closed-threat-caption = 黑方下一手在 A 成五。
lesson-shapes-closed-defence = 防守
lesson-shapes-closed-defence-caption = 白 1 封住空着的一端，只此一手。
lesson-shapes-closed-prompt = 輪到你：你執黑，請擋住白方的沖四。
lesson-shapes-closed-praise = 這是白方唯一的成五點，給你佔住了。

lesson-shapes-broken = 跳四
lesson-shapes-broken-text = 跳四中間隔着一個空位，可以是兩子加兩子，也可以是三子加一子。它看似不及四子相連兇，其實同樣緊急。空位就是成五點，擋在兩端是沒有用的。
lesson-shapes-broken-threat = 威脅
lesson-shapes-broken-threat-caption = 黑方下在 A，兩邊便連成五子。
lesson-shapes-broken-defence = 防守
lesson-shapes-broken-defence-caption = 白 1 填上空位，把黑棋一分為二。
lesson-shapes-broken-prompt = 輪到你：你執白，請找出黑方的跳四並擋住。
lesson-shapes-broken-praise = 三子加一子也是四，只有填上空位才擋得住。

lesson-shapes-open = 活四
lesson-shapes-open-text = 四子相連，兩端都能成五，就是活四。一子擋不了兩端，所以除非對方能立即成五，活四必勝。要防活四，只能早一步，趁它還是三的時候出手。
lesson-shapes-open-threat = 威脅
lesson-shapes-open-threat-caption = 黑方在 A 或 B 都能成五。
lesson-shapes-open-late = 為時已晚
lesson-shapes-open-late-caption = 白 1 擋住一端，黑 2 在另一端成五。
lesson-shapes-open-prompt = 輪到你：你執黑，請下出活四。
lesson-shapes-open-praise = 兩端暢通，勝局已定。如果下在另一邊，就會貼着白子，只是沖四。

lesson-shapes-three = 活三
lesson-shapes-three-text = 再下一子便能成為活四的三，叫做活三。它是對局中最先出現的真正威脅。除非你有四可沖，否則要立即緊貼其中一端擋住。
lesson-shapes-three-threat = 威脅
lesson-shapes-three-threat-caption = 黑方下 A 或 B 都成活四，白方必須佔其一。
lesson-shapes-three-defence = 防守
lesson-shapes-three-defence-caption = 白 1 之後，黑方下 A 只是沖四，擋得住。
lesson-shapes-three-prompt = 輪到你：你執黑，請擋住白方的活三。
lesson-shapes-three-praise = 這裏擋哪一端都可以，白方已下不出活四。

lesson-shapes-split = 跳活三
lesson-shapes-split-text = 活三中間也可以隔一個空位，叫做跳活三。填上空位便是活四，所以它和三子相連的活三一樣危險。防守點有三個：中間的空位和兩端。
lesson-shapes-split-threat = 威脅
lesson-shapes-split-threat-caption = 黑方想在 B 成活四，白方可擋 A、B 或 C。
lesson-shapes-split-defence = 防守
lesson-shapes-split-defence-caption = 白 1 佔住空位，活三隨即瓦解。
lesson-shapes-split-prompt = 輪到你：你執黑，別讓白方下出活四。
lesson-shapes-split-praise = 對！中間的空位和兩端，都擋得住這個跳活三。

lesson-shapes-dead = 死線
lesson-shapes-dead-text = 五子需要五個位置。如果被對方棋子或棋盤邊夾住，剩下不足五個位置，這條線上有再多棋子也是死線，既沒有威脅，也不用防守。數棋子之餘，也要數空間。
lesson-shapes-dead-shut = 空間不足
lesson-shapes-dead-shut-caption = 兩顆白子之間只有四個位置，黑方下 A 毫無威脅。
lesson-shapes-dead-room = 空間剛夠
lesson-shapes-dead-room-caption = 有五個位置便有機會：下 A 或 B 都成四。
lesson-shapes-dead-prompt = 輪到你：你執黑。白方有兩排三子，請擋住真正有威脅的一排。
lesson-shapes-dead-praise = 直的一排是活三；橫的一排是死線，不用理會。
