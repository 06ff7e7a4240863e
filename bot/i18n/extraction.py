"""The messages in the source, and the catalogues' upkeep: `python -m bot.i18n.extraction -h`."""

import argparse
import ast
import sys
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from bot.i18n import formats
from bot.i18n.checks import forms, mistake_in
from bot.i18n.command_names import ALWAYS_IN_ENGLISH, COMMAND, OPTION
from bot.i18n.languages import CATALOGUES, CatalogueError, Language, read_catalogue
from bot.i18n.reader import reading
from bot.i18n.scripts import messages_in

ROOT = Path(__file__).parents[2]
PACKAGES = ("bot", "engine")
# Which arguments of each function are messages, in Babel's notation.
KEYWORDS: dict[str, Any] = {
    "_": None,
    "lazy": None,
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "lazy_pgettext": ((1, "c"), 2),
    # The engine only marks its messages, as it cannot import this package.
    "N_": None,
    "Nn_": (1, 2),
}
# This package defines the functions, and has no messages of its own.
_FILES = [("i18n/**", "ignore"), ("**.py", "python")]
# With no date or version, so that the file changes only when a message does.
_HEADER = """{comment}
msgid ""
msgstr ""
"Language: {catalogue.locale}\\n"
"Plural-Forms: {catalogue.plural_forms}\\n"
"Content-Type: text/plain; charset=utf-8\\n"

"""
_NAME_RULE = "1 to 32 small letters, digits, - or _, with no spaces."
_NEW_COMMENT = "# applegame's messages. docs/languages.md says how to translate them."


def extract() -> Catalog:
    """Every message, with any comment above it that starts "Translators:"."""
    template = Catalog(project="applegame")
    for package in PACKAGES:
        found = extract_from_dir(
            ROOT / package, _FILES, keywords=KEYWORDS, comment_tags=["Translators:"]
        )
        for path, line, message, comments, context in found:
            where = [(f"{package}/{path}", line)]
            template.add(message, locations=where, auto_comments=comments, context=context)
    for screen in sorted(ROOT.glob("bot/screens/*.py")):
        where = [(screen.relative_to(ROOT).as_posix(), 0)]
        for context, name, notes in declared_names(screen.read_text(encoding="utf-8")):
            template.add(name, locations=where, auto_comments=[_NAME_RULE, *notes], context=context)
    for script in sorted(ROOT.glob("bot/**/*.js")):
        where = [(script.relative_to(ROOT).as_posix(), 0)]
        for context, english, plural, note in messages_in(script):
            message, notes = (english, plural) if plural else english, [note] if note else []
            template.add(message, locations=where, auto_comments=notes, context=context)
    return template


def declared_names(source: str) -> Iterator[tuple[str, str, list[str]]]:
    """What a module's `@command` functions declare: each name's context, English and notes."""
    for node in ast.parse(source).body:
        match node:
            case ast.AsyncFunctionDef(
                decorator_list=[ast.Call(ast.Name("command"), [ast.Constant(str(name)), *_])]
            ):
                if name in ALWAYS_IN_ENGLISH:
                    note = "Discord shows this before the description, which leaves it less room."
                    yield COMMAND, name, [note]
                    continue
                yield COMMAND, name, []
                for option in node.args.args[1:]:
                    yield OPTION, option.arg, [f"An option of /{name}."]


def characters_used() -> set[str]:
    """Every character in the catalogues, and in their languages' dates."""
    characters: set[str] = set()
    for path in CATALOGUES.glob("*.po"):
        catalogue = read_catalogue(path)
        for message in catalogue:
            if message.id:
                characters.update(*message.string or "")
        with reading(Language.from_catalogue(path.stem, catalogue)):
            for day in (date(2001, 1, 1) + timedelta(days=n) for n in range(365)):
                characters.update(formats.long_date(day), formats.month(day))
    return characters


def update_catalogue(path: Path, template: Catalog) -> None:
    """Add the new messages, untranslated, and drop those that the source no longer has."""
    catalogue = Catalog(path.stem, header_comment=_NEW_COMMENT)
    if path.exists():
        catalogue = read_catalogue(path)
    catalogue.update(template, no_fuzzy_matching=True)
    with path.open("wb") as new:
        new.write(_HEADER.format(comment=catalogue.header_comment, catalogue=catalogue).encode())
        # Without line numbers or wrapping, a change to one message touches only its own lines.
        write_po(
            new, catalogue, width=0, omit_header=True, include_lineno=False, ignore_obsolete=True
        )


def problems(path: Path, template: Catalog) -> Iterator[str]:
    """A line for each message that is missing, untranslated, fuzzy, stale or mistaken."""
    catalogue = read_catalogue(path)
    wanted = {_key(message): message for message in template if message.id}
    held = {_key(message): message for message in catalogue if message.id}
    for key, message in (wanted | held).items():
        if key not in held:
            problem = "is missing"
        elif key not in wanted:
            problem = "is no longer in the source"
        elif not all(forms(message.string)):
            problem = "is not translated"
        elif message.fuzzy:
            problem = "is marked fuzzy"
        else:
            problem = mistake_in(message) or ""
        if problem:
            context = f" ({message.context})" if message.context else ""
            yield f"{path.name}: {forms(message.id)[0]!r}{context} {problem}"


def _key(message: Message) -> tuple[str | None, ...]:
    return (message.context, *forms(message.id))


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m bot.i18n.extraction", description="Start or update catalogues."
    )
    parser.add_argument("languages", nargs="*", help="codes such as ko or pt_BR (default: all)")
    parser.add_argument(
        "--check", action="store_true", help="change nothing, and list what is left to do"
    )
    arguments = parser.parse_args()
    named = [CATALOGUES / f"{code}.po" for code in arguments.languages]
    paths, template = named or sorted(CATALOGUES.glob("*.po")), extract()
    for path in paths:
        try:
            Locale.parse(path.stem)
        except (UnknownLocaleError, ValueError):
            parser.error(f"{path.stem} is not a language's code, such as ko or pt_BR")
        if not arguments.check:
            update_catalogue(path, template)
        elif not path.exists():
            parser.error(f"there is no {path.name} yet: leave out --check to start it")
    left = [problem for path in paths for problem in problems(path, template)]
    if arguments.check:
        print(*left, sep="\n")
        return int(bool(left))
    print(f"Messages left to do: {len(left)}. --check lists them.")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except CatalogueError as error:
        sys.exit(str(error))
