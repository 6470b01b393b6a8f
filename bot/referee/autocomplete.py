"""Autocomplete: the suggestions for what has been typed, and reading back one that was chosen."""

from contextlib import suppress

from bot.calls import Options, Suggestion
from bot.referee.context import Context
from bot.referee.declaration import Command, Option, as_suggestion
from rules.common.events import Mistake
from rules.common.names import fold, split_list

MAX_SUGGESTIONS = 25
# Discord's limit on a label and on a value.
MAX_SUGGESTION_LENGTH = 100


async def suggestions_for(ctx: Context, option: Option, options: Options, typed: str) -> list[Suggestion]:
    """The option's suggestions that match the typing, or in a list its last entry."""
    suggestions = await option.suggestions(ctx, options | {option.name: typed})
    if option.suggest and option.suggest.narrows:
        return suggestions[:MAX_SUGGESTIONS]
    *earlier, last = split_list(f"{typed}.") if option.suggest and option.suggest.many else [f"{typed}."]
    wanted, before = fold(last[:-1]), "".join(f"{entry}," for entry in earlier)
    matching = (one for one in suggestions if wanted in fold(one.label) or wanted in fold(one.value))
    new = [Suggestion(before + label, before + value) for label, value in matching if value not in earlier]
    return new[:MAX_SUGGESTIONS]


async def values_for_labels(ctx: Context, command: Command, options: Options) -> Options:
    """The options, with each label of a suggestion replaced by its value.

    Discord sometimes sends the label (discord-api-docs issue 7206)."""
    options = dict(options)
    for name, option in command.options.items():
        if name in options and option.suggest and isinstance(typed := options[name], str):
            with suppress(Mistake):
                if not (found := await (option.suggest.labelled or option.suggest.source)(ctx, options)):
                    continue
                offered = [as_suggestion(ctx.say, one) for one in found]
                entries = split_list(typed) if option.suggest.many else [typed]
                if (values := [_value(entry, offered) for entry in entries]) != entries:
                    options[name] = ",".join(values)
    return options


def _value(typed: str, offered: list[Suggestion]) -> str:
    """The value of the suggestion with that label, unless the text is a value already."""
    if any(one.value == typed for one in offered):
        return typed
    wanted = fold(typed)
    # A long label is cut short with an ellipsis.
    start = fold(typed[:-1]) if typed.endswith("…") else None
    labelled = (one for one in offered if fold(one.label) == wanted or (start and fold(one.label).startswith(start)))
    return next((one.value for one in labelled), typed)
