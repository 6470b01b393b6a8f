## Classes

term-fighter = Fighter
term-light_fighter = Light Fighter
term-grappler = Grappler
term-shooter = Shooter
term-high_sorcerer = High Sorcerer
term-priest = Priest
term-fairy_tamer = Fairy Tamer
term-gunner = Gunner
term-mechanic = Mechanic
term-scout = Scout
term-ranger = Ranger
term-sage = Sage
term-enhancer = Enhancer
term-bard = Bard
term-alchemist = Alchemist
term-rider = Rider
term-driver = Driver
term-demon_ruler = Demon Ruler
term-war_leader = War Leader
term-mystic = Mystic
term-physical_master = Physical Master
term-grimoire = Grimoire
term-artisan = Artisan
term-aristocracy = Aristocracy
term-druid = Druid
term-geomancer = Geomancer
term-battle_dancer = Battle Dancer
term-abyss_gazer = Abyss Gazer
term-dark_hunter = Dark Hunter

## Figures, checks and the parts of a working

term-agi = Agility
term-mnd = Spirit
term-dex_bonus = Dex bonus
term-agi_bonus = Agi bonus
term-str_bonus = Str bonus
term-vit_bonus = Vit bonus
term-int_bonus = Int bonus
term-mnd_bonus = Spirit bonus
term-level = level
term-evasion = evasion
term-fortitude = Fortitude
term-willpower = Willpower
term-resistance = resistance
term-magic_power = magic power
term-magic_damage = magic damage
term-magic_defence = magic reduction
term-casting = casting
term-critical = critical value
term-action = action checks
term-checks = all checks
term-death = death check
term-monster_knowledge = monster knowledge
term-danger_sense = danger sense
term-stealth = stealth
term-first_aid = first aid
term-climb = climb
term-fixed = fixed
term-base = base
term-table = table
term-extra_damage = extra damage
term-armour = armour
term-armour_points = defence
term-weapon = weapon
term-rank = rank
term-shards = shards
term-weak_point = weak point
term-obstacle = obstacle
term-lost_counter = lost counter
term-double_six = 6-6
term-haste = haste
term-reputation = reputation
term-weak_point_value = weak point value
term-feats = feats
term-max_mp = maximum MP
term-cast = a spell

## Elements and weak points

term-fire = fire
term-water = water and ice
term-wind = wind
term-earth = earth
term-lightning = lightning
term-energy = energy
term-physical = physical damage
term-magic = magic damage
term-healing = healing damage

## States and questions

term-flying = flying
term-mounted = mounted
term-entangled = entangled
term-poisoned = poisoned
term-leaving = leaving
term-rising = getting up
term-taunted = taunted
term-item_used = item used
term-waiting = waiting
term-block = blocking a move
term-boost = boost item
term-figure = missing figure
term-drop = drop it
term-stow = stow it

## Feats

term-power_attack = Power Attack
term-power_attack_2 = Power Attack II
term-power_attack_3 = Power Attack III
term-lethal_strike = Lethal Strike
term-lethal_strike_2 = Lethal Strike II
term-lethal_strike_3 = Lethal Strike III
term-mana_strike = Mana Strike
term-feint = Feint
term-feint_2 = Feint II
term-taunt = Taunt
term-multi_action = Multi-Action
term-sweep = Sweep
term-merciful_strike = Merciful Strike
term-evasive_action = Evasive Action
term-armour_mastery = Armour Mastery
term-armour_mastery_2 = Armour Mastery II
term-weapon_mastery = Weapon Mastery
term-weapon_mastery_2 = Weapon Mastery II
term-fast_action = Fast Action
term-cover = Cover
term-ambidexterity = Ambidexterity
term-twin_blades = Twin Blades
term-dual_strike = Dual Strike
term-extra_attack = Extra Attack
term-throw_attack = Throw Attack
term-improved_throw = Improved Throw
term-counter = Counter
term-shadow_run = Shadow Run
term-blocking = Blocking
term-hawk_eye = Hawk Eye
term-precise_shot = Precise Shot
term-guided_magic = Guided Magic
term-targeting = Targeting
term-point_blank_shot = Point-Blank Shot
term-indomitable = Indomitable
term-magic_control = Magic Control
term-magic_convergence = Magic Convergence
term-expand_targets = Expand Targets
term-expand_range = Expand Range
term-expand_time = Expand Time
term-expand_area = Expand Area
term-expand_certainty = Expand Certainty
term-expand_all = Expand All
term-word_break = Word Break
term-word_break_2 = Word Break II
term-weak_point_insight = Weak Point Insight
term-treasure_hunt = Treasure Hunt
term-sharp_eyes = Sharp Eyes

## Settings

term-dice = dice
term-hit = hits
term-miss = misses
term-bot = the bot
term-player = the master's player
term-spell = the spell's result
term-monster_rolls = monsters' checks
term-foe_death_checks = foes' death checks
term-resist_friends = resisting friends
term-wake_target = number to wake
term-sleep_stealth = stealth on sleepers
term-undefended_fumble = 1-1 on the helpless
term-servants = who runs servants
term-area_cap = cap on area targets
term-caster_double_six = a caster's 6-6
term-edged_against_metal = edges against metal
term-hasty_first_aid = hasty first aid
term-charge_distance = Charge distance

setting-monster_rolls = Monsters use fixed values (base + 7), or roll their checks.
setting-foe_death_checks = Whether foes make death checks at 0 HP.
setting-resist_friends = Whether the sleeping and unconscious resist friendly spells (H34).
setting-wake_target = A sleeper's danger-sense target: a number, or the spell's result (10 without one).
setting-sleep_stealth = Whether attacking a sleeper first pits stealth against danger sense (H34).
setting-undefended_fumble = Whether 1-1 misses a target who does not evade (H37).
setting-servants = Whether the bot carries out golems' and undead's orders, or their master's player runs them (H45).
setting-area_cap = Whether an area takes at most 5 in melees at 3 m, and 5 more a metre (B39).
setting-caster_double_six = What 6-6 adds to a casting check (B4).
setting-edged_against_metal = What metal armour adds to an edged weapon's critical value (B11).
setting-hasty_first_aid = The modifier for first aid in one round (B26).
setting-charge_distance = The metres that a Charge needs (B49).

## Commands

command-gm-shards = shards
    .description = Strengthen a monster with sword shards
command-gm-feat = feat
    .description = Give a feat, or define your own
option-gm-shards-hp = hp
    .description = Shards for HP +5 and MP +1
option-gm-shards-damage = damage
    .description = Shards for damage +3
option-gm-shards-accuracy = accuracy
    .description = Shards for accuracy +1
option-resistance = resistance
    .description = Shards for both resistances +1
option-aptitude = aptitude
    .description = Magic aptitudes, a shard each
option-old = old
    .description = What becomes of a two-handed weapon in hand
option-post = post
    .description = Where a guard stands: x,y or a name. It keeps that distance as its ward moves
