## Sword World 2.5 and 2.0

term-sw25 = ソード・ワールド2.5
term-sw20 = ソード・ワールド2.0
term-published = ソード・ワールド2.5／2.0
term-party_rear_area = 自軍後方
term-front = 前線
term-foe_rear_area = 敵軍後方
term-placement = 初期配置
term-hold_back = 後方で待つ
term-surprised = 不意打ち
term-ruleset = ルール

option-combat-begin-first = 先攻
    .description = 2.5・2.0：先制判定をせずに先攻を決めます
option-combat-begin-surprised = 不意打ち
    .description = 2.5・2.0：不意打ちを受ける陣営
mistake-surprised-and-first = 不意打ちを受けた陣営は後攻になります。
mistake-not-an-area = 「{ $text }」はエリアではありません。自軍後方・前線・敵軍後方のどれかを指定してください。

prompt-side = ▶ { $side ->
        [party] 味方
        *[foes] 敵
        }の手番（順番は自由）：**{ $names }**
board-side = **{ $side ->
        [party] 味方
        *[foes] 敵
        }**{ $place ->
        [first] （先攻）
        [second] （後攻）
        *[none] {""}
        }
board-zone-melee = ⚔️ **{ $zone }**（乱戦）：{ $names }
map-zone-melee = { $zone }（乱戦）

event-initiative-rolled =
    .working = { $who }の先制判定：{ $roll }{ $fumble ->
        [yes] （1ゾロで失敗）
        *[no] {""}
        }
event-initiative-decided = ⚡ { $first ->
        [party] **味方の先攻！**
        *[foes] **敵の先攻！**
        }（先制判定 { $best ->
        [none] －
        *[other] { $best }
        }／先制値 { $needed ->
        [none] －
        *[other] { $needed }
        }）
event-first-side-named = ⚡ **{ $first }の先攻！**
event-surprised = ❗ { $side }は**不意打ち**を受けた！
event-placement-proposed = 📍 **初期配置の案**
        敵軍後方：{ $foe_rear ->
        [none] －
        *[other] { $foe_rear }
        }
        前線：{ $front ->
        [none] －
        *[other] { $front }
        }
        自軍後方：{ $party_rear ->
        [none] －
        *[other] { $party_rear }
        }
        ▶ 位置はボタンで変えられます。よければGMが決定してください。
event-placement-choice = { $choice ->
        [yes] この配置で開始
        *[hold_back] { $side }は全員後方で開始
        }
event-placement-settled = 📍 前線：{ $front ->
        [none] なし
        *[other] { $front }
        }
event-entered = 👣 **{ $who }** は{ $area }へ移動。
    .working = { $pace }
    .aside = { $who } は{ $pace }で{ $area }へ
    .veiled-aside = { $who } は{ $area }へ移動
event-shards-given = { $who } に剣のかけら{ $count }個{ $resistance ->
        [none] {""}
        *[other] （生命・精神抵抗力は+{ $resistance }）
        }。
event-line-caught =
    .working = { $who } の巻き込み判定：[{ $face }] { $caught ->
        [yes] 巻き込まれる
        *[no] 外れる
        }

refusal-other-sides-turn = いまは { $who } の陣営の手番ではありません。
refusal-main-action-spent = { $who } はこのラウンドの手番を終えています。補助動作は、次の誰かが動くまでなら行えます。
refusal-mount-ordered-already = { $who } はこのラウンド、すでに騎獣へ指示しています。
refusal-starts-in-enemy-rear = { $who } を配置できるのは、前線か自分の陣営の後方だけです。
refusal-front-left-empty = 後攻側（{ $side }）は前線に{ $needed }体以上が必要です。先にほかの誰かを前線へ出してください。
refusal-started-in-front = { $who } は先攻で前線に配置されたため、このラウンドは通常移動を済ませた扱いです。
refusal-rear-stays-back = { $who } は先攻で後方に配置されたため、第1ラウンドはエリアを移れません。
refusal-too-many-areas = { $who } の{ $pace }では届きません。通常移動は1エリア、全力移動は2エリアです。
refusal-other-area = { $target } は別のエリアにいて、{ $who } の近接攻撃はこの手番には届きません。
refusal-front-held = 前線に動ける敵がいるため、{ $who } はその先へ進めません。
refusal-only-to-own-rear = { $who } が乱戦から離脱できるのは、自分の陣営の後方へ向かうときだけです。
refusal-screened = 前線が遮蔽になっています。{ $who } には《鷹の目》がありません。
refusal-spell-screened = 起点指定の魔法にも、前線が遮蔽になります。{ $who } には《鷹の目》がありません。
refusal-shot-out-of-melee = { $who } は乱戦中のため、エリアの外へは射撃できません。

refusal-unconfirmed = -# このルールはルールブックと未照合です。GMはオフにできます。
button-switch-off = このルールをオフにする

setting-ruleset = ルールを指定しなかった戦闘で使うルールです。
term-initiative_fumble = 先制判定の1ゾロ
setting-initiative_fumble = O6：先制判定の1ゾロを失敗にします。オフなら出目2として扱います。
term-surprise_penalty = 不意打ちの修正
setting-surprise_penalty = O7：不意打ちを受けた陣営が、第1ラウンドの行動判定に受ける修正です。
term-front_minimum = 後攻の前線の最少数
term-one_head = 1体
term-half_of_first = 先攻の半数
setting-front_minimum = O14：後攻側が前線に置かなければならない数です。
term-rear_stays_back = 先攻後方の移動制限
setting-rear_stays_back = O15：先攻側の後方は、第1ラウンドに制限移動しかできません。
term-holding_ratio = 移動妨害の倍率
setting-holding_ratio = O24：乱戦では、自陣営の部位数のこの倍数まで相手を引き止めます。
term-withdraw_to_rear = 離脱は後方のみ
setting-withdraw_to_rear = O25：乱戦からの離脱は、自分の陣営の後方へ向かう場合に限ります。
term-screen_spells = 起点指定への遮蔽
setting-screen_spells = O27：起点指定の魔法も前線に遮られます。
term-melee_stops_shots = 乱戦外への射撃禁止
setting-melee_stops_shots = O28：乱戦中は、ほかのエリアへ射撃できません。
term-line_hits_target = 貫通の指定対象
setting-line_hits_target = O31：貫通で指定した1体は、巻き込み判定なしで対象になります。

game-switched = 🔁 ルールを **{ $game }** に切り替えました。
button-switch-to-sw2a = 2Aに切替
button-switch-to-sw25 = 2.5に切替
button-switch-to-sw20 = 2.0に切替

term-feint_3 = 牽制攻撃Ⅲ
term-taunt_2 = 挑発攻撃Ⅱ
term-sweep_2 = 薙ぎ払いⅡ
term-return_stroke = 斬り返し
term-return_stroke_2 = 斬り返しⅡ
term-decoy_attack = 囮攻撃
term-decoy_attack_2 = 囮攻撃Ⅱ
term-armour_piercer = 鎧貫き
term-armour_piercer_2 = 鎧貫きⅡ
term-defence_stance = ディフェンススタンス
term-violent_cast = バイオレントキャスト
term-violent_cast_2 = バイオレントキャストⅡ
term-ever_changing = 変幻自在
term-ever_changing_2 = 変幻自在Ⅱ
term-battle_master = バトルマスター
term-rune_master = ルーンマスター
term-potion_master = ポーションマスター
term-prepared_spell = 魔法
term-prepared_alchemy = 賦術
term-prepared_feat = 宣言特技
term-prepared_item = ポーション
term-preparation_limit = 戦闘準備の回数制限
setting-preparation_limit = O4：戦闘準備で使える魔法・賦術・宣言特技を、1人1つずつに制限します。
refusal-not-for-preparation = 【{ $ability }】には△がないため、戦闘準備では使えません。
refusal-prepared-already = { $who } は戦闘準備で{ $kind }をすでに使っています。
refusal-prepared-though-surprised = 不意打ちを受ける陣営は戦闘準備を行えませんが、{ $who } は済ませています。先にその行動を戻してください。
term-surprise_stops_preparation = 不意打ち時の戦闘準備禁止
setting-surprise_stops_preparation = O7：不意打ちを受ける陣営は、戦闘準備を行えません。
term-study_once = 魔物知識は1回だけ
setting-study_once = O5：魔物知識判定は、1人につき敵の種類ごとに1回です。
term-still_to_shoot = 射撃は制限移動のみ
setting-still_to_shoot = O16：エリアを移った後は、ボウ・クロスボウ・ガンで射撃できません。
prompt-set-up-sw25 = -# 戦闘準備（△）は、開始の前に行ってください。
button-follow-up = ➕ { $who } の補助動作：{ $menu }

refusal-no-waiting = { $who } は、相手の陣営の後まで待機することはできません。
mistake-nothing-to-wait-for = { $who } は待機できません。待機の余地があるのは、先攻側でまだ何もしていない場合だけです。陣営内の順番は自由です。
event-held-back = ⏳ **{ $who }** は待機（相手の陣営の後に行動）。
term-no_waiting = 待機なし
setting-no_waiting = O8：相手の陣営の手番をまたいで待機できません。オフなら、先攻側は後攻側の後に行動できます。
