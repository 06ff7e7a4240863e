"""An event's whole table as a CSV file, with each board's score."""

from typing import NamedTuple

from bot.core.app import App
from bot.features.leaderboards.csv_file import of_players
from bot.features.matches import event_store, results
from bot.features.matches.model import Match, Standing


class Sheet(NamedTuple):
    table: list[Standing]
    # For each board, the scores by player.
    boards: list[dict[int, int]]

    def as_csv(self) -> bytes:
        """A board that was not played, or was struck, is left empty."""
        boards = (f"board_{number}" for number in range(1, len(self.boards) + 1))
        lines = []
        for row in self.table:
            who = row.rank, row.user_id, row.name
            scores = (board.get(row.user_id) for board in self.boards)
            lines.append((*who, row.total, row.boards_played, row.interrupted, *scores))
        return of_players(("apples", "played", "interrupted", *boards), lines)


async def sheet(app: App, match: Match) -> Sheet:
    scores = await event_store.scores(app.slow_read().db, match.id)
    return Sheet(await results.table(app, match), list(scores.values()))
