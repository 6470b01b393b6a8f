## The feats and races of Sword World 2.5 and 2.0

term-cover_2 = Cover II
term-guardian = Guardian
term-guardian_2 = Guardian II
term-iron_wall = Iron Wall
term-snipe = Snipe
term-expand_power = Expand Power
term-active_checks = active checks
term-silver = silver
term-second_target = second target

event-feat-used = ✨ **{ $who }** uses **{ $feat }**.
event-power-rerolled = 🔁 **{ $who }** rolls the power again, in place of [{ $before }].
    .veiled = 🔁 **{ $who }** rolls the power again.
event-second-target-wanted = ❓ **{ $who }**, whom does the second attack go at?

refusal-feat-needs-class = { $feat } is for these classes, and { $who } is using none of them: { $classes }.
refusal-feat-needs-limited-move = { $who } can make only a limited move in a turn with { $feat }.
refusal-feat-with-full-move = { $who } cannot make a full move in a turn with { $feat }.
refusal-feat-after-check = { $who } has rolled a check this turn, and { $feat } must come before any.
refusal-feat-repeated = { $feat } is named more often than there are attacks.
refusal-not-an-ally = { $ability } is for an ally, and { $target } is not one.
refusal-area-too-wide = An area can be widened only up to a radius of { $most } m.
refusal-nothing-to-converge = Magic Convergence is for an area with a cap on its targets, which { $spell } is not.
refusal-magic-barred = { $who } cannot cast { $caster } spells under { $cause }.
mistake-needs-companion = Name the ally whom { $ability } is for.

term-cover_same_area = Cover needs the same area
setting-cover_same_area = O38: Cover works only for an ally in the same area.
term-feat_requirements = requirements of feats
setting-feat_requirements = O37: Sweep, Return Stroke and Defence Stance have the same requirements as in 2.5.
term-beast_form_magic = 獣変貌 bars magic
setting-beast_form_magic = O45: 獣変貌 bars all magic but that of Priests, Fairy Tamers and Druids.
refusal-feat-needs-level = { $feat } needs level { $level } in one of these classes, which { $who } lacks: { $classes }.
mistake-feat-covers-all-attacks = In this game a declaration covers all of the turn's attacks, so name the feat alone.
mistake-no-such-attack = This action has no attack number { $number }.
