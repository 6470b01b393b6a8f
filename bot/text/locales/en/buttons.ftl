## A turn's buttons and menus. Three short labels fit a line on a phone.

menu-attack = Attack
menu-cast = Spell
menu-item = Item
menu-move = Move
menu-wait = Wait
menu-done = Done
menu-defend = Defend
menu-more = More
menu-all = All
menu-title = **{ $names }**: { $menu }
button-second-attack = { $feat } (2nd attack)
button-may-stray = { $label } ⚠️ may stray
button-again = 🔁 Same again
button-get-up = 🧍 Get up
button-spread = Spread out
button-back = ◀ Back
button-status = 📋 Board
button-map = 🗺️ Map
button-panel = ⚙️ GM
button-join = Join with my sheet
button-begin = Begin
button-log = 📜 Log and replay
button-improvise = ✏️ Something else
form-improvise = What do you do with your main action?

action-attack = Attack
action-move = 👣
action-melee-join = Join the melee
action-melee-leave = Leave the melee
action-equip = Take up
action-check = Check
check-name = { $kind } check
action-order = Order
action-defend = Full defence
action-posture = Posture
action-wake = Wake
action-wait = Wait
action-done = Done
action-cancel = Cancel what is declared

preview-friends = ⚠️ **{ $spell }** may catch friends: **{ $names }**
preview-enemies = Enemies in it: { $names }
button-cast-anyway = Cast anyway
button-spare = Spare friends

mistake-not-your-turn = It is not your turn. You will be called when it is.
mistake-empty-menu = { $who } has nothing under “{ $menu }”.
mistake-nothing-to-repeat = The last action cannot be repeated now. Choose again.
mistake-appealed-already = The GM has been asked already.

## The board, and the end of a combat

letters-and = ·
letters-to = –
board-set-up = ### 📋 Setting up
board-round = ### 📋 Round { $round }
board-ended = ### 🏁 Ended { $round ->
        [0] before it began
        *[other] in round { $round }
        }
board-effect = { $name }{ $rounds ->
        [none] {""}
        *[other] {" "}{ $rounds }R
        }
board-moving = moving to { $zone }
board-hidden = 🙈 hidden
board-melee = ⚔️ **Melee** ({ $radius } m): { $names }
board-zone = 📍 **{ $zone }**: { $names }
board-abridged = -# Shortened to fit. /combat status has it all.
summary-title = ### Result
summary-beaten = 💀 Defeated: { $names }
summary-loot = 💰 Loot: { $items }
summary-xp = 🎲 From fumbles so far: { $entries }
summary-xp-entry = { $who } **{ $xp } XP**

## The GM's panel

button-undo = ↩️ Undo
button-redo = ↪️ Redo
button-amend = 🎲 Modifier
button-correct = ✏️ Edit
button-add = ➕ Add
button-add-copies = ➕ Several
button-next = ⏭️ Skip slot
button-auto = 🤖 Auto-play
button-refresh = 🔄 Refresh
button-amend-other = Another modifier
button-hide = 🙈 Hide
button-show = 👁️ Reveal
button-hide-name = Hide the name
button-show-name = Show the name
button-figures = Figures
button-conditions = Conditions
button-effect = ➕ Effect
button-remove = Remove
unknown-creature = Stranger
panel-roster = Whose figures?
panel-alias = -# Players see “{ $alias }”.
panel-amend = Add to the last action's check. Its dice stay as they fell.
amended = ✏️ The GM adds a forgotten modifier. With the same dice:
field-name = Name
field-hp = HP
field-mp = MP
field-initiative = Initiative
field-count = How many
field-alias = The name that players see
field-figures = Others, such as accuracy=5
field-modifier = Modifier, such as damage=2
field-rounds = Rounds
field-bonus = To the actor's check, such as -3
field-target = Whose modifier, if not the actor's
term-amendment = GM's modifier
command-gm-amend = amend
    .description = Add a forgotten modifier, keeping the dice
option-gm-amend-target = target
    .description = Whose modifier; by default the actor's
option-gm-amend-bonus = bonus
    .description = Added to the actor's check
mistake-nothing-to-amend = The last step was no attack, spell or check. Undo back to the one that you mean.
mistake-amend-unfinished = Answer the open question first, and then add that modifier.
mistake-amend-not-actor = bonus is for whoever acted. For anyone else, use a modifier such as evasion=2.

## A server's settings

command-server = server
    .description = Settings for the whole server
command-server-setting = setting
    .description = Show or change the language and defaults of every table
command-server-role = role
    .description = Limit who may run combats
option-server-role-role = role
    .description = The role that may run combats; leave it out to let anyone
server-title = ### Defaults for this server's tables
server-setting-changed = Tables here now use { $name }: { $value }, unless they set their own.
server-language-unset = that of each table's first user
server-role = Combats may be run by { $role } and by managers.
server-no-role = Anyone may run a combat.
mistake-managers-only = Only someone with the Manage Server permission can change that.
mistake-needs-role = On this server, running a combat takes the role { $role }.
