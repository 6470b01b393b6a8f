## Running a table

done = 完了しました。
someone = 何者か
refusal = ⛔ { $reason }（{ $rule }）
refusal-veiled = ルール上は行えません。
combat-started = ⚔️ **{ $game }**：{ $gm } が戦闘の準備を始めました。
combat-ended = 🏁 **戦闘終了**{ $round ->
        [0] （開始前）
        *[other] （第{ $round }ラウンド）
        }
slot-closed = ⏭️ GMが手番を先へ進めました。
undone = ↩️ GMが1手戻しました。
redone = ↪️ GMが1手やり直しました。
quoted-step = { $step }
gm-transferred = { $gm } がGMになりました。
appeal = 🙋 { $user } から { $gm } へ相談：**{ $wish }** を許可しますか？
setting-changed = 設定「{ $name }」を「{ $value }」にしました。
setting-line = **{ $name }**：{ $value }
        -# { $help }
setting-language = 公開メッセージの言語です。
setting-strict = オフにすると、ルール違反は警告だけになります。
setting-distances = オフにすると位置を無視します。すべて射程内で、足止めも遮蔽もありません。
setting-foe_hp = 敵のHP・MPの見せ方です（大まか／識別後は数値／数値）。
log-attached = 戦闘ログです。
file-saved = { $path } に保存しました。
power-turns = 威力{ $power }{ $critical ->
        [none] {""}
        *[other] {" "}C値{ $critical }
        } { $turns }

## Calling the next player

prompt-set-up = ▶ プレイヤーはボタンで参加してください。そろったらGMが開始します。
prompt-turn = ▶ **{ $names }** の手番{ $slot ->
        [none] {""}
        *[other] （先制値{ $slot }）
        }
prompt-gm = ▶ GMの処理を待っています。
button-end = 戦闘を終了
button-allow = 許可する
button-ask-gm = GMに相談

## Events of both games

event-round-began = **── 第{ $round }ラウンド ──**
event-stalled = 誰も行動を選ばないまま1ラウンドが過ぎました。/gm 次へ で続行します。
event-joined = ➕ { $side }に **{ $who }** が参戦
event-claimed = 🙋 { $player } が **{ $who }** を担当します。
event-removed = ➖ **{ $who }** は戦闘から外れた。
event-revealed = **{ $who }** が姿を現した！
event-hp-changed = { $who }：HP { $before } → **{ $after }**/{ $most }
    .veiled = { $who }：{ $state }
    .then = HP { $before } → **{ $after }**/{ $most }
    .veiled-then = （{ $state }）
event-condition-gained = { $who } は **{ $condition }** 状態になった。
    .then = **{ $condition }**！
event-condition-lost = { $who } の{ $condition }状態が解けた。
event-figure-set = { $who }：{ $figure }を { $value } に変更。
    .veiled = GMが { $who } のデータを調整しました。
event-improvised = **{ $who }**：{ $text }
event-turn-ended = { $who } は手番を終えた。
event-skipped = { $who } はその行動ができなくなりました。手番は残っています。
event-overruled = 🔓 GMの許可により実行（{ $rule }の例外）。
event-warned = ⚠️ 警告つきで実行：{ $refusal }
    .veiled = ⚠️ 警告つきで実行（{ $rule }）
event-side-beaten = { $side ->
        [foes] 🎉 敵はすべて倒れました。
        *[party] 💀 味方は全員倒れました。
        }
event-standing-set = { $who }：「{ $question }」の自動応答を「{ $choice }」にしました。
event-gm-damaged = GMが { $who } に **{ $amount }点** のダメージ。
event-healed = 💚 { $gained ->
        [0] { $who } のHPは変わらない。
        *[other] { $who } は **{ $gained }点** 回復。
        }
    .then = 💚 { $gained ->
        [0] HPは変わらない。
        *[other] **{ $gained }点** 回復。
        }
    .working = { $amount_dice ->
        [bare] {""}
        *[other] { $who }の回復：{ $amount }
        }
    .veiled = 💚 { $who } のHPを回復。
    .veiled-then = 💚 HPを回復。
event-effect-gained = { $who }{ $weapon ->
        [none] {""}
        *[other] の{ $weapon }
        }：**{ $name }**{ $changes ->
        [none] {""}
        *[other] （{ $changes }）
        }{ $rounds ->
        [none] {""}
        *[other] {" "}{ $rounds }ラウンド
        }
    .veiled = { $who }{ $weapon ->
        [none] {""}
        *[other] の{ $weapon }
        }：**{ $name }**{ $rounds ->
        [none] {""}
        *[other] {" "}{ $rounds }ラウンド
        }
event-change = { $figure }{ $amount }
event-effect-ended = { $who } の「{ $name }」が切れた。

## Mistakes

mistake-internal = ボット内部でエラーが起き、コマンドは実行されませんでした。現在の状況は /戦闘 状況 で確認できます。
mistake-already-applied = そのコマンドは実行済みです。
mistake-newer-save = 新しいバージョンの乱戦で保存されたデータです。ボットの管理者に更新を依頼してください。
mistake-stale-button = 状況が進んだため、このボタンはもう使えません。
mistake-not-your-button = これは他の人のボタンです。
mistake-no-combat = ここでは戦闘が行われていません。/戦闘 準備 で始められます。
mistake-combat-running = すでに戦闘中です。GMが /戦闘 終了 で終えられます。
mistake-not-begun = 戦闘はまだ始まっていません。GMが /戦闘 開始 で始めます。
mistake-already-begun = 戦闘はもう始まっています。
mistake-nobody-here = まだ誰も参加していません。/戦闘 参加 か /gm 追加 を使ってください。
mistake-gm-only = この戦闘のGMだけが行えます。サーバー管理者は /gm 交代 で引き継げます。
mistake-not-yours = { $who } はあなたの担当ではありません。
mistake-no-actor = いま動かせるキャラクターがいません。/戦闘 参加 で加わるか、行動者を指定してください。
mistake-which-actor = 誰の行動ですか？ 行動者に { $names } のいずれかを指定してください。
mistake-which-target = 対象を1体指定してください：{ $names }
mistake-needs-target = 対象を指定してください。
mistake-cannot-claim = { $who } は敵であるか、すでに担当者がいます。
mistake-no-question = 回答待ちの質問はありません。
mistake-not-your-question = それは { $who } への質問です。
mistake-other-game = /{ $command } は別のゲーム用のコマンドです。この卓のルールは{ $game }です。
mistake-other-game-option = { $option } は別のゲーム用の指定です。この卓のルールは{ $game }です。
mistake-wrong-ruleset = それは{ $found }用のデータです。ここでは{ $wanted }用が必要です。
mistake-nothing-to-undo = これ以上は戻せません。
mistake-nothing-to-redo = やり直せる操作はありません。
mistake-nothing-to-allow = ルールで止められたコマンドはありません。
mistake-refusal-outdated = その後に状況が変わりました。もう一度コマンドを入力してください。
mistake-nothing-to-set = 変更する内容を指定してください。
mistake-negative-amount = 数値が小さすぎます。HPを減らすなら /gm ダメージ、増やすなら /gm 回復、ラウンド数は1以上です。
mistake-gone = そのキャラクターはもういません。
mistake-too-many-combatants = 1つの戦闘に参加できるのは{ $limit }体までです。
mistake-unknown-name = 「{ $text }」が見つかりません。{ $nearest } のことですか？
mistake-unknown-name-among = 「{ $text }」が見つかりません。選べるもの：{ $names }{ $more ->
        [0] {""}
        *[other] 、ほか{ $more }件
        }
mistake-nothing-to-choose = 「{ $text }」が見つかりません。
mistake-ambiguous-name = 「{ $text }」に当てはまるものが複数あります：{ $names }
mistake-bad-name = 「{ $name }」は名前に使えません。{ $limit }文字以内で、読点・カンマを含まず、「#数字」以外にしてください。
mistake-bad-formula = 「{ $text }」は 2d+4 のようなダメージ式として読めません。
mistake-bad-figures = 「{ $text }」を読み取れません。「威力=20 mp=8」のように 項目=値 で書いてください。
mistake-unknown-key = 「{ $key }」という項目はありません。{ $nearest } のことですか？
mistake-missing-key = { $where } には「{ $key }」が必要です。
mistake-bad-value = 「{ $key }」{ $wanted ->
        [int] には整数を指定してください
        [float] には数値を指定してください
        [str] には文字列を指定してください
        [bool] には 「はい」か「いいえ」を指定してください
        [array] には [ ] で囲んだ一覧を指定してください
        [pair] には [5, 0] のように数値を2つ指定してください
        [object] には「項目 = 値」の組を指定してください
       *[none] にその値は使えません
    }。
mistake-past-bound = 「{ $key }」は{ $bound }{ $text ->
        [yes] 文字
       *[no] {""}
    }{ $over ->
        [yes] 以下
       *[no] 以上
    }にしてください。
mistake-bad-choice = { $key } に「{ $text }」は使えません。{ $choices } から選んでください。
mistake-bad-number = { $option } には{ $limit }までの整数を指定してください（入力：{ $text }）。
mistake-too-long = { $option } は{ $limit }文字までです。
mistake-unknown-command = /{ $text } というコマンドはありません。{ $nearest ->
        [none] 一覧は /ヘルプ にあります。
        *[other] /{ $nearest } のことですか？
        }
mistake-unknown-option = /{ $command } に「{ $option }」というオプションはありません。使えるもの：{ $options }
mistake-missing-option = /{ $command } には { $option } の指定が必要です。
mistake-repeated-option = { $option } が2回指定されています。
mistake-bad-directive = 「!{ $text }」を解釈できません。!dice 3 4 または !channel 名前 の形で書いてください。
mistake-bad-scripted-face = 指定された出目{ $face }は{ $sides }面ダイスにありません。
mistake-unreadable-file = ファイル { $name } を読み込めません。
mistake-file-too-large = { $name } は上限（{ $limit } kB）を超えています。
mistake-not-text = { $name } をテキスト（UTF-8、Shift_JIS、UTF-16）として読めません。UTF-8のテキストで保存し直してください。
mistake-bad-toml = { $name } の{ $line }行目「{ $text }」をTOMLとして読めません（{ $problem }）。文字やダイスは damage = "2d+4" のように引用符で囲み、同じ項目は1回だけ書いてください。
mistake-there-already = { $who } はすでにそこにいます。
mistake-posture-already = { $who } はすでにその姿勢です。
mistake-in-hand-already = { $who } はすでに{ $weapon }を構えています。
mistake-self-attack = { $who } は自分自身を攻撃できません。
mistake-bad-modifier = 「{ $text }」を読み取れません。-2 や「命中=-2 ダメージ=3」のように書いてください。
mistake-not-settable = 「{ $key }」はデータ欄からは変更できません。
mistake-no-such-effect = { $who } に{ $names ->
        [none] かかっている効果はありません
        *[other] その効果はありません（現在の効果：{ $names }）
        }。
mistake-too-many-entries = { $name } の項目が多すぎます（それぞれ{ $limit }件まで）。
mistake-repeated-name = { $where } に「{ $name }」が2つあります。別々の名前にしてください。
mistake-setting-range = { $name } には{ $low }から{ $high }までの整数を指定してください。
mistake-too-few-rounds = ラウンドは1以上にしてください。効果を消すには「解除」を指定します。
mistake-unknown-condition = 状態「{ $text }」はありません（{ $conditions }）。独自の状態は「名前」に入力してください。
