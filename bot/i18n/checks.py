"""What would make a translation fail, or say something else, when its parts are filled in."""

import re
from string import Formatter

from babel.messages import Message

TAG = re.compile(r"</?(b|code)>")
CODE = re.compile(r"(?<=<code>).*?(?=</code>)")
_ANY_TAG = re.compile(r"</?\w+>")
_PAIR = re.compile(r"<(b|code)>.*?</\1>", re.DOTALL)


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message has one form, or one for each plural."""
    return [text] if isinstance(text, str) else list(text or [""])


def mistake_in(message: Message) -> str | None:
    """What is wrong with the placeholders, tags or commands of a translation, if anything."""
    english = forms(message.id)
    needed = set().union(*map(_placeholders, english))
    # Any plural form may show the count, or spell it out.
    optional = {"{count}"} if message.pluralizable else set()
    for form in forms(message.string):
        try:
            found = _placeholders(form)
        except ValueError:
            return "has a brace that is not part of a placeholder"
        if unknown := found - needed - optional:
            return f"has the unknown placeholder {min(unknown)}"
        if lacking := needed - found - optional:
            return f"lacks the placeholder {min(lacking)}"
        if _tags(form) not in map(_tags, english):
            return "does not open and close the same tags as the English"
        if lacking := _commands(english[-1]) - _commands(form):
            return f"lacks <code>{min(lacking)}</code>, which must stay in English"
    return None


def _placeholders(template: str) -> set[str]:
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _, name, spec, conversion in Formatter().parse(template)
        if name is not None
    }


def _commands(template: str) -> set[str]:
    return {typed for typed in CODE.findall(template) if typed.startswith("/")}


def _tags(template: str) -> tuple[list[str], list[str]]:
    """Every tag, and those that open and close in turn."""
    return sorted(_ANY_TAG.findall(template)), sorted(_PAIR.findall(template))
