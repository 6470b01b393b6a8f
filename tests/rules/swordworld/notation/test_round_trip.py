"""Printing an ability and reading it back gives the same ability, in both languages."""

from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.abilities import model
from rules.abilities.costs import ChosenCost, Cost, Limit
from rules.abilities.targets import Targets
from rules.common.events import Mistake
from rules.common.names import clean_name
from rules.swordworld.abilities.elements import with_one_element
from rules.swordworld.notation import terms
from rules.swordworld.notation.reader import Reading, read_abilities
from rules.swordworld.notation.writer import write_ability
from rules.swordworld.sheet.resources import COLOURS, COUNTERS
from rules.swordworld.sheet.vocabulary import CATEGORIES, CHECKS, CLASSES, CONDITIONS, FIGURES, KINDS, TRAITS

thorough = settings(max_examples=150, suppress_health_check=HealthCheck)

_PIECES = [
    *"【】《》[]［］「」()（）\"\\/／=＝:：|●○▶≫△🗨※。 　ー・＆Ⅱ①Ａa1炎を水", "\U000f0100", "\U000f0041", "MP5",
    "炎無効", "再生=5点", "効果", "真語魔法5レベル", "連続攻撃", "飛行", "／7（14）／生命抵抗力／半減", "練技",
    "部位:", "メモ:", "2回攻撃", "half",
]  # fmt: skip
texts = st.lists(st.sampled_from(_PIECES) | st.characters(codec="utf-8"), min_size=1, max_size=5).map("".join)


def is_a_name(text):
    try:
        return clean_name(text) == text
    except Mistake:
        return False


def key_of(glossary, *, or_any_text=True):
    return st.sampled_from(glossary.keys) | texts if or_any_text else st.sampled_from(glossary.keys)


def some(things, most=2, least=0, by=None):
    return st.lists(things, min_size=least, max_size=most, unique_by=by or (lambda one: one)).map(tuple)


def maybe(things):
    return st.none() | things


def ranked(numbers):
    return numbers | st.tuples(numbers, numbers, numbers, numbers)


def counts(glossary, **more):
    return some(st.tuples(key_of(glossary, **more), st.integers(1, 9)), by=lambda pair: pair[0])


def literally(kind):
    return st.sampled_from(get_args(kind))


small = st.integers(1, 99)
# The first of four values lends its sign to those that have none.
amounts = ranked(st.integers(-99, 99))
addends = maybe(key_of(terms.ADDENDS, or_any_text=False))
weapons = some(key_of(terms.WEAPONS, or_any_text=False))
pools = st.sampled_from(["hp", "mp"])
checks = maybe(st.integers(-7, 40))
quantities = st.one_of(
    st.builds(model.Quantity, flat=ranked(st.integers(0, 999)), plus=addends),
    st.builds(model.Quantity, flat=amounts, dice=st.sampled_from(["1d", "2d", "3d8", "10d100"]), plus=addends),
    st.builds(model.Quantity, flat=amounts, by_roll=st.tuples(small, small, small)),
    # A power roll adds magic power without being told.
    st.builds(
        model.Quantity,
        flat=amounts,
        power=st.integers(0, 100),
        critical=st.integers(3, 20),
        plus=addends.filter(lambda plus: plus != "magic_power"),
    ),
)
scopes = st.builds(model.Scope, weapons, some(key_of(terms.DAMAGE_SORTS)), some(key_of(KINDS)))
bonuses = st.builds(
    model.Bonus, key_of(FIGURES, or_any_text=False), amounts, addends, maybe(scopes.filter(model.Scope().__ne__))
)


@st.composite
def traits(draw):
    if draw(st.integers(0, 9)) == 9:
        categories, bonus = key_of(CATEGORIES, or_any_text=False).filter("melee".__ne__), st.integers(-9, 9)
        return model.Trait(
            "weapon", weapon=draw(st.builds(model.GrantedWeapon, small, categories, small, bonus, bonus))
        )
    name = draw(key_of(TRAITS, or_any_text=False))
    glossary = terms.subjects_of(name)
    subjects = key_of(glossary) if glossary.keys else texts
    subject = draw(subjects if name in terms.NEED_A_SUBJECT else maybe(subjects))
    return model.Trait(name, subject, draw(st.integers(-9, 20)))


elements = maybe(key_of(terms.TRUE_ELEMENTS))
spared = maybe(st.sampled_from(list(terms.SPARED)))
by_kind = {"kinds": some(key_of(KINDS)), "except_kinds": some(key_of(KINDS))}
around = {"most": maybe(st.integers(0, 20)), "spares": spared, **by_kind}
reaches = st.one_of(
    st.builds(Targets, **by_kind).filter(Targets().__ne__),
    st.builds(Targets, radius=st.integers(1, 30), **around),
    st.builds(Targets, group=st.sampled_from(["own_melee", "allies", "everyone"]), **around),
)


def passives(runs):
    moments = literally(model.Moment)
    triggers = st.builds(
        lambda on, run, least, *more: model.Trigger(on, run, least if on == "high_damage_roll" else 0, *more),
        moments,
        runs,
        st.integers(2, 12),
        st.booleans(),
        some(key_of(terms.DAMAGE_SORTS)),
        maybe(reaches),
    )
    return st.builds(model.Passive, some(bonuses, 3), some(traits()), some(triggers))


def effects(held):
    conditions = maybe(key_of(CONDITIONS))
    escapes = maybe(st.builds(model.Escape, key_of(CHECKS, or_any_text=False), maybe(small)))
    return st.builds(
        model.Apply,
        held,
        conditions,
        maybe(ranked(small)),
        st.booleans(),
        st.booleans(),
        st.integers(1, 4),
        elements,
        st.booleans(),
        st.booleans(),
        escapes,
    )


SIMPLE = {
    model.Damage: st.builds(
        model.Damage, quantities, key_of(terms.DAMAGE_KINDS, or_any_text=False), pools, st.booleans(), elements
    ),
    model.Heal: st.builds(model.Heal, quantities, pools),
    model.Remove: st.builds(model.Remove, some(key_of(terms.AFFLICTIONS), least=1), st.booleans()),
    model.Earn: st.builds(model.Earn, key_of(COUNTERS), small, st.integers(0, 30)),
    model.Load: st.builds(model.Load, st.integers(0, 100), st.integers(-3, 3)),
    model.IfWounded: st.just(model.IfWounded()),
    model.AttackAgain: st.just(model.AttackAgain()),
    model.TakeOver: st.just(model.TakeOver()),
}


def runs_of(depth):
    inner = [effects(st.builds(model.Passive, some(bonuses), some(traits())))]
    if depth:
        runs = runs_of(depth - 1)
        against = key_of(CHECKS, or_any_text=False)
        inner += [
            effects(passives(runs)),
            st.builds(model.Resist, runs, against, literally(model.Resisted), checks),
            st.builds(model.ForKinds, some(key_of(KINDS), least=1), runs, st.booleans()),
            st.builds(model.Choose, st.lists(runs, min_size=2, max_size=3).map(tuple)),
        ]
    return st.lists(st.one_of(*SIMPLE.values(), *inner), min_size=1, max_size=3).map(tuple)


targets = st.builds(
    Targets,
    maybe(st.integers(0, 100)),
    key_of(terms.SHAPES, or_any_text=False),
    st.integers(0, 30),
    maybe(st.integers(0, 20)),
    maybe(key_of(terms.GROUPS, or_any_text=False)),
    spares=spared,
    **by_kind,
).filter(lambda one: one.shape != "self" or one.radius or one.most is None)
limits = st.builds(Limit, st.just("rounds"), small, small) | st.builds(Limit, st.sampled_from(["fight", "day"]), small)
timings = st.sets(literally(model.Timing), min_size=1).map(
    lambda said: tuple(one for one in get_args(model.Timing) if one in said)
)
costs = st.builds(
    Cost,
    st.integers(0, 99),
    maybe(st.sampled_from(["5", "1d", "2d+3"])),
    counts(COLOURS, or_any_text=False),
    counts(COUNTERS),
)
USE = {
    "timing": timings,
    "cost": st.just(Cost()) | costs,
    "targets": st.just(Targets()) | targets,
    "check": checks,
    "against": key_of(CHECKS, or_any_text=False),
    "resisted": maybe(literally(model.Resisted)),
    "run": st.just(()) | runs_of(2),
    "risk": some(bonuses),
    "limit": maybe(limits),
    "weapons": weapons,
    "needs": counts(COUNTERS),
    "roll_under": maybe(small),
    "casting_time": st.just(1) | small,
}
ABILITY = {
    "name": texts.filter(is_a_name),
    "kind": literally(model.Kind),
    "class_": maybe(key_of(CLASSES)),
    "level": maybe(st.integers(0, 17)),
    "element": maybe(key_of(terms.TRUE_ELEMENTS)),
    "use": maybe(st.just(model.Use()) | st.builds(model.Use, **USE)),
    "passive": st.just(model.Passive()) | passives(runs_of(1)),
    "lost_with": some(texts),
    "note": st.just("") | texts,
    "herb": st.booleans(),
    "only_while": maybe(
        st.builds(model.While, maybe(small), maybe(small), maybe(key_of(CONDITIONS))).filter(model.While().__ne__)
    ),
    "slot": maybe(texts),
}
abilities = st.builds(model.Ability, **ABILITY).map(with_one_element)


def test_the_property_draws_on_the_whole_model():
    assert tuple(ABILITY) == model.Ability.__struct_fields__
    assert tuple(USE) == model.Use.__struct_fields__
    assert {*SIMPLE, model.Apply, model.Resist, model.Choose, model.ForKinds} == set(get_args(model.AnyOperation))


@thorough
@given(abilities)
def test_an_ability_reads_back_as_it_was_printed(ability):
    for language in ("ja", "en"):
        line = write_ability(ability, language)
        assert len(line.splitlines()) == 1
        assert read_abilities(line) == [Reading(ability)], line


chosen_costs = st.builds(
    lambda of, bounds, each: ChosenCost(of, *sorted(bounds), each=each),
    pools | key_of(COUNTERS),
    st.just(()) | st.tuples(small, small),
    small,
)
scaled_quantities = st.builds(replace, quantities, per_point=small) | st.builds(
    model.Quantity, flat=amounts, power=st.integers(0, 100), power_per_point=small
)


@settings(thorough, max_examples=60)
@given(chosen_costs, scaled_quantities, st.builds(replace, bonuses, per_point=st.integers(-9, 9)))
def test_a_chosen_amount_reads_back(chosen, quantity, bonus):
    run = (model.Damage(quantity), model.Apply(model.Passive((bonus,)), rounds=1))
    ability = model.Ability("技", use=model.Use(cost=Cost(chosen=chosen), run=run))
    for language in ("ja", "en"):
        assert read_abilities(write_ability(ability, language)) == [Reading(ability)]


@settings(thorough, max_examples=60)
@given(st.lists(abilities, min_size=2, max_size=3), st.sampled_from(["ja", "en"]), st.sampled_from(["\n", " "]))
def test_an_export_reads_back_even_without_its_line_breaks(library, language, between):
    text = between.join(write_ability(ability, language) for ability in library)
    assert [reading.ability for reading in read_abilities(text)] == library, text


@pytest.mark.parametrize("language", ["ja", "en"])
def test_every_term_reads_back(language):
    held = [model.Passive((model.Bonus(figure, 1),)) for figure in FIGURES]
    held += [model.Passive(traits=(model.Trait(name),)) for name in TRAITS if name not in terms.NEED_A_SUBJECT]
    held += [model.Passive(traits=(model.Trait("immune", subject),)) for subject in terms.AFFLICTIONS]
    uses = [model.Use(run=(model.Apply(passive),)) for passive in held]
    uses += [model.Use(run=(model.Apply(condition=condition),)) for condition in CONDITIONS]
    uses += [model.Use(check=3, against=check) for check in CHECKS]
    plain = model.Ability("技", use=model.Use())
    everything = [replace(plain, use=use) for use in uses] + [replace(plain, class_=class_) for class_ in CLASSES]
    for ability in everything:
        assert read_abilities(write_ability(ability, language)) == [Reading(ability)]


@thorough
@given(
    st.lists(texts | st.sampled_from(["\n", "命中時", "リスク", "2d+6点", "3ラウンド", "命中+1"]), max_size=12).map(
        "".join
    )
)
def test_any_text_is_read_into_abilities_that_read_back(text):
    for reading in read_abilities(text):
        assert is_a_name(reading.ability.name)
        assert all(unread in reading.ability.note for unread in reading.unread)
        assert read_abilities(write_ability(reading.ability, "ja")) == [Reading(reading.ability)]
