## Sword World: what happens

event-checked =
    .working = { $who }, { $kind }: { $roll }{ $critical ->
        [yes] {" "}(automatic success)
        *[no] {""}
        }{ $fumble ->
        [yes] {" "}(automatic failure)
        *[no] {""}
        }
event-fumble-earned = 🎲 { $who } rolls 1-1, and earns { $xp } XP.
event-tried = 🎲 **{ $who }**, { $kind }: **{ $total }**{ $success ->
        [yes] {" "}against { $needed }: **success**
        [no] {" "}against { $needed }: **failure**
        *[none] {""}
        }
    .veiled = 🎲 **{ $who }**, { $kind }{ $success ->
        [yes] : **success**
        [no] : **failure**
        *[none] {""}
        }

event-held = { $others ->
        [none] 📝 **{ $who }** declares an action. It is rolled once the next is declared, or on Done.
        *[other] 📝 **{ $who }** declares an action. It is rolled once all parts have declared, or on Done.
        }
event-waited = ⏳ **{ $who }** waits for initiative 0.
event-cancelled = { $who } cancels what was declared.
event-action-void = { $who } can no longer do what was declared, so it is cancelled.

event-moved = 👣 **{ $who }** moves { $metres } m.
    .working = { $pace }, to ({ $at })
    .aside = 👣 { $metres } m
    .veiled-working = To ({ $at })
event-placed = { $who } is placed at ({ $at }).
event-blocked = 🛑 **{ $blocker }** blocks { $who }.
event-fell-short = { $who } cannot get at { $target }, and still has the main action.
event-left-melee = { $who } leaves the melee.
event-withdrawing = **{ $who }** prepares to leave the melee, and can move out next turn.
event-melee-formed =
    .working = A melee forms: { $members } (radius { $radius } m)
    .aside = A melee forms (radius { $radius } m)
event-melee-joined =
    .working = { $who } is in the melee
    .aside = { $who } is in the melee
event-melees-merged = Two melees merge.
event-melee-resized =
    .working = The melee's radius is now { $radius } m
    .aside = The melee's radius is now { $radius } m
event-melee-ended =
    .working = The melee ends
    .aside = The melee ends

event-attacked = ⚔️ **{ $who }** attacks **{ $targets }**{ $weapon ->
        [none] {""}
        *[other] {" "}with { $weapon }
        }{ $feat ->
        [none] {""}
        *[other] {" "}({ $feat })
        }.
event-struck = { $outcome ->
        [miss] 💨 { $who } is missed.
        [undefended] 🎯 { $who } does not evade, and is hit.
        [countered] 🎯 { $who }'s counter fails, and the blow lands in full.
        *[hit] 🎯 { $who } is hit.
        }
event-covered = 🛡️ **{ $who }** covers { $target }.
event-counter-won = ⚡ **{ $who }** counters, and strikes { $attacker } instead.
event-power-rolled = { $fumble ->
        [yes] The power roll is 1-1: 0 for { $who }.
        *[no] { $criticals ->
        [none] {""}
        *[other] 💥 **Critical** ×{ $criticals } on { $who }!
        }
        }
    .then = { $fumble ->
        [yes] The power roll is 1-1: 0.
        *[no] { $criticals ->
        [none] {""}
        *[other] 💥 **Critical** ×{ $criticals }!
        }
        }
    .working = { $by } → { $who }: { $roll }
event-damaged = { $who } takes **{ $amount }** damage.
    .then = **{ $amount }** damage.
    .working = { $dealt_dice ->
        [bare] { $halved ->
            [none] {""}
            *[other] Damage: { $dealt }, halved to { $halved }
            }
        *[other] { $dealt_dice ->
            [yes] { $by }, damage
            *[no] Damage
            }: { $dealt }{ $halved ->
            [none] {""}
            *[other] { $in_part ->
                [yes] , halved but for its increases to { $halved }
                *[no] , halved to { $halved }
                }
            }
        }
        { $applied ->
        [none] {""}
        *[other] { $who }, reductions: { $applied }
        }
    .veiled = { $who } is dealt **{ $halved ->
        [none] { $dealt_total }
        *[other] { $halved }
        }** damage, before reductions.
    .veiled-then = **{ $halved ->
        [none] { $dealt_total }
        *[other] { $halved }
        }** damage, before reductions.
    .veiled-working = { $dealt_dice ->
        [bare] { $halved ->
            [none] {""}
            *[other] Damage: { $dealt }, halved to { $halved }
            }
        *[other] { $dealt_dice ->
            [yes] { $by }, damage
            *[no] Damage
            }: { $dealt }{ $halved ->
            [none] {""}
            *[other] { $in_part ->
                [yes] , halved but for its increases to { $halved }
                *[no] , halved to { $halved }
                }
            }
        }
event-mp-restored = 💙 { $gained ->
        [0] { $who } regains no MP.
        *[other] { $who } regains **{ $gained }** MP.
        }
    .working = { $amount_dice ->
        [bare] {""}
        *[other] { $who }, MP: { $amount }
        }
    .veiled = 💙 { $who } regains MP.
event-figure-added = { $who }: { $value } is added to { $figure }.
    .veiled = The GM adjusts { $who }.
event-mp-changed =
    .working = { $who }: MP { $before } → { $after }
event-death-checked = { $survived ->
        [yes] { $who } passes the death check (against { $needed }).
        *[no] 💀 { $who } fails the death check (against { $needed }).
        }
    .veiled = { $survived ->
        [yes] { $who } passes the death check.
        *[no] 💀 { $who } fails the death check.
        }
event-part-disabled = { $who } is out of use.
    .then = · **out of use**
event-part-restored = { $who } is back in use.
event-turn-kept = ⏳ { $who } was acting at the same moment, and still takes this turn (H4).
event-no-effect = It has no effect on { $who }.

event-spell-cast = ✨ **{ $who }** uses **{ $spell }**{ $targets ->
        [none] {""}
        *[other] {" "}on { $targets }
        }.
event-reached = { $targets ->
        [none] It reaches nobody in sight.
        *[other] It reaches { $targets }.
        }
event-casting-failed = { $who }'s check fails automatically.
event-rolls-compared =
    .working = { $who } takes the best of { $totals }
event-resisted = { $kind ->
        [half] { $who } resists, for half.
        [shorten] { $who } resists, so it lasts one round.
        [none] { $who } does not accept it.
        *[negate] { $who } resists, and nothing happens.
        }
event-strayed = Shot into a melee, it flies at **{ $who }**.
    .working = Stray shot: { $face }, counting along { $among }{ $each ->
        [none] {""}
        *[other] , { $each } faces each
        }
event-line-rolled =
    .working = { $who }, in the line? [{ $faces }] { $caught ->
        [yes] caught
        *[no] clear
        }
event-line-decided =
    .working = { $who } rolls again, and the lowest is caught: [{ $faces }]
event-drawn =
    .working = At most { $most } can be affected; drawn by lot: { $chosen }
event-familiar-spared = { $who }, close by its master, is not affected.
event-taken-over = { $who } now obeys **{ $master }**.

event-stirred = { $woke ->
        [yes] The noise wakes { $who }.
        *[no] 💤 { $who } sleeps on.
        }
    .working = Danger sense needed { $needed }
event-shook = **{ $who }** shakes { $target }.

event-item-used = 🧪 **{ $who }** uses { $item }{ $left ->
        [none] {""}
        *[other] {" "}({ $left } left)
        }.
    .veiled = 🧪 **{ $who }** uses { $item }.
event-stone-paid =
    .working = The stone pays { $mp } MP for { $who }
event-skill-used = **{ $who }** uses { $name }{ $skill_class ->
        [none] {""}
        *[other] {" "}({ $skill_class })
        }.
event-equipped = { $dropped ->
        [none] { $who } takes up { $weapon }.
        *[other] { $who } drops { $dropped } and takes up { $weapon }.
        }
event-reloaded = **{ $who }** reloads { $weapon }.
event-ordered = **{ $who }** orders { $servant }: { $order } { $place ->
        [none] { $targets }
        *[other] ({ $place })
        }.

event-identified = { $success ->
        [yes] 📖 { $who } is identified, and its figures are open to the party.
        *[no] { $who } is not identified.
        }
event-weak-point-found = 🔍 { $who }'s weak point is found: { $changes }.
event-shards-added = { $who } takes { $total } sword shards: HP { $hp }, damage { $damage }, accuracy { $accuracy }, resistance { $resistance }.
event-looted =
    .working = { $who }, loot{ $rolls ->
        [none] {""}
        *[other] {" "}{ $rolls }
        }: { $items ->
        [none] nothing
        *[other] { $items }
        }
# The summary has it.
event-xp-earned = {""}

## Questions

event-block-offered = ❓ **{ $who }**, block { $mover }?
event-cover-offered = ❓ **{ $who }**, cover { $target } against { $attacker }?
event-counter-offered = ❓ **{ $who }**, counter { $attacker }{ $fixed ->
        [none] {""}
        *[other] {" "}(accuracy { $fixed })
        }?
event-boost-offered = ❓ **{ $who }**, use an item before the { $check } check?
event-figure-wanted = ❓ What is **{ $who }**'s { $figure }? Give a check's base value, without the 7.
event-plain-figure-wanted = ❓ What is **{ $who }**'s { $figure }?
