## Automatic play

command-gm-auto = auto
    .description = Let the bot play this slot, or those named
option-gm-auto-actor = actor
    .description = Whom the bot plays; by default, the whole slot
option-gm-auto-target = target
    .description = The same as actor
option-always = always
    .description = True: every turn from now on. False: stop
term-auto_foes = foes play themselves
setting-auto_foes = On has the bot play every foe that has no player.
auto-played = 🤖 The bot plays.
event-automatic-set = { $automatic ->
        [yes] 🤖 The bot plays **{ $who }** from now on.
        *[no] **{ $who }** is played by hand from now on.
        }
mistake-auto-not-due = { $names } cannot act in this slot. To have the bot play every turn, add always:true.
mistake-auto-question = A question is waiting for { $who }. To have the bot answer it, name them with actor:.
mistake-auto-figure = Only the GM can give that figure. Answer the open question, and play goes on.

## The forecast

command-gm-forecast = forecast
    .description = Play the fight out 1,000 times, privately
option-risk = risk
    .description = Wanted % chance of not winning; proposes shards
option-gm-forecast-target = target
    .description = Who gets the shards; by default the toughest foe
forecast-progress = 🔮 Played { $fights } fights…
forecast-win = 🔮 **The party wins { $chance }% ± { $margin }%** of { $fights } fights (95% confidence).
forecast-short = Time ran out before all { $wanted } were played, so the margin is wider.
forecast-lost = The foes win { $chance }%.
forecast-drawn = Both sides fall in { $chance }%.
forecast-cut-off = { $chance }% had no end after { $rounds } rounds, and were cut off.
forecast-rounds = It ends in round **{ $mean }** on average, and in rounds { $low } to { $high } four times in five.
forecast-character = **{ $who }**: falls { $falls }%, dies { $dies }%
forecast-spends = { $fate }; spends { $spent } on average
forecast-mp = { $amount } MP
forecast-item = { $amount } × { $name }
forecast-assumed = Assumed, as nobody has given them: { $figures }.
forecast-figure = { $who } { $figure } { $value }
forecast-ignored = Ignored: { $things }.
forecast-unused = { $things } ({ $who })
forecast-tactics = Both sides use simple tactics: they close in, focus the wounded, heal the dying and spare their friends. Retreat, waiting, monster knowledge, terrain and GM rulings are ignored.
forecast-chart = The round in which the fight ends
forecast-chart-marked = Not won
event-cannot-be-hit = ⚠️ { $side ->
        [party] No foe can hit **{ $who }**
        *[foes] No character can hit **{ $who }**
        }, except by a fluke.
event-cannot-be-hurt = ⚠️ { $side ->
        [party] No foe can hurt **{ $who }**
        *[foes] No character can hurt **{ $who }**
        }, except by a fluke.
event-cannot-harm = ⚠️ **{ $who }** cannot hit and hurt any opponent, except by a fluke.
forecast-proposal = 💎 For a risk of { $risk }%, give **{ $who }** { $count } more shards: { $spread }. With them:
forecast-shards = { $kind } { $count }
forecast-no-shards = 💎 No shards are proposed: as it stands, the risk is already near or above { $risk }%.
forecast-off-target = The nearest found has a risk of { $risk }%. Add or change foes to come closer.
button-apply-shards = Apply these shards
mistake-forecast-one-side = A forecast needs someone standing on each side.
mistake-forecast-busy = Other forecasts are running. Try again in a few seconds.
mistake-forecast-too-slow = No fight was played out within { $seconds } seconds: the bot is busy, or this fight is too large. Try again shortly, or with fewer combatants.
mistake-forecast-bad-risk = risk is a percentage, from 1 to 99.
mistake-forecast-needs-foe = Shards go to a foe that is still standing. { $who } is not one.
