"""What translators are given: every message in the source, in a form that they can work with."""

import ast
import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from bot.core.text import labels
from bot.i18n import extraction, reading
from bot.i18n.checks import TAG
from testkit.pseudo_language import accented, pseudo_language

# It looks up the engine's messages, which the engine marks.
TRANSLATES_BY_CODE = "bot/core/text/engine_errors.py"


@pytest.fixture(scope="module")
def catalogue():
    return extraction.extract()


def forms(message):
    return (message.id,) if isinstance(message.id, str) else message.id


def part_names(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name is not None}


def message_calls():
    for package in extraction.PACKAGES:
        for path in (extraction.ROOT / package).rglob("*.py"):
            name = path.relative_to(extraction.ROOT).as_posix()
            if name.startswith("bot/i18n/") or name == TRANSLATES_BY_CODE:
                continue
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if (
                    isinstance(node, ast.Call)
                    and getattr(node.func, "id", 0) in extraction.KEYWORDS
                ):
                    yield f"{name}:{node.lineno}", node


def test_every_call_is_extracted_and_given_the_parts_that_it_names(catalogue):
    extracted = {form for message in catalogue for form in forms(message)}
    calls = list(message_calls())
    assert len(calls) > 300
    for where, call in calls:
        function = call.func.id
        message = call.args[1 if "pgettext" in function else 0]
        assert isinstance(message, ast.Constant), f"{where}: not a literal"
        assert message.value in extracted, where
        given = {keyword.arg for keyword in call.keywords}
        if function in ("_", "pgettext", "ngettext") and None not in given:
            counted = {"count"} if function == "ngettext" else set()
            assert part_names(message.value) | counted == given | counted, where


def test_a_message_has_only_named_parts_and_no_markdown(catalogue):
    for message in filter(lambda message: message.id, catalogue):
        for text in forms(message):
            assert not re.search(r"[{}]", re.sub(r"\{[A-Za-z_]\w*\}", "", text)), text
            assert not re.search(r"\*\*|`|<[#@t]", text), text
            tags = TAG.findall(text)
            assert tags[::2] == tags[1::2], text


def test_a_catalogue_is_started_and_keeps_its_translations(tmp_path, catalogue):
    path = tmp_path / "ko.po"
    extraction.update_catalogue(path, catalogue)
    started = path.read_text(encoding="utf-8")
    translated = started.replace('msgid "Play"\nmsgstr ""', 'msgid "Play"\nmsgstr "플레이"')
    path.write_text(translated + '\nmsgid "Stale"\nmsgstr "x"\n', encoding="utf-8")
    extraction.update_catalogue(path, catalogue)
    with path.open("rb") as file:
        updated = read_po(file)
    assert updated["Play"].string == "플레이"
    assert len(updated) == len(catalogue)


def test_the_pseudo_language_changes_every_letter():
    with pseudo_language() as language, reading(language):
        assert str(labels.PLAY) == accented("Play") == "Þĺáý"
