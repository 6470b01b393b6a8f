## Words of both games. A Word, a choice or a modifier's name is looked up as term-NAME.

term-sw2a = Sword World 2A
term-zones = Zones
term-party = party
term-foes = foes
term-yes = yes
term-no = no
term-ask = ask
term-best = best
term-on = on
term-off = off
term-ja = Japanese
term-en = English
term-language = language
term-strict = strict rules
term-distances = distances
term-foe_hp = foes' HP
term-rough = rough
term-known = once identified
term-exact = exact

term-unhurt = unhurt
term-hurt = hurt
term-badly_hurt = badly hurt
term-near_death = near death
term-spent = 0 HP or less

term-standing = standing
term-sitting = sitting
term-kneeling = kneeling
term-prone = prone
term-asleep = asleep
term-unconscious = unconscious
term-dead = dead
term-blind = blind

term-hp = HP
term-mp = MP
term-max_hp = maximum HP
term-initiative = initiative
term-accuracy = accuracy
term-damage = damage
term-defence = defence
term-defending = defence
term-bonus = modifier
term-dex = Dexterity
term-str = Strength
term-vit = Vitality
term-int = Intelligence

term-attack = attack
term-guard = guard
term-move = move
term-move_rate = move
term-back = back
term-charge = Charge
term-trample = Trample
term-all_out = all-out
term-throw = throw
term-limited = limited move
term-normal = normal move
term-full = full move

term-evasion = evasion
term-casting = casting
term-action = action checks
term-armour = armour
term-weapon = weapon
term-cast = a spell
term-figure = missing figure
term-drop = drop it
term-stow = stow it
