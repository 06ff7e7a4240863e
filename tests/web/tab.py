"""A player at the page, with a real mouse, finger or keyboard.

Set APPLEGAME_SCREENSHOTS to a folder to keep pictures of what the tests saw.
"""

import os
from pathlib import Path

from engine import Board, play_greedy
from engine.notation import column_letter

DESKTOP, UPRIGHT, SIDEWAYS = (1280, 800), (390, 664), (844, 300)
HOSTILE_NAME = "<img src=x onerror=alert(1)>"
PATIENCE_MS = int(os.environ.get("APPLEGAME_PATIENCE_MS", "60000"))
SCREENSHOTS = os.environ.get("APPLEGAME_SCREENSHOTS")
# The browser logs these by itself, when a test breaks the network or is refused on purpose.
_NETWORK_ERRORS = ("WebSocket connection to", "Failed to load resource")
# A tab under Playwright is always visible, so this says otherwise.
_SET_HIDDEN = """value => {
    Object.defineProperty(document, "hidden", {value, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
_STOP_CLOCK = """() => {
    const [steady, wall] = [performance.now(), Date.now()];
    performance.now = () => steady;
    Date.now = () => wall;
}"""
_SKIP_WALL_CLOCK = "gap => { const now = Date.now; Date.now = () => now() + gap; }"
_WATCH_TOAST = """patience => {
    const toast = document.getElementById("toast");
    window.nextToast = new Promise(resolve => {
        new MutationObserver(() => toast.checkVisibility() && resolve(toast.textContent))
            .observe(toast, {attributes: true, childList: true});
        setTimeout(() => resolve(""), patience);
    });
}"""
COVERED = """elements => elements.filter(element => {
    const {left, top, right, bottom, width} = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]];
    const isOwn = at => element.contains(document.elementFromPoint(...at));
    return width && !points.every(isOwn);
}).map(element => element.id || element.textContent)"""
CELLS = """cells => cells.map(cell => {
    const {x, y, width, height} = cell.getBoundingClientRect();
    return [cell.id, x + width / 2, y + height / 2, Number(cell.textContent)];
})"""


class Browser:
    def __init__(self, chromium):
        self.chromium, self.faults = chromium, []

    async def open(
        self, url, size=DESKTOP, *, scheme="dark", motion="reduce", on_response=None, **options
    ):
        """Each tab is a browser profile of its own. Any size but the desktop's is a phone."""
        is_phone = size != DESKTOP
        context = await self.chromium.new_context(
            viewport={"width": size[0], "height": size[1]},
            is_mobile=is_phone,
            has_touch=is_phone,
            color_scheme=scheme,
            reduced_motion=motion,
            **options,
        )
        context.set_default_timeout(PATIENCE_MS)
        page = await context.new_page()
        page.on("pageerror", self.faults.append)
        page.on("dialog", self.faults.append)
        page.on("console", self._note)
        if on_response:
            page.on("response", on_response)
        tab = Tab(page, await context.new_cdp_session(page), is_phone)
        await page.goto(url)
        return tab

    def _note(self, message):
        if message.type == "error" and not message.text.startswith(_NETWORK_ERRORS):
            self.faults.append(message.text)


class Grid:
    """Where the board's cells were on the screen when it was last read."""

    def note_centres(self, cells):
        self._centres = {name: (x, y) for name, x, y, _ in cells}

    def read_cells(self, cells):
        self.note_centres(cells)
        return Board(bytes(digit for *_, digit in cells))

    def centre(self, row, column):
        return self._centres[f"{column_letter(column)}{row}"]


class Tab(Grid):
    def __init__(self, page, devtools, is_phone):
        self.page, self.devtools, self.is_phone = page, devtools, is_phone
        self.sockets, self.heard = [], []
        page.on("websocket", self._listen)

    def _listen(self, socket):
        self.sockets.append(socket.url)
        socket.on("framereceived", lambda frame: self.heard.append(frame))

    async def another(self):
        """A second tab of the same browser, at the same address."""
        page = await self.page.context.new_page()
        tab = Tab(page, await page.context.new_cdp_session(page), self.is_phone)
        await page.goto(self.page.url)
        return tab

    async def sees(self, selector, text=None):
        await self.page.locator(selector).filter(has_text=text, visible=True).first.wait_for()

    async def loses(self, selector):
        await self.page.locator(selector).wait_for(state="hidden")

    async def scores(self, score, *, unsaved=0):
        await self.sees(f'[data-unsaved="{unsaved}"] #score:text-is("{score}")')

    async def press(self, label):
        """A button or a link, by the name that a screen reader would give it."""
        named = {"name": label, "exact": True}
        button, link = (self.page.get_by_role(role, **named) for role in ("button", "link"))
        await button.or_(link).last.click()

    async def press_under_more(self, label):
        await self.page.click("#more")
        await self.press(label)

    async def toast_after_pressing(self, label):
        """Its text. The page notes it, as it may be gone before a slow test looks."""
        await self.page.evaluate(_WATCH_TOAST, PATIENCE_MS)
        await self.press(label)
        return await self.page.evaluate("nextToast")

    async def stop_clock(self):
        """From now until a reload, the page's timer moves only when the server tells the time."""
        await self.page.evaluate(_STOP_CLOCK)

    async def choose(self, label):
        await self.page.get_by_role("radio", name=label, exact=True).check()

    async def finish(self):
        await self.page.click("#finish")
        await self.page.click("#agree")
        await self.sees("#result")

    async def has_focus(self, selector):
        await self.sees(f"{selector}:focus")

    async def box(self, selector):
        """Its left, top, right and bottom."""
        box = await self.page.locator(selector).first.bounding_box()
        return box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]

    async def covered(self, selector):
        """Those of the visible elements that are off the screen, or under something else."""
        return await self.page.locator(selector).evaluate_all(COVERED)

    async def board(self):
        """Read from the page, as a player would. It also notes where each cell now is."""
        return self.read_cells(await self.find_cells())

    async def find_cells(self):
        """Enough for dragging, where only a part of a board is shown."""
        await self.sees("#board")
        cells = await self.page.locator(".cell").evaluate_all(CELLS)
        self.note_centres(cells)
        return cells

    async def hold(self, start, end):
        if self.is_phone:
            await self._touch("touchStart", start)
            await self._touch("touchMove", end)
        else:
            await self._mouse("mousePressed", start)
            await self._mouse("mouseMoved", end)
        self._held_at = end

    async def release(self):
        if self.is_phone:
            await self._touch("touchEnd")
        else:
            await self._mouse("mouseReleased", self._held_at)

    async def begin_drag(self, move):
        await self.hold(self.centre(*move[:2]), self.centre(*move[2:]))

    async def drag(self, *moves):
        for move in moves:
            await self.begin_drag(move)
            await self.release()

    async def greedy_moves(self):
        return play_greedy(await self.board()).moves

    async def sleep(self, seconds=0):
        """As a phone does: hidden, its scripts stopped, and only its wall clock going on."""
        await self.page.evaluate(_SKIP_WALL_CLOCK, seconds * 1000)
        await self.page.evaluate(_SET_HIDDEN, True)
        await self.devtools.send("Page.setWebLifecycleState", {"state": "frozen"})

    async def wake(self):
        await self.devtools.send("Page.setWebLifecycleState", {"state": "active"})
        await self.page.evaluate(_SET_HIDDEN, False)

    async def picture(self, name):
        if SCREENSHOTS:
            await self.page.screenshot(path=Path(SCREENSHOTS, f"{name}.png"), animations="disabled")

    async def _touch(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        await self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    async def _mouse(self, kind, point):
        event = {"type": kind, "x": point[0], "y": point[1], "button": "left", "clickCount": 1}
        await self.devtools.send("Input.dispatchMouseEvent", event)
