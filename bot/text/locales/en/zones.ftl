## Zones: what happens

event-rolled-under =
    .working = { $who }, { $kind }: { $roll }, needing { $number } or less{ $automatic ->
        [success] {" "}(automatic success)
        [failure] {" "}(automatic failure)
        *[none] {""}
        }
event-ability-tried = 🎲 **{ $who }**, { $ability }: { $success ->
        [yes] **success**
        *[no] **failure**
        }
event-tactics-tried = { $passed ->
        [yes] { $who } passes the Tactics check: initiative +1.
        *[no] { $who } fails the Tactics check.
        }
event-scene-set = The fight is { $indoors ->
        [yes] indoors
        *[no] outdoors
        }, on { $small ->
        [yes] three
        *[no] five
        } zones.

event-deployed = { $who } is placed in the { $zone }.
event-set-off = 👣 **{ $who }** heads for the { $zone }, and gets there next turn.
event-fleeing = 🏃 **{ $who }** turns to flee, and will be gone next turn.
event-landed = 👣 { $who } reaches the { $zone }.
event-move-cancelled = { $who }'s move is cancelled.
    .then = · move cancelled
event-braced = 🛡️ **{ $who }** takes full defence: +1 to defend, and two parries and two shield blocks.
event-readied = { $who } { $picked_up ->
        [yes] spends the turn picking up
        *[no] readies
        } { $weapon }{ $off_hand ->
        [yes] {" "}in the off hand
        *[no] {""}
        }.
event-let-go = { $who } { $dropped ->
        [yes] drops
        *[no] puts away
        } { $weapon }.

event-swung = ⚔️ **{ $who }** attacks **{ $target }**{ $follows ->
        [yes] {" "}again
        *[no] {""}
        }{ $weapon ->
        [none] {""}
        *[other] {" "}with { $weapon }
        }{ $stance ->
        [none] {""}
        *[other] {" "}({ $stance })
        }.
event-hit-rolled = { $hit ->
        [no] 💨 { $who } is missed.
        *[yes] { $sure ->
        [yes] 🎯 { $who } is hit, with no defence allowed.
        *[no] 🎯 { $who } is hit.
        }
        }
event-critical-hit = 💥 **Critical!** +1D6 damage.
    .working = Critical: at most accuracy { $accuracy } − critical value { $value }
event-defended = { $outcome ->
        [avoided] 🛡️ { $who } avoids it ({ $defence }).
        [halved] 🛡️ { $who } halves it ({ $defence }).
        *[failed] { $who } fails to defend ({ $defence }).
        }
    .then = { $outcome ->
        [avoided] 🛡️ **Avoided** ({ $defence }).
        [halved] 🛡️ Halved ({ $defence }).
        *[failed] The { $defence } fails.
        }
    .working = { $outcome ->
        [avoided] {""}
        *[other] { $to_halve ->
            [none] {""}
            *[other] { $who }, to halve: { $to_halve } or less
            }
        }
event-helpless = { $who } cannot defend.
    .then = No defence.
event-wounded = { $who } takes **{ $amount }** damage.
    .then = **{ $amount }** damage.
    .working = { $roll_dice ->
        [bare] { $halved ->
            [no] {""}
            *[other] { $by }, damage: { $roll }, halved to { $amount }
            }
        *[other] { $by }, damage: { $roll }{ $halved ->
            [yes] , halved to { $amount }
            *[no] {""}
            }
        }
event-endured = { $who } passes the { $check }.
    .then = · passes the { $check }
event-fatigued = { $who } takes **{ $amount_total }** damage from fatigue.
    .working = { $amount_dice ->
        [bare] {""}
        *[other] { $who }, fatigue: { $amount }
        }
    .veiled = { $who } takes damage from fatigue.

event-chanted = ✨ **{ $who }** is casting **{ $spell }** (turn { $turns } of { $needed }). Cast it again next turn to go on.
    .veiled = ✨ **{ $who }** is casting **{ $spell }** (turn { $turns }).
event-chant-broken = { $who } breaks off casting { $spell }.
    .then = · { $spell } broken off
event-spell-tried = ✨ **{ $who }** casts **{ $spell }**{ $targets ->
        [none] {""}
        *[other] {" "}on { $targets }
        }.
event-spell-fizzled = { $who }'s spell fails.

## Questions

event-defence-offered = ❓ **{ $who }**, how do you defend against { $attacker }?
event-defence-chances = { $defence }: avoid { $avoid }%, halve { $halve }%
event-sheet-lacks = ❓ What is **{ $who }**'s { $figure }?

## Why a rule says no

refusal-zone-absent = A small field has no { $zone }.
refusal-beyond-spell = { $target } is { $metres } m away, and { $spell } reaches { $most } m.
refusal-cannot-deploy = { $who } can start in: { $zones }. The GM can place anyone anywhere with /gm place.
refusal-out-of-turn = It is not { $who }'s turn.
refusal-cannot-act = { $who } is out of action.
refusal-action-spent = { $who } has taken this turn's one action.
refusal-two-actions = { $who } cannot both attack all-out and move.
refusal-not-next-zone = { $who } moves one zone a turn, and the { $zone } is farther.
refusal-not-at-edge = { $who } can flee only from the last zone on its own side.
refusal-way-barred = { $who } cannot go forward while { $opponent } is in the same zone.
refusal-move-while-prone = { $who } is prone, and must get up first (/posture).
refusal-target-has-fled = { $who } has fled the field.
refusal-beyond-weapon = { $target } is { $metres } m away, and { $who }'s weapon reaches only { $thrown ->
        [yes] the next zone
        *[no] its own zone
        }.
refusal-too-many-for-spell = The most targets that { $spell } takes is { $most }.
refusal-all-out-split = Both of { $who }'s all-out attacks must be on one target.
refusal-weapon-on-ground = { $who } dropped { $weapon }. Picking it up with /equip takes the turn.
refusal-attack-while-prone = { $who } is prone, and cannot attack.
refusal-answer-awaited = { $who ->
        [none] The open question must be answered first.
        *[other] A question about { $who } must be answered first.
        }
refusal-too-shaken = { $who } took 10 damage or more last turn, and cannot cast in this one.

## Mistakes

mistake-zone-absent = A small field has no { $zone }. Choose another zone, or use the full field.
mistake-no-zone-ahead = There is no zone ahead of { $who }.
mistake-needs-speed = { $where } needs “initiative”, or “speed” among its abilities.
mistake-spell-not-on-sheet = { $who } has no figures for the spell “{ $spell }”. Give them once, such as figures:check=12 range=20 damage=2d6, and it is remembered.

## Words

term-party_rear = party rear
term-party_front = party front
term-front_line = front line
term-foe_front = foe front
term-foe_rear = foe rear
term-off_field = off the field
term-fled = fled
term-surrendered = surrendered
term-speed = Speed
term-load = load
term-tactics = Tactics
term-dodge = dodge
term-parry = parry
term-parry_off = off-hand parry
term-shield = shield
term-full_defence = full defence
term-move_attack = move-attack
term-chanting = casting
term-parry_spent = parry spent
term-shield_spent = shield spent
term-disruption = disrupted
term-hit_roll = hit roll
term-casting_roll = casting
term-knock_down_check = check against knock-down
term-fainting_check = check against fainting
term-death_check = check against death
term-base_move = base move
term-halved_move = halved by wounds
term-skill_modifier = skill
term-armour_value = armour
term-shield_value = shield
term-spell_check = spell
term-critical_die = critical die
term-off_hand = off hand
term-indoors = polearm indoors
term-against_melee = against a melee weapon
term-against_polearm = against a polearm
term-zones_away = zones away
term-engaged_target = engaged target
term-indoor_polearm = polearms indoors
setting-indoor_polearm = The penalty to hit with a polearm indoors, in Zones (Z16).

## Commands

command-combat-field = field
    .description = Zones: fight indoors, or on three zones
option-small = small
    .description = Drop both rear zones
option-indoors = indoors
    .description = Polearms take a penalty
option-off_hand = off_hand
    .description = Zones: hold it in the off hand
