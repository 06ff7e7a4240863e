"""Reading catalogues, and what happens to one that is wrong."""

import subprocess
import sys

import pytest
from babel.messages import Catalog

from bot.i18n import ENGLISH, Language, _, best_language, extraction, languages, ngettext, reading
from bot.i18n.extraction import declared_names

SCORED = "You scored <b>{score}</b>."


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "CATALOGUES", tmp_path)
    monkeypatch.setattr(languages, "available", languages.available.__wrapped__)
    return tmp_path


@pytest.mark.parametrize(
    ("tag", "code"),
    [("pt-BR", "pt-BR"), ("pt_br.UTF-8", "pt-BR"), ("pt-PT", "pt"), ("PT", "pt"), ("C", "en")],
)
def test_a_regional_tag_is_tried_whole_first(folder, tag, code):
    for name in ("pt", "pt_BR"):
        extraction.update_catalogue(folder / f"{name}.po", Catalog())
    assert best_language(tag).code == code


@pytest.mark.parametrize(
    ("name", "content"),
    [("ko.po", b'msgid "a"\nnonsense\n'), ("ko.po", b'msgid "\xff"\n'), ("notes.po", b"")],
)
def test_a_file_that_cannot_be_read_is_named(folder, name, content):
    (folder / name).write_bytes(content)
    with pytest.raises(languages.CatalogueError, match=name):
        languages.available()


@pytest.mark.parametrize(
    ("translation", "warning"),
    [
        ("<b>{points}</b>점", "unknown placeholder {points}"),
        ("<b>{score.real}</b>점", "unknown placeholder {score.real}"),
        ("<b>{score:d}</b>점", "unknown placeholder {score:d}"),
        ("<b>만</b>점", "lacks the placeholder {score}"),
        ("<b>{score</b>점", "brace"),
        ("<b>{score}점", "tags"),
        ("</b>{score}<b>점", "tags"),
        ("<b><i>{score}</i></b>점", "tags"),
    ],
)
def test_a_mistaken_translation_stays_english(translation, warning, caplog):
    catalogue = Catalog("ko", fuzzy=False)
    catalogue.add(SCORED, translation)
    catalogue.add(("One move", "{count} moves"), ("{count}수",))
    with reading(Language.from_catalogue("ko", catalogue)):
        assert _(SCORED, score=9) == "You scored **9**."
        assert ngettext("One move", "{count} moves", 3) == "3수"
    [record] = caplog.records
    assert warning in record.getMessage()


def test_a_translation_must_leave_a_commands_name_to_the_bot(caplog):
    english = "Try <code>/race</code>."
    catalogue = Catalog("ko", fuzzy=False)
    catalogue.add(english, "<code>/대결</code>")
    with reading(Language.from_catalogue("ko", catalogue)):
        assert _(english) == "Try `/race`."
    assert "lacks <code>/race</code>" in caplog.text


def test_the_command_line_names_an_unreadable_catalogue_in_one_line(tmp_path):
    (tmp_path / "ko.po").write_text('msgid "a"\nmsgstr "b"\nnonsense\n')
    code = (
        "import pathlib, sys; from bot.cli.main import main; from bot.i18n import languages; "
        "languages.CATALOGUES = pathlib.Path(sys.argv[1]); sys.exit(main(['play']))"
    )
    result = subprocess.run([sys.executable, "-c", code, tmp_path], capture_output=True, text=True)
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert line.endswith("ko.po cannot be read: line 3 is not valid PO")


def test_each_kind_of_problem_is_listed(tmp_path):
    template = Catalog()
    for english in ("Good", "Missing", "Empty", "Fuzzy", "{part}"):
        template.add(english)
    path = tmp_path / "ko.po"
    path.write_text(
        'msgid "Good"\nmsgstr "a"\n\nmsgid "Empty"\nmsgstr ""\n\n'
        '#, fuzzy\nmsgid "Fuzzy"\nmsgstr "a"\n\nmsgid "{part}"\nmsgstr "a"\n\n'
        'msgid "Stale"\nmsgstr "a"\n'
    )
    assert list(extraction.problems(path, template)) == [
        "ko.po: 'Missing' is missing",
        "ko.po: 'Empty' is not translated",
        "ko.po: 'Fuzzy' is marked fuzzy",
        "ko.po: '{part}' lacks the placeholder {part}",
        "ko.po: 'Stale' is no longer in the source",
    ]


def test_the_names_of_a_command_are_messages():
    source = '@command("deal", lazy("Deal"))\nasync def handler(ctx, number: int = 1): ...'
    found = {(context, name) for context, name, _notes in declared_names(source)}
    assert found == {("command name", "deal"), ("option name", "number")}


def test_a_language_is_named_in_itself():
    names = [each.name for each in (ENGLISH, best_language("ko"), best_language("ja"))]
    assert names == ["English", "한국어", "日本語"]
