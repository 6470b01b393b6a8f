## Figures, elements and conditions

term-first_roll = first roll
term-every_roll = every roll
term-damage_taken = damage taken
term-poison = poison
term-disease = disease
term-psychic = psychic
term-curse = curse
term-slash = slash
term-impact = impact
term-held = held
term-paralysed = paralysed
term-silenced = silenced

## What happens

event-triggered = ↪️ { $who }'s { $name } takes effect.
event-time-triggered = ⏱️ **{ $who }**: { $name }
event-trigger-offered = ❓ **{ $who }**, use { $name }?
term-optional_ability = optional ability
term-always = every time
term-escape = escape
button-escape = 💪 Escape
event-escape-tried = 💪 **{ $who }** { $success ->
        [yes] **breaks free** of
       *[no] fails to break free of
    } { $by } (target { $needed }).
    .veiled = 💪 **{ $who }** { $success ->
        [yes] **breaks free** of
       *[no] fails to break free of
    } { $by }.
event-immune = { $who } is immune.

## Refusals

refusal-condition-unmet = { $who } does not meet the condition of { $ability }.
refusal-hindered = { $who } { $trait }, because of { $cause }.
term-cannot_move = cannot move
term-cannot_act = cannot take a main action
term-no_minor_actions = cannot take a minor action
term-cannot_cast = cannot cast
term-cannot_declare = cannot declare a feat

## Changing fate

term-change_fate = Change Fate
term-initiative_check = initiative
fate-changed = 🔄 Change Fate: the action is worked out again with the same dice.
event-fate-changed = 🔄 **{ $who }** changes fate: [{ $before }] → [{ $after }]
    .veiled = 🔄 **{ $who }** changes a roll.
button-fate = 🔄 Change Fate, { $who }: { $kind } { $total }→{ $turned }
mistake-no-roll-to-turn = There is no roll to turn over. Change Fate works once a day, on your own dice in the last action.
command-fate = fate
    .description = Turn over the dice that you have just rolled, once a day
option-fate-roll = roll
    .description = Which roll; by default the lowest
term-reactive_checks = reactive checks
