"""The lines in the channel, and what an overtaken player reads."""

from bot.core.text import names
from bot.features.announcements.model import MOST_A_DAY, Lead, Overtaking, Win
from bot.features.leaderboards import text as leaderboard_text
from bot.i18n import Markup, _, markup, ngettext
from bot.play.boards import text as board_text

_MOST_WINNERS = 3


def lead(found: Lead) -> Markup:
    leader, passed = found.leader, found.passed
    shown = names.told_apart(filter(None, (leader, passed)))
    parts = {
        "name": markup.name(shown[leader.user_id]),
        "title": board_text.title(found.contest),
        "score": leader.apples,
    }
    if passed is None:
        return _("👑 <b>{name}</b> takes the lead in {title} with <b>{score}</b>.", **parts)
    return _(
        "👑 <b>{name}</b> takes the lead in {title} with <b>{score}</b>, passing {other}.",
        other=markup.name(shown[passed.user_id]),
        **parts,
    )


def win(found: Win) -> Markup:
    best, shown = found.scores[0].apples, names.told_apart(found.scores)
    winners = [shown[each.user_id] for each in found.scores if each.apples == best]
    parts = {"title": board_text.title(found.contest), "score": best}
    if len(winners) > 1:
        listed = leaderboard_text.names(winners, _MOST_WINNERS)
        return _("🏆 {names} tie for {title} with <b>{score}</b>.", names=listed, **parts)
    return _(
        "🏆 <b>{name}</b> wins {title} with <b>{score}</b>, ahead of {other}.",
        name=markup.name(winners[0]),
        other=markup.name(shown[found.scores[1].user_id]),
        **parts,
    )


def overtaken(found: Overtaking) -> Markup:
    parts = {
        "name": markup.name(names.of(found.latest)),
        "title": board_text.title(found.contest),
        "place": found.place,
    }
    if found.others:
        return ngettext(
            "{name} and {count} other passed you in {title}. Your rank is now {place}.",
            "{name} and {count} others passed you in {title}. Your rank is now {place}.",
            found.others,
            **parts,
        )
    return _(
        "{name} passed you in {title}, {score} to {own}. Your rank is now {place}.",
        score=found.latest.apples,
        own=found.own_score,
        **parts,
    )


def in_setup(*, is_on: bool) -> Markup:
    if not is_on:
        return _("Announcements: off")
    return _("Announcements: new leaders and race winners, {most} a day at most", most=MOST_A_DAY)
