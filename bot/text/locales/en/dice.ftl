## Commands

command-roll = roll
    .description = Roll dice, such as 2d6+3>=10 or k20+5@9, a saved roll or a random table
command-odds = odds
    .description = The exact odds of a roll, or of an attack on a target
command-secret = secret
    .description = Secret rolls
command-secret-view = view
    .description = See a secret roll again: yours, or as GM that of a player in your combat
command-secret-reveal = reveal
    .description = Show one of your secret rolls to everyone
command-macro = macro
    .description = Your saved rolls
command-macro-save = save
    .description = Save a roll under a name
command-macro-list = list
    .description = List your saved rolls
command-macro-delete = delete
    .description = Delete a saved roll
command-table = table
    .description = This server's random tables
command-table-save = save
    .description = Make or change a random table
command-table-show = show
    .description = Show a random table's entries
command-table-list = list
    .description = List this server's random tables
command-table-delete = delete
    .description = Delete a random table

option-dice = dice
    .description = An expression and any label, or the name of a saved roll or table
option-odds-actor = actor
    .description = Who attacks; yourself if left out
option-roll-secret = secret
    .description = Show the result only to you
option-roll = roll
    .description = Which roll; the latest if left out
option-macro-save-dice = dice
    .description = The expression, which may take values from your sheet
option-macro-save-sheet = sheet
    .description = Keep it on your latest sheet, for that character only
option-table-save-entries = entries
    .description = Entries parted by semicolons; leave it out to type them in a form
option-table-save-dice = dice
    .description = Such as 2d6 or d66; one die if left out
option-table-save-file = file
    .description = A text file with an entry on each line

## Results

button-roll = 🎲 Roll
button-roll-again = 🎲 Roll again
roll-success = Success
roll-failure = Failure
roll-automatic-success = Automatic success
roll-automatic-failure = Automatic failure
roll-super-success = Super success
roll-natural-high = (an automatic success, if a check)
roll-natural-low = (an automatic failure, if a check)
roll-power = Power { $power }{ $critical ->
        [none] {""}
        *[other] , critical { $critical }
        }
roll-criticals = Critical ×{ $count }
roll-successes = Successes: **{ $count }**
roll-no-target = No target number
roll-highest = Highest **{ $highest }**, sum { $sum }
roll-dexterity = Dexterity
roll-agility = Agility
roll-strength = Strength
roll-vitality = Vitality
roll-intelligence = Intelligence
roll-spirit = Spirit
roll-doubt = ⚠️ “{ $word }” was read as a label. If it is part of the roll, remove the space before it or put an operator there.
roll-assumed = Not on your sheet, so taken as no modifier: { $names }
roll-working-in-file = The dice are in the attached file.
roll-all-in-file = The results are in the attached file.

## Secret rolls

button-view-secret = View (roller and GM)
button-view-own-secret = View (roller only)
button-reveal-secret = Reveal
secret-heading = 🔒 Secret roll. Only you can see it.
secret-heading-shared = 🔒 Secret roll. Only { $user } and, until this combat ends, its GM ({ $gm }) can see it.
secret-rolled = 🔒 { $user } made a secret roll.
secret-revealed = 🔓 An earlier secret roll, revealed
mistake-no-secret-roll = There is no such secret roll here. Each user's latest { $limit } are kept.
mistake-secret-not-yours = Only the roller can reveal a secret roll.
mistake-secret-not-for-you = Only the roller can see this, and the GM of a combat that they were playing in, until it ends.

## Odds

odds-heading = 📊 { $expression } { $label }
odds-success = Chance of success: **{ $chance }**
odds-mean = Mean **{ $mean }** ({ $high ->
        [none] from { $low }, with no upper limit
        *[other] from { $low } to { $high }
        })
odds-power = Critical { $high }, automatic failure { $low }
odds-automatic = Automatic success { $high }, automatic failure { $low }
odds-percentiles = Percentiles: { $totals }
odds-each-repeat = These are the odds of each of the { $count } rolls.
odds-attack = 📊 An attack by **{ $who }**
odds-prospect = { $target }: hits **{ $hit }**, expected damage **{ $mean }** ({ $on_hit } on a hit)
odds-attack-note = -# For one blow and its riders, after armour. Further attacks, poison in later rounds and reactions are not counted.
mistake-odds-dice-or-target = Give either dice, such as 2d6+5>=12, or a target in a running combat.
mistake-odds-unknown-figures = Odds need figures that you may not see. Identify the foe first, or ask the GM.
mistake-odds-no-total = Odds cannot be worked out for this kind of roll, which has no total. They can for sums, checks, keep and drop, successes against a target, exploding dice and power rolls.
mistake-odds-too-large = This roll has too many outcomes for exact odds. Try fewer dice or smaller numbers.
mistake-odds-zero-divisor = Some dice would make this divide by zero, so it has no odds.

## Saved rolls and random tables

macro-saved = Saved **{ $name }**: { $dice }
macro-on-sheet = It is kept on the sheet of { $name }.
macro-replaced = It was: { $dice }
macro-deleted = Deleted **{ $name }**: { $dice }
macro-line = **{ $name }**: { $dice }
macro-of-sheet = 📄 On the sheet of { $name }
macro-of-user = 👤 For any character
macro-list-empty = You have no saved rolls. Add one with /macro save.
table-saved = Saved. Roll it with /roll { $name }.
table-replaced = The earlier table is attached.
table-deleted = Deleted { $name }. It held:
table-list = Random tables: { $names }
table-list-empty = This server has no random tables. Add one with /table save.
table-form = Random table
table-form-entries = An entry a line, as “rain” or “2-4:rain”
table-needs-entries = Give the table's entries, or a file of them.
mistake-name-is-notation = “{ $name }” would be read as dice, so it cannot be a name.
mistake-macro-needs-sheet = You have no sheet to keep it on. Import one with /sheet import, or leave out the sheet option.
mistake-too-many-saved = No more than { $limit } can be kept. Delete one first.
mistake-table-needs-server = Random tables belong to a server that the bot has joined.
mistake-table-not-yours = Only its author or a server manager can change { $name }.
mistake-table-entries-or-file = Give either entries or a file, not both.
mistake-table-too-long-for-form = A form holds only { $limit } characters. Change this table by giving a file.
mistake-table-size = A table has 1 to { $entries } entries, each of up to { $length } characters.
mistake-table-long-entry = “{ $text }…” is longer than an entry's { $length } characters.
mistake-table-count = { $dice } has { $totals } totals, but there are { $entries } entries, ending with “{ $text }”. Match them, or number the entries, as in “2-4:rain”.
mistake-table-entry = “{ $text }” needs a number and a text, as in “2-4:rain”. Number all the entries or none.
mistake-table-dice = A table's dice are a plain sum, such as 2d6 or d66, and “{ $text }” is not.
mistake-table-unreachable = { $dice } can never give “{ $text }”.
mistake-table-cover = { $dice } can give { $total }, which needs exactly one entry: look near “{ $text }”. If the dice are wrong, give them in the dice option.

## Mistakes in notation. The place is the typed text with a pointer in it.

mistake-dice-unexpected = This cannot be read from the pointer on. If it is a label, put a space before it and start it with a word: { $place }
mistake-dice-needs-number = A number or dice are needed here, as in 2d6+3 or k20+5: { $place }
mistake-dice-no-dice = There are no dice in this. Write 2d6 without spaces, or c(1+2) for arithmetic: { $place }
mistake-dice-cannot-mix = Only a number can go here, not another roll: { $place }
mistake-dice-unclosed = “{ $bracket }” is missing here: { $place }
mistake-dice-zero-divisor = This divides by zero: { $place }
mistake-dice-rolled-zero = The divisor came to zero on these dice, so there is no result.
mistake-dice-bad-count = This is not a number of dice that can be rolled or kept: { $place }
mistake-dice-bad-sides = These dice need 1 to { $limit } sides: { $place }
mistake-dice-bad-power = Power runs from 0 to { $limit }: { $place }
mistake-dice-bad-repeats = A roll can be made 1 to { $limit } times: { $place }
mistake-dice-repeated-option = This option repeats or contradicts an earlier one: { $place }
mistake-dice-before-or-after = It is unclear whether this is added before or after the scaling. Write k20+5h+(1+1): { $place }
mistake-dice-endless-critical = Every roll would be a critical, so this could never end. Raise the critical value: { $place }
mistake-dice-endless = Every face would be rolled again, so this could never end: { $place }
mistake-dice-needs-threshold = Say which faces are rolled again, as in 5r6>=4 or 3u6[6]: { $place }
mistake-dice-too-few-items = A choice needs two items or more, or a range such as A-F: { $place }
mistake-dice-bad-range = A range runs upwards and holds at most { $limit } items: { $place }
mistake-dice-bad-takes = From these items, 1 to { $limit } can be picked: { $place }
mistake-dice-too-many = One command rolls at most { $limit } dice: { $place }
mistake-dice-too-many-rerolls = This went past the limit of { $limit } re-rolls, which repeats share.
mistake-dice-too-deep = Brackets go at most { $limit } deep: { $place }
mistake-dice-huge-number = A number has at most { $limit } digits: { $place }
mistake-dice-too-long = A roll, with its values filled in, has at most { $limit } characters.
mistake-dice-unknown-value = “{ $name }” is not a value on your sheet. Values come from your combatant, or else from your latest sheet.
mistake-dice-circular-value = “{ $name }” refers to itself, or through more than { $limit } other values.
