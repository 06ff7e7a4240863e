"""Hints, reviews and replays."""

from bot.game.analysis import Replay, Subject
from bot.text import boards, markup, par
from engine import Game, Move
from engine.analysis import Mistake, Review
from engine.notation import move_name, move_numbers

CHART_TITLE = "What was still to be had"
CHART_REACHABLE = "Best reachable"
CHART_SCORE = "Your score"
CHART_AXIS = "Move"
NO_MISTAKE = "No move of yours was shown to cost anything."


def hint(move: Move) -> str:
    return f"💡 Try **{move_name(move)}**: `/move {move_numbers(move)}`"


def review(subject: Subject, game: Game, found: Review) -> str:
    best = found.reachable[0]
    mistakes = [
        f"Move {mistake.number} cost **{mistake.loss}**: you played {move_name(mistake.played)}, "
        f"and {move_name(mistake.better)} was better."
        for mistake in found.mistakes
    ]
    return markup.lines(
        f"🔍 {boards.heading(subject.contest, subject.deal)}",
        markup.dotted(
            f"You scored **{game.score}**",
            f"the best line found scores **{best}**",
            par.verdict(game.score, subject.deal.par),
        ),
        *(mistakes or [NO_MISTAKE]),
        left_behind(game, found),
    )


def left_behind(game: Game, found: Review) -> str | None:
    left = found.reachable[-1] - game.score
    return f"You stopped with {markup.count(left, 'apple')} still to be had." if left else None


def chart_alt_text(found: Review) -> str:
    scores = " ".join(map(str, found.reachable))
    return f"The best reachable score at the start, then after each move: {scores}."


def played_title(mistake: Mistake) -> str:
    return f"Move {mistake.number}: {move_name(mistake.played)} cost {mistake.loss}"


def better_title(mistake: Mistake) -> str:
    return f"Better: {move_name(mistake.better)}"


def replay(subject: Subject, shown: Replay) -> str:
    who = "The solver" if shown.player_name is None else markup.name(shown.player_name)
    moves = markup.count(len(shown.game.moves), "move")
    return markup.lines(
        f"🎬 {boards.heading(subject.contest, subject.deal)}",
        f"{who} cleared **{shown.game.score}** apples in {moves}.",
    )


def replay_alt_text(game: Game) -> str:
    return f"A replay of these moves: {' '.join(map(move_name, game.moves))}"
