## Commands

command-party = party
    .description = The party, between fights
command-party-start = start
    .description = Open a party, or its next adventure
command-party-join = join
    .description = Join with your sheet, or bring it up to date
command-party-leave = leave
    .description = Leave the party
command-party-status = status
    .description = Everyone's HP, MP and items, and what has been found
command-party-check = check
    .description = GM: call for a check, which players answer with a tap
command-party-give = give
    .description = Hand an item to another member
command-party-finish = finish
    .description = GM: end the adventure, and total its rewards
command-party-correct = correct
    .description = GM: correct a finished adventure's figures
command-party-log = log
    .description = The whole adventure's log and replay
option-combat-start-party = party
    .description = Seat the whole party
option-combat-end-looter = looter
    .description = Who rolls for loot. Left out, whoever is best at it
option-party-leave-sheet = sheet
    .description = Which character, if not all of yours
option-party-check-against = against
    .description = The target number
option-party-check-actor = actor
    .description = Who rolls. Left out, everyone
option-party-check-secret = secret
    .description = Only the GM sees the target and the results
option-check-secret = secret
    .description = GM: roll without the table knowing
option-party-give-item = item
    .description = What to hand over
option-party-give-to = to
    .description = Who gets it
option-party-give-count = count
    .description = How many
option-party-finish-success = success
    .description = Whether the goal was reached. Left out, it was
option-party-finish-money = money
    .description = The whole party's reward, shared out with the loot
option-party-finish-sell_shards = sell_shards
    .description = How many shards to sell. The rest bring reputation
option-party-correct-target = target
    .description = Whose figures. Left out, everyone's
option-party-correct-xp = xp
    .description = Experience
option-party-correct-money = money
    .description = One character's money
option-party-correct-reputation = reputation
    .description = Reputation
option-party-correct-growth = growth
    .description = The score that grows
option-gm-rest-hours = hours
    .description = Sleep 3 or 6 hours. Left out, all is reset
option-gm-damage-amount = amount
    .description = A number, or dice such as 2d+4
option-gm-heal-amount = amount
    .description = A number, or dice such as 2d+4
option-gm-damage-kind = kind
    .description = Takes defence off
option-gm-damage-resist = resist
    .description = The check that resists it
option-gm-damage-against = against
    .description = That check's target
option-gm-damage-resisted = resisted
    .description = Left out, half

## The party

party-started = 🧭 **{ $game }**: { $gm } has begun an adventure.
help-party = ### Between fights
        The party keeps everyone's HP, MP and items. /party start opens one, and so does a first combat.
        - `/party check search against:10` calls for a check, which players answer with one tap.
        - Herbs, potions and healing spells appear as buttons when someone needs them.
        - `/gm damage all amount:2d+6 kind:physical` springs a trap, and `/gm rest hours:3` is sleep.
        - `/combat start party:true` seats everyone.
        - /party finish totals experience, money and growth.
    .title = Party
prompt-party = ▶ Players, join with the button.
party-board = ### 🧭 The party
party-board-empty = ### 🧭 The party has no members yet
party-board-abridged = -# /party status shows the rest.
board-uses-left = { $name }: { $count } left
party-slept = 🏕️ The party sleeps for **{ $hours } hours**.
party-reset = 🏕️ { $names ->
        [none] The party is
       *[other] { $names }:
    } back to full HP, MP and items.
nobody-to-rest = Nobody at this table needs a rest.
sheet-at-table = 📍 At this table: HP { $vitals }
sheet-button-join-party = Use in the party
event-joined-party = ➕ **{ $who }** joins the party.
event-left-party = ➖ **{ $who }** leaves the party.
event-sheet-renewed = 📝 **{ $who }** is up to date with the sheet.
event-still-worn = 🩹 **{ $who }** { $dead ->
        [yes] is dead
       *[no] has HP { $hp }/{ $most }
    }{ $mp_spent ->
        [none] {""}
       *[other] , { $mp_spent } MP spent
    }
event-mp-regained = 💙 { $who }: MP { $before } → **{ $after }**/{ $most }
    .then = 💙 MP { $before } → **{ $after }**/{ $most }
event-handed-over = 🎁 **{ $who }** hands { $item } ×{ $count } to **{ $to }**.
event-trapped = 💥 { $who } takes **{ $amount }** damage.
    .veiled = 💥 { $who } takes damage.
    .working = { $dealt_dice ->
        [bare] { $halved ->
            [none] {""}
            *[other] Damage to { $who }: { $dealt }, halved to { $halved }
            }
        *[other] Damage to { $who }: { $dealt }{ $halved ->
            [none] {""}
            *[other] , halved to { $halved }
            }
        }
        { $applied ->
        [none] {""}
        *[other] { $who }, reductions: { $applied }
        }
button-next-choices = More …
menu-check = Check
button-party = 🧭 Party
button-seat-party = 🧭 Seat the party (GM)
button-sleep = 🏕️ Sleep { $hours } hours
button-next-combat = ⚔️ Set up a combat
button-finish = 🏁 Finish the adventure
button-reveal-loot = 💰 Reveal the ??? loot
button-end-looted-by = End: { $who } rolls for loot

## Calls for a check

call-title = ### 🎲 Check: { $kind }{ $bonus ->
        [none] {""}
       *[other] {" "}{ $bonus }
    }{ $against ->
        [none] {""}
       *[other] {" "}(target { $against })
    }
call-secret = 🤫 Only the GM sees the results. Rolled so far: { $count }
call-waiting = ▶ Still to roll: **{ $names }**
button-roll-for-all = Roll for the rest (GM)
button-call-results = See the results (GM)
button-answer-call = 🎲 Roll: { $kind }

## Rewards

treasure = { $name }{ $price ->
        [none] {""}
       *[other] {" "}({ $price } G)
    } ×{ $count }
spoils-defeated = 💀 Defeated: { $names }
spoils-shards = 🗡️ Sword shards: { $count }
event-loot-counted = {""}
    .working = { $item }: { $roll }
event-looter-chosen = 💰 **{ $who }** searches the fallen.
loot-revealed = 💰 The loot turns out to be: { $items }
event-shards-found = 🗡️ { $who } drops sword shards: **{ $count }**
reward-title = ### 🏁 The adventure is over: { $success ->
        [yes] goal reached
       *[no] goal missed
    }
reward-no-level = -# No level was given, so no experience is counted for: { $names }. **Correct** can add it.
reward-money = 🪙 **{ $each } G** each, among { $heads }{ $left ->
        [none] {""}
       *[other] , with { $left } G over
    }
    -# { $money }
reward-reputation = 🎖️ Reputation: { $roll }
reward-grown = 🌱 **{ $who }** grows in { $score }.
reward-form = Correct the rewards
reward-field-target = Who (empty for everyone)
reward-field-xp = Experience
reward-field-money = Money for each
reward-field-reputation = Reputation
reward-field-growth = The score that grows
record-title = { $who }: { $success ->
        [yes] goal reached
       *[no] goal missed
    }
record-xp = { $amount } XP
record-money = { $amount } G
record-reputation = { $amount } reputation
record-growth = Growth: { $one } or { $other }
record-grown = Growth: { $score } +{ $points }
record-defeated = Defeated: { $names }
record-companions = With: { $names }
button-own-record = 📋 My record
button-correct-rewards = ✏️ Correct (GM)
replay-adventure-title = Adventure log: { $game }
replay-between-fights = Between fights

## Mistakes

mistake-bad-amount = { $option } takes a number, or dice such as 2d+4, not “{ $text }”.
mistake-no-party = This table has no party. A GM opens one with /party start.
mistake-party-gm-only = Only the party's GM can do that. A server manager can take over with /gm transfer.
mistake-not-in-party = You have no character in the party.
mistake-leave-in-combat = Nobody leaves during a fight, unless the GM uses /gm remove.
mistake-party-seated-already = The whole party is here already.
mistake-nothing-to-roll = You have nothing left to roll for this check.
mistake-not-finished = The adventure has not been finished. The GM uses /party finish.
mistake-nobody-to-reward = The party has no adventurers.
mistake-negative-reward = { $option } cannot be below 0.
mistake-too-few-shards = The party's sword shards come to { $count }.
mistake-give-in-combat = Items change hands between fights, or in set-up.
mistake-give-to-another = Give one or more, to another member of the party.
mistake-too-few-to-give = { $who } has only { $count } of { $item }.
mistake-cannot-loot = { $who } cannot search for loot. Choose a member of the party who is standing.
mistake-resist-needs-target = Give the resistance check's target with against.

## Terms

term-half = half
term-negate = negate
term-search = search
term-listen = listen
term-avoid_traps = spot traps
term-track = track
term-notice = notice
term-weather = weather prediction
term-conceal = conceal
term-disable = disable device
term-set_trap = set trap
term-pickpocket = pickpocket
term-disguise = disguise
term-tumble = tumble
term-acrobatics = acrobatics
term-follow = follow
term-cartography = cartography
term-appraise = appraise
term-pathology = pathology
term-herbology = herbology
term-insight = insight
term-literature = literature
term-civilisation = civilisation lore
term-jump = jump
term-swim = swim
term-muscle = muscle
term-detect_lies = detect lies
term-scout_technique = Scout technique
term-scout_movement = Scout movement
term-scout_observation = Scout observation
term-ranger_technique = Ranger technique
term-ranger_movement = Ranger movement
term-ranger_observation = Ranger observation
term-sage_knowledge = Sage knowledge
term-bard_knowledge = Bard knowledge
term-alchemist_knowledge = Alchemist knowledge
term-goal_reached = goal
term-goal_missed = goal missed
term-monsters = monsters
term-fumbles = fumbles
term-reward = reward
