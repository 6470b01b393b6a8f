"""/odds with what a hit sets off, against figures worked out by hand."""

import pytest

from tests.rules.swordworld.test_attack_odds import odds
from tests.support.stage import HERO, ORC
from tests.support.swordworld_odds import ROLLS, dice_mean, fixed_beats_roll

# The orc's 2d+2 gets past a defence of 9 on a roll of 8 or more.
WOUNDS = 15 / 36
FAILS_TO_RESIST = fixed_beats_roll(6, 5)
HALVED = sum(-(-roll // 2) for roll in ROLLS) / 36


@pytest.mark.parametrize(
    ("special", "further"),
    [
        ("○[Venom] on wound(6 points)", 6 * WOUNDS),
        ("○[Venom] on hit(6(13)/fortitude/half 2d)", 7 * FAILS_TO_RESIST + HALVED * (1 - FAILS_TO_RESIST)),
        ("○[Venom] on hit(6(13)/fortitude/negate 4 points 3 rounds on turn end(9 points))", 4 * FAILS_TO_RESIST),
        ("○[Barb] on hit((2d+2 physical damage) if it wounds (6 points magic damage))", dice_mean(-7) + 6 * WOUNDS),
        ("○[Storm] on hit((fire 3 points) (lightning 5 points))", 3),
        ("○[Bane] on hit(vs undead 6 points)", 0),
        ("○[Rage] on hit(6 points) while at half HP", 0),
    ],
)
async def test_a_rider_counts_as_often_as_it_comes(begin, special, further):
    hero = HERO | {"defence": 9, "specials": ["○[Earthed] immune to lightning"]}
    answer = await begin([hero], [ORC | {"specials": [special]}], "/odds actor:Orc target:Hero")
    assert (100 * fixed_beats_roll(5, 5), dice_mean(-7) + further) == odds(answer)
