## Sword World: using abilities

event-mp-damaged = 💙 { $who } のMPに **{ $amount }点** ダメージ
    .working = { $who }のMPへ：{ $dealt }
    .veiled = 💙 { $who } のMPにダメージ。
event-counter-changed = { $who } の{ $counter }：{ $before } → **{ $after }**
    .veiled = { $who } の{ $counter }が変化した。

refusal-used-up = { $who } は【{ $ability }】をもう使えません（{ $per ->
        [day] 1日
        *[fight] 1戦闘
        }に{ $times }回まで）。
refusal-used-too-recently = { $who } が【{ $ability }】を次に使えるのは第{ $round }ラウンドです。
refusal-not-learnt = { $who } は【{ $ability }】を習得していません。
refusal-too-few-cards = { $who } の{ $colour }{ $rank }のカードが足りません（必要{ $cost }枚、残り{ $has }枚）。
refusal-too-few-points = { $who } の{ $counter }が足りません（必要{ $cost }点、残り{ $has }点）。
refusal-too-little-hp = { $who } はHP{ $cost }点を支払うと倒れてしまいます。
refusal-second-minor-alchemy = { $who } はこの手番、すでに補助動作で賦術を使いました。主動作でなら使えます。
refusal-second-call = { $who } はこのラウンド、すでに鼓咆を使いました。
refusal-call-too-high = { $who } が今使える鼓咆はランク{ $most }までです。【{ $ability }】を使うには、同じ系統を1ラウンドに1ランクずつ上げてください。
refusal-only-in-preparation = 【{ $ability }】は戦闘準備でしか使えません。
refusal-only-on-self = 【{ $ability }】は自分にしか使えません。
refusal-too-many-targets = 【{ $ability }】の対象は{ $most }体までです。

mistake-choose-amount = 【{ $ability }】は消費する点数を決めて使います。「選択」に{ $least }〜{ $most }の数を指定してください。
term-rolled_amount = 効果量
event-amount-rolled = 効果量の出目：{ $roll }
mistake-choose-one = 【{ $ability }】は効果を1つ選んで使います。「選択」に次のどれかを指定してください：{ $names }
mistake-no-choice-to-make = 【{ $ability }】には選べる効果がありません。「選択」を外してください。
mistake-not-a-main-action = 【{ $ability }】は補助動作でしか使えません。
mistake-part-lost = { $who } は部位を失ったため、【{ $ability }】を使えません。
mistake-bad-outcome = 「{ $text }」を効果として読み取れません。「8」「2d+6 炎」「転倒」「命中-2 3ラウンド」のように書くか、「描写のみ」を選んでください。

event-cards-spent =
    .working = { $who }：{ $colour }{ $rank }のカード{ $count }枚（残り{ $left }）
event-hp-paid =
    .working = { $who } はHPを支払い：{ $amount }
event-noted = 📝 { $note }
event-song-unheard = { $who } の楽素が足りず、呪歌の効果は現れない。
event-outcome-wanted = ❓ GM、**{ $who }** の【{ $ability }】の効果は？{ $targets ->
        [none] {""}
        *[other] 対象：{ $targets }
        }（「2d+6 炎」「命中-2 3ラウンド」などは /回答 で）
event-outcome-narrated = 🎙️ { $who } の【{ $ability }】の結果は、GMの描写のとおり。

term-outcome = 効果
term-narrated = 描写のみ
term-alchemist_check = 賦術判定
term-bard_check = 演奏判定
term-geomancer_check = 相域判定
term-dark_hunter_check = 理力判定
term-red = 赤
term-green = 緑
term-black = 黒
term-white = 白
term-gold = 金
term-uplifting = 楽素⤴
term-calming = 楽素⤵
term-enchanting = 楽素♡
term-edge = 陣気
term-heaven = 天の命脈点
term-land = 地の命脈点
term-human = 人の命脈点
term-main = 主動作

option-rank = ランク
    .description = 使うカードのランク（B、A、S、SS）。省くと手持ちで最も低いもの
option-main = 主動作
    .description = 補助動作でも使える能力を、主動作で使う
option-cast-choice = 選択
    .description = いくつかある効果のうち、どれを使うか
option-skill-choice = 選択
    .description = いくつかある効果のうち、どれを使うか
option-item-choice = 選択
    .description = いくつかある効果のうち、どれを使うか

event-not-removed = 達成値が及ばず、{ $who } の効果は解除されない。
