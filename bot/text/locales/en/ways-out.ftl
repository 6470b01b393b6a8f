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
