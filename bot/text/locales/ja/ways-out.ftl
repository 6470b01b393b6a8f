## Ways out: requests, slips and second thoughts

button-decline = 却下する
appeal-again = 🙋 { $user } の相談（**{ $wish }**）のあとで状況が変わりました。{ $gm }、それでも許可しますか？
appeal-allowed = 🙆 GMが { $user } の相談を認めました。
appeal-declined = 🙅 { $user } の相談（**{ $wish }**）をGMが却下しました。
appeal-lapsed = ⌛ 状況が変わったため、{ $user } の相談（**{ $wish }**）は実行されませんでした。
mistake-appeal-answered = その相談には回答済みです。

button-take-back = ↩️ 取り消す
undone-by-player = ↩️ { $user } が自分の1手を取り消しました。
mistake-undo-gm-only = 自分で取り消せるのは、ダイスを振っておらず、その後に何も起きていない自分の1手だけです。GMに戻してもらってください。

button-end-anyway = 終了する
panel-end = 戦闘を終了しますか？{ $names ->
        [none] {""}
        *[other] {" "}まだ **{ $names }** が残っています。
        }
panel-ended = -# 間違えて終了したときは「戻す」で戦闘に戻れます。

## Seats and games

command-combat-leave = 退席
    .description = キャラクターの担当をやめます
button-leave-seat = 担当をやめる
event-seat-left = 👋 { $player } は **{ $who }** の担当をやめました。
mistake-not-seated = あなたが担当しているキャラクターに、該当するものはいません。
button-switch-to-zones = 簡易戦闘ルールに切替

## Buttons that lead somewhere

prompt-decided = ▶ 決着がつきました。GMは戦闘を終了できます。
prompt-may-go-on = -# 終了までは { $names } が行動できます。
menu-any = 行動を選ぶ
menu-unusable = -# いまは使えません：{ $names }　{ $why }
mistake-nobody-to-heal = 回復が必要な味方がいません。
button-other-answer = ✏️ ほかの回答
form-answer = 回答

## Mistakes in figures

mistake-unknown-key-among = 「{ $key }」は使えません。使えるもの：{ $allowed }
mistake-no-metres = このルールでは距離ではなくエリア単位で移動します。「前進」「後退」かエリアを指定するか、「移動」ボタンを押してください。
event-gaps-filled = 📝 **{ $who }** の未入力のデータをシートから補いました。
term-pasted = 貼り付けた内容
mistake-nothing-to-cure = 【{ $ability }】で治せるものがありません。それでも使うときは対象を指定してください。
event-power-wanted = ❓ **{ $who }** の{ $weapon }の威力はいくつですか？
term-forward = 前進
term-power = 威力
term-range = 射程
term-true = はい
term-false = いいえ
term-hours = 時間
term-aptitude = 適性
appeal-button = ボタンでの操作
mistake-answer-first = 回答待ちの質問があります。先に答えるか、/gm 次へ で飛ばしてください。
