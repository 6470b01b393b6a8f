from hypothesis import given
from hypothesis import strategies as st

from bot.calls import File
from bot.slash.pages import FULL_TEXT, clip, paginate
from bot.text.markup import plain, utf16_length

LINES = st.lists(st.tuples(st.sampled_from(["a", "語", "🎲", "\\*", "ab ", ""]), st.integers(0, 2500)), max_size=8)


@given(LINES)
def test_any_text_fits_and_none_is_lost(runs):
    text = "\n".join(piece * count for piece, count in runs)
    pages = paginate(text, [], [])
    assert len(pages) <= 3
    assert all(utf16_length(page.text) <= 2000 for page in pages)
    if pages and pages[0].files:
        assert pages[0].files == (File(FULL_TEXT, plain(text).encode()),)
    else:
        assert "".join("".join(plain(page.text) for page in pages).split()) == "".join(plain(text).split())


def test_a_code_block_is_closed_and_reopened_across_pages():
    first, second = paginate("```\n" + "row\n" * 700 + "```\nafter", [], [])
    assert first.text.startswith("```\nrow") and first.text.endswith("row\n```")
    assert second.text.startswith("```\nrow") and second.text.endswith("row\n```\nafter")


def test_small_print_stays_small():
    assert [page.text[:5] for page in paginate("-# " + "word " * 500, [], [])] == ["-# wo", "-# wo"]


def test_files_past_ten_go_on_a_further_page():
    assert [len(page.files) for page in paginate("x", [], [File("a", b"")] * 12)] == [10, 2]


def test_a_label_is_never_empty_or_too_long():
    assert (clip(" ", 5), clip("abcde", 5), clip("🎲🎲🎲", 4)) == ("…", "abcde", "🎲…")
