library-beyond-zones = {"  "}⚠️ Zones has no rule for { $words }, and casts it without.
mistake-spell-needs-number = { $spell } needs the number that its caster must roll under, as in “roll under 12”.
mistake-spell-for-zones = { $spell } has a number to roll under or a casting time, so it is a spell for Zones.
