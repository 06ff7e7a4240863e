"""A player who goes by what the messages show, and tells the model all that they did."""

import json
import re

import aiohttp

from engine import Game, Move, legal_moves
from testkit.bad_host.model import Key, Played, Request
from testkit.playing import board_in, typed, with_picture
from testkit.signing_in import open_link


class Player:
    def __init__(self, member, rng, model, *, attendance, is_early):
        self.member, self.name, self._rng, self._model = member, member.name, rng, model
        self.attendance, self.is_early = attendance, is_early
        self.game = self._position = None

    async def press_play(self, message):
        """On a day's post or a race's message, whose picture is the board that they expect."""
        reply = await self.member.click(message, "Play")
        self._open(await with_picture(self.member, reply.message), board_in(message))

    async def start_sprint(self, tls):
        """A sprint starts only on the page, so this goes through the tunnel."""
        invitation = (await self.member.slash("sprint")).message
        (link,) = (button.url for button in invitation.buttons if button.url)
        async with aiohttp.ClientSession(raise_for_status=True) as http:
            token = (await open_link(http, link, ssl=tls))["token"]
            await http.post(
                f"{link.partition('#')[0]}api/today/sprint",
                json={"start": True},
                headers={"Authorization": f"Bearer {token}"},
                ssl=tls,
            )
        shown = (await self.member.slash("sprint")).message
        self._open(shown, board_in(shown))

    def send_moves(self):
        """A few legal ones. Await the reply, or kill the bot first."""
        game = Game.replay(self._position)
        for _ in range(self._rng.randint(1, 5)):
            game = game.play(self._rng.choice(legal_moves(game.board)))
        self._position = game.board
        reply = self.member.slash("moves", moves=typed(game.moves))
        self.game.requests.append(Request(game.moves, reply, self.member.discord.now()))
        return reply

    async def stats(self):
        return (await self.member.slash("stats")).message.text

    async def exported_moves(self):
        about = (await self.member.slash("mydata")).message
        (export,) = (button for button in about.buttons if "Export" in button.label)
        (file,) = (await self.member.click(about, export.label)).message.attachments
        return {
            Key(self.name, game["kind"], game["number"]): tuple(Move(*m) for m in game["moves"])
            for game in json.loads(file.data)["games"]
        }

    def _open(self, shown, board):
        kind, number = re.findall(r"(Daily|Sprint|Race) #(\d+)", shown.text)[-1]
        key, now = Key(self.name, kind.lower(), int(number)), self.member.discord.now()
        self.game = self._model.games.setdefault(key, Played(board, now))
        self._position = board_in(shown)
