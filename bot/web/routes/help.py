"""The page's help."""

from typing import TypedDict

from bot.screens.shared.help import TOPICS
from bot.web.api import Call, route


class SectionJson(TypedDict):
    id: str
    title: str
    paragraphs: list[str]


@route("GET", "help", in_dms=True)
async def help_(call: Call) -> list[SectionJson]:
    return [
        {"id": each.id, "title": str(each.title), "paragraphs": list(map(str, each.paragraphs))}
        for each in TOPICS
        if each.id
    ]
