from datetime import timedelta

from bot.i18n import lazy
from bot.play.feature import Feature
from bot.play.kinds import Counts, Kind, Reveal, Rules, Timer

RULES = Rules(
    kind=Kind("blitz"),
    name=lazy("Blitz"),
    title=lazy("Blitz #{number}"),
    reveal=Reveal.ON_START,
    counts=Counts.RANK | Counts.TOTALS | Counts.STREAK,
    timer=Timer.PER_PLAYER,
    time_limit=timedelta(seconds=30),
    grace=timedelta(seconds=1),
    counts_at_zero=True,
    is_scheduled=True,
    follows=Kind.DAILY,
    seed_suffix=":blitz",
)
BLITZ = Feature(kinds=(RULES,))
