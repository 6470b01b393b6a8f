## Automatic play

command-gm-auto = 自動
    .description = この行動順の全員か、指定したキャラクターを自動で動かす
option-gm-auto-actor = 行動者
    .description = 自動で動かすキャラクター（省略時はこの行動順の全員）
option-gm-auto-target = 対象
    .description = 行動者と同じ
option-always = 常時
    .description = True で以後ずっと自動、False で解除
term-auto_foes = 敵の自動行動
setting-auto_foes = オンにすると、担当プレイヤーのいない敵をボットが動かします。
auto-played = 🤖 自動で行動します。
event-automatic-set = { $automatic ->
        [yes] 🤖 **{ $who }** は以後、自動で行動します。
        *[no] **{ $who }** の自動行動を解除しました。
        }
mistake-auto-not-due = { $names } はこの行動順では行動できません。毎回自動で動かすには 常時:True を付けてください。
mistake-auto-question = { $who } への質問が残っています。ボットに答えさせるには、「行動者」に指定してください。
mistake-auto-figure = その数値はGMが決めます。質問に答えると続行します。

## The forecast

command-gm-forecast = 予測
    .description = この戦闘を1,000回試行する（GMのみに表示）
option-risk = 危険度
    .description = 味方が勝てない確率の目標（%）。かけらを提案する
option-gm-forecast-target = 対象
    .description = かけらを持たせる敵（省略時はHP最大の敵）
forecast-progress = 🔮 { $fights }回まで試行しました…
forecast-win = 🔮 **味方の勝率 { $chance }% ± { $margin }%**（{ $fights }回試行、信頼度95%）
forecast-short = 時間の上限に達したため{ $wanted }回には届かず、誤差が大きくなっています。
forecast-lost = 敵の勝率 { $chance }%。
forecast-drawn = 相打ち { $chance }%。
forecast-cut-off = { $rounds }ラウンドで決着せず打ち切り { $chance }%。
forecast-rounds = 決着は平均 **{ $mean }** ラウンド目（8割が{ $low }〜{ $high }ラウンド目）。
forecast-character = **{ $who }**：戦闘不能 { $falls }%、死亡 { $dies }%
forecast-spends = { $fate }、平均消費 { $spent }
forecast-mp = MP{ $amount }
forecast-item = { $name }{ $amount }個
forecast-assumed = 未入力のため仮定した数値：{ $figures }。
forecast-figure = { $who }の{ $figure } { $value }
forecast-ignored = 考慮していないもの：{ $things }。
forecast-unused = { $things }（{ $who }）
forecast-tactics = 敵味方とも単純な戦術（接近する、負傷者を狙う、瀕死の仲間を回復する、味方を巻き込まない）を仮定しています。撤退、待機、魔物知識判定、地形、GMの裁定は考慮していません。
forecast-chart = 決着するラウンド
forecast-chart-marked = 勝利以外
event-cannot-be-hit = ⚠️ **{ $who }** には、{ $side ->
        [party] どの敵
        *[foes] どの味方
        }の攻撃もほぼ命中しません。
event-cannot-be-hurt = ⚠️ **{ $who }** には、{ $side ->
        [party] どの敵
        *[foes] どの味方
        }の攻撃もほぼダメージが通りません。
event-cannot-harm = ⚠️ **{ $who }** の攻撃は、どの相手にもほぼ通用しません。
forecast-proposal = 💎 危険度{ $risk }%にするには、**{ $who }** に剣のかけらを{ $count }個追加します（{ $spread }）。追加後の予測：
forecast-shards = { $kind }{ $count }
forecast-no-shards = 💎 現状で危険度は{ $risk }%前後かそれ以上のため、剣のかけらの追加は不要です。
forecast-off-target = 最も近い案でも危険度は{ $risk }%です。敵の数や種類も見直してください。
button-apply-shards = このかけらを適用
mistake-forecast-one-side = 予測には、敵と味方の両方に戦える者が必要です。
mistake-forecast-busy = ほかの予測を実行中です。数秒後にもう一度お試しください。
mistake-forecast-too-slow = { $seconds }秒以内に1回も試行できませんでした。ボットが混み合っているか、戦闘が大きすぎます。少し待ってやり直すか、人数を減らしてください。
mistake-forecast-bad-risk = 危険度は1〜99（%）で指定してください。
mistake-forecast-needs-foe = 剣のかけらは戦える敵に持たせます。{ $who } は指定できません。
