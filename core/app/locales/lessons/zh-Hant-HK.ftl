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
lesson-basics-modes-text = 「電腦對戰」有十三級棋力，讓你逐級挑戰；「雙人同機」讓兩個人用一部裝置對弈。兩者都毋須上網，不計時，也可以悔棋。「網上對戰」經由棋會、學校或朋友開設的伺服器，為你配對對手，也可邀請朋友。想練習禁手，就試試「比賽練習」。

lesson-basics-clock = 每手 90 秒
lesson-basics-clock-text = 網上對局每手限時 90 秒（伺服器另有設定除外），最後十秒會有提示，超時即告負。即使離開應用程式或斷線，計時仍會繼續。網上不能悔棋，落子前不妨花幾秒看清全盤。

lesson-basics-streak = 連勝與認輸
lesson-basics-streak-text = 連勝是你在網上計分對局中連續勝出的局數，兩套規則分開計算。輸一局便歸零，認輸和超時也算輸；和局不影響連勝，最佳紀錄亦會保留。離線對局、友誼賽，以及雙方未各下一子便結束的對局，一概不計。

## Threes and fours

lesson-shapes = 認識棋形
lesson-shapes-summary = 每種棋形有甚麼威脅，應怎樣防守

lesson-shapes-closed = 沖四
lesson-shapes-closed-text = 再下一子便能成五的棋形，叫做「四」。只有一個成五點的四，都叫沖四：最常見的是四子相連、一端被擋，中間有空位的跳四也算。沖四本身贏不了棋，但對方必須立即去擋。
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

lesson-shapes-dead = 死三與死四
lesson-shapes-dead-text = 五子需要五個位置。如果被對方棋子或棋盤邊夾住，剩下不足五個位置，這條線上有再多棋子也成不了五，叫做死三或死四，既沒有威脅，也不用防守。數棋子之餘，也要數空間。
lesson-shapes-dead-shut = 空間不足
lesson-shapes-dead-shut-caption = 兩顆白子之間只有四個位置，黑方下 A 毫無威脅。
lesson-shapes-dead-room = 空間剛夠
lesson-shapes-dead-room-caption = 有五個位置便有機會：下 A 或 B 都成四。
lesson-shapes-dead-prompt = 輪到你：你執黑。白方有兩排三子，請擋住真正有威脅的一排。
lesson-shapes-dead-praise = 直的一排是活三；橫的一排是死三，不用理會。

## Before every move

lesson-checklist = 落子前的檢查
lesson-checklist-summary = 每一手都按次序問幾個問題

lesson-checklist-yours = 我能成五嗎？
lesson-checklist-yours-text = 不論局面看來多危險，都先問這一句。一成五，對局即時結束，對方有甚麼威脅都不再重要。
lesson-checklist-yours-before = 雙方都有四
lesson-checklist-yours-before-caption = 輪到黑方：在 A 成五，還是在 B 擋？
lesson-checklist-yours-after = 成五優先
lesson-checklist-yours-after-caption = 黑 1 勝出，白方再沒有機會落子。
lesson-checklist-yours-prompt = 輪到你：你執白，黑方已有四。哪一手最好？
lesson-checklist-yours-praise = 根本不用擋，你的斜線已經可以成五。

lesson-checklist-theirs = 對方能成五嗎？
lesson-checklist-theirs-text = 自己不能成五，就要看對方能不能。如果能，便必須去擋；這時就算你下出活四，也慢了一步。
lesson-checklist-theirs-slow = 慢了一步
lesson-checklist-theirs-slow-caption = 黑 1 成活四，白 2 卻已成五。
lesson-checklist-theirs-block = 先擋再說
lesson-checklist-theirs-block-caption = 黑 1 擋住沖四，自己的活三仍在。
lesson-checklist-theirs-prompt = 輪到你：你執白，手上有活三。進攻之前，先看清局面。
lesson-checklist-theirs-praise = 黑方有跳四。你的活三可以等，這一點不能等。

lesson-checklist-follow = 進攻有後着嗎？
lesson-checklist-follow-text = 沖四能迫對方應棋；對方沒有四可沖時，活三也一樣。出手之前，先想像對方擋了之後，自己還有甚麼後着。最理想的是「四三」：一子同時形成四和活三，對方擋四，你的活三便變成活四。
lesson-checklist-follow-none = 沒有後着
lesson-checklist-follow-none-caption = 黑 1 雖是四，白 2 一擋，攻勢便完了。
lesson-checklist-follow-both = 四三
lesson-checklist-follow-both-caption = 黑 1 迫白 2 去擋，黑 3 隨即成活四。
lesson-checklist-follow-prompt = 輪到你：你執黑，請一子下出四三。
lesson-checklist-follow-praise = 白方必須擋斜線，你橫向的活三便能變成活四。

lesson-checklist-double = 一子兩用
lesson-checklist-double-text = 對方每次只能下一子，所以要找一子兩用的好點：或同時製造兩個威脅，或連消帶打。這些點就在兩條線的交匯處。（在有禁手規則下，黑方不可一子下出兩個活三。）
lesson-checklist-double-attack = 一子雙殺
lesson-checklist-double-attack-caption = 黑 1 形成兩個活三，白方顧此失彼。
lesson-checklist-double-counter = 連消帶打
lesson-checklist-double-counter-caption = 黑 1 擋住白方的三，自己也成了活三。
lesson-checklist-double-prompt = 輪到你：你執白，請一子下出兩個活三。
lesson-checklist-double-praise = 兩條斜線在這裏交匯。黑方擋得一條，另一條便成活四。

lesson-checklist-lines = 看齊四個方向
lesson-checklist-lines-text = 每顆棋子都在四條線上：一橫、一直、兩條斜線。先沿着對方剛下的一子看齊四條線，再看看自己想下的那一點。遇到空位，也要繼續往前看。
lesson-checklist-lines-trace = 逐條線看
lesson-checklist-lines-trace-caption = 由白 1 沿 A、B、C、D 四條線看，兩頭都要看。
lesson-checklist-lines-found = 找到了
lesson-checklist-lines-found-caption = D 所在的斜線上有活三。
lesson-checklist-lines-prompt = 輪到你：你執黑。白方有一個真正的威脅，請找出來並擋住。
lesson-checklist-lines-praise = 這是斜線上的跳活三，最容易看漏。

lesson-checklist-edge = 留意棋盤邊
lesson-checklist-edge-text = 棋盤邊和對方的棋子一樣，會擋住去路。在邊上進攻或防守之前，先數數還剩多少位置。
lesson-checklist-edge-shut = 貼着邊線
lesson-checklist-edge-shut-caption = 這不是活三，黑方下 A 只是沖四。
lesson-checklist-edge-open = 離邊一格
lesson-checklist-edge-open-caption = 這才是活三，黑方下 A 便成活四。
lesson-checklist-edge-prompt = 輪到你：你執黑，請下出活四。
lesson-checklist-edge-praise = 向中央伸展，兩端都有成五點；下在角上就只剩一個。

## Attack or defend?

lesson-tempo = 先攻還是先守？
lesson-tempo-summary = 一個局面，三種下法，三個結果

lesson-tempo-choice = 三個選擇
lesson-tempo-choice-text = 白方剛下出活三，輪到黑方。黑方可以沖四進攻，可以擋住活三，也可以在別處下一手閒棋，慢慢經營。你會怎樣選？先想好，再往下看。
lesson-tempo-choice-threat = 白方的威脅
lesson-tempo-choice-threat-caption = 白方再下一子便是活四。
lesson-tempo-choice-moves = 黑方的選擇
lesson-tempo-choice-moves-caption = A 是沖四，B 是防守，C 是閒棋。

lesson-tempo-attack = 自己先沖四
lesson-tempo-attack-text = 四比三快：白方必須先擋四，沒有時間下活四。這裏黑方沖四的同時還形成活三，下一手仍是先手。只要能步步緊迫直至成五，就應該先攻。
lesson-tempo-attack-force = 白方必須應
lesson-tempo-attack-force-caption = 白 2 之後雙方都有活三，但輪到黑方。
lesson-tempo-attack-win = 黑方勝
lesson-tempo-attack-win-caption = 黑 3 成活四，黑 5 成五。
lesson-tempo-attack-prompt = 輪到你：你執白。黑方有活三，但你可以搶先取勝。
lesson-tempo-attack-praise = 跳四加活三，黑方的活三始終沒有機會出手。

lesson-tempo-block = 先擋活三
lesson-tempo-block-text = 擋住活三，黑方暫時安全，卻把先手交了出去，白方正好搶佔要點。不過，看不到勝法時，防守仍是正着；這時要選最能破壞對方後着的一端。
lesson-tempo-block-safe = 暫時安全
lesson-tempo-block-safe-caption = 黑 1 擋住活三，白方便有空處理 A 點。
lesson-tempo-block-gone = 錯失良機
lesson-tempo-block-gone-caption = 白 2 佔去四三點，對局還要繼續。
lesson-tempo-block-prompt = 輪到你：你執黑，請擋住白方的活三。只有一端是安全的。
lesson-tempo-block-praise = 如果擋另一端，白方便會下在這裏，以四三取勝。

lesson-tempo-quiet = 下一手閒棋
lesson-tempo-quiet-text = 閒棋沒有威脅，白方可以放手進攻。這一子日後再有用，也等不到那時候。面對活三，真正的選擇只有兩個：沖四，或者防守。
lesson-tempo-quiet-free = 白方放手進攻
lesson-tempo-quiet-free-caption = 黑 1 不是先手，白 2 便下出活四。
lesson-tempo-quiet-loss = 白方勝
lesson-tempo-quiet-loss-caption = 黑 3 的四三來得太遲，白 4 成五。

lesson-tempo-empty = 何時要先守
lesson-tempo-empty-text = 換幾顆棋子，答案便不同了。現在黑方沖四沒有後着，白方用來擋的那一子反而幫了白方。每沖一次四，對方也多一顆棋子，所以要先看清它會落在哪裏。看不到勝法，就先防守，把沖四留待日後。
lesson-tempo-empty-rash = 亂沖四
lesson-tempo-empty-rash-caption = 白 2 擋四，順勢多了一個活三，黑方必敗。
lesson-tempo-empty-calm = 冷靜防守
lesson-tempo-empty-calm-caption = 黑 1 擋住活三，A 的沖四留着備用。
lesson-tempo-empty-prompt = 輪到你：你執黑。沖四還是防守？先看看白方會擋在哪裏。
lesson-tempo-empty-praise = 判斷正確。不論怎樣沖四，都會送給白方第二個活三。

## Five common mistakes

lesson-mistakes = 新手五大失誤
lesson-mistakes-summary = 壞棋與好棋，結果大不同

lesson-mistakes-five = 看漏自己的五
lesson-mistakes-five-text = 只顧防守，很容易忘了自己的棋。每一手都先找自己的成五點，別忘了它可能在一排棋子的中間。
lesson-mistakes-five-bad = 失誤
lesson-mistakes-five-bad-caption = 黑 1 去擋三，白 2 填上空位，勝機溜走。
lesson-mistakes-five-good = 正着
lesson-mistakes-five-good-caption = 黑 1 成五，立即勝出。
lesson-mistakes-five-prompt = 輪到你：你執黑，白方有活三。哪一手最好？
lesson-mistakes-five-praise = 成五！白方的活三已無關痛癢。

lesson-mistakes-four = 看漏對方的四
lesson-mistakes-four-text = 四子相連不難發現，跳四卻很像一個三，旁邊多了一顆散子。見到兩三顆棋子連在一起，記得隔着空位再多看一格。
lesson-mistakes-four-bad = 失誤
lesson-mistakes-four-bad-caption = 黑 1 把它當作三來擋，白 2 成五。
lesson-mistakes-four-good = 正着
lesson-mistakes-four-good-caption = 黑 1 填上空位，白方的威脅就此化解。
lesson-mistakes-four-prompt = 輪到你：你執白。黑方快要贏了，應擋哪裏？
lesson-mistakes-four-praise = 那兩對黑子，其實是一個跳四。

lesson-mistakes-three = 不理對方的活三
lesson-mistakes-three-text = 三顆棋子看似離五還遠，自己的攻勢又更吸引。可是活三只差一手便是活四。用自己的活三回應，只會輸掉這場競賽，因為對方先走一步。
lesson-mistakes-three-bad = 失誤
lesson-mistakes-three-bad-caption = 黑 1 做活三，白 2 成活四，白方必勝。
lesson-mistakes-three-good = 正着
lesson-mistakes-three-good-caption = 黑 1 先擋住，之後再進攻也不遲。
lesson-mistakes-three-prompt = 輪到你：你執白，可以做活三。有沒有更要緊的事？
lesson-mistakes-three-praise = 對！黑方的活三在先，必須先擋。

lesson-mistakes-diagonal = 看漏斜線
lesson-mistakes-diagonal-text = 眼睛總會跟着棋盤上的線走，斜線卻沒有畫出來，棋子之間也隔得較遠。所以每一手都要特意看看兩條斜線。
lesson-mistakes-diagonal-bad = 失誤
lesson-mistakes-diagonal-bad-caption = 黑 1 擋橫線，白 2 在斜線上成活四。
lesson-mistakes-diagonal-good = 正着
lesson-mistakes-diagonal-good-caption = 黑 1 擋住斜線。橫線一端已被擋，並不急。
lesson-mistakes-diagonal-prompt = 輪到你：你執白，請擋住黑方最緊急的威脅。
lesson-mistakes-diagonal-praise = 橫線只是三，斜線才是四。

lesson-mistakes-dead = 在死三、死四上浪費棋子
lesson-mistakes-dead-text = 棋子愈連愈長，好像很有進展；但沒有成五的空間，就等於白白讓了一手。加子之前，先數數這條線兩頭之間有多少位置。
lesson-mistakes-dead-bad = 失誤
lesson-mistakes-dead-bad-caption = 黑 1 連成四子卻永不成五，白 2 樂得搶佔好點。
lesson-mistakes-dead-good = 正着
lesson-mistakes-dead-good-caption = 黑 1 在有空間的線上做出活三。
lesson-mistakes-dead-prompt = 輪到你：你執黑，有兩條線可以連成四子。請選能贏的一條。
lesson-mistakes-dead-praise = 這是活四。斜線夾在兩顆白子之間，只有四個位置，成不了五。

## Exactly five or Renju?

lesson-exact = 無禁手與有禁手
lesson-exact-summary = 六子不算勝，也沒有禁手

lesson-exact-six = 六子不算勝
lesson-exact-six-text = 除了五子或以上均勝的「自由規則」，這裏還有兩套規則：「無禁手規則」和「有禁手規則」，後者屬於連珠（Renju）。無禁手規則要剛好五子連線才勝；雙方都可以連成六子或以上，但不算勝，對局繼續。
lesson-exact-six-before = 看似能贏
lesson-exact-six-before-caption = A 看似是成五點，再數一次吧。
lesson-exact-six-after = 多了一子
lesson-exact-six-after-caption = 黑 1 連成六子，未分勝負，輪到白方。
lesson-exact-six-prompt = 輪到你：你執黑。有兩個空位可填，只有一個能贏。
lesson-exact-six-praise = 斜線剛好五子；填另一個空位便成了六子。

lesson-exact-false = 似活四而非活四
lesson-exact-false-text = 既然六子不算勝，同一條線上遠一點的棋子便可能礙事。四子相連、兩端皆空，但如果其中一端會連成六子，就不是活四。它只有一個成五點，一子便擋得住。
lesson-exact-false-before = 只有一個成五點
lesson-exact-false-before-caption = 黑方下 A 是五子，下 B 卻是六子。
lesson-exact-false-after = 白方守住了
lesson-exact-false-after-caption = 白 1 擋對了一端，黑 2 連成六子也沒有用。
lesson-exact-false-prompt = 輪到你：無禁手規則，你執黑。看似沒救，其實有一手擋得住。
lesson-exact-false-praise = 這是白方唯一的成五點，另一端只會連成六子。

lesson-exact-free = 沒有禁手
lesson-exact-free-text = 在無禁手規則中，黑白雙方規則相同。一子下出兩個活三或兩個四，對誰來說都是好棋。但在有禁手規則下，黑方下出同一手便會告負。
lesson-exact-free-exact = 無禁手
lesson-exact-free-exact-caption = 黑 1 形成兩個活三，黑方必勝。
lesson-exact-free-renju = 有禁手
lesson-exact-free-renju-caption = 同一手是三三禁手，黑方告負。
lesson-exact-free-prompt = 輪到你：無禁手規則，你執黑。請一子下出兩個四。
lesson-exact-free-praise = 白方只擋得了一個。換作有禁手規則，這一點便是禁手。

lesson-exact-opening = 自由開局
lesson-exact-opening-text = 連珠比賽對開局有規定：黑方先下天元，雙方可能交換顏色，第五手還要提出幾個點讓白方挑選。這裏的無禁手規則沒有這些程序，第一子下在哪裏都可以，也不用背開局名稱。先行的優勢不小，所以最好輪流執黑。

lesson-exact-long = 「五子或以上都算勝」
lesson-exact-long-text = 棋書和影片往往沒有說明用哪套規則。「五子或以上都算勝」適用於不少民間玩法，也適用於有禁手規則下的白方；但在無禁手規則中，對哪一方都不成立。
lesson-exact-long-exact = 無禁手
lesson-exact-long-exact-caption = 白 1 連成六子，對局繼續。
lesson-exact-long-renju = 有禁手
lesson-exact-long-renju-caption = 同樣是六子，白方勝出。
lesson-exact-long-prompt = 輪到你：這次是有禁手規則，你執白。請一手取勝。
lesson-exact-long-praise = 在有禁手規則下，白方六子也算勝；換作無禁手規則，這裏便沒有成五點。

lesson-exact-trap = 「迫黑方下禁手」
lesson-exact-trap-text = 連珠棋手常說「黑方要靠四三取勝」、「黑方的三三不用防，還可以抓禁手」。這些說法都以禁手為前提。在無禁手規則中，黑方的三三點是必須提防的要害，絕不是陷阱。
lesson-exact-trap-exact = 無禁手
lesson-exact-trap-exact-caption = 白 1 沖四，黑 2 一擋便成雙活三，黑方必勝。
lesson-exact-trap-renju = 有禁手
lesson-exact-trap-renju-caption = 黑 2 這一擋是禁手，白方勝出。

## Tournament rules

lesson-tournament = 禁手規則
lesson-tournament-summary = 禁手、假活三與抓禁手

lesson-tournament-events = 參加比賽
lesson-tournament-events-text = 香港的錦標賽和學界賽事採用中國五子棋競賽規則。為了抵銷先行優勢，黑方必須剛好五連才勝，下出三三、四四或長連即告負；白方沒有禁手，五連或以上均勝。賽事另有開局和計時規定，參賽前請細閱章程。現場對弈時，禁手須由白方指出；在這裏則會自動判定。

lesson-tournament-threes = 三三禁手
lesson-tournament-threes-text = 黑方不可一子同時形成兩個活三，跳活三也計算在內。兩個活三都要經過剛下的一子才算；在別處另做一個活三並不犯規。即使黑方只是為了防守，禁手點也不能下。
lesson-tournament-threes-before = 禁手點
lesson-tournament-threes-before-caption = 下在 A，橫向是活三，直向是跳活三。
lesson-tournament-threes-after = 黑方告負
lesson-tournament-threes-after-caption = 黑 1 同時形成兩個活三，對局即告結束。
lesson-tournament-threes-prompt = 輪到你：你執黑。請擋住白方的活三，但別下出禁手。
lesson-tournament-threes-praise = 另一端是三三禁手，所以只能擋這一端。

lesson-tournament-fours = 四四禁手
lesson-tournament-fours-text = 黑方不可一子同時形成兩個四，活四和沖四（包括跳四）都計算在內，兩個四在同一條線上也算。單獨一個活四只算一個四，並非禁手。
lesson-tournament-fours-cross = 兩條線上
lesson-tournament-fours-cross-caption = 黑 1 形成兩個沖四，即告負。
lesson-tournament-fours-line = 同一條線上
lesson-tournament-fours-line-caption = 黑 1 之後，A 和 B 各成一個五，同樣是四四。
lesson-tournament-fours-prompt = 輪到你：你執黑，請下出不犯禁手的活四。
lesson-tournament-fours-praise = 只有一個四，而且必勝。下在另一端便是四四禁手。

lesson-tournament-overline = 長連禁手
lesson-tournament-overline-text = 黑方連成六子或以上即告負。不過五連優先：只要一子剛好連成五子，即使同時在其他線上形成長連、四四或三三，仍然算勝。
lesson-tournament-overline-six = 長連告負
lesson-tournament-overline-six-caption = 黑 1 連成六子，白方勝出。
lesson-tournament-overline-five = 五連優先
lesson-tournament-overline-five-caption = 黑 1 橫向六子，直向卻剛好五子，黑方勝。
lesson-tournament-overline-prompt = 輪到你：你執黑。一端會贏，另一端會輸，請小心選擇。
lesson-tournament-overline-praise = 剛好五連。下在另一端會連成六子，是長連禁手。

lesson-tournament-four-three = 四三取勝
lesson-tournament-four-three-text = 一個四加一個活三，叫做四三。它並非禁手，是黑方強攻取勝的主要方法；當然，不論怎樣下成，剛好五連都算勝。下四三之前，要看看另外兩條線：多一個活三或多一個四，便成了禁手。
lesson-tournament-four-three-legal = 四三
lesson-tournament-four-three-legal-caption = 黑 1 合法。白方擋四，黑方便憑活三取勝。
lesson-tournament-four-three-extra = 多了一個活三
lesson-tournament-four-three-extra-caption = 多了一個活三，黑 1 便是三三禁手。
lesson-tournament-four-three-prompt = 輪到你：你執黑，請以四三取勝。跳四也是四。
lesson-tournament-four-three-praise = 跳四加上斜線的活三，白方無法兼顧。

lesson-tournament-false = 假活三
lesson-tournament-false-text = 黑方能合法地把它下成活四，才算活三。如果因為被擋、會變成長連，或者要下的那一點本身是禁手，以致成不了活四，就只是假活三。一個真活三加一個假活三，並非三三禁手。
lesson-tournament-false-real = 兩個都是真
lesson-tournament-false-real-caption = 經過 A 的兩個三都能成活四，A 是禁手。
lesson-tournament-false-blocked = 一端被擋
lesson-tournament-false-blocked-caption = 橫線一端被白子擋住，A 可以下。
lesson-tournament-false-long = 會成長連
lesson-tournament-false-long-caption = 下 A 後，B 是長連，橫線不算活三，A 可以下。
lesson-tournament-false-barred = 空位是禁手
lesson-tournament-false-barred-caption = 下 A 後，橫線要靠 B 成活四，但 B 是四四，所以 A 可以下。
lesson-tournament-false-prompt = 輪到你：你執黑。請找出致勝的四三，別被假禁手嚇倒。
lesson-tournament-false-praise = 斜線已被白子擋住，只是眠三，所以這一手只是四三。

lesson-tournament-trap = 抓禁手
lesson-tournament-trap-text = 禁手是白方的武器。下一個四，讓唯一的防守點正好是黑方的禁手點：黑方去擋便犯禁手，不擋你便成五。執黑時，則要提防白方有哪條線經過你的禁手點。
lesson-tournament-trap-before = 看準禁手點
lesson-tournament-trap-before-caption = A 是黑方的三三禁手點，白方的橫線正對着它。
lesson-tournament-trap-after = 沖四抓禁
lesson-tournament-trap-after-caption = 白 1 沖四，黑方不能擋 A，白方必勝。
lesson-tournament-trap-prompt = 輪到你：你執白，請下一個黑方不能擋的四。
lesson-tournament-trap-praise = 跳四的空位正是黑方的三三禁手點。黑方擋與不擋，你都會贏。

## Twos and closed threes

lesson-twos = 活二與眠三
lesson-twos-summary = 進攻的材料，來自這些小棋形

lesson-twos-open = 活二
lesson-twos-open-text = 再下一子便成活三的兩顆棋子，叫做活二。兩子可以相連，也可以相隔一至兩點。每個活二都是隨時可用的先手，所以活二較多的一方，往往主導棋局。
lesson-twos-open-joined = 連活二
lesson-twos-open-joined-caption = 下在 A 或 B 都成活三。
lesson-twos-open-apart = 大跳活二
lesson-twos-open-apart-caption = 容易看漏，作用卻一樣。
lesson-twos-open-shut = 眠二
lesson-twos-open-shut-caption = 一端被封住，下在 A 也沒有威脅。
lesson-twos-open-prompt = 輪到你：你執黑，把活二變成活三。
lesson-twos-open-praise = 這就是活三，白方非應不可。

lesson-twos-closed = 眠三
lesson-twos-closed-text = 眠三可以變成沖四，卻成不了活四，所以對手不必理會。它就像口袋裏的一手沖四：留着，等到同一顆棋子另有用處才出手。
lesson-twos-closed-fours = 兩種沖四
lesson-twos-closed-fours-caption = 下在 A 或 B，對手都必須擋。
lesson-twos-closed-second = 配合活二
lesson-twos-closed-second-caption = 這時 A 既沖四又成活三，黑勝。
lesson-twos-closed-prompt = 輪到你：你執黑，找出眠三和活二的交點。
lesson-twos-closed-praise = 沖四兼活三，白方只能擋住一邊。

lesson-twos-crossing = 線的交點
lesson-twos-crossing-text = 兩個小棋形的交點，就是最好的落點，對手的也一樣。每次下平靜的一手之前，先找找雙方的交點。有禁手規則下，黑方不可以一子走成兩個活三，白方則可以。
lesson-twos-crossing-take = 黑方先到
lesson-twos-crossing-take-caption = 下在 A，同時形成兩個活三。
lesson-twos-crossing-deny = 白方先到
lesson-twos-crossing-deny-caption = 白 1 一子封住兩個活二。
lesson-twos-crossing-prompt = 輪到你：你執黑，擋住白方的活三，同時走出兩個活三。
lesson-twos-crossing-praise = 一子三用。

## Winning by fours (VCF)

lesson-fours = 連續沖四勝（VCF）
lesson-fours-summary = 一手接一手沖四，對方無暇還手

lesson-fours-chain = 一連串沖四
lesson-fours-chain-text = 沖四只有一種應法，所以之後的局面完全可以預知。如果每次沖四都為下一次鋪路，而最後一手擋無可擋，那麼不論對手有多少活三，你都已經贏了。棋手稱之為 VCF。
lesson-fours-chain-start = 第一手沖四
lesson-fours-chain-start-caption = 由 A 開始沖四，便可一路取勝。
lesson-fours-chain-end = 完整次序
lesson-fours-chain-end-caption = 黑 1、3 沖四，黑 5 成活四。
lesson-fours-chain-prompt = 輪到你：你執白，連續三手沖四可以取勝，請下出第一手。
lesson-fours-chain-praise = 對方擋住之後，同一條直線還可以再沖四，並且同時形成活三。

lesson-fours-choose = 選對沖四的方向
lesson-fours-choose-text = 一個眠三有兩個沖四點：你下其中一點，另一點便歸對手。要選那個位於你下一條線上的點。
lesson-fours-choose-right = 正確
lesson-fours-choose-right-caption = 黑 1 連上直線，黑 3 便成四三。
lesson-fours-choose-wrong = 錯誤
lesson-fours-choose-wrong-caption = 白 2 佔了要點，還反成沖四。
lesson-fours-choose-prompt = 輪到你：你執黑，開始連續沖四取勝。
lesson-fours-choose-praise = 對方擋住之後，同一條斜線還可以再沖四，把棋子送到直線上。

lesson-fours-long = 計算長的次序
lesson-fours-long-text = 落第一子之前就要算到底，因為沖不成的話，材料便全部用光。先列出所有沖四點；逐一想像對手擋下之後，你多了哪些沖四；還要確認對手擋的棋子不會反成沖四。
lesson-fours-long-start = 看似平淡
lesson-fours-long-start-caption = 黑方沒有活三，卻可以由 A 取勝。
lesson-fours-long-end = 五手沖四
lesson-fours-long-end-caption = 白方每一手都是被迫的，黑 9 成活四。
lesson-fours-long-prompt = 輪到你：你執黑，白方已有活三，但你連沖五手便可取勝，請下出第一手。
lesson-fours-long-praise = 算得好！之後每一手沖四，都建基於前一手。

## Defending with counter-fours

lesson-counter = 以沖四防守
lesson-counter-summary = 帶着先手防守，提早看穿沖四

lesson-counter-tempo = 沖四兼防守
lesson-counter-tempo-text = 普通的防守之後，對手可以繼續進攻。如果防守的一子同時沖四，對手便要先應，你就多得一手。面對猛攻時，先看看自己的眠三與對手的線有沒有交點。
lesson-counter-tempo-choice = 三個防點
lesson-counter-tempo-choice-caption = 只有 A 守得住，擋在兩端都會被連續進攻。
lesson-counter-tempo-after = 白方奪回先手
lesson-counter-tempo-after-caption = 黑 2 必須擋，攻勢就此中斷。
lesson-counter-tempo-prompt = 輪到你：你執白，用唯一守得住的方法擋下活三。
lesson-counter-tempo-praise = 這一擋同時沖四，黑方來不及再進攻。

lesson-counter-block = 反四
lesson-counter-block-text = 四三通常必勝；但如果擋沖四的那一子本身也成沖四，即「反四」，進攻方便要回頭擋，防守方就有時間處理活三。進攻之前，以至認輸之前，都要先看有沒有反四。
lesson-counter-block-attack = 四三
lesson-counter-block-attack-caption = 黑 1 看來已經勝定。
lesson-counter-block-answer = 反四
lesson-counter-block-answer-caption = 白 2 反成沖四。黑 3 擋下之後，反而是白方必勝。

lesson-counter-early = 在沖四之前防守
lesson-counter-early-text = 連續沖四一旦開始，便再也來不及防守。所以即使盤上沒有活三，也要問問：假如輪到對手，他可以做甚麼？如果他有連續沖四勝，就先佔去他需要的一點。
lesson-counter-early-danger = 隱藏的威脅
lesson-counter-early-danger-caption = 黑方沒有活三，但下在 A 便成四三。
lesson-counter-early-safe = 及時防守
lesson-counter-early-safe-caption = 白 1 佔去兩條線共用的一點。
lesson-counter-early-prompt = 輪到你：你執白，黑方威脅連續沖四取勝，請阻止。
lesson-counter-early-praise = 那正是黑方的四三點。

## Winning by threats (VCT)

lesson-threats = 連續進攻勝（VCT）
lesson-threats-summary = 用活三和沖四保持先手

lesson-threats-threes = 活三也是先手
lesson-threats-threes-text = 單靠沖四贏不了，便加上活三。對手每次都要應，你就可以一邊保持先手，一邊增添棋子。棋手稱之為 VCT。好的活三，會把棋子留在你下一步要用的線上。
lesson-threats-threes-start = 還未有沖四
lesson-threats-threes-start-caption = 在 A 走活三，同時為斜線添了一子。
lesson-threats-threes-end = 雙活三
lesson-threats-threes-end-caption = 有了黑 1，黑 3 便成兩個活三。
lesson-threats-threes-prompt = 輪到你：你執白，找出通向勝利的活三。
lesson-threats-threes-praise = 無論黑方擋哪一端，你下一手都成雙活三。

lesson-threats-every = 算清每一種防法
lesson-threats-every-text = 活三有兩至三個防點，你要對每一個都有勝法。由你最不想見到的那個防點算起。
lesson-threats-every-end = 擋在一端
lesson-threats-every-end-caption = 黑 3 沖四，黑 5 成四三。
lesson-threats-every-gap = 擋在中間
lesson-threats-every-gap-caption = 黑 3 再走活三，並準備在 A 成四四。
lesson-threats-every-prompt = 輪到你：你執白，開始連續進攻取勝。
lesson-threats-every-praise = 兩種防法都敗於同一個後續手段。

lesson-threats-slower = 活三比沖四慢
lesson-threats-slower-text = 對手可以用沖四來回應活三。每次走活三之前，都要確認對手沒有連續沖四勝，連你即將逼他下的棋子也要計算在內。
lesson-threats-slower-three = 輕率的活三
lesson-threats-slower-three-caption = 白 1 以為黑方會擋。
lesson-threats-slower-fours = 沖四更快
lesson-threats-slower-fours-caption = 黑 2 成四三，黑 4 成活四。

## Quiet threats

lesson-quiet = 做殺
lesson-quiet-summary = 最強的一手，未必是活三或沖四

lesson-quiet-prepare = 準備四三
lesson-quiet-prepare-text = 不走活三，也可以逼對手應。只要一手棋準備了連續沖四勝，它就同樣緊急，而且更難察覺，這叫「做殺」。先看眠三的沖四點在哪裏，再做一個穿過該點的活二。
lesson-quiet-prepare-move = 不是活三，也不是沖四
lesson-quiet-prepare-move-caption = 然而只有下在 A 才能取勝。
lesson-quiet-prepare-threat = 它的威脅
lesson-quiet-prepare-threat-caption = 白 1 之後，下在 A 便成四三。

lesson-quiet-twice = 一子兩用
lesson-quiet-twice-text = 做殺的防點比活三多，所以要另有用處才夠力。最好的做殺會在另一條線上同時形成活二，對手防守之後，它仍然存在。
lesson-quiet-twice-defence = 黑方防守
lesson-quiet-twice-defence-caption = 黑 2 防住了四三，白 3 卻另成活三。
lesson-quiet-twice-win = 白方突破
lesson-quiet-twice-win-caption = 白 5 用上留着的沖四，白 7 成活四。

lesson-quiet-keep = 保留沖四
lesson-quiet-keep-text = 太早沖四，這個先手便永遠消失，對手還多了一顆棋子。未看到勝法之前，寧可先做準備。
lesson-quiet-keep-spent = 操之過急
lesson-quiet-keep-spent-caption = 黑 2 之後，四三的機會一去不返。
lesson-quiet-keep-prompt = 輪到你：你執白，用既非活三、也非沖四的一手取勝。
lesson-quiet-keep-praise = 這一手準備四三，又做出新的活二，黑方防不勝防。

## Trapping Black

lesson-trap = 抓禁手
lesson-trap-summary = 令黑方唯一的防點成為禁手

lesson-trap-find = 先找禁手點
lesson-trap-find-text = 有禁手規則下，黑方看來最強的點往往是禁手。執白時先找出這些點，再看自己有哪條線經過它們。把那一點留到最後，因為黑方不能擋在那裏。
lesson-trap-find-point = 三三禁手
lesson-trap-find-point-caption = A 是黑方的禁手，正好在白方的橫線上。
lesson-trap-find-four = 抓禁手
lesson-trap-find-four-caption = 白 1 沖四，唯一的防點就是 A。
lesson-trap-find-prompt = 輪到你：你執白，走出黑方不能擋的沖四。
lesson-trap-find-praise = 黑方一擋便成三三禁手。

lesson-trap-reach = 用沖四接近
lesson-trap-reach-text = 如果你的線還未到達禁手點，便用沖四把它延長，黑方沒有時間補救。
lesson-trap-reach-far = 還差一點
lesson-trap-reach-far-caption = 暫時沒有沖四能逼黑方擋在 A。
lesson-trap-reach-near = 兩手沖四
lesson-trap-reach-near-caption = 白 3 之後，黑方只能擋在 A。
lesson-trap-reach-prompt = 輪到你：你執白，連沖兩手可以抓禁手，請下出第一手。
lesson-trap-reach-praise = 下一手沖四，黑方的防點便是三三禁手。

lesson-trap-build = 逼黑方自己造禁手
lesson-trap-build-text = 你每次沖四，都能指定黑子落在哪裏。利用這些黑子把某一點變成禁手，再向它進攻，次序是關鍵。執黑時，也要想想被迫擋下的棋子會否造成自己的禁手。
lesson-trap-build-right = 正確次序
lesson-trap-build-right-caption = 黑 2 被迫擋下，A 因此成了三三禁手。
lesson-trap-build-wrong = 錯誤次序
lesson-trap-build-wrong-caption = 這時黑 2 仍然合法，機會便溜走了。

## The main openings

lesson-openings = 主要開局
lesson-openings-summary = 二十六種開局，哪些對誰有利

lesson-openings-names = 直指與斜指
lesson-openings-names-text = 比賽中，黑方第一手下在天元，白方下在旁邊，第三手則在天元兩路之內。這樣共有 26 種開局，各以星或月命名。旋轉或翻轉之後，仍算同一種開局。
lesson-openings-names-direct = 直指：寒星
lesson-openings-names-direct-caption = 白 2 緊貼在第一子旁邊。
lesson-openings-names-indirect = 斜指：明星
lesson-openings-names-indirect-caption = 白 2 在第一子的斜角。

lesson-openings-black = 黑方最強的開局
lesson-openings-black-text = 兩顆黑子靠近，一開始就有活二可用。花月和浦月即使有禁手，黑方下得正確也是必勝。所以比賽容許對手交換：你開出這兩種開局，便只能執白。
lesson-openings-black-kagetsu = 花月
lesson-openings-black-kagetsu-caption = 開局庫認為黑方大優。
lesson-openings-black-hogetsu = 浦月
lesson-openings-black-hogetsu-caption = 這一種也是黑方大優。

lesson-openings-white = 白方有利的開局
lesson-openings-white-text = 有兩種開局的第三手離戰場太遠，主動權落在白方手上。對手開出這兩種，就選擇執白。
lesson-openings-white-yusei = 遊星
lesson-openings-white-yusei-caption = 開局庫應在 A，認為白方佔優。
lesson-openings-white-suisei = 彗星
lesson-openings-white-suisei-caption = 開局庫應在 A，同樣是白方佔優。

lesson-openings-even = 勢均力敵的開局
lesson-openings-even-text = 對手可以交換時，就開一種你執黑執白都願意下的開局。白方的好第四手往往只有一個：既做活二，又妨礙黑方。在研究棋盤可以查看全部 26 種開局的開局庫。
lesson-openings-even-sosei = 疏星
lesson-openings-even-sosei-caption = 白方應在 A，開局庫認為大致均勢。
lesson-openings-even-chosei = 長星
lesson-openings-even-chosei-caption = 同樣大致均勢，開局庫首選 A。
lesson-openings-even-prompt = 輪到你：你執白，這是丘月，請找出開局庫的第四手。
lesson-openings-even-praise = 這一手封住黑方的斜線，同時做出自己的活二。
