## Items that are used after the dice

command-boost = 判定後アイテム
    .description = 2.5・2.0：直前に振った自分の判定にアイテムを使います
option-boost-item = アイテム
    .description = 使うアイテム（省略すると使える最初のもの）
option-boost-roll = 判定
    .description = 対象の判定（省略すると最も低い達成値）
check-boosted = 💍 判定の後にアイテムを使いました。同じダイスでやり直します。
event-used-after-dice = 💍 **{ $who }** は{ $item }を使った：+{ $amount }（残り{ $left }）
    .veiled = 💍 **{ $who }** はアイテムを使った。
button-boost = 💍 { $item } { $who }：{ $kind } { $total }→{ $raised }
mistake-no-check-to-boost = アイテムを使える判定がありません。2.5と2.0で、直前の行動で自分が振った判定に、達成値を上げるアイテムを1つだけ使えます。
refusal-too-many-stones = { $who } が一度に使える魔晶石は{ $most }個までです。
