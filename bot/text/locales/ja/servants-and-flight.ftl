## Sword World 2.5 and 2.0: servants, flight, and those left lying

term-flee = 逃走
refusal-side-engaged = { $engaged } が乱戦にいる間、{ $who } は逃走できません。
refusal-left-the-fight = { $who } は戦闘から外れています（{ $how }）。

term-marionette = マリオネット
term-stone_master = 魔晶石の達人
refusal-order-needs-main-action = 命令には主動作が必要ですが、{ $who } は使い終えています。
refusal-servant-out-of-touch = { $who } は { $servant } に触れられないため、命令できません。「遠隔命令」と登録したアイテムや魔法があれば、離れていても命令できます。
mistake-run-by-player = { $who } に命令は要りません。その手番にプレイヤーが動かしてください。

event-still-lying = ⏳ 10分経過。**{ $who }** の生死判定は { $passed }／{ $needed } 回成功。

term-line_catches = 貫通に巻き込まれる出目
setting-line_catches = O31：ダイス1個の出目がこの値以下なら、貫通に巻き込まれます。
term-order_is_main = 命令は主動作
setting-order_is_main = O3：ゴーレムやアンデッドへの命令に主動作を使います。オフなら補助動作です。
term-order_by_touch = 命令は接触で
setting-order_by_touch = O3：命令できるのは、同じエリアにいる相手だけです。
term-familiar_sheltered = 使い魔は主人に守られる
setting-familiar_sheltered = O3：主人と同じエリアの使い魔は、主人と同時に受ける効果の対象になりません。
term-round_1_counts = 第1ラウンドから時間を数える
setting-round_1_counts = O10：戦闘前からの効果は、使用者の第1ラウンドの手番から残り時間が減ります。
term-idle_counts_down = 手番がなくても時間を数える
setting-idle_counts_down = O10：使用者に手番がなければ、陣営の手番の終わりに残り時間が減ります。オフなら減りません。
term-flee_unengaged = 乱戦中は逃走できない
setting-flee_unengaged = O12：同じ陣営の誰かが乱戦にいる間は逃走できません。
term-range_by_areas = エリアでの射程
setting-range_by_areas = O19：1エリアを10mとして射程を調べます。オフなら射程を問いません。
term-melee_holds = 乱戦での移動妨害
setting-melee_holds = O23：動ける者は誰でも、敵が乱戦から自由に出るのを妨げます。
term-checks_to_wake = 目覚めるまでの生死判定
setting-checks_to_wake = O43：放置された者は、この回数の再判定に成功すると目覚めます。0なら再判定しません。
term-stays_unconscious = 回復しても気絶のまま
setting-stays_unconscious = O44：HPが1以上に回復しても、気絶からは目覚めません。
term-woken_acts = 起きた手番に行動できる
setting-woken_acts = O44：自陣営の手番中に起こされた者は、そのまま行動できます。オフなら次のラウンドからです。
event-ordered-through = { $who } は「{ $ability }」で命令を届けます。
