import doctest
import re
from pathlib import Path
from types import ModuleType

import pytest

from bot.cli.main import COMMANDS as CLI_COMMANDS
from bot.screens.commands import Command
from bot.screens.router import COMMANDS, find_handlers
from testkit.requests import context

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MAX_WORDS = 20_000


def text_of(page):
    return page.read_text(encoding="utf-8")


def test_every_command_is_documented():
    manual = "".join(map(text_of, PAGES))
    assert [name for name in COMMANDS if not re.search(rf"`/{name}\b", text_of(PAGES[0]))] == []
    assert [name for name in CLI_COMMANDS if f"applegame {name}" not in manual] == []


def test_the_manual_is_short():
    assert sum(len(text_of(page).split()) for page in PAGES) <= MAX_WORDS


def test_every_setting_is_documented():
    source = "".join(map(text_of, (ROOT / "bot").rglob("*.py")))
    names = set(re.findall(r'"(APPLEGAME_[A-Z_]+)"', source))
    assert names
    assert {name for name in names if name not in text_of(ROOT / "docs" / "settings.md")} == set()


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in text_of(PAGES[0])] == []


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', text_of(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_to_a_heading_find_it(page):
    links = re.findall(r"\]\(([\w./-]*)#([^)]+)\)", text_of(page))
    assert [
        f"{name}#{anchor}"
        for name, anchor in links
        if anchor not in anchors_of(page.parent / (name or page.name))
    ] == []


def test_every_picture_is_shown():
    manual = "".join(map(text_of, PAGES))
    pictures = [path.name for path in (ROOT / "docs").iterdir() if path.suffix != ".md"]
    assert [name for name in pictures if name not in manual] == []


@pytest.mark.parametrize("name", ["difficulty.md", "skill.md"])
def test_the_python_example_runs(name):
    outcome = doctest.testfile(str(ROOT / "docs" / name), False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed


async def test_the_example_command_works(app):
    section = text_of(ROOT / "docs" / "extending.md").partition("## Adding a command")[2]
    module = ModuleType("example")
    exec(re.search(r"```python\n(.*?)```", section, re.DOTALL)[1], vars(module))

    ctx = context(app, 1)
    screen = await find_handlers(Command, [module])["stars"](ctx, number=7)
    assert screen.text.startswith("Board 7 is graded")
    following = await module.next_board(ctx, *module.next_board.arguments(screen.buttons[0].key))
    assert following.text.startswith("Board 8 is graded")
