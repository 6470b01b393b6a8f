## Sword World 2.5 and 2.0

term-sw25 = Sword World 2.5
term-sw20 = Sword World 2.0
term-published = Sword World 2.5 and 2.0
term-party_rear_area = party rear
term-front = front
term-foe_rear_area = foe rear
term-placement = placement
term-hold_back = hold back
term-surprised = surprised
term-ruleset = game

option-combat-begin-first = first
    .description = 2.5, 2.0: the side that acts first, with no roll
option-combat-begin-surprised = surprised
    .description = 2.5, 2.0: the side that is taken by surprise
mistake-surprised-and-first = The surprised side acts second.
mistake-not-an-area = “{ $text }” is not an area. The areas are party_rear, front and foe_rear.

prompt-side = ▶ { $side ->
        [party] The party's turn
        *[foes] The foes' turn
        }, in any order: **{ $names }**
board-side = **{ $side ->
        [party] Party
        *[foes] Foes
        }**{ $place ->
        [first] {" "}(first)
        [second] {" "}(second)
        *[none] {""}
        }
board-zone-melee = ⚔️ **{ $zone }** (melee): { $names }
map-zone-melee = { $zone } (melee)

event-initiative-rolled =
    .working = { $who }, initiative: { $roll }{ $fumble ->
        [yes] {" "}(1-1 fails)
        *[no] {""}
        }
event-initiative-decided = ⚡ { $first ->
        [party] **The party acts first.**
        *[foes] **The foes act first.**
        } Initiative: { $best ->
        [none] –
        *[other] { $best }
        } against { $needed ->
        [none] –
        *[other] { $needed }
        }.
event-first-side-named = ⚡ First to act: **{ $first }**.
event-surprised = ❗ Taken by surprise: **{ $side }**.
event-placement-proposed = 📍 **Placement**
        Foe rear: { $foe_rear ->
        [none] –
        *[other] { $foe_rear }
        }
        Front: { $front ->
        [none] –
        *[other] { $front }
        }
        Party rear: { $party_rear ->
        [none] –
        *[other] { $party_rear }
        }
        ▶ Change anyone's place with the buttons. The GM then accepts.
event-placement-choice = { $choice ->
        [yes] Begin like this
        *[hold_back] Keep the { $side } in the rear
        }
event-placement-settled = 📍 In the front: { $front ->
        [none] nobody
        *[other] { $front }
        }.
event-entered = 👣 **{ $who }** moves to the { $area }.
    .working = { $pace }
    .aside = { $who } moves to the { $area } ({ $pace })
    .veiled-aside = { $who } moves to the { $area }
event-shards-given = { $who } takes { $count } sword shards{ $resistance ->
        [none] {""}
        *[other] , and now has +{ $resistance } to both resistances
        }.
event-line-caught =
    .working = { $who }, in the line: [{ $face }] { $caught ->
        [yes] caught
        *[no] missed
        }

refusal-other-sides-turn = It is not the turn of { $who }'s side.
refusal-main-action-spent = { $who } has had this round's turn. Minor actions can follow only until someone else acts.
refusal-mount-ordered-already = { $who } has already directed the mount this round.
refusal-starts-in-enemy-rear = { $who } can start only in the front or their own rear.
refusal-front-left-empty = The second side ({ $side }) must have at least { $needed } in the front. Send someone else up first.
refusal-started-in-front = { $who } started in the front on the first side, which counts as this round's normal move.
refusal-rear-stays-back = { $who } started in the first side's rear, and cannot leave it in round 1.
refusal-too-many-areas = That is too far for { $who }'s { $pace }. A normal move goes one area, and a full move two.
refusal-other-area = { $target } is in another area, which { $who } cannot reach and still attack this turn.
refusal-front-held = An enemy holds the front, so { $who } cannot go past it.
refusal-only-to-own-rear = { $who } can leave a melee only towards their own rear.
refusal-screened = The front screens the other rear, and { $who } has no Hawk Eye.
refusal-spell-screened = The front screens the other rear from spells too, and { $who } has no Hawk Eye.
refusal-shot-out-of-melee = { $who } is in a melee, and cannot shoot out of it.

refusal-unconfirmed = -# This rule has not been checked against the book. The GM can switch it off.
button-switch-off = Switch this rule off

setting-ruleset = The game of a combat that names none.
term-initiative_fumble = 1-1 fails initiative
setting-initiative_fumble = O6: 1-1 fails the initiative roll. Off, it counts as 2.
term-surprise_penalty = surprise penalty
setting-surprise_penalty = O7: added to the surprised side's action checks in round 1.
term-front_minimum = least in the front
term-one_head = one
term-half_of_first = half of the first side's
setting-front_minimum = O14: how many the second side must place in the front.
term-rear_stays_back = first side's rear stays back
setting-rear_stays_back = O15: the first side's rear makes only a limited move in round 1.
term-holding_ratio = heads held by each head
setting-holding_ratio = O24: a side holds so many times its own heads in a melee.
term-withdraw_to_rear = withdraw only to the rear
setting-withdraw_to_rear = O25: the way out of a melee is only towards one's own rear.
term-screen_spells = the front screens all spells
setting-screen_spells = O27: the front also screens spells that appear at their target.
term-melee_stops_shots = no shots out of a melee
setting-melee_stops_shots = O28: nobody in a melee can shoot into another area.
term-line_hits_target = a line catches its target
setting-line_hits_target = O31: a line catches the one named without a roll.

game-switched = 🔁 The game is now **{ $game }**.
button-switch-to-sw2a = Switch to 2A
button-switch-to-sw25 = Switch to 2.5
button-switch-to-sw20 = Switch to 2.0

term-feint_3 = Feint III
term-taunt_2 = Taunt II
term-sweep_2 = Sweep II
term-return_stroke = Return Stroke
term-return_stroke_2 = Return Stroke II
term-decoy_attack = Decoy Attack
term-decoy_attack_2 = Decoy Attack II
term-armour_piercer = Armour Piercer
term-armour_piercer_2 = Armour Piercer II
term-defence_stance = Defence Stance
term-violent_cast = Violent Cast
term-violent_cast_2 = Violent Cast II
term-ever_changing = Ever Changing
term-ever_changing_2 = Ever Changing II
term-battle_master = Battle Master
term-rune_master = Rune Master
term-potion_master = Potion Master
term-prepared_spell = a spell
term-prepared_alchemy = an evocation
term-prepared_feat = a declared feat
term-prepared_item = a potion
term-preparation_limit = limits on preparation
setting-preparation_limit = O4: preparation allows each character one spell, one evocation and one declaration.
refusal-not-for-preparation = { $ability } is not marked △, so it cannot be used in preparation.
refusal-prepared-already = { $who } has already used { $kind } in preparation.
refusal-prepared-though-surprised = { $who } has prepared, which the surprised side cannot. Undo that first.
term-surprise_stops_preparation = no preparation when surprised
setting-surprise_stops_preparation = O7: the surprised side cannot have prepared.
term-study_once = one knowledge check a kind
setting-study_once = O5: each character rolls monster knowledge once for each kind of foe.
term-still_to_shoot = shooting needs a limited move
setting-still_to_shoot = O16: bows, crossbows and guns cannot be shot after a change of area.
prompt-set-up-sw25 = -# This is also the preparation: use what is marked △ now.
button-follow-up = ➕ { $who }: { $menu }

refusal-no-waiting = { $who } cannot wait until after the other side.
mistake-nothing-to-wait-for = { $who } cannot wait. Only someone on the first side who has done nothing yet could. Within a side, the order is free.
event-held-back = ⏳ **{ $who }** waits until the other side has acted.
term-no_waiting = no waiting
setting-no_waiting = O8: nobody waits into the other side's half. Off, the first side's members may act after the second side.
