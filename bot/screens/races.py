"""Races. Buttons change the race; its public message follows by itself (`race_message`)."""

from bot.game import daily, racing
from bot.game.racing import Phase, RaceState
from bot.screens.boards import opening_picture, own_board
from bot.screens.caller import Caller
from bot.screens.screen import Action, Button, Place, Screen, key
from bot.text import labels, races


async def race(caller: Caller, minutes: int = racing.DEFAULT_MINUTES) -> Screen:
    daily.require_server(caller.player.server_id)
    caller.require_can_post(caller.channel_id)
    lobby = await racing.open_lobby(caller.arcade, caller.player, caller.channel_id, minutes)
    return Screen(races.lobby_opened(lobby))


async def join(caller: Caller, race_id: int) -> Screen:
    return Screen(races.joined(await racing.join(caller.arcade, caller.player, race_id)))


async def start(caller: Caller, race_id: int) -> Screen:
    return Screen(races.started(await racing.start(caller.arcade, caller.player, race_id)))


async def play(caller: Caller, race_id: int) -> Screen:
    return await own_board(await racing.take_seat(caller.arcade, caller.player, race_id))


async def rematch(caller: Caller, race_id: int) -> Screen:
    caller.require_can_post(caller.channel_id)
    lobby = await racing.rematch(caller.arcade, caller.player, race_id)
    is_host = lobby.host_id == caller.player.user_id
    return Screen(races.lobby_opened(lobby) if is_host else races.joined(lobby))


def race_message(state: RaceState) -> Screen:
    race_id, contest = state.race.id, state.race.contest
    join_button = Button(labels.JOIN, key(Action.JOIN_RACE, race_id), "primary")
    buttons = {
        Phase.LOBBY: (join_button, Button(labels.START, key(Action.START_RACE, race_id))),
        Phase.COUNTDOWN: (join_button,),
        Phase.RUNNING: (Button(labels.PLAY, key(Action.PLAY_RACE, race_id), "primary"),),
        Phase.OVER: (
            Button(labels.REMATCH, key(Action.REMATCH, race_id), "primary"),
            Button(labels.MY_RESULT, key(Action.PLAY_RACE, race_id)),
        ),
        Phase.EXPIRED: (),
    }[state.phase]
    revealed = contest and state.phase is not Phase.COUNTDOWN
    pictures = (opening_picture(contest),) if contest and revealed else ()
    return Screen(races.message(state), pictures, buttons, Place.PUBLIC)
