## Commands

command-sheet = sheet
    .description = Your characters and monsters
command-sheet-import = import
    .description = Read a sheet from its address or a file
command-sheet-new = new
    .description = Make a sheet (with no options, in a form)
command-sheet-edit = edit
    .description = Change a sheet (with no figures, in a form)
command-sheet-show = show
    .description = Show a sheet
command-sheet-list = list
    .description = List your characters and your bestiary
command-sheet-export = export
    .description = Get a sheet as a file
command-sheet-delete = delete
    .description = Delete a sheet, or all your data
command-encounter = encounter
    .description = Your saved encounters and parties
command-encounter-save = save
    .description = Save this combat's line-up, or a file
command-encounter-list = list
    .description = List your saved encounters
command-encounter-export = export
    .description = Get an encounter as a file
command-encounter-delete = delete
    .description = Delete a saved encounter
command-gm-rest = rest
    .description = Restore the party's HP, MP and items

option-sheet = sheet
    .description = One of your sheets
option-encounter = encounter
    .description = A saved encounter
option-url = url
    .description = A sheet's address
option-combat-join-name = name
    .description = A party member whom nobody plays yet
option-sheet-import-name = name
    .description = The name to keep it under, or which of several to take
option-sheet-import-text = text
    .description = A pasted CCFOLIA piece, chat palette or stat block
option-sheet-new-classes = classes
    .description = Such as: fighter 3, scout 2
option-sheet-new-abilities = abilities
    .description = The scores in the sheet's order: 14 12 18 16 9 11
option-sheet-new-weapons = weapons
    .description = Such as: Rapier power=12; Bow category=bow power=15 range=30
option-sheet-new-spells = spells
    .description = Such as: Cure mp=3 heal=10
option-sheet-new-items = items
    .description = Such as: Potion count=2 heal=20
option-sheet-new-feats = feats
    .description = Such as: Power Attack, Cover
option-sheet-new-side = side
    .description = Foes go in your bestiary
option-sheet-edit-figures = figures
    .description = Such as: hp=30 weapons.Bow.range=30 (key=- removes)
option-sheet-delete-everything = everything
    .description = Delete all your data (asks first)
option-encounter-save-side = side
    .description = Save only this side

## Sheets

sheet-made = 📝 Saved **{ $name }**.
sheet-imported = 📥 Read **{ $name }**.
sheet-imported-again = 📥 Read **{ $name }** again. What you added is kept.
sheet-replaced = 📥 Replaced **{ $name }**. The earlier sheet is attached.
sheet-earlier-attached = The sheets that were replaced are attached.
sheet-palette-attached = 📥 Added { $count } saved rolls to **{ $name }**.
sheet-mounts-kept = 🐎 Mounts, kept in your bestiary: { $names }
sheet-heading = **{ $name }** ({ $game })
sheet-in-bestiary = -# In your bestiary, which only you can see.
sheet-line = **{ $key }**: { $value }
sheet-entry = { $name } ({ $figures })
sheet-feats-applied = **Feats that the bot applies**: { $feats }
sheet-feats-labels = **Feats kept as names** (they count only as far as the totals hold them): { $feats }
sheet-gaps-vital = ⛔ **Needed before it can fight**: { $gaps }
sheet-gaps = ✏️ **Not given**: { $gaps }
sheet-held-back = ⛔ Nobody was added: **{ $name }** lacks { $gaps }. It is kept among your sheets. Press “Fill in the gaps” and then “Add to the combat”, or repeat the command with this added, and a number for each …: figures:{ $example }
sheet-list-characters = **Characters**: { $names }
sheet-list-bestiary = **Bestiary**: { $names }
sheet-none = You have no sheets yet. Use /sheet import or /sheet new.
sheet-exported = Here is **{ $name }**. /sheet import reads it back.
sheet-deleted = 🗑️ Deleted **{ $name }**. A copy is attached.
sheet-join-choices = Choose whom to play, or bring a character of your own.
sheet-button-fill = Fill in the gaps
sheet-button-fill-more = Fill in more ({ $page })
sheet-button-edit = Edit
sheet-button-join = Join the combat
sheet-button-add = Add to the combat
sheet-button-refresh = Read again
sheet-button-new = Make a sheet
sheet-button-import = Import a sheet
sheet-button-erase = Delete all my data
sheet-button-rest = Rest: start at full strength

## Forms. A label takes 45 characters.

sheet-form-new = New sheet
sheet-form-import = Import a sheet
sheet-field-url = The sheet's address
sheet-field-text = Or paste a piece, a palette or stat blocks
sheet-field-name = Name
sheet-field-figures = Figures, as key=value
sheet-field-entries = { $key }: one a line
sheet-field-sw2a-classes = Classes (fighter 3, scout 2)
sheet-field-sw2a-abilities = DEX AGI STR VIT INT MND (14 12 18 16 9 11)
sheet-field-sw2a-weapons = Weapons (Rapier category=sword power=12)
sheet-field-sw2a-figures = More (defence=4 feats=Power Attack)
sheet-field-zones-hp = HP
sheet-field-zones-abilities = STR DEX SPEED VIT INT (12 10 13 11 9)
sheet-field-zones-weapons = Weapons (Sword damage=2d6 level=3)
sheet-field-zones-figures = More (armour=2 load=1)

## What an import has to say

note-unreadable = ⚠️ { $name }: “{ $text }” for { $key } could not be read, so it is left blank.
note-zero-hp = ⚠️ { $name }: the file gives { $key } as 0, which exporters write for a number that they cannot read. It is left blank.
note-version = ⚠️ { $name } is a Sword World 2.5 sheet. It plays as written in 2.5, and some feats work differently in this table's game.
note-crossbow = { $name }: the sheet lists only a crossbow's modifiers. The rules add the rest of its extra damage (in 2A, H32).
note-mount-level = ⚠️ { $name } has no level within its range, so level { $level } was read.
note-stock-piece = ⚠️ { $name } still has Udonarium's sample figures (HP 200, every ability 24).
note-bonuses = ⚠️ { $name }: the abilities look like bonuses, so each score is taken as 6 times that.
note-no-feats = { $name }: a piece lists few feats, arts or items. Add what is missing with Edit, or import the sheet itself.
note-link-failed = ⚠️ The sheet that { $name } links to could not be read, so the piece's own figures were used.

## Encounters and rests

encounter-saved = 💾 Saved **{ $name }**: { $members }
encounter-replaced = The earlier one of that name is attached.
encounter-line = **{ $name }** ({ $game }): { $members }
encounter-none = You have no saved encounters. /encounter save keeps a combat's line-up.
encounter-exported = Here is **{ $name }**. /combat start takes it as a file.
event-spells-remembered = 📝 Noted on the sheet of **{ $who }**: { $spells }

## Mistakes

mistake-bad-pairs = “{ $text }” cannot be read for { $key }. Write names with their numbers{ $order ->
        [none] {""}
        *[other] , or one number each for { $order }
        }.
mistake-no-sheet = You have no sheet for that. Use /sheet import or /sheet new.
mistake-sheet-exists = You already have a sheet called { $name }. Change it with /sheet edit, or choose another name.
mistake-shelf-full = You can keep { $limit } of these. Delete some first.
mistake-whole-name = To delete, give the whole name: { $name }
mistake-already-joined = You are playing { $who } already.
mistake-one-source = Give only one of: { $options }
mistake-start-lacks = { $name } lacks { $gaps }. Start the combat without the file, then give the file to /gm add, which asks for that.
mistake-hp-by-part = { $name } has HP for each part. Say which, as in figures:parts.{ $part }.hp=20
mistake-figure-unknown = The { $figure } of { $who } could not be read from its sheet. The GM can give it with /gm set figures:{ $key }=…
mistake-no-address = { $name } was not read from an address. Give a file or a URL.
mistake-rest-in-combat = The party cannot rest in the middle of a fight. Use /gm heal, or end the combat first.
mistake-no-sheets-in-file = { $name } holds no character or monster.
mistake-unknown-format = { $name } is in no format that the bot reads: ゆとシートII (JSON or text), キャラクター保管所 (JSON), CCFOLIA, Udonarium, a chat palette, a monster's stat block or Ransen's TOML.
mistake-bad-json = { $name } is not valid JSON (line { $line }, column { $column }). It may have been edited or cut short: export it again and attach it as a file.
mistake-bad-xml = { $name } is not readable XML: { $problem }
mistake-xml-entities = { $name } declares a DTD or entities, which no Udonarium file does, so it was not read.
mistake-bad-zip = { $name } is a damaged, encrypted or unusually compressed zip.
mistake-web-page = { $name } is a web page, not a sheet's data. Give the sheet's address as url, or attach its JSON.
mistake-hokanjo-text = キャラクター保管所's text loses its blank cells, so it cannot be read safely. Give the sheet's address as url instead.
mistake-sheet-hidden = That sheet is hidden (閲覧権限がありません). Its owner can make it public, or download its JSON while logged in and attach that.
mistake-sheet-site-error = The sheet's site answered with an error: { $text }
mistake-sheet-not-found = No sheet was found at that address. Check its id; it may also be hidden or deleted.
mistake-not-a-creature = That sheet is not a Sword World character or monster.
mistake-bad-address = “{ $text }” is not a sheet's address. Copy the address of the sheet's own page, with its id.
mistake-host-not-allowed = The bot fetches only from { $hosts }, not from { $host }. Attach the sheet's JSON, or ask the bot's owner to add the site to SHEET_HOSTS.
mistake-fetch-failed = { $host } did not answer properly. Try again later, or attach the sheet's JSON.
mistake-nothing-to-add = That file holds no character or monster.

## Kinds of creature

term-familiar = familiar
term-golem = golem
term-undead = undead
term-mount = mount
term-construct = construct
term-barbarous = barbarous

## Editing

mistake-bad-entry = Say which figure to change: { $key }.KEY=VALUE
