"""Every word that the bot prints, it also reads."""

import pytest
from msgspec import inspect

from bot.calls import LANGUAGES
from bot.text.catalogue import canonical, catalogue
from bot.text.markup import plain
from bot.text.sheets import Wording
from rules.common.glossary import spelt
from rules.common.names import fold_key
from rules.games import GAMES
from rules.swordworld.sheet import feats, resources
from rules.swordworld.sheet import vocabulary as swordworld
from rules.zones.sheet import vocabulary as zones
from tests.support.discord.dead_ends import foreign_words

# Those whose keys are printed by their terms.
GLOSSARIES = {
    f"{module.__name__}.{name}": getattr(module, name)
    for module, names in {
        swordworld: "CLASSES FIGURES CONDITIONS DIRECTIONS ELEMENTS CHECKS PACKAGES",
        resources: "COLOURS COUNTERS",
        zones: "ZONES DIRECTIONS ABILITIES FIGURES CONDITIONS",
    }.items()
    for name in names.split()
}


def words_in(shape):
    """The keys of a sheet, and the values that come from a fixed list."""
    match shape:
        case inspect.StructType():
            return {word for field in shape.fields for word in (field.encode_name, *words_in(field.type))}
        case inspect.LiteralType():
            return {value for value in shape.values if isinstance(value, str)}
    inner = [getattr(shape, name) for name in ("type", "item_type", "value_type") if hasattr(shape, name)]
    return {word for one in (*inner, *getattr(shape, "types", ())) for word in words_in(one)}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", GLOSSARIES)
def test_a_term_is_read_as_its_key(name, language):
    say, glossary = catalogue(language), GLOSSARIES[name]
    assert [key for key in glossary if not say.is_term(key) or glossary.get(plain(say.term(key))) != key] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_feats_name_is_read_as_that_feat(language):
    say = catalogue(language)
    assert [key for key in feats.NAMES if not say.is_term(key) or feats.feat_key(plain(say.term(key))) != key] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_condition_or_a_check_is_chosen_by_its_term(game, language):
    for keys in (game.conditions, game.checks):
        assert [key for key in keys if canonical(plain(catalogue(language).term(key)), keys) != key] == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_sheets_words_are_japanese_on_its_card_and_in_mistakes_and_are_read_back(game):
    wording, words = Wording(catalogue("ja"), game), words_in(inspect.type_info(game.sheet))
    assert len(words) > 30
    spellings = {(fold_key(one), key) for one, key in game.keys.items()} | {(fold_key(word), word) for word in words}
    for word in words:
        for printed in (wording.word(word), spelt(word, game.keys).japanese or word):
            assert not foreign_words(printed), word
            assert (fold_key(printed), word) in spellings
