"""For tests that walk through everything that a player can read, and find no English in it."""

import re
import sys
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from bot.i18n import ENGLISH
from bot.i18n.languages import available
from bot.render import lettering
from bot.screens.router import COMMANDS
from engine import generate
from testkit.pseudo_language import pseudo_language

# Every catalogue is walked as soon as it exists.
LANGUAGES = ["pseudo", *(code for code in available() if code != ENGLISH.code)]

# Text that no option understands. Like every name in a walk, it has no Latin letter.
NONSENSE = "ㅋ?"
# Text that an option of this name understands. An option that is not here gets only nonsense.
_UNDERSTOOD = {
    "day": ["#1", "2026-12-24", "2099-01-01"],
    "time": ["20:00"],
    "zone": ["UTC"],
    "seed": ["사과"],
    "digits": [generate("apple").line, f"{generate('apple').line} {generate('pear').line}"],
    "moves": ["a1q10 a1a2", "z1z2", "a1"],
}
# What is the same in every language.
_NOT_ENGLISH = re.compile(
    r"""
      ```.*?``` | (?<!\\)`[^`]*`        # something to type, or a board
    | <t:\d+:\w> | @everyone            # Discord's own markup
    | https?://\S+ | (?<![^\s(、])/[a-z]+ # an address, or a command
    | \b(?:[A-Za-z]\d{1,2})+\b | \b[A-Z]\b  # cells and columns
    | \b(?:UTC|[A-Z][a-z]+/[A-Za-z_]+)\b    # time zones
    | \b[0-9a-f]{8,16}\b                    # seeds
    """,
    re.VERBOSE | re.DOTALL | re.ASCII,
)
# Names that a real translation keeps in Latin letters.
_PROPER_NOUNS = {
    *("Discord", "JavaScript", "Tailscale", "AI", "ID", "DM", "Ctrl", "MB"),
    *("CSV", "JSON", "PNG", "JPEG", "WebP", "GIF", "BMP", "PDF"),
    *("pickle", "npy", "pandas", "orient", "values"),
    # Among the choices of language, each is named in itself.
    "English",
}


@contextmanager
def speaking(code):
    """Every reader gets this language. Text that is made for no reader stays English, and shows."""
    with ExitStack() as stack:
        is_pseudo = code == "pseudo"
        language = stack.enter_context(pseudo_language()) if is_pseudo else available()[code]
        stack.enter_context(patch.dict(available(), dict.fromkeys(available(), language)))
        yield


def english_in(text):
    """The words that are in unaccented Latin letters."""
    return set(re.findall(r"[A-Za-z]+", _NOT_ENGLISH.sub(" ", text))) - _PROPER_NOUNS


def assert_no_english(texts):
    assert texts, "Nothing was shown"
    examples = {" ".join(sorted(words)): text for text in texts if (words := english_in(text))}
    assert not examples, "\n".join(f"{words}: {text!r}" for words, text in examples.items())


def invocations(samples):
    """Every declared command with what it requires, and then with each value of each option.

    `samples` gives a front end's values for the types that it has its own form of, such as a file.
    """
    by_type = {int: [1, 2], bool: [True, False], **samples}
    for command in COMMANDS.values():
        values = {}
        for name, parameter in command.parameters.items():
            if parameter.type is str:
                values[name] = [*_UNDERSTOOD.get(name, ()), NONSENSE]
            else:
                values[name] = list(parameter.choices) or by_type[parameter.type]
        required = {name: values[name][0] for name in values if command.parameters[name].required}
        yield command.name, required
        for name in values:
            for value in values[name][1 if name in required else 0 :]:
                yield command.name, required | {name: value}


@contextmanager
def drawn_text():
    """Collects all the text that is drawn in pictures, on any thread."""
    drawn, fit = set(), lettering.fit

    def recording_fit(text, size, width):
        # Slicing, as `fit` does, gives the English of a lazy message that nobody translated.
        drawn.add(text[:])
        return fit(text, size, width)

    with ExitStack() as stack:
        for name, module in list(sys.modules.items()):
            if name.startswith("bot.render."):
                # A cached picture would be shown without being drawn.
                for function in vars(module).values():
                    getattr(function, "cache_clear", lambda: None)()
                if getattr(module, "fit", None) is fit:
                    stack.enter_context(patch.object(module, "fit", recording_fit))
        yield drawn
