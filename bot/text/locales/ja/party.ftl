## Commands

command-party = パーティ
    .description = 戦闘の合間のパーティ
command-party-start = 開始
    .description = パーティを作る、または次の冒険を始めます
command-party-join = 参加
    .description = シートで参加します。シートの変更も反映します
command-party-leave = 離脱
    .description = パーティから抜けます
command-party-status = 状況
    .description = 全員のHP・MP・アイテムと戦利品を見ます
command-party-check = 判定
    .description = GM：判定を求めます。プレイヤーはボタンで振ります
command-party-give = 渡す
    .description = 仲間にアイテムを渡します
command-party-finish = 精算
    .description = GM：冒険を終え、経験点と報酬を計算します
command-party-correct = 訂正
    .description = GM：精算した数値を直します
command-party-log = ログ
    .description = 冒険全体のログとリプレイを書き出します
option-combat-start-party = パーティ
    .description = パーティ全員を参加させます
option-combat-end-looter = 戦利品担当
    .description = 戦利品を振るキャラクター（省略時は最も得意な人）
option-party-leave-sheet = シート
    .description = 抜けるキャラクター（省略時は自分の全員）
option-party-check-against = 目標
    .description = 目標値
option-party-check-actor = 行動者
    .description = 判定するキャラクター（省略時は全員）
option-party-check-secret = シークレット
    .description = 目標値と結果をGMだけに見せます
option-check-secret = シークレット
    .description = GM：卓に知らせずに振ります
option-party-give-item = アイテム
    .description = 渡すアイテム
option-party-give-to = 相手
    .description = 受け取るキャラクター
option-party-give-count = 個数
    .description = 渡す数
option-party-finish-success = 達成
    .description = 目的を達成したか（省略時は達成）
option-party-finish-money = 報酬
    .description = パーティ全体の報酬。戦利品と合わせて山分けします
option-party-finish-sell_shards = かけら売却
    .description = 売る剣のかけらの数。残りは名誉点になります
option-party-correct-target = 対象
    .description = 直すキャラクター（省略時は全員）
option-party-correct-xp = 経験点
    .description = 経験点
option-party-correct-money = 報酬
    .description = 1人分の報酬
option-party-correct-reputation = 名誉点
    .description = 名誉点
option-party-correct-growth = 成長
    .description = 成長する能力値
option-gm-rest-hours = 時間
    .description = 睡眠時間、3か6（省略時はすべて元に戻す）
option-gm-damage-amount = 点数
    .description = 点数、または 2d+4 などのダイス
option-gm-heal-amount = 点数
    .description = 点数、または 2d+4 などのダイス
option-gm-damage-kind = 種類
    .description = 防護点などを差し引きます
option-gm-damage-resist = 抵抗
    .description = 抵抗に使う判定
option-gm-damage-against = 目標
    .description = 抵抗の目標値
option-gm-damage-resisted = 成功時
    .description = 省略時は半減

## The party

party-started = 🧭 **{ $game }**：{ $gm } が冒険を始めました。
help-party = ### 戦闘の合間
        全員のHP・MP・アイテムは、パーティが覚えています。/パーティ 開始 か、最初の戦闘で作られます。
        - `/パーティ 判定 探索 目標:10` で判定を求めると、プレイヤーはボタン1回で振れます。
        - 薬草・ポーション・回復魔法は、必要な人がいるとボタンで出ます。
        - 罠は `/gm ダメージ 全員 点数:2d+6 種類:物理`、睡眠は `/gm 休息 時間:3` です。
        - `/戦闘 準備 パーティ:true` で全員が戦闘に入ります。
        - /パーティ 精算 で経験点・報酬・成長を計算します。
    .title = パーティ
prompt-party = ▶ プレイヤーはボタンで参加してください。
party-board = ### 🧭 パーティ
party-board-empty = ### 🧭 パーティはまだ誰もいません
party-board-abridged = -# 続きは /パーティ 状況 で確認できます。
board-uses-left = { $name } 残り{ $count }回
party-slept = 🏕️ **{ $hours }時間** の睡眠を取りました。
party-reset = 🏕️ { $names ->
        [none] 全員
       *[other] { $names }
    }のHP・MP・アイテムをシートの値に戻しました。
nobody-to-rest = この卓には休息が必要なキャラクターがいません。
sheet-at-table = 📍 この卓での現在値：HP { $vitals }
sheet-button-join-party = パーティに反映
event-joined-party = ➕ **{ $who }** がパーティに参加
event-left-party = ➖ **{ $who }** がパーティから抜けた。
event-sheet-renewed = 📝 **{ $who }** にシートの内容を反映しました。
event-still-worn = 🩹 **{ $who }**：{ $dead ->
        [yes] 死亡
       *[no] HP { $hp }/{ $most }
    }{ $mp_spent ->
        [none] {""}
       *[other] 、MP消費{ $mp_spent }
    }
event-mp-regained = 💙 { $who }：MP { $before } → **{ $after }**/{ $most }
    .then = 💙 MP { $before } → **{ $after }**/{ $most }
event-handed-over = 🎁 **{ $who }** は **{ $to }** に{ $item }×{ $count }を渡した。
event-trapped = 💥 { $who } に **{ $amount }点** ダメージ
    .veiled = 💥 { $who } にダメージ
    .working = { $dealt_dice ->
        [bare] { $halved ->
            [none] {""}
            *[other] { $who }へのダメージ：{ $dealt }、半減で{ $halved }
            }
        *[other] { $who }へのダメージ：{ $dealt }{ $halved ->
            [none] {""}
            *[other] 、半減で{ $halved }
            }
        }
        { $applied ->
        [none] {""}
        *[other] { $who }の軽減：{ $applied }
        }
button-next-choices = 続き …
menu-check = 判定
button-party = 🧭 パーティ
button-seat-party = 🧭 パーティ全員で参加（GM）
button-sleep = 🏕️ { $hours }時間睡眠
button-next-combat = ⚔️ 戦闘準備
button-finish = 🏁 冒険を精算
button-reveal-loot = 💰 ???の戦利品を公開
button-end-looted-by = 終了：戦利品は{ $who }

## Calls for a check

call-title = ### 🎲 { $kind }判定{ $bonus ->
        [none] {""}
       *[other] { $bonus }
    }{ $against ->
        [none] {""}
       *[other] （目標値{ $against }）
    }
call-secret = 🤫 結果はGMだけに見えます（{ $count }人が判定済み）。
call-waiting = ▶ まだの人：**{ $names }**
button-roll-for-all = 残りを振る（GM）
button-call-results = 結果を見る（GM）
button-answer-call = 🎲 { $kind }判定を振る

## Rewards

treasure = { $name }{ $price ->
        [none] {""}
       *[other] （{ $price }G）
    }×{ $count }
spoils-defeated = 💀 倒した敵：{ $names }
spoils-shards = 🗡️ 剣のかけら：{ $count }個
event-loot-counted = {""}
    .working = { $item }の個数：{ $roll }
event-looter-chosen = 💰 **{ $who }** が戦利品を調べる。
loot-revealed = 💰 戦利品の正体：{ $items }
event-shards-found = 🗡️ { $who } から剣のかけら **{ $count }個**
reward-title = ### 🏁 冒険の精算：{ $success ->
        [yes] 目的達成
       *[no] 目的未達
    }
reward-no-level = -# { $names } はレベルが未入力のため、経験点に含まれていません。「訂正」で足せます。
reward-money = 🪙 { $heads }人で山分け：1人 **{ $each }G**{ $left ->
        [none] {""}
       *[other] （余り{ $left }G）
    }
    -# { $money }
reward-reputation = 🎖️ 名誉点：{ $roll }
reward-grown = 🌱 **{ $who }** の{ $score }が成長。
reward-form = 精算の訂正
reward-field-target = 対象（空欄なら全員）
reward-field-xp = 経験点
reward-field-money = 1人分の報酬
reward-field-reputation = 名誉点
reward-field-growth = 成長する能力値
record-title = { $who }：{ $success ->
        [yes] 目的達成
       *[no] 目的未達
    }
record-xp = 経験点{ $amount }
record-money = 報酬{ $amount }G
record-reputation = 名誉点{ $amount }
record-growth = 成長：{ $one }か{ $other }
record-grown = 成長：{ $score }+{ $points }
record-defeated = 倒した敵：{ $names }
record-companions = 同行者：{ $names }
button-own-record = 📋 自分の記録
button-correct-rewards = ✏️ 訂正（GM）
replay-adventure-title = 冒険ログ：{ $game }
replay-between-fights = 戦闘の合間

## Mistakes

mistake-bad-amount = { $option } には整数か、2d+4 のようなダイスを指定してください（入力：{ $text }）。
mistake-no-party = この卓にはパーティがありません。GMが /パーティ 開始 で作れます。
mistake-party-gm-only = パーティのGMだけが行えます。サーバー管理者は /gm 交代 で引き継げます。
mistake-not-in-party = パーティにあなたのキャラクターはいません。
mistake-leave-in-combat = 戦闘中は抜けられません。GMに外してもらうか、戦闘の終了を待ってください。
mistake-party-seated-already = パーティは全員参加済みです。
mistake-nothing-to-roll = この判定であなたが振る分は残っていません。
mistake-not-finished = 冒険はまだ精算されていません。GMが /パーティ 精算 で行います。
mistake-nobody-to-reward = パーティに冒険者がいません。
mistake-negative-reward = { $option } は0以上にしてください。
mistake-too-few-shards = パーティの剣のかけらは{ $count }個です。
mistake-give-in-combat = アイテムの受け渡しは、戦闘の合間か準備中に行えます。
mistake-give-to-another = 自分以外の仲間に、1個以上を渡してください。
mistake-too-few-to-give = { $who } の{ $item }は残り{ $count }個です。
mistake-cannot-loot = { $who } は戦利品を調べられません。立っている味方を選んでください。
mistake-resist-needs-target = 抵抗の目標値を「目標」に指定してください。

## Terms

term-half = 半減
term-negate = 消滅
term-search = 探索
term-listen = 聞き耳
term-avoid_traps = 罠回避
term-track = 足跡追跡
term-notice = 異常感知
term-weather = 天候予測
term-conceal = 隠蔽
term-disable = 解除
term-set_trap = 罠設置
term-pickpocket = スリ
term-disguise = 変装
term-tumble = 受け身
term-acrobatics = 軽業
term-follow = 尾行
term-cartography = 地図作製
term-appraise = 宝物鑑定
term-pathology = 病気知識
term-herbology = 薬品学
term-insight = 見識
term-literature = 文献
term-civilisation = 文明鑑定
term-jump = 跳躍
term-swim = 水泳
term-muscle = 腕力
term-detect_lies = 真偽
term-scout_technique = スカウト技巧
term-scout_movement = スカウト運動
term-scout_observation = スカウト観察
term-ranger_technique = レンジャー技巧
term-ranger_movement = レンジャー運動
term-ranger_observation = レンジャー観察
term-sage_knowledge = セージ知識
term-bard_knowledge = バード知識
term-alchemist_knowledge = アルケミスト知識
term-goal_reached = 目的達成
term-goal_missed = 目的未達
term-monsters = 魔物
term-fumbles = 1ゾロ
term-reward = 報酬
