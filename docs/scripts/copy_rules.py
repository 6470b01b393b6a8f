"""Copies the rules pages from bot/text/rulebook/, where they are edited, into the manual."""

from pathlib import Path

from bot.calls import Language
from bot.text.rulebook import pages

DOCS = Path(__file__).parents[1]
FOLDERS: dict[Language, Path] = {"en": DOCS, "ja": DOCS / "ja"}


def copies() -> dict[Path, str]:
    return {
        folder / f"{game}.md": f"<!-- Copied from bot/text/rulebook/{language}/{game}.md: edit that. -->\n{page}"
        for language, folder in FOLDERS.items()
        for game, page in pages(language).items()
    }


if __name__ == "__main__":
    for path, text in copies().items():
        path.write_text(text, "utf-8")
