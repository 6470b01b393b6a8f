## The feats and races of Sword World 2.5 and 2.0

term-cover_2 = かばうⅡ
term-guardian = ガーディアン
term-guardian_2 = ガーディアンⅡ
term-iron_wall = 鉄壁
term-snipe = 狙撃
term-expand_power = 魔法拡大／威力確実化
term-active_checks = 能動判定
term-silver = 銀
term-second_target = 2回目の対象

event-feat-used = ✨ **{ $who }** の《{ $feat }》
event-power-rerolled = 🔁 **{ $who }** は威力表の出目 [{ $before }] を振り直す。
    .veiled = 🔁 **{ $who }** は威力表を振り直す。
event-second-target-wanted = ❓ **{ $who }**、2回目の攻撃は誰を狙いますか？

refusal-feat-needs-class = 《{ $feat }》には次のいずれかの技能が必要ですが、{ $who } は使っていません：{ $classes }
refusal-feat-needs-limited-move = 《{ $feat }》を使う手番には、{ $who } は制限移動しかできません。
refusal-feat-with-full-move = 《{ $feat }》を使う手番には、{ $who } は全力移動できません。
refusal-feat-after-check = { $who } はこの手番ですでに判定をしています。《{ $feat }》は判定の前に宣言してください。
refusal-feat-repeated = 《{ $feat }》の宣言が、攻撃の回数より多くなっています。
refusal-not-an-ally = 「{ $ability }」の対象は味方だけです。{ $target } は味方ではありません。
refusal-area-too-wide = 範囲の拡大は半径{ $most }mまでです。
refusal-nothing-to-converge = 【{ $spell }】は対象数に上限のある範囲魔法ではないため、《魔法収束》を使えません。
refusal-magic-barred = { $who } は「{ $cause }」のため、{ $caster }の魔法を行使できません。
mistake-needs-companion = 「{ $ability }」の対象にする味方を指定してください。

term-cover_same_area = かばうは同じエリアのみ
setting-cover_same_area = O38：《かばう》の対象を、同じエリアの味方に限ります。
term-feat_requirements = 戦闘特技の使用条件
setting-feat_requirements = O37：《薙ぎ払い》《斬り返し》《ディフェンススタンス》に、2.5と同じ使用条件を課します。
term-beast_form_magic = 獣変貌中の魔法制限
setting-beast_form_magic = O45：獣変貌中は、神聖魔法・妖精魔法・森羅魔法のほかは行使できません。
refusal-feat-needs-level = 《{ $feat }》には、{ $classes }のいずれかが{ $level }レベル必要です。{ $who } は条件を満たしていません。
mistake-feat-covers-all-attacks = このルールでは宣言がその手番のすべての攻撃に及ぶため、特技名だけを指定してください。
mistake-no-such-attack = この行動に{ $number }回目の攻撃はありません。
