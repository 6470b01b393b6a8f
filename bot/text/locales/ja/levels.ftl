## Experience, levels and shards

term-wizard = ウィザード
next-level = { $name }{ $level }（{ $cost }点{ $feat ->
        [yes] ・特技習得
       *[no] {""}
    }）
experience-in-hand = 残り経験点：{ $amount }
levels-bought = 今すぐ上げられる（どれか1つ）：{ $levels }
levels-beyond = 次のレベル：{ $levels }
term-experience_by_part = 部位ごとの経験点
setting-experience_by_part = O48：倒した敵の経験点を部位の数だけ数えます。オフなら1体につき1回です。

treasure-with-card = { $name }（{ $price }G／{ $card }）×{ $count }
button-sell-shard = 🪙 かけらを1個売る { $price }G（GM）
button-hand-in-shard = 🎖️ かけらを1個名誉点に（GM）

event-recognised = 📖 { $by } は **{ $who }** を判定なしで知っている（{ $class_ }）。
