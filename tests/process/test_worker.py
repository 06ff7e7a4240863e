import re
from pathlib import Path

import pytest

from testkit.playing import process_bot


def is_running(pid):
    stat = Path(f"/proc/{pid}/stat")
    return stat.exists() and stat.read_text().rpartition(")")[2].split()[0] != "Z"


def has_numba(pid):
    return "/numba/" in Path(f"/proc/{pid}/maps").read_text()


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="needs /proc")
@pytest.mark.parametrize("ending", ["stop", "kill"])
@pytest.mark.cold_workers
async def test_only_a_worker_loads_numba_and_it_ends_with_the_bot(discord, alice, tmp_path, ending):
    discord.patience = 180
    async with process_bot(discord, tmp_path) as bot:
        assert re.search(r"Best known: \d+", (await alice.slash("rate", seed="apple")).message.text)
        worker = int(re.search(r"Started the solver worker, process (\d+)", bot.log)[1])
        assert (has_numba(bot.pid), has_numba(worker)) == (False, True)
        if ending == "stop":
            assert await bot.stop() == 0
        else:
            await bot.kill(children=False)
        await discord.until(lambda: not is_running(worker), within=60)
        assert "Traceback" not in bot.log
