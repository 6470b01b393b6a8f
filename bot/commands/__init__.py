"""Each command once, as a typed function that knows no front. Importing a module here declares its commands."""

from importlib import import_module
from pkgutil import iter_modules

from bot.declaration import COMMANDS

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

__all__ = ["COMMANDS"]
