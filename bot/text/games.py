"""What a player is told about their own game."""

from bot.game.aiming import Detour, Doubt
from bot.game.moving import Turn
from bot.game.seats import Rank, Seat
from bot.store.contests import Contest, Daily
from bot.text import boards, markup, par
from engine.notation import move_name

CONFIRM_FINISH = "**Finish now?** Your score stands as it is, and you can't play on."
UNDONE = "Took back one move."
NOTHING_TO_UNDO = "There is no move to take back."
RESTARTED = "Back at the start."
STRUCK = "🚫 An admin has struck this score, so it does not count."
_HOW_TO_MOVE = "Press **Type moves** to enter many at once, or use `/move`."


def state(seat: Seat, greedy: int | None) -> str:
    """`greedy` is needed only once the game is over."""
    record, contest = seat.record, seat.record.contest
    heading = markup.lines(boards.heading(contest, record.deal), STRUCK if record.struck else None)
    if not seat.is_over:
        progress = markup.dotted(
            f"Score **{record.score}**",
            markup.count(len(record.moves), "move"),
            boards.closing(contest) if contest else None,
            f"Ends {markup.from_now(record.ends_at)}" if record.ends_at else None,
        )
        return markup.lines(heading, progress, None if record.moves else _HOW_TO_MOVE)

    rank = seat.rank and f"rank **{seat.rank.place}** {_among(seat.rank)}"
    result = markup.dotted(f"Final score **{record.score}**", rank, f"greedy player {greedy}")
    return markup.lines(
        heading, f"{_ending(seat)} {result}", par.verdict(record.score, record.deal.par)
    )


def placing(rank: Rank) -> str:
    return f"Rank {rank.place} {_among(rank)}"


def _among(rank: Rank) -> str:
    return f"of {rank.players:,}" if rank.is_final else f"of {rank.players:,} so far"


def outcome(turn: Turn) -> str:
    if turn.detour:
        return _detour(turn.detour, turn.seat)
    if turn.unreadable:
        return f"❌ Nothing was played. {markup.literal(str(turn.unreadable), 200)}."
    if not turn.played and not turn.refused:
        return f"❌ Nothing was played: {_why_over(turn.seat)}."

    played = None
    if turn.played:
        last = move_name(turn.seat.game.moves[-1])
        what = last if turn.played == 1 else markup.count(turn.played, "move")
        played = f"🍎 {what}: +{turn.gained}"
    if turn.refused is None:
        return played or ""
    which = move_name(turn.refused.move)
    if turn.asked > 1:
        which = f"Move {turn.played + 1} of {turn.asked}, {which}"
    later = turn.asked - turn.played - 1
    return markup.lines(
        played,
        f"❌ {which}: {turn.refused.error}.",
        f"Not tried: {markup.count(later, 'later move')}." if later else None,
    )


def superseded(old: Contest) -> str:
    return f"{boards.title(old)} has closed. Here is today's board."


def _ending(seat: Seat) -> str:
    if seat.game.is_over:
        return "🏁 No move is left."
    if seat.record.ends_at and not seat.record.finished:
        return "🏁 Time is up."
    return "🏁 You finished." if seat.record.finished else "🏁 Closed."


def _why_over(seat: Seat) -> str:
    verb = "has closed" if seat.closed else "is over"
    game = boards.title(seat.record.contest) if seat.record.contest else "your practice game"
    return f"{game} {verb}, with your score at **{seat.record.score}**"


def _detour(detour: Detour, shown: Seat) -> str:
    meant = detour.meant
    if meant is Doubt.RACE_BEGAN:
        reason = "a race that you joined has begun"
    elif meant is Doubt.CLOCK_WENT_BACK:
        reason = "my clock has gone back since your last move"
    elif isinstance(meant, Daily):
        reason = f"{boards.title(meant)} has just closed"
    elif meant.is_over:
        reason = _why_over(meant)
    else:
        reason = "your practice game has lain idle since an earlier day"
    onward = "" if shown.is_over else " Your next move goes to the board below."
    return f"❌ Nothing was played: {reason}.{onward}"
