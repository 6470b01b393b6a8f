"""The model is in `rules/abilities/model.py`. This goes once nothing imports it."""

from rules.abilities.model import *  # noqa: F403
