"""A race's public message, from lobby to results."""

from collections.abc import Sequence

from bot.core.text import labels
from bot.features.leaderboards import text as leaderboard_text
from bot.features.pacers import text as pacer_text
from bot.features.races.model import Race
from bot.features.races.states import Phase, RaceState
from bot.i18n import Markup, _, formats, markup, ngettext
from bot.play.boards import text as board_text
from bot.play.contests.model import Contest
from bot.play.games import text as game_text
from bot.play.kinds import RACE

_MOST_NAMES = 20
# What is left of Discord's 2,000 characters after the heading, a notice, a pacer and the wins.
_ROOM_FOR_ROWS = 1090
_MOST_IN_SERIES = 4


def message(state: RaceState) -> Markup:
    race, contest = state.race, state.race.contest
    waiting = markup.dotted(
        f"🏁 {markup.bold(title(race))}",
        ngettext("{count} minute", "{count} minutes", race.minutes),
    )
    if state.phase is Phase.EXPIRED:
        return markup.lines(waiting, _("Nobody started this race, so its lobby has expired."))
    if state.phase is Phase.CANCELLED:
        return markup.lines(
            waiting, _("This race was cancelled. <code>/race</code> opens another.")
        )
    wins = series(state)
    if contest is None:
        return markup.lines(waiting, _how_to_join(state), _entrants(state), _pacer(state), wins)
    if state.phase is Phase.COUNTDOWN:
        from_now = formats.from_now(contest.opens_at)
        appears = _("The board appears here {from_now}. Get ready!", from_now=from_now)
        return markup.lines(waiting, appears, voided(state), _entrants(state), _pacer(state))
    if state.phase is Phase.RUNNING:
        from_now = formats.from_now(contest.closes_at)
        status = _("Ends {from_now}. Press <b>{play}</b>!", from_now=from_now, play=labels.PLAY)
    else:
        status = _("<b>Results</b>")
    heading = f"🏁 {board_text.heading(contest)}"
    return markup.lines(heading, status, voided(state), *_rows(state, contest), _pacer(state), wins)


def voided(state: RaceState) -> Markup | None:
    if not state.race.is_void:
        return None
    again = _("Press <b>{rematch}</b> to race again.", rematch=labels.REMATCH)
    return markup.spaced(game_text.VOID, again if state.phase is Phase.OVER else None)


def series(state: RaceState) -> Markup | None:
    leaders = [
        markup.spaced(markup.name(state.names[user_id]), markup.bold(formats.number(wins)))
        for user_id, _name, wins in state.series[:_MOST_IN_SERIES]
    ]
    # Translators: {wins} reads "Ann 2 · Bob 1", over a race and its rematches.
    return _("🏆 Wins so far: {wins}", wins=markup.dotted(*leaders)) if leaders else None


def starting(contest: Contest, user_ids: Sequence[int]) -> Markup:
    """Tells those in a lobby, who may have looked away, that it has started."""
    return markup.lines(
        _("🏁 <b>{race}</b> is on! Get ready to play.", race=board_text.title(contest)),
        markup.spaced(*map(markup.member, user_ids)),
    )


def lobby_opened(race: Race) -> Markup:
    if race.channel_id is None:
        return _(
            "{race} is open, but you may not send messages in this channel, so it is not posted. "
            "Press <b>{start}</b> below, and <b>{play}</b> after the countdown.",
            race=title(race),
            start=labels.START,
            play=labels.PLAY,
        )
    return _(
        "{race} is open in this channel. Press <b>{start}</b> on it when all are in.",
        race=title(race),
        start=labels.START,
    )


def joined(race: Race) -> Markup:
    return _("You are in {race}.", race=title(race))


def left(race: Race) -> Markup:
    return _("You have left {race}.", race=title(race))


def cancelled(race: Race) -> Markup:
    return _("{race} is cancelled.", race=title(race))


def made_original(race: Race) -> Markup:
    length = ngettext(
        "{race} will last {count} minute, like the original.",
        "{race} will last {count} minutes, like the original.",
        race.minutes,
        race=title(race),
    )
    advice = _(
        "That is a race for dragging: "
        "let everyone open their link before you press <b>{start}</b>.",
        start=labels.START,
    )
    return markup.spaced(length, advice)


def started(race: Race) -> Markup:
    return _(
        "{race} has started. Its board appears when the countdown ends.",
        race=title(race),
    )


def _how_to_join(state: RaceState) -> Markup:
    race, host = state.race, state.host
    parts = {
        "join": labels.JOIN,
        "start": labels.START,
        "from_now": formats.from_now(race.expires_at),
    }
    if host:
        return _(
            "Press <b>{join}</b>. {host} presses <b>{start}</b> when all are in; "
            "the lobby expires {from_now}.",
            host=markup.name(state.names[host.user_id]),
            **parts,
        )
    return _(
        "Press <b>{join}</b>. The first to join presses <b>{start}</b> when all are in; "
        "the lobby expires {from_now}.",
        **parts,
    )


def pacer_chosen(race: Race) -> Markup:
    if not race.pacer:
        return _("{race} has no pacer.", race=title(race))
    return _("{pacer} runs in {race}.", pacer=pacer_text.name(race.pacer), race=title(race))


def _pacer(state: RaceState) -> Markup | None:
    if state.pacer is None:
        return None
    name, score = pacer_text.name(state.pacer.target), state.pacer.score
    if state.phase not in (Phase.RUNNING, Phase.OVER):
        return markup.dotted(name, pacer_text.BOT)
    outcome = None
    if state.phase is Phase.OVER and not state.race.is_void:
        ahead = sum(row.rank > 0 and row.score.apples > score for row in state.rows)
        beaten = ngettext("{count} player beat it", "{count} players beat it", ahead)
        outcome = beaten if ahead else _("Nobody beat it")
    return markup.dotted(name, markup.bold(formats.number(score)), outcome)


def _entrants(state: RaceState) -> Markup:
    names = leaderboard_text.names(
        [state.names[each.user_id] for each in state.entrants], _MOST_NAMES
    )
    # Translators: the players who have joined a race.
    return _("In ({count}): {names}", count=len(state.entrants), names=names)


def _rows(state: RaceState, contest: Contest) -> list[Markup]:
    rows: list[Markup] = []
    room = _ROOM_FOR_ROWS
    for row in leaderboard_text.with_distinct_names(state.rows):
        text = leaderboard_text.contest_row(row, contest, is_open=state.phase is Phase.RUNNING)
        room -= len(text) + 1
        if room < 0:
            others = len(state.rows) - len(rows)
            return [*rows, ngettext("… and {count} more", "… and {count} more", others)]
        rows.append(text)
    return rows


def title(race: Race) -> Markup:
    """A race has its number before it has a contest."""
    return board_text.numbered(RACE, race.number)
