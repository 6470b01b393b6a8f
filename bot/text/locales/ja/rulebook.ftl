## /rule

command-rule = ルール
    .description = ルールを番号や単語で調べます
option-rule-topic = 項目
    .description = H39 などの番号か、「魔晶石」などの単語
rule-entry = **{ $heading }**（{ $game }）
rule-more = -# ほかに{ $count }件あります。単語を足すと絞り込めます。
rule-how = `/ルール 項目:H39` や `/ルール 項目:魔晶石` のように、番号か単語で調べられます。番号は次のとおりです。
rule-numbers = - { $game }：{ $numbers }
mistake-no-such-rule = 「{ $topic }」に当てはまるルールはありません。別の単語か、番号（{ $numbers }）で探してください。
