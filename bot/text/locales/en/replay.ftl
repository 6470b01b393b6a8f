## /combat map

command-combat-map = map
    .description = Draw the field
option-combat-map-private = private
    .description = For your eyes only; the GM then sees hidden foes too
map-caption = Map: { $title }
map-unmeasured = -# Distances are off at this table, so positions count for nothing.
map-set-up = Set-up
map-round = Round { $round }
map-ended = Ended { $round ->
        [0] before it began
        *[other] in round { $round }
        }
map-melee = Melee
map-last-shape = Last area
map-proposed-shape = This area
map-metres = { $metres } m
map-hidden = hidden
map-notes = { " " }({ $notes })
map-zones-apart = Zones are 10 m apart

## /combat log

option-shareable = shareable
    .description = For the GM: export only what the players may see
option-part = part
    .description = Which part of a log too long for one file
option-combat-log-combat = combat
    .description = Which of this table's combats. The latest, if left out
past-combat = { $number }. { $about } ({ $days ->
        [0] within a day
        [1] a day ago
        *[other] { $days } days ago
        })
mistake-no-such-combat = This table has combats 1 to { $count }. Pick one from the suggestions.
replay-attached = Open the HTML file in a browser to step through the fight.
replay-secret = This copy holds the GM's secrets. Do not share it with players.
replay-part = This is part { $part } of { $parts }.
button-replay-shareable = Players' copy
button-replay-next-part = Next part
mistake-no-such-part = This log has parts 1 to { $parts }.
replay-title = Combat log: { $game }
replay-someone = A player
replay-rounds = Rounds { $first }–{ $last }
replay-undone = Steps taken back here: { $count }
replay-previous = Back
replay-next = Next
replay-jump = Go to a round
replay-position = Position in the fight
