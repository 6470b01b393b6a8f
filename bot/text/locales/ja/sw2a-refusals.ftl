## Sword World: why a rule says no

refusal-not-your-slot = { $who } の手番ではありません。
refusal-turn-over = { $who } はこのラウンドの手番を終えています。
refusal-asleep = { $who } は眠っていて行動できません。
refusal-unconscious = { $who } は倒れていて行動できません。
refusal-question-open = { $who ->
        [none] 先に、いま出ている質問への回答が必要です。
        *[other] 先に { $who } の回答が必要です。
        }
refusal-after-main-action = { $who } は主動作を宣言済みです。その後に補助動作は行えません。
refusal-second-class = { $who } はこの手番の補助動作で{ $used }技能を使ったため、{ $wanted }技能は使えません。
refusal-no-action-after-full-move = { $who } は全力移動したため、主動作を行えません。
refusal-attack-after-full-move = { $who } は全力移動したため、攻撃できません。
refusal-other-half-owed = { $who } は《マルチアクション》を宣言中です。残りは{ $owed }だけです。
refusal-cannot-wait = { $who } は待機できません。待機は手番の最初だけで、先制値0からはできません。
refusal-dying-cannot-wait = { $who } は倒れています。この行動順での行動はできますが、待機はできません。

refusal-moved-already = { $who } は移動または主動作を済ませています。移動は手番に1回です。
refusal-prone-cannot-move = { $who } は転倒しています。先に起き上がってください（/姿勢）。
refusal-held-in-melee = { $who } は足止めされています。まず離脱の宣言が必要です（/乱戦 離脱）。
refusal-too-far = 距離は{ $metres }mですが、{ $who } の{ $pace }は{ $most }mまでです。
refusal-limited-move-only = { $who } は補助動作で魔法を使ったため、制限移動しかできません。
refusal-minor-spell-after-move = { $who } は制限移動を超えて移動したため、その魔法は使えません。
refusal-outside-melee = { $who } は乱戦エリアの外にいます。先にエリア内へ移動してください。

refusal-out-of-reach = { $target } までは{ $metres }mあり、{ $who } の近接攻撃はこの手番には届きません。
refusal-safe-bystander = { $target } を乱戦に引き込むことはできません。
refusal-obstructed = 攻撃障害のため、{ $target } は狙えません。
refusal-shot-into-own-melee = 2Hの射撃武器（{ $weapon }）では、自分のいる乱戦エリア内を撃てません。
refusal-shot-after-move = { $who } は移動しすぎたため、その武器では射撃できません。
refusal-out-of-range = { $target } までは{ $metres }mですが、射程は{ $most }mです。
refusal-behind-melee = 乱戦エリアが遮蔽になっています。{ $who } には《鷹の目》がありません。
refusal-behind-blocker = { $blocker } の《ブロッキング》が遮蔽になっています（《鷹の目》でも不可）。
refusal-gun-empty = { $weapon }は弾切れです。/装備 でその銃を選ぶと、主動作で装填します。
refusal-cannot-charge = { $who } が【チャージ】するには、騎乗して{ $metres }m以上移動してから近接攻撃する必要があります。
refusal-cannot-trample = { $who } が【トランプル】するには、騎乗していて技能レベルが5以上である必要があります。
refusal-taunted = { $who } は挑発されています。{ $taunter } を攻撃しなければなりません。

refusal-lacks-feat = { $who } は《{ $feat }》を習得していません。
refusal-second-feat = { $who } は《{ $feat }》を宣言済みです。宣言特技は手番に1つです。
refusal-wrong-weapon-for-feat = 《{ $feat }》は{ $weapon }では使えません。
refusal-feat-barred = 《{ $feat }》は、その武器や対象には使えません。
refusal-equip-after-move = { $who } の装備の変更は、移動の前にしかできません。
refusal-cannot-stow = { $who } の{ $weapon }は補助動作では収納できません。/装備 の「今の武器」で、落とすか、主動作で収納するかを選んでください。
refusal-weapon-dropped = { $who } は{ $weapon }を落としています。/装備 で拾うには主動作が必要です。

refusal-item-limit = { $who } はこのラウンドにアイテムを使用済みです（1ラウンドに1つまで）。
refusal-none-left = { $who } の{ $item }は残っていません。
refusal-herb-takes-time = { $item }の使用には10分かかります。
refusal-item-out-of-reach = { $who } の手は { $target } に届きません。
refusal-too-little-mp = MPが{ $cost }点必要ですが、{ $who } の残りは{ $has }点です。
    .veiled = { $who } はその消費を支払えません。

refusal-spell-after-move = { $who } は制限移動を超えて移動したため、魔法を行使できません。
refusal-spell-out-of-range = 距離は{ $metres }mですが、【{ $spell }】の射程は{ $most ->
        [0] 接触
       *[other] { $most }m
    }です。
refusal-lacks-control = { $who } は《魔法制御》を習得していません。
refusal-cannot-spare = { $engaged ->
        [yes] 範囲が乱戦エリアを完全に覆うため、《魔法制御》で { $target } を除外できません。中心をずらすか、範囲を縮小してください。
        *[no] { $target } は乱戦状態でないため、《魔法制御》で除外できません。
        }
refusal-lacks-metamagic = { $who } は《{ $feat }》を習得していません。
refusal-cannot-expand = 【{ $spell }】に《{ $feat }》は使えません。

refusal-studied-already = { $who } は { $target } の魔物知識判定を済ませています。
refusal-sleeper-out-of-reach = { $who } の近接攻撃が届く位置に { $target } がいません。
refusal-patient-out-of-reach = { $who } の手は { $target } に届きません。
refusal-cannot-shake-awake = { $target } は揺すっても起きません。気絶にはアウェイクンか応急手当が必要です。
refusal-not-your-servant = { $servant } は { $who } の命令を聞きません。
refusal-ordered-already = { $who } はこのラウンドに命令済みです（1ラウンドに1体・1回）。
refusal-out-of-earshot = { $servant } までは{ $metres }mです。命令は30mまでしか届きません。

## Mistakes

mistake-nothing-declared = { $who } に未解決の宣言はありません。
mistake-engaged-already = { $who } はすでに乱戦に参加しています。
mistake-no-melee-there = そこに乱戦エリアはありません。近接攻撃すると発生します。
mistake-not-engaged = { $who } は乱戦に参加していません。
mistake-no-weapon = { $who } には攻撃手段がありません。
mistake-feat-not-declared = 《{ $feat }》は、この行動で宣言する特技ではありません。
mistake-feat-needs-figures = 「{ $name }」の効果をデータ欄に書いてください（例：宣言=はい 修正.ダメージ=2 代償.回避=-1）。
mistake-stone-needs-spell = { $item }は /魔法 の「魔晶石」に指定して使います。
mistake-has-no-item = { $who } は「{ $item }」を持っていません。ほかに使えるアイテムもありません。
mistake-bad-groups = { $key } の「{ $text }」を読み取れません。「緑B5 A2 金A1」のように書いてください。
mistake-unknown-spell = { $who } に「{ $spell }」は登録されていません。データ欄に「mp=5 威力=10 射程=30」のように一度入力すれば、以後は記憶します。
mistake-bad-expand = 「{ $text }」を読み取れません。数=2、距離=2、時間=3、範囲=2、範囲=-1、確実化=2 のように書いてください。
mistake-bad-shard-count = 剣のかけらの個数は、それぞれ0〜{ $limit }個の範囲にしてください。
mistake-not-unconscious = { $who } は気絶していません。
mistake-not-asleep = { $who } は眠っていません。
mistake-order-impossible = { $who } にその命令はできません。騎乗中の騎獣には、その場にいる相手への攻撃だけを指示できます。
mistake-unknown-master = { $who } の主人「{ $master }」が戦闘に参加していません。
refusal-lacks-class = 【{ $spell }】は{ $caster }の魔法です。{ $who } はその技能を習得していません。
