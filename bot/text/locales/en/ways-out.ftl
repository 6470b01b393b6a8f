## Ways out: requests, slips and second thoughts

button-decline = Decline
appeal-again = 🙋 { $gm }, things have changed since { $user } asked for **{ $wish }**. Allow it even so?
appeal-allowed = 🙆 The GM agreed to { $user }'s request.
appeal-declined = 🙅 { $user }, the GM declined **{ $wish }**.
appeal-lapsed = ⌛ { $user }, things have changed, so **{ $wish }** was not carried out.
mistake-appeal-answered = That request has been answered.

button-take-back = ↩️ Take back
undone-by-player = ↩️ { $user } took back their last step.
mistake-undo-gm-only = You can take back only your own last step, while no die has been thrown and nothing else has happened. Ask the GM to undo this one.

button-end-anyway = End it
panel-end = End the combat?{ $names ->
        [none] {""}
        *[other] {" "}Still standing: **{ $names }**
        }
panel-ended = -# If that was a slip, Undo brings the combat back.

## Seats and games

command-combat-leave = leave
    .description = Give up your seat
button-leave-seat = Leave my seat
event-seat-left = 👋 { $player } no longer plays **{ $who }**.
mistake-not-seated = You have no such seat here.
button-switch-to-zones = Switch to Zones

## Buttons that lead somewhere

prompt-decided = ▶ The fight is decided. The GM can end it.
prompt-may-go-on = -# Until then, { $names } may still act.
menu-any = Choose an action
menu-unusable = -# Not now: { $names }. { $why }
mistake-nobody-to-heal = Nobody needs healing.
button-other-answer = ✏️ Another answer
form-answer = Your answer

## Mistakes in figures

mistake-unknown-key-among = Unknown key “{ $key }”. It can be one of: { $allowed }.
mistake-no-metres = This game moves from area to area, not by metres. Give forward, back or an area, or press Move.
event-gaps-filled = 📝 What **{ $who }** lacked has been filled in from the sheet.
term-pasted = text
mistake-nothing-to-cure = { $ability } would have nothing to cure. To use it even so, name its target.
event-power-wanted = ❓ What is the power of **{ $who }**'s { $weapon }?
term-forward = forward
term-power = power
term-range = range
term-true = true
term-false = false
term-hours = hours
term-aptitude = aptitude
appeal-button = what a button would have done
mistake-answer-first = A question is waiting. Answer it first, or pass over it with /gm next.
