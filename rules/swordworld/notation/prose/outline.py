"""What sort of ability a text describes, which decides what its sentences can mean."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from rules.abilities.model import AttackAgain
from rules.swordworld.notation.nesting import AMOUNT, TARGETS
from rules.swordworld.notation.scanning import Word
from rules.swordworld.notation.terms import kind_of_class


class Outline:
    """Made from all the words and facts of a heading and its text, before any is applied."""

    def __init__(self, words: Sequence[Word], title: Sequence[Word], *, is_of_a_weapon: bool) -> None:
        said: defaultdict[str, list[Any]] = defaultdict(list)
        for about, value in (fact for word in words for fact in word.facts):
            said[about].append(value)
        timing, shapes = set(said["timing"]), set(said["shape"])
        kind = [*said["kind"], *map(kind_of_class, said["class_"]), *said["usual_kind"], "special"][0]
        is_resisted = bool(said["check"] or said["against"] or {"half", "negate", "shorten"} & set(said["resisted"]))
        damage = [word for word in words if word.says(AMOUNT) and not word.get("heal")]

        self.is_monsters = kind == "special"
        self.is_titled = bool(title)
        # The healing that the name gives, as in 再生＝5点.
        triggers = [word.get("trigger") for word in title if word.get("trigger")]
        self.regeneration: Word | None = next((one.words[0] for one in triggers if one.on == "round_end"), None)
        traits = [trait for word in title for about, trait in word.facts if about == "trait"]
        # Those of the heading's list of spells.
        self.schools = {trait.subject for trait in traits if trait.name == "spells"}
        self.is_limited = any("限定" in word.text for word in title)
        # What 攻撃障害 gives against each sort of attack.
        self.obstacles = {trait.amount for trait in traits if trait.name in ("obstacle", "untargetable")}
        self.attacks_several = any(trait.name == "attacks" for trait in (*traits, *said["own"]))
        self.deals_damage = bool(damage)
        self.deals_physical = "physical" in said["harm"]
        self.is_unreduced = bool(said["unreduced"])
        self.weak_to: tuple[str, ...] = next(iter(said["weak_to"]), ())
        self.attacks_again = AttackAgain() in said["operation"]
        self.lists_others = any(trait.name == "knows" for trait in said["own"])
        self.heals = bool(said["heal"])
        self.pool = (damage and damage[-1].get("pool")) or "hp"
        self.has_check = is_resisted
        self.names_its_check = bool(said["against"])
        self.has_trigger = bool(said["when"] or said["every"] or triggers)
        self.is_harmful = is_resisted or self.deals_damage
        self.is_aimed = self.is_harmful or any(word.says(TARGETS - {"shape"}) for word in words)
        self.has_range = bool(said["range"] or shapes)
        self.names_its_shape = any(word.get("shape") and not word.get("is_guess") for word in words)
        self.has_radius = bool(said["radius"])
        self.has_area = bool(said["radius"] or shapes & {"pierce", "breakthrough"} or "own_melee" in said["group_of"])
        self.has_cap = bool(said["most"])
        # An area with no range and no point to aim at is around its user.
        self.is_around = "self" in shapes or not (said["range"] or shapes or said["aimed"] or said["is_aimed_area"])

        # A main action that is a melee attack with something added is a declaration on that attack.
        is_more = is_resisted or self.deals_damage or said["own"] or any(said["range"]) or said["radius"]
        self.is_an_attack = timing == {"main"} and bool(said["attack"]) and not (is_more or title)
        if timing:
            self.is_declared = "declared" in timing or self.is_an_attack
            self.is_passive = timing == {"passive"}
        else:
            self.is_declared = kind == "feat" and bool(said["risk"])
            is_used = kind in ("spell", "art", "item") or said["mp"] or (is_resisted and not said["when"])
            self.is_passive = not (is_used or self.is_declared)
        is_periodic = said["every"] or said["roughly_every"] or said["when"]
        self.has_aura = self.is_passive and bool(is_periodic) and (self.has_area or any(said["range"]))
        # A fang or a claw with a check, whose text does not say when, is most likely felt on a hit.
        self.is_a_rider = self.is_passive and is_resisted and is_of_a_weapon and not (is_periodic or self.has_area)
        self.has_area |= self.has_aura
