## Items that are used after the dice

command-boost = boost
    .description = 2.5, 2.0: spend an item on the check that you have just rolled
option-boost-item = item
    .description = Which item; by default the first that would help
option-boost-roll = roll
    .description = Which check; by default the lowest
check-boosted = 💍 An item is used after the dice: the action is worked out again.
event-used-after-dice = 💍 **{ $who }** uses { $item }: +{ $amount } ({ $left } left)
    .veiled = 💍 **{ $who }** uses an item.
button-boost = 💍 { $item }, { $who }: { $kind } { $total }→{ $raised }
mistake-no-check-to-boost = There is no check to raise. In 2.5 and 2.0, an item with a boost works on your own check in the last action, one to a check.
refusal-too-many-stones = { $who } can pay with at most { $most } mana stones at a time.
