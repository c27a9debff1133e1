"""What a member can ask of a room. A command is registered by being defined in a module here."""

from functools import reduce
from importlib import import_module
from operator import or_
from pkgutil import iter_modules
from typing import Any

from rooms.commands.base import COMMANDS, Command
from rooms.commands.running import command_run

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

AnyCommand: Any = reduce(or_, COMMANDS)

__all__ = ["COMMANDS", "AnyCommand", "Command", "command_run"]
