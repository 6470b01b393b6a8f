## Sword World: using abilities

event-mp-damaged = 💙 { $who } takes **{ $amount }** damage to MP.
    .working = To { $who }'s MP: { $dealt }
    .veiled = 💙 { $who } takes damage to MP.
event-counter-changed = { $who }'s { $counter }: { $before } → **{ $after }**
    .veiled = { $who }'s { $counter } changes.

refusal-used-up = { $who } has used up { $ability } ({ $times } { $per ->
        [day] a day
        *[fight] a fight
        }).
refusal-used-too-recently = { $who } cannot use { $ability } again until round { $round }.
refusal-not-learnt = { $who } has not learnt { $ability }.
refusal-too-few-cards = { $who } has too few { $colour } { $rank } cards ({ $cost } needed, { $has } left).
refusal-too-few-points = { $who } has too little { $counter } ({ $cost } needed, { $has } left).
refusal-too-little-hp = Paying { $cost } HP would fell { $who }.
refusal-second-minor-alchemy = { $who } has already used an evocation as a minor action this turn. It can still be the main action.
refusal-second-call = { $who } has already used a stratagem this round.
refusal-call-too-high = { $who } can use stratagems up to rank { $most } now. To reach { $ability }, rise one rank a round within its line.
refusal-only-in-preparation = { $ability } can be used only in preparation.
refusal-only-on-self = { $ability } works only on its user.
refusal-too-many-targets = { $ability } takes at most { $most } { $most ->
        [1] target
        *[other] targets
        }.

mistake-choose-amount = { $ability } costs as much as you choose. Give { $least } to { $most } as “choice”.
term-rolled_amount = amount
event-amount-rolled = The roll for the amount: { $roll }
mistake-choose-one = { $ability } has several effects. Give one as “choice”: { $names }
mistake-no-choice-to-make = { $ability } has no effects to choose from. Leave “choice” out.
mistake-not-a-main-action = { $ability } can be used only as a minor action.
mistake-part-lost = { $who } has lost the part that { $ability } needs.
mistake-bad-outcome = “{ $text }” cannot be read as an effect. Write it like “8”, “2d+6 fire”, “prone” or “accuracy-2 3 rounds”, or choose “Just narrate”.

event-cards-spent =
    .working = { $who }: { $colour } { $rank } card ×{ $count } ({ $left } left)
event-hp-paid =
    .working = { $who } pays HP: { $amount }
event-noted = 📝 { $note }
event-song-unheard = { $who } lacks the rhythm for the song to take effect.
event-outcome-wanted = ❓ GM, what does **{ $who }**'s { $ability } do{ $targets ->
        [none] {""}
        *[other] {" "}to { $targets }
        }? (For “2d+6 fire” or “accuracy-2 3 rounds”, use /answer.)
event-outcome-narrated = 🎙️ { $who }'s { $ability } has the outcome that the GM tells.

term-outcome = outcome
term-narrated = Just narrate
term-alchemist_check = evocation
term-bard_check = performance
term-geomancer_check = geomancy
term-dark_hunter_check = psychokinesis
term-red = red
term-green = green
term-black = black
term-white = white
term-gold = gold
term-uplifting = rhythm ⤴
term-calming = rhythm ⤵
term-enchanting = rhythm ♡
term-edge = edge
term-heaven = heaven points
term-land = land points
term-human = human points
term-main = main action

option-rank = rank
    .description = The rank of card to spend: B, A, S or SS. Left out, the lowest held
option-main = main
    .description = Use it as the main action, where it can be a minor one too
option-cast-choice = choice
    .description = Which of its effects to use
option-skill-choice = choice
    .description = Which of its effects to use
option-item-choice = choice
    .description = Which of its effects to use

event-not-removed = The result is too low, and an effect on { $who } stays.
