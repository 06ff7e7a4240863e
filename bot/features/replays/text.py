"""Hints, reviews and replays."""

from bot.features.replays.rules import Replay, Subject
from bot.i18n import Markup, _, lazy, markup, ngettext
from bot.play.boards import best_known_text
from bot.play.boards import text as board_text
from bot.play.boards.text import move_name
from bot.play.games.model import GameRecord
from engine import Game, Move
from engine.analysis import Mistake, Review
from engine.notation import move_numbers

CHART_TITLE = lazy("What was still to be had")
CHART_REACHABLE = lazy("Best reachable")
CHART_SCORE = lazy("Your score")
CHART_AXIS = lazy("Move")
NO_MISTAKE = lazy("No move of yours was shown to cost anything.")


def hint(move: Move) -> Markup:
    command = markup.code(f"/move {move_numbers(move)}")
    return _("💡 Try <b>{move}</b>: {command}", move=move_name(move), command=command)


def review(subject: Subject, game: Game, found: Review) -> Markup:
    mistakes = [
        _(
            "Move {number} cost <b>{loss}</b>: you played {played}, and {better} was better.",
            number=mistake.number,
            loss=mistake.loss,
            played=move_name(mistake.played),
            better=move_name(mistake.better),
        )
        for mistake in found.mistakes
    ]
    return markup.lines(
        f"🔍 {board_text.heading(subject)}",
        scored(game, found),
        best_known_text.verdict(subject.own) if subject.own else None,
        markup.lines(*mistakes) or NO_MISTAKE,
        left_behind(game, found, subject.own),
    )


def scored(game: Game, found: Review) -> Markup:
    return _(
        "You scored <b>{score}</b>, and the best line found scores <b>{best}</b>.",
        score=game.score,
        best=found.reachable[0],
    )


def left_behind(game: Game, found: Review, record: GameRecord | None) -> Markup | None:
    left = found.reachable[-1] - game.score
    if not left:
        return None
    if record and not record.finished and record.clock_began_at:
        return ngettext(
            "Time ran out with {count} apple still to be had.",
            "Time ran out with {count} apples still to be had.",
            left,
        )
    return ngettext(
        "You stopped with {count} apple still to be had.",
        "You stopped with {count} apples still to be had.",
        left,
    )


def chart_alt_text(found: Review) -> Markup:
    scores = markup.spaced(*map(str, found.reachable))
    return _(
        "The best reachable score at the start, then after each move: {scores}.", scores=scores
    )


def played_title(mistake: Mistake) -> Markup:
    return _(
        "Move {number}: {move} cost {loss}",
        number=mistake.number,
        move=move_name(mistake.played),
        loss=mistake.loss,
    )


def better_title(mistake: Mistake) -> Markup:
    return _("Better: {move}", move=move_name(mistake.better))


def replay(subject: Subject, shown: Replay) -> Markup:
    # A move takes at least two apples, so only the moves need a plural.
    moves, score = len(shown.game.moves), shown.game.score
    if shown.player_name is None:
        summary = ngettext(
            "The solver cleared <b>{score}</b> apples in {count} move.",
            "The solver cleared <b>{score}</b> apples in {count} moves.",
            moves,
            score=score,
        )
    else:
        summary = ngettext(
            "{name} cleared <b>{score}</b> apples in {count} move.",
            "{name} cleared <b>{score}</b> apples in {count} moves.",
            moves,
            name=markup.name(shown.player_name),
            score=score,
        )
    return markup.lines(f"🎬 {board_text.heading(subject)}", summary)


def replay_alt_text(game: Game) -> Markup:
    return _("A replay of these moves: {moves}", moves=markup.spaced(*map(move_name, game.moves)))
