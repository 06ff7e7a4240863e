"""A line that nobody asked for, with its way into the game."""

from bot.core.app import App
from bot.core.text import labels
from bot.features.announcements import text
from bot.features.announcements.model import Lead, Win
from bot.features.preferences.languages import server_language
from bot.i18n import reading
from bot.screens.races import rematch
from bot.screens.screen import Button, Delivery, Screen
from bot.screens.shared.ways_in import play_button


def announcement(app: App, content: Lead | Win) -> Screen:
    contest = content.contest
    with reading(server_language(app, contest.server_id)):
        if isinstance(content, Lead):
            words, way_in = text.lead(content), play_button(contest.rules, contest.server_id)
        else:
            words = text.win(content)
            way_in = Button(labels.REMATCH, rematch.key(content.race_id), "primary")
        return Screen(words, buttons=(way_in,), delivery=Delivery.PUBLIC)
