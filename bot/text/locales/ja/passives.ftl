## Figures, elements and conditions

term-first_roll = 出目
term-every_roll = 全出目
term-damage_taken = 被ダメージ
term-poison = 毒属性
term-disease = 病気
term-psychic = 精神効果
term-curse = 呪い
term-slash = 断空
term-impact = 衝撃
term-held = 拘束
term-paralysed = 麻痺
term-silenced = 沈黙

## What happens

event-triggered = ↪️ { $who } の【{ $name }】
event-time-triggered = ⏱️ **{ $who }**：【{ $name }】
event-trigger-offered = ❓ **{ $who }**、【{ $name }】を使いますか？
term-optional_ability = 選択式の能力
term-always = 毎回使う
term-escape = 脱出
button-escape = 💪 脱出
event-escape-tried = 💪 **{ $who }** は { $by } から{ $success ->
        [yes] **脱出した**
       *[no] 脱出できなかった
    }（目標値{ $needed }）。
    .veiled = 💪 **{ $who }** は { $by } から{ $success ->
        [yes] **脱出した**
       *[no] 脱出できなかった
    }。
event-immune = { $who } には効かない。

## Refusals

refusal-condition-unmet = { $who } は【{ $ability }】の条件を満たしていません。
refusal-hindered = { $who } は「{ $cause }」のため、{ $trait }です。
term-cannot_move = 移動不可
term-cannot_act = 主動作不可
term-no_minor_actions = 補助動作不可
term-cannot_cast = 魔法行使不可
term-cannot_declare = 宣言不可

## Changing fate

term-change_fate = 運命変転
term-initiative_check = 先制
fate-changed = 🔄 運命変転！ 同じダイスでやり直します。
event-fate-changed = 🔄 **{ $who }** の《運命変転》：[{ $before }] → [{ $after }]
    .veiled = 🔄 **{ $who }** は出目を変えた。
button-fate = 🔄 運命変転 { $who }：{ $kind } { $total }→{ $turned }
mistake-no-roll-to-turn = 運命変転できる出目がありません。使えるのは1日1回、直前の行動で自分が振ったダイスだけです。
command-fate = 運命変転
    .description = 直前に振った自分のダイスを裏返します（1日1回）
option-fate-roll = 判定
    .description = 裏返す判定（省略すると最も低い出目）
term-reactive_checks = 受動判定
