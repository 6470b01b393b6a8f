button-adjust = Expand or declare…
button-several = Several targets…
button-use-so = Use it
adjust-cost = MP cost: { $mp }
adjust-none = none
adjust-choice = Effect: { $value } ▸
adjust-rank = Rank: { $value } ▸
adjust-stone = Mana stone: { $value } ▸
