"""What a player is told about their own game."""

from bot.core.text import engine_errors, labels
from bot.i18n import LazyText, Markup, _, lazy, markup, ngettext
from bot.play.boards import best_known_text
from bot.play.boards import text as board_text
from bot.play.contests.model import Contest
from bot.play.games.active_game import Redirect, RedirectReason
from bot.play.games.model import GameRecord
from bot.play.games.moves import MoveResult
from bot.play.games.views import GameView, Rank
from bot.play.kinds import Timer
from bot.play.scores.model import Attendance

CONFIRM_FINISH = lazy("<b>Finish now?</b> Your score stands as it is, and you can't play on.")
UNDONE = lazy("Took back one move.")
FINISH_UNDONE = lazy("The game is open again, with all your moves.")
NOTHING_TO_UNDO = lazy("There is no move to take back.")
RESTARTED = lazy("Back at the start.")
FINISHED_GAME_KEPT = lazy("Your finished game is kept, with its score and its review.")
STRUCK = lazy("🚫 An admin has struck this score, so it does not count.")
UNRANKED = lazy(
    "🚫 An admin has unranked you here. You can still play, but your results count in no table. "
    "Ask an admin about it."
)
RERANKED = lazy("✅ An admin has brought you back. Your results count again, past ones too.")
VOID = lazy(
    "⚠️ The bot was out of reach during this race, so it counts for nothing: no win, loss or skill."
)
_INTERRUPTED = lazy(
    "⚠️ The bot was out of reach during this game. "
    "Your score stands, but the game is in no skill, mean or record of losses."
)
_INTERRUPTED_PRACTICE = lazy("⚠️ The bot was out of reach during this game.")
LATE = lazy("⏱️ You came late, so your score is listed, but it cannot win or move your skill.")
ABSENT = lazy("You did not open this race's board in time, so the race does not count for you.")
_RULE = lazy("Clear boxes of apples that add up to 10.")


def state(view: GameView) -> Markup:
    record, contest = view.record, view.record.contest
    heading = markup.lines(board_text.heading(record), notices(view))
    if not view.is_over:
        progress = markup.dotted(
            _("Score <b>{score}</b>", score=record.score),
            board_text.move_count(len(record.moves)),
            board_text.closing(contest) if contest and not record.ends_at else None,
            board_text.time_left(record.ends_at) if record.ends_at else None,
        )
        how = None if record.moves else _RULE
        return markup.lines(heading, progress, how)

    result = markup.dotted(
        f"🏁 {ending(view)}",
        _("Final score <b>{score}</b>", score=record.score),
        view.rank and placing(view.rank),
    )
    return markup.lines(heading, result, *result_figures(view))


def way_in(view: GameView) -> Markup:
    record = view.record
    return markup.lines(
        markup.dotted(
            markup.bold(board_text.title(record)),
            _("Score <b>{score}</b>", score=record.score),
            board_text.closing(record.contest) if record.contest else None,
        ),
        notices(view),
        _("Press <b>{link}</b>, and drag boxes around apples that add up to 10.", link=labels.DRAG),
    )


def result_figures(view: GameView) -> list[str | None]:
    """What a final score comes to, in chat and on the page."""
    earned = None if view.record.struck else best_known_text.verdict(view.record)
    return [earned, remarks(view)]


def remarks(view: GameView) -> Markup | None:
    return markup.lines(*(remark.words() for remark in view.remarks)) if view.remarks else None


def notices(view: GameView) -> Markup:
    """Whatever changes how this game counts."""
    record = view.record
    return markup.lines(
        UNRANKED if record.unranked and record.rules.is_ranked else None,
        RERANKED if view.just_reranked and record.rules.is_ranked else None,
        STRUCK if record.struck else None,
        _interruption(record) if record.interrupted else _attendance(view),
    )


def _interruption(record: GameRecord) -> LazyText:
    if record.is_void:
        return VOID
    return _INTERRUPTED if record.rules.is_ranked else _INTERRUPTED_PRACTICE


def _attendance(view: GameView) -> LazyText | None:
    if view.record.attendance is Attendance.LATE:
        return LATE
    return ABSENT if view.record.attendance is Attendance.ABSENT and view.closed else None


def ending(view: GameView) -> Markup:
    """Why the game is over, as a headline."""
    record = view.record
    if view.game.is_over:
        return _("No move is left") if view.game.board.apples else _("Every apple!")
    if record.finished:
        return _("You finished")
    return _("Closed") if record.rules.timer is Timer.NONE else _("Time is up")


def placing(rank: Rank) -> Markup:
    place, players = rank.place, rank.players
    if rank.is_final:
        return _("Rank <b>{place}</b> of {players}", place=place, players=players)
    return _("Rank <b>{place}</b> of {players} so far", place=place, players=players)


def outcome(result: MoveResult) -> Markup:
    if result.redirect:
        onward = None if result.view.is_over else _("Your next move goes to the board below.")
        return markup.spaced(_redirected(result.redirect), onward)
    if result.unreadable:
        return markup.spaced(_("❌ Nothing was played."), engine_errors.explain(result.unreadable))
    if not result.played and not result.refused:
        return _already_over(result.view)
    return markup.lines(_played(result), *_refused(result))


def superseded(old: Contest) -> Markup:
    return _("{title} has closed. Here is today's board.", title=board_text.title(old))


def _played(result: MoveResult) -> Markup | None:
    if result.played == 0:
        return None
    if result.played == 1:
        return Markup(f"🍎 {board_text.move_name(result.view.game.moves[-1])}: +{result.gained}")
    return ngettext(
        "🍎 {count} move: +{apples}",
        "🍎 {count} moves: +{apples}",
        result.played,
        apples=result.gained,
    )


def _refused(result: MoveResult) -> list[str]:
    if result.refused is None:
        return []
    move, cause = (
        board_text.move_name(result.refused.move),
        engine_errors.explain(result.refused.error),
    )
    if result.asked == 1:
        return [f"❌ {move}: {cause}"]
    lines: list[str] = [
        _(
            "❌ Move {number} of {total}, {move}: {cause}",
            number=result.played + 1,
            total=result.asked,
            move=move,
            cause=cause,
        )
    ]
    if later := result.asked - result.played - 1:
        lines.append(
            ngettext("Not tried: {count} later move.", "Not tried: {count} later moves.", later)
        )
    return lines


def _already_over(view: GameView) -> Markup:
    parts = {"title": board_text.title(view.record), "score": view.record.score}
    if not view.closed:
        return _(
            "❌ Nothing was played: {title} is over, with your score at <b>{score}</b>.", **parts
        )
    if view.record.rules.timer is Timer.NONE:
        return _(
            "❌ Nothing was played: {title} has closed, with your score at <b>{score}</b>.", **parts
        )
    return _(
        "❌ Nothing was played: time is up in {title}, with your score at <b>{score}</b>.", **parts
    )


def _redirected(redirect: Redirect) -> Markup:
    match redirect.reason:
        case RedirectReason.RACE_BEGAN:
            return _("❌ Nothing was played: a race that you joined has begun.")
        case RedirectReason.DAILY_JUST_CLOSED:
            closed = redirect.contest
            assert closed
            return _(
                "❌ Nothing was played: {title} has just closed.", title=board_text.title(closed)
            )
        case RedirectReason.GAME_OVER:
            assert redirect.view
            return _already_over(redirect.view)
        case RedirectReason.GAME_IDLE:
            return _(
                "❌ Nothing was played: your practice game has lain idle since an earlier day."
            )
