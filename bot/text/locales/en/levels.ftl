## Experience, levels and shards

term-wizard = Wizard
next-level = { $name } { $level } ({ $cost }{ $feat ->
        [yes] , with a feat
       *[no] {""}
    })
experience-in-hand = Unspent experience: { $amount }
levels-bought = Enough for any one of: { $levels }
levels-beyond = Next levels: { $levels }
term-experience_by_part = experience for each part
setting-experience_by_part = O48: a defeated foe gives experience once for each part. Off, it counts once.

treasure-with-card = { $name } ({ $price } G, { $card }) ×{ $count }
button-sell-shard = 🪙 Sell a shard, { $price } G (GM)
button-hand-in-shard = 🎖️ Hand a shard in (GM)

event-recognised = 📖 { $by } knows **{ $who }** without a roll ({ $class_ }).
