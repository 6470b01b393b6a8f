## /rule

command-rule = rule
    .description = Look up a rule by its number or a word
option-rule-topic = topic
    .description = A number such as H39, or a word such as potion
rule-entry = **{ $heading }** ({ $game })
rule-more = -# { $count } more match. Add a word to narrow them down.
rule-how = Give a number or a word, such as `/rule topic:H39` or `/rule topic:potion`. These rules have numbers:
rule-numbers = - { $game }: { $numbers }
mistake-no-such-rule = No rule matches “{ $topic }”. Try another word, or one of these numbers: { $numbers }.
