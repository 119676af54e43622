"""The manual is true: its examples run, its commands work and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import addends
from addends.cli import COMMANDS, main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def blocks(language):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.DOTALL | re.MULTILINE)
    return [
        pytest.param(block, id=page.name)
        for page in PAGES
        for block in pattern.findall(text_of(page))
    ]


@pytest.mark.parametrize("block", blocks("pycon"))
def test_python_examples_run(block):
    example = doctest.DocTestParser().get_doctest(block, {}, "example", None, 0)
    result = doctest.DocTestRunner().run(example)
    assert result.attempted and not result.failed


def test_the_sums_example_prints_what_it_shows(capsys):
    command, shown = re.search(
        r"\$ addends (sums.*)\n(.*\n)", text_of(ROOT / "docs/library.md")
    ).groups()
    assert main(shlex.split(command)) == 0
    assert capsys.readouterr().out == shown


def test_the_record_example_replays():
    (block,) = re.findall(r"```json\n(.*?)```", text_of(ROOT / "docs/records.md"), re.DOTALL)
    assert addends.replay(addends.Record.from_json(block)).scores == (4, 6)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_and_flag_that_a_page_names_exists(page, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    for line in re.findall(r"(?:`|^|^\$ )addends ([a-z][^`\n#|]*)", text_of(page), re.MULTILINE):
        words = line.split()
        command = words[: 2 if words[0] in ("kakuro", "teacher") else 1]
        assert main([*(word for word in command if word[0].isalpha()), "--help"]) == 0, line
        manual = capsys.readouterr().out
        assert all(flag in manual for flag in re.findall(r"--[a-z-]+", line)), line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_all_that_is_public_is_documented():
    manual = text_of(ROOT / "docs/library.md")
    assert [name for name in addends.__all__ if f"`{name}" not in manual] == []
    assert [name for name in COMMANDS if f"`addends {name}" not in manual] == []
    assert [page.name for page in PAGES[1:] if page.name not in text_of(PAGES[0])] == []
