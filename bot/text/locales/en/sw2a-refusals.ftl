## Sword World: why a rule says no

refusal-not-your-slot = It is not { $who }'s turn.
refusal-turn-over = { $who } has had this round's turn.
refusal-asleep = { $who } is asleep.
refusal-unconscious = { $who } is out of action.
refusal-question-open = { $who ->
        [none] The open question must be answered first.
        *[other] { $who } has a question to answer first.
        }
refusal-after-main-action = { $who } has declared a main action, and nothing else may follow it.
refusal-second-class = { $who } has used { $used } for minor actions this turn, so cannot use { $wanted }.
refusal-no-action-after-full-move = { $who } made a full move, which leaves no main action.
refusal-attack-after-full-move = { $who } made a full move, which leaves no attack.
refusal-other-half-owed = { $who } declared Multi-Action, whose other half is: { $owed }.
refusal-cannot-wait = { $who } can wait only before doing anything, and not from initiative 0.
refusal-dying-cannot-wait = { $who } has fallen, and may still act in this slot but not wait.

refusal-moved-already = { $who } has moved or acted already, and a turn has one move.
refusal-prone-cannot-move = { $who } is prone, and must stand first (/posture).
refusal-held-in-melee = { $who } is held in the melee. Leaving it takes a turn (/melee leave).
refusal-too-far = That is { $metres } m, and { $who }'s { $pace } covers { $most } m.
refusal-limited-move-only = { $who } cast a spell as a minor action, so can make only a limited move.
refusal-minor-spell-after-move = { $who } has made more than a limited move, so cannot cast that.
refusal-outside-melee = { $who } must move inside the melee's area first.

refusal-out-of-reach = { $target } is { $metres } m away, out of { $who }'s reach this turn.
refusal-safe-bystander = { $target } cannot be pulled into the melee.
refusal-obstructed = { $target } cannot be targeted while other parts shield it.
refusal-shot-into-own-melee = { $weapon } takes two hands, so cannot shoot into its bearer's own melee.
refusal-shot-after-move = { $who } has moved too far to shoot that.
refusal-out-of-range = { $target } is { $metres } m away, and the range is { $most } m.
refusal-behind-melee = A melee is in the way, and { $who } does not have Hawk Eye.
refusal-behind-blocker = { $blocker } is in the way with Blocking, which stops even Hawk Eye.
refusal-gun-empty = { $weapon } is empty. Naming it in /equip reloads it, as a main action.
refusal-cannot-charge = To Charge, { $who } must be a mounted rider, and ride { $metres } m or more to a melee attack.
refusal-cannot-trample = To Trample, { $who } must be a mounted rider of level 5 or more.
refusal-taunted = { $who } is taunted, and must attack { $taunter }.

refusal-lacks-feat = { $who } does not have { $feat }.
refusal-second-feat = { $who } has declared { $feat }, and a turn allows one declaration.
refusal-wrong-weapon-for-feat = { $feat } does not work with { $weapon }.
refusal-feat-barred = { $feat } cannot be used with that weapon, or on that target.
refusal-equip-after-move = { $who } can change weapon only before moving.
refusal-cannot-stow = { $who } cannot stow { $weapon } as a minor action. With /equip, old:drop drops it, and old:stow spends the main action.
refusal-weapon-dropped = { $who } dropped { $weapon }. Picking it up with /equip is a main action.

refusal-item-limit = { $who } has used an item this round, and one is the limit.
refusal-none-left = { $who } has no { $item } left.
refusal-herb-takes-time = { $item } takes ten minutes to use.
refusal-item-out-of-reach = { $target } is out of { $who }'s reach.
refusal-too-little-mp = That costs { $cost } MP, and { $who } has { $has }.
    .veiled = { $who } cannot pay for that.

refusal-spell-after-move = { $who } has made more than a limited move, so cannot cast.
refusal-spell-out-of-range = That is { $metres } m away, and { $spell } { $most ->
        [0] needs a touch
       *[other] reaches { $most } m
    }.
refusal-lacks-control = { $who } does not have Magic Control.
refusal-cannot-spare = { $engaged ->
        [yes] Magic Control cannot spare { $target }: the area covers the whole melee. Shift its centre, or shrink it.
        *[no] Magic Control cannot spare { $target }, who is in no melee.
        }
refusal-lacks-metamagic = { $who } does not have { $feat }.
refusal-cannot-expand = { $feat } does not apply to { $spell }.

refusal-studied-already = { $who } has tried to identify { $target } already.
refusal-sleeper-out-of-reach = { $target } is out of { $who }'s melee reach.
refusal-patient-out-of-reach = { $target } is out of { $who }'s reach.
refusal-cannot-shake-awake = { $target } is not just asleep, and shaking will not help. Awaken or first aid rouses the unconscious.
refusal-not-your-servant = { $servant } is not { $who }'s servant.
refusal-ordered-already = { $who } has given this round's one order.
refusal-out-of-earshot = { $servant } is { $metres } m away, and an order carries 30 m.

## Mistakes

mistake-nothing-declared = { $who } has nothing declared that is still to be rolled.
mistake-engaged-already = { $who } is in a melee already.
mistake-no-melee-there = There is no melee there. A melee attack starts one.
mistake-not-engaged = { $who } is in no melee.
mistake-no-weapon = { $who } has nothing to attack with.
mistake-feat-not-declared = { $feat } is not declared with this action.
mistake-feat-needs-figures = Say what “{ $name }” does, such as figures:declared=true modifiers.damage=2 drawback.evasion=-1.
mistake-stone-needs-spell = { $item } pays for a spell: name it as the stone in /cast.
mistake-has-no-item = { $who } has no “{ $item }”, nor any other item to use.
mistake-bad-groups = “{ $text }” cannot be read as { $key }. Write it like “green B5 A2, gold A1”.
mistake-unknown-spell = { $who } has no spell called “{ $spell }”. Give its figures once, such as figures:mp=5 power=10 range=30, and it is remembered.
mistake-bad-expand = “{ $text }” cannot be read. Write such as targets=2, range=2, time=3, area=2, area=-1 or certainty=2.
mistake-bad-shard-count = The number of shards for each use must stay between 0 and { $limit }.
mistake-not-unconscious = { $who } is not unconscious.
mistake-not-asleep = { $who } is awake.
mistake-order-impossible = { $who } cannot take that order. A ridden mount can only be told to attack someone who is there.
mistake-unknown-master = { $who }'s master, “{ $master }”, is not in the combat.
refusal-lacks-class = { $spell } is a { $caster } spell, and { $who } does not have that class.
