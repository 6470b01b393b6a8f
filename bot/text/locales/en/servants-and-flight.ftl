## Sword World 2.5 and 2.0: servants, flight, and those left lying

term-flee = Flee
refusal-side-engaged = { $who } cannot flee while { $engaged } is in a melee.
refusal-left-the-fight = { $who } is out of the fight ({ $how }).

term-marionette = Marionette
term-stone_master = Mana Stone Master
refusal-order-needs-main-action = An order takes the main action, which { $who } has used.
refusal-servant-out-of-touch = { $who } cannot touch { $servant } to give the order. An item or a spell with “orders afar” in its figures would carry it.
mistake-run-by-player = { $who } needs no order: its player runs it, on its own turn.

event-still-lying = ⏳ Ten minutes pass for **{ $who }**: { $passed } of { $needed } checks passed.

term-line_catches = a line's catching roll
setting-line_catches = O31: a line catches each head on this face of a die or lower.
term-order_is_main = an order is a main action
setting-order_is_main = O3: ordering a golem or undead takes the main action. Off, it is a minor one.
term-order_by_touch = orders go by touch
setting-order_by_touch = O3: a servant takes orders only in its master's area.
term-familiar_sheltered = a master shelters its familiar
setting-familiar_sheltered = O3: what reaches both a master and the familiar in its area passes over the familiar.
term-round_1_counts = round 1 counts down
setting-round_1_counts = O10: an effect from before the fight first counts down on its user's round 1 turn.
term-idle_counts_down = durations run without their user
setting-idle_counts_down = O10: if its originator has no turn, an effect counts down as that side's half ends. Off, it waits.
term-flee_unengaged = no flight while engaged
setting-flee_unengaged = O12: nobody flees while anyone on that side is in a melee.
term-range_by_areas = range limits on areas
setting-range_by_areas = O19: a range counts 10 m an area. Off, no range is too short.
term-melee_holds = a melee holds its members
setting-melee_holds = O23: anyone able to act keeps enemies from leaving the melee freely.
term-checks_to_wake = death checks to wake
setting-checks_to_wake = O43: someone left lying wakes on passing so many more death checks. 0 rolls none.
term-stays_unconscious = healing does not wake
setting-stays_unconscious = O44: the unconscious stay so when healed above 0 HP.
term-woken_acts = the woken act at once
setting-woken_acts = O44: someone woken in their side's half still acts in it. Off, they wait for the next round.
event-ordered-through = { $who } sends the order through { $ability }.
