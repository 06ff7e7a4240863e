"""The sprint: the way in, its ghosts and its result."""

from collections.abc import Sequence

from bot.core.text import labels
from bot.features.records import text as record_text
from bot.features.records.rules import PersonalBest
from bot.features.rivals import text as rival_text
from bot.features.rivals.rules import Rival
from bot.features.sprint.rules import Status
from bot.i18n import Markup, _, lazy, markup, ngettext
from bot.play.boards import text as board_text
from bot.play.contests.model import Contest
from bot.play.games import text as game_text
from bot.play.games.views import GameView

SPRINT = lazy("Sprint")
OPEN_SPRINT = lazy("Open the sprint")
RULES = lazy("120 seconds and one attempt, on a board that stays hidden until you start.")
CHART_TITLE = lazy("Pace")
CHART_AXIS = lazy("Seconds")
CHART_DESCRIPTION = lazy("Your score as the seconds passed")
CHART_OWN = lazy("You")
# The colours of the ghosts' lines.
_CHART_COLOURS = "🔵🟡🟢"


def way_in(status: Status, last: GameView | None, *, starts_here: bool) -> Markup:
    if starts_here:
        how = _("Type <b>{start}</b> to see the board and start the clock.", start=labels.START)
    else:
        how = _("The clock waits until you press <b>{start}</b> on the page.", start=labels.START)
    return markup.lines(
        f"⏱ {board_text.heading(status.contest)}",
        RULES,
        how,
        markup.dotted(_players(status.players), board_text.closing(status.contest)),
        _last_result(last) if last else None,
    )


def _last_result(view: GameView) -> Markup:
    record = view.record
    scored = _(
        "Last time, in {title}: <b>{score}</b>", title=board_text.title(record), score=record.score
    )
    placing = view.rank and game_text.placing(view.rank)
    return markup.lines(markup.dotted(scored, placing), game_text.remarks(view))


def on_post(contest: Contest) -> Markup:
    return markup.dotted(
        f"⏱ {markup.bold(board_text.title(contest))}",
        board_text.grade(contest.deal.stars),
        _("120 seconds on a hidden board"),
    )


def running(seconds_left: int, score: int, ghosts: Sequence[Rival], second: int) -> Markup:
    return markup.dotted(
        ngettext("⏱ {count} second left", "⏱ {count} seconds left", seconds_left),
        _("Score <b>{score}</b>", score=score),
        *(_ghost(ghost, second) for ghost in ghosts),
    )


def result(view: GameView, ghosts: Sequence[Rival], best: PersonalBest | None) -> Markup:
    coloured = zip(ghosts, _CHART_COLOURS, strict=False)
    scores = markup.dotted(*(_ghost(ghost, -1, icon) for ghost, icon in coloured))
    return markup.lines(
        game_text.state(view),
        record_text.personal_best(best),
        # Translators: {scores} is a list of names, each with a score.
        _("Ghosts: {scores}", scores=scores) if ghosts else None,
    )


def ghost_label(number: int) -> Markup:
    """Names stay out of the chart, whose font could not draw every one."""
    # Translators: a chart's legend, with very little room.
    return _("Ghost {number}", number=number)


def chart_alt_text(pace: Sequence[int]) -> str:
    seconds = len(pace) - 1
    return board_text.spoken(
        str(CHART_DESCRIPTION),
        *(
            _("{score} after {seconds} seconds", score=pace[second], seconds=second)
            for second in (seconds * quarter // 4 for quarter in range(1, 5))
        ),
    )


def _players(count: int) -> Markup:
    if count == 0:
        return _("Nobody has played it yet")
    return ngettext("{count} has played it", "{count} have played it", count)


def _ghost(ghost: Rival, second: int, icon: str = "👻") -> Markup:
    return Markup(f"{icon} {markup.name(rival_text.name(ghost))} {ghost.pace[second]}")
