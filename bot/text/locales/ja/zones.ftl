## Zones: what happens

event-rolled-under =
    .working = { $who }の{ $kind }：{ $roll }／{ $number }以下{ $automatic ->
        [success] （自動的成功）
        [failure] （自動的失敗）
        *[none] {""}
        }
event-ability-tried = 🎲 **{ $who }** の{ $ability }判定：{ $success ->
        [yes] **成功**
        *[no] **失敗**
        }
event-tactics-tried = { $passed ->
        [yes] { $who } は〈戦術〉判定に成功。イニシアチブ値+1。
        *[no] { $who } は〈戦術〉判定に失敗。
        }
event-scene-set = 戦場は{ $indoors ->
        [yes] 屋内
        *[no] 屋外
        }、{ $small ->
        [yes] 3
        *[no] 5
        }エリアのフィールドです。

event-deployed = { $who } を{ $zone }に配置。
event-set-off = 👣 **{ $who }** は{ $zone }へ移動を開始（次の自分のターンに完了）。
event-fleeing = 🏃 **{ $who }** は逃亡を開始（次の自分のターンに戦場を離れます）。
event-landed = 👣 { $who } は{ $zone }に到着。
event-move-cancelled = { $who } の移動は中断された。
    .then = 移動は中断。
event-braced = 🛡️ **{ $who }** は防御専念（回避力+1、パリィとシールドは2回ずつ）。
event-readied = { $who } は{ $weapon }を{ $picked_up ->
        [yes] 1ターンかけて拾い、
        *[no] {""}
        }{ $off_hand ->
        [yes] 逆手に
        *[no] {""}
        }構えた。
event-let-go = { $who } は{ $weapon }を{ $dropped ->
        [yes] 捨てた
        *[no] しまった
        }。

event-swung = ⚔️ **{ $who }** が **{ $target }** を{ $weapon ->
        [none] {""}
        *[other] { $weapon }で
        }{ $stance ->
        [none] 攻撃
        *[other] { $stance }
        }{ $follows ->
        [yes] （2回目）
        *[no] {""}
        }
event-hit-rolled = { $hit ->
        [no] 💨 { $who } には当たらなかった。
        *[yes] { $sure ->
        [yes] 🎯 { $who } に命中！ 防御判定はできない。
        *[no] 🎯 { $who } に命中！
        }
        }
event-critical-hit = 💥 **クリティカルヒット！** ダメージ+1D6。
    .working = クリティカル：命中力{ $accuracy } − クリティカル値{ $value } 以下
event-defended = { $outcome ->
        [avoided] 🛡️ { $who } は{ $defence }で完全に回避した。
        [halved] 🛡️ { $who } は{ $defence }でダメージを半減した。
        *[failed] { $who } は{ $defence }に失敗。
        }
    .then = { $outcome ->
        [avoided] 🛡️ { $defence }で **完全回避**！
        [halved] 🛡️ { $defence }で半減。
        *[failed] { $defence }は失敗。
        }
    .working = { $outcome ->
        [avoided] {""}
        *[other] { $to_halve ->
            [none] {""}
            *[other] { $who }の半減：{ $to_halve }以下
            }
        }
event-helpless = { $who } は防御できない。
    .then = 防御不可。
event-wounded = { $who } に **{ $amount }点** ダメージ
    .then = **{ $amount }点**
    .working = { $roll_dice ->
        [bare] { $halved ->
            [no] {""}
            *[other] { $by }のダメージ：{ $roll }、半減で{ $amount }
            }
        *[other] { $by }のダメージ：{ $roll }{ $halved ->
            [yes] 、半減で{ $amount }
            *[no] {""}
            }
        }
event-endured = { $who } は{ $check }に成功。
    .then = { $check }に成功。
event-fatigued = { $who } は疲労で **{ $amount_total }点** ダメージ
    .working = { $amount_dice ->
        [bare] {""}
        *[other] { $who }の疲労：{ $amount }
        }
    .veiled = { $who } は疲労でダメージを受けた。

event-chanted = ✨ **{ $who }** は **{ $spell }** を詠唱中（{ $turns }/{ $needed }ターン）。次のターンも同じ呪文で詠唱を続けます。
    .veiled = ✨ **{ $who }** は **{ $spell }** を詠唱中（{ $turns }ターン目）。
event-chant-broken = { $who } の{ $spell }の詠唱は中断された。
    .then = { $spell }の詠唱は中断。
event-spell-tried = ✨ **{ $who }** が{ $targets ->
        [none] {""}
        *[other] {" "}{ $targets } に
        } **{ $spell }** を唱えた。
event-spell-fizzled = { $who } の呪文は発動しなかった。

## Questions

event-defence-offered = ❓ **{ $who }**、{ $attacker } の攻撃をどう防ぎますか？
event-defence-chances = { $defence }：回避{ $avoid }%・半減{ $halve }%
event-sheet-lacks = ❓ **{ $who }** の{ $figure }はいくつですか？

## Why a rule says no

refusal-zone-absent = 小さなフィールドに{ $zone }はありません。
refusal-beyond-spell = { $target } までは{ $metres }mで、{ $spell }の射程{ $most }mでは届きません。
refusal-cannot-deploy = { $who } を配置できるのは{ $zones }です。GMはどこにでも配置できます。
refusal-out-of-turn = { $who } の行動順ではありません。
refusal-cannot-act = { $who } は行動できない状態です。
refusal-action-spent = { $who } はこのターンの戦闘行動を終えています。
refusal-two-actions = { $who } は全力攻撃と移動を同じターンには行えません。
refusal-not-next-zone = { $who } が移動できるのは隣のエリアまでで、{ $zone }には届きません。
refusal-not-at-edge = { $who } が逃亡できるのは、自陣営のいちばん後ろのエリアからだけです。
refusal-way-barred = 同じエリアに { $opponent } がいるため、{ $who } は前方へ移動できません。
refusal-move-while-prone = { $who } は転倒しています。移動するには、先に起き上がってください（/姿勢）。
refusal-target-has-fled = { $who } は戦場から逃亡しています。
refusal-beyond-weapon = { $target } までは{ $metres }mで、{ $who } の武器は{ $thrown ->
        [yes] 隣のエリアまで
        *[no] 同じエリア内に
        }しか届きません。
refusal-too-many-for-spell = { $spell }の対象は{ $most }体までです。
refusal-all-out-split = { $who } の全力攻撃は、2回とも同じ目標に限られます。
refusal-weapon-on-ground = { $who } は{ $weapon }を捨てています。拾って構えるには1ターンかかります。
refusal-attack-while-prone = { $who } は転倒しているため攻撃できません。
refusal-answer-awaited = { $who ->
        [none] 先に、いま出ている質問への回答が必要です。
        *[other] 先に { $who } についての質問に答えてください。
        }
refusal-too-shaken = { $who } は前のターンに10点以上のダメージを受けたため、このターンは魔法を使えません。

## Mistakes

mistake-zone-absent = 小さなフィールドに{ $zone }はありません。別のエリアを選ぶか、通常のフィールドを使ってください。
mistake-no-zone-ahead = { $who } の前方にはもうエリアがありません。
mistake-needs-speed = { $where } には先制値（イニシアチブ）か、能力値の素早さが必要です。
mistake-spell-not-on-sheet = { $who } には呪文「{ $spell }」のデータがありません。「判定値=12 射程=20 ダメージ=2d6」のようにデータ欄へ一度入力すれば、以後は記憶します。

## Words

term-party_rear = 自軍後衛
term-party_front = 自軍前衛
term-front_line = 前線
term-foe_front = 敵軍前衛
term-foe_rear = 敵軍後衛
term-off_field = 戦場の外
term-fled = 逃亡
term-surrendered = 降伏
term-speed = 素早さ
term-load = 荷重
term-tactics = 〈戦術〉判定
term-dodge = 通常回避
term-parry = パリィ
term-parry_off = 逆手パリィ
term-shield = シールド
term-full_defence = 防御専念
term-move_attack = 移動攻撃
term-chanting = 詠唱中
term-parry_spent = パリィ使用済み
term-shield_spent = シールド使用済み
term-disruption = 呪文の妨害
term-hit_roll = 命中判定
term-casting_roll = 発動判定
term-knock_down_check = 転倒判定
term-fainting_check = 気絶判定
term-death_check = 死亡判定
term-base_move = 基本移動力
term-halved_move = 負傷で半減
term-skill_modifier = スキル修正
term-armour_value = 装甲値
term-shield_value = シールド値
term-spell_check = 判定値
term-critical_die = クリティカルの1D6：
term-off_hand = 逆手
term-indoors = 屋内の長柄
term-against_melee = 対近接武器
term-against_polearm = 対長柄武器
term-zones_away = 距離
term-engaged_target = 前線で交戦中
term-indoor_polearm = 屋内の長柄武器
setting-indoor_polearm = 簡易戦闘ルールで、屋内の長柄武器が受ける命中修正（Z16）。

## Commands

command-combat-field = フィールド
    .description = 簡易戦闘：屋内や小さなフィールドにする
option-small = 小フィールド
    .description = 両軍の後衛エリアを省く
option-indoors = 屋内
    .description = 長柄武器に命中修正がつく
option-off_hand = 逆手
    .description = 簡易戦闘：利き手と反対の手に構える
