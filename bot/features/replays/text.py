"""What a replay says."""

from bot.features.replays.rules import Replay, Subject
from bot.i18n import Markup, _, markup, ngettext
from bot.play.boards import text as board_text
from bot.play.boards.text import move_name
from engine import Game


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
