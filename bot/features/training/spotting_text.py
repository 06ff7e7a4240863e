"""Spotting, and a player's blind spot."""

from bot.features.training.model import Diagnosis
from bot.i18n import Markup, _, formats, lazy, markup, ngettext
from engine.spotting.blind_spots import LEAST_GAMES, BlindSpot
from engine.spotting.shapes import Shape

SPOTTING = lazy("Spotting")
ABOUT = lazy("One minute, and one move in each position. Find as many as you can.")
BLIND_SPOT = lazy("Your blind spot")

_SHAPES = {
    Shape.TOUCHING: lazy("two apples that touch"),
    Shape.GAP: lazy("a pair across a gap"),
    Shape.LINE: lazy("three or more in a line"),
    Shape.BLOCK: lazy("a block over several rows and columns"),
}


def record(best: int) -> Markup | None:
    return _("Personal best: {count}.", count=best) if best else None


def invitation(diagnosis: Diagnosis, best: int) -> Markup:
    focus = None
    if diagnosis.focus:
        focus = _("Most will be your blind spot: {shape}.", shape=_SHAPES[diagnosis.focus])
    return markup.spaced(ABOUT, focus, record(best))


def result(found: int, best: int) -> Markup:
    """`best` is from their other rounds."""
    count = ngettext("You found {count} move.", "You found {count} moves.", found)
    if found > best > 0:
        beaten = _("🎉 <b>A personal best!</b> Your old one was {count}.", count=best)
        return markup.spaced(count, beaten)
    return markup.spaced(count, record(max(found, best)))


def blind_spot(spot: BlindSpot, games: int) -> Markup:
    return _(
        "You are slowest to see <b>{shape}</b>. In your last {games} timed games, you left such a "
        "move in view about {times} times as long as others.",
        shape=_SHAPES[spot.shape],
        games=games,
        times=formats.number(round(spot.slowness)),
    )


def no_blind_spot(diagnosis: Diagnosis) -> Markup | None:
    if diagnosis.games < LEAST_GAMES:
        return None
    return _(
        "In your last {games} timed games, no shape of move was clearly your slowest to see.",
        games=diagnosis.games,
    )


def example_alt_text(shape: Shape) -> Markup:
    return _("An example of {shape}.", shape=_SHAPES[shape])
