## Running a table

done = Done.
someone = someone
refusal = ⛔ { $reason } ({ $rule })
refusal-veiled = A rule stands against this.
combat-started = ⚔️ **{ $game }**: { $gm } is setting up a combat.
combat-ended = 🏁 **The combat is over**, { $round ->
        [0] before it began
        *[other] in round { $round }
        }.
slot-closed = The GM closes the slot.
undone = ↩️ The GM took back the last step.
redone = ↪️ The GM restored a step.
quoted-step = { $step }
gm-transferred = { $gm } is now the GM.
appeal = 🙋 { $user } asks { $gm } to allow **{ $wish }**.
setting-changed = Setting changed: { $name } is now { $value }.
setting-line = **{ $name }**: { $value }
        -# { $help }
setting-language = The language of public messages.
setting-strict = Off turns refusals by a rule into warnings.
setting-distances = Off ignores positions: everything is in reach, and nobody blocks or gives cover.
setting-foe_hp = How players see a foe's HP and MP: roughly, exactly once identified, or always exactly.
log-attached = Here is the log.
file-saved = Saved { $path }
power-turns = power { $power }{ $critical ->
        [none] {""}
        *[other] {" "}C{ $critical }
        } { $turns }

## Calling the next player

prompt-set-up = ▶ Players, take your places. The GM begins when all are in.
prompt-turn = ▶ **{ $names }** to act{ $slot ->
        [none] {""}
        *[other] {" "}(initiative { $slot })
        }
prompt-gm = ▶ Over to the GM.
button-end = End the combat
button-allow = Allow
button-ask-gm = Ask the GM

## Events of both games

event-round-began = **── Round { $round } ──**
event-stalled = A round has passed with nothing for anyone to decide. /gm next goes on.
event-joined = ➕ Joining the { $side }: **{ $who }**
event-claimed = 🙋 { $player } plays **{ $who }**.
event-removed = ➖ Out of the combat: **{ $who }**
event-revealed = **{ $who }** appears!
event-hp-changed = { $who }: HP { $before } → **{ $after }**/{ $most }
    .veiled = { $who }: { $state }
    .then = HP { $before } → **{ $after }**/{ $most }
    .veiled-then = ({ $state })
event-condition-gained = { $who } is now **{ $condition }**.
    .then = · **{ $condition }**
event-condition-lost = { $who } is no longer { $condition }.
event-figure-set = { $who }: { $figure } is set to { $value }.
    .veiled = The GM adjusts { $who }.
event-improvised = **{ $who }**: { $text }
event-turn-ended = { $who }: turn ended.
event-skipped = { $who } can no longer do that, and still has the turn.
event-overruled = 🔓 The GM allows this, despite { $rule }.
event-warned = ⚠️ Carried out all the same: { $refusal }
    .veiled = ⚠️ Carried out all the same, despite { $rule }.
event-side-beaten = { $side ->
        [foes] 🎉 No foe is left standing.
        *[party] 💀 The whole party is down.
        }
event-standing-set = { $who }: the standing answer for { $question } is now “{ $choice }”.
event-gm-damaged = The GM deals { $who } **{ $amount }** damage.
event-healed = 💚 { $gained ->
        [0] { $who } regains no HP.
        *[other] { $who } is healed for **{ $gained }**.
        }
    .then = 💚 { $gained ->
        [0] No HP regained.
        *[other] Healed for **{ $gained }**.
        }
    .working = { $amount_dice ->
        [bare] {""}
        *[other] { $who }, healing: { $amount }
        }
    .veiled = 💚 { $who } is healed.
    .veiled-then = 💚 Healed.
event-effect-gained = { $who }{ $weapon ->
        [none] {""}
        *[other] 's { $weapon }
        }: **{ $name }**{ $changes ->
        [none] {""}
        *[other] {" "}({ $changes })
        }{ $rounds ->
        [none] {""}
        *[other] , { $rounds } R
        }
    .veiled = { $who }{ $weapon ->
        [none] {""}
        *[other] 's { $weapon }
        }: **{ $name }**{ $rounds ->
        [none] {""}
        *[other] , { $rounds } R
        }
event-change = { $figure } { $amount }
event-effect-ended = { $who }: { $name } wears off.

## Mistakes

mistake-internal = Something went wrong inside the bot, and the command was not carried out. /combat status shows where things stand.
mistake-already-applied = That command has been carried out already.
mistake-newer-save = This was saved by a newer version of Ransen. Ask the bot's owner to upgrade.
mistake-stale-button = Things have moved on since that button was made, so it did nothing.
mistake-not-your-button = That button is for someone else.
mistake-no-combat = There is no combat here. /combat start opens one.
mistake-combat-running = A combat is running here already. Its GM can close it with /combat end.
mistake-not-begun = The combat has not begun. The GM starts it with /combat begin.
mistake-already-begun = The combat has begun already.
mistake-nobody-here = Nobody is in the combat yet. Use /combat join or /gm add.
mistake-gm-only = Only this combat's GM can do that. A server manager can take over with /gm transfer.
mistake-not-yours = { $who } is not yours to play.
mistake-no-actor = You have nobody who can act now. Join with /combat join, or name an actor.
mistake-which-actor = Who is acting? Add actor: with one of { $names }.
mistake-which-target = Name one target: { $names }.
mistake-needs-target = Name a target.
mistake-cannot-claim = { $who } is a foe, or has a player already.
mistake-no-question = No question is open.
mistake-not-your-question = That question is for { $who }.
mistake-other-game = /{ $command } belongs to the other game; this table is playing { $game }.
mistake-other-game-option = { $option } belongs to the other game; this table is playing { $game }.
mistake-wrong-ruleset = That is for { $found }, but { $wanted } is needed here.
mistake-nothing-to-undo = There is nothing to undo.
mistake-nothing-to-redo = There is nothing to redo.
mistake-nothing-to-allow = No rule has refused anything here.
mistake-refusal-outdated = The table has changed since that was refused. Give the command again.
mistake-nothing-to-set = Say what to change.
mistake-negative-amount = That number is too small. To go the other way, use the opposite command.
mistake-gone = That combatant is no longer here.
mistake-too-many-combatants = A combat holds at most { $limit } combatants.
mistake-unknown-name = Nothing here is called “{ $text }”. Did you mean { $nearest }?
mistake-unknown-name-among = Nothing here is called “{ $text }”. It can be one of: { $names }{ $more ->
        [0] {""}
        *[other] , and { $more } more
        }.
mistake-nothing-to-choose = Nothing here is called “{ $text }”.
mistake-ambiguous-name = “{ $text }” could be { $names }. Which one?
mistake-bad-name = “{ $name }” cannot be a name. Use 1 to { $limit } characters, with no comma, and not just # and a number.
mistake-bad-formula = “{ $text }” is not a damage roll such as 2d+4.
mistake-bad-figures = “{ $text }” cannot be read. Write figures as key=value, such as power=20 mp=8.
mistake-unknown-key = Unknown key “{ $key }”. Did you mean { $nearest }?
mistake-missing-key = { $where } needs “{ $key }”.
mistake-bad-value = “{ $key }” { $wanted ->
        [int] takes a whole number
        [float] takes a number
        [str] takes text
        [bool] takes true or false
        [array] takes a list
        [pair] takes two numbers, as in [5, 0]
        [object] takes names with their values
       *[none] cannot have that value
    }.
mistake-past-bound = “{ $key }” must { $text ->
        [yes] have a length of
       *[no] be
    } { $over ->
        [yes] at most
       *[no] at least
    } { $bound }.
mistake-bad-choice = { $key } cannot be “{ $text }”. Choose from { $choices }.
mistake-bad-number = { $option } takes a whole number up to { $limit }, not “{ $text }”.
mistake-too-long = { $option } takes at most { $limit } characters.
mistake-unknown-command = There is no command /{ $text }. { $nearest ->
        [none] /help lists them.
        *[other] Did you mean /{ $nearest }?
        }
mistake-unknown-option = /{ $command } has no option “{ $option }”. Its options: { $options }.
mistake-missing-option = /{ $command } needs { $option }.
mistake-repeated-option = { $option } is given twice.
mistake-bad-directive = “!{ $text }” is not understood. Use !dice 3 4, or !channel NAME.
mistake-bad-scripted-face = The scripted face { $face } is not on a d{ $sides }.
mistake-unreadable-file = The file { $name } cannot be read.
mistake-file-too-large = { $name } is over the limit of { $limit } kB.
mistake-not-text = { $name } is not text in UTF-8, Shift_JIS or UTF-16. Save it again as UTF-8 text.
mistake-bad-toml = Line { $line } of { $name } cannot be read as TOML: “{ $text }” ({ $problem }). Words and dice go in quotation marks, as in damage = "2d+4", and a key is given once.
mistake-there-already = { $who } is there already.
mistake-posture-already = { $who } is in that posture already.
mistake-in-hand-already = { $who } is holding { $weapon } already.
mistake-self-attack = { $who } cannot attack itself.
mistake-bad-modifier = “{ $text }” cannot be read. Write such as -2, or accuracy=-2 damage=3.
mistake-not-settable = “{ $key }” cannot be changed through figures.
mistake-no-such-effect = { $who } has no { $names ->
        [none] effects
        *[other] such effect. It has: { $names }
        }.
mistake-too-many-entries = { $name } has more than { $limit } entries in one list.
mistake-repeated-name = { $where } has two entries called “{ $name }”. Give each its own name.
mistake-setting-range = { $name } takes a whole number from { $low } to { $high }.
mistake-too-few-rounds = An effect lasts 1 round or more. To end one, give remove:true.
mistake-unknown-condition = “{ $text }” is none of { $conditions }. For a marker of your own, give it as name.
