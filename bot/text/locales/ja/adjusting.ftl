button-adjust = 拡大・宣言…
button-several = 複数の対象…
button-use-so = これで使う
adjust-cost = 消費MP：{ $mp }
adjust-none = なし
adjust-choice = 効果：{ $value } ▸
adjust-rank = ランク：{ $value } ▸
adjust-stone = 魔晶石：{ $value } ▸
