"""Fails if `pip freeze`, on standard input, lists a package that requirements.lock does not pin."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path


def names(lines: Iterable[str]) -> set[str]:
    return {re.sub(r"[-_.]+", "-", line.partition("==")[0].lower()) for line in lines if "==" in line}


if unpinned := names(sys.stdin) - names(Path("requirements.lock").read_text("utf-8").splitlines()):
    sys.exit(f"Not in requirements.lock: {', '.join(sorted(unpinned))}. docs/development.md says how to regenerate it.")
