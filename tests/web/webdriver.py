"""A player at the page in WebKit or Firefox, through Selenium and the installed drivers.

Selenium is always given the driver's path, so it never downloads one. Its calls block, and the
stand-in for Discord shares the test's event loop, so each call runs in a thread.
"""

import asyncio
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from PIL import ImageGrab
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from tests.web.programs import program
from tests.web.tab import CELLS, COVERED, PATIENCE_MS, SCREENSHOTS, Grid

# geckodriver turns off updates, telemetry and the like. Without DNS, nothing else can call out.
_QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "ui.prefersReducedMotion": 1,
}
_GTK_FILES = {
    # WebKit takes this as a wish for reduced motion, which is far cheaper to paint.
    "settings.ini": "[Settings]\ngtk-enable-animations=false\n",
    # With its usual padding, the toolbar keeps the window wider than a phone.
    "gtk.css": "* { min-width: 0; padding: 0; margin: 0; }",
}
_FIND = """const [selector, text, whole] = arguments;
    const says = ({textContent: own}) => whole ? own.trim() === text : own.includes(text);
    return [...document.querySelectorAll(selector)]
        .findLast(element => element.getClientRects().length && says(element));"""
# A test run should be silent, and may have no sound device.
_MUTE = """localStorage.setItem("applegame:preferences", '{"sound": false}')"""
_NOTE_FAULTS = """window.faults = [];
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(type, e => faults.push(String(e.message ?? e.reason ?? e.blockedURI)));"""

# Layout and hit testing go on. Only a screenshot needs the pixels, which are slow without a GPU.
_SKIP_PAINTING = """
    Object.assign(document.documentElement.style, {opacity: 0, background: "none"});"""


def _environment(home):
    folders = ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")
    return {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", **dict.fromkeys(folders, str(home))}


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in _QUIET_FIREFOX.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(program("geckodriver"), env=_environment(home))
    with webdriver.Firefox(options, service) as driver:

        def resize(width, height):
            viewport = {"width": width, "height": height}
            driver.browsing_context.set_viewport(driver.current_window_handle, viewport)

        yield Window(driver, resize, driver.save_screenshot)


@contextmanager
def webkit(home):
    """WebKitGTK's MiniBrowser, which makes no requests of its own. It has no headless mode."""
    driver_path = program("WebKitWebDriver")
    (home / "gtk-3.0").mkdir()
    for name, text in _GTK_FILES.items():
        (home / "gtk-3.0" / name).write_text(text)
    with _virtual_display() as display:
        environment = _environment(home) | {
            "DISPLAY": display,
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = webdriver.WebKitGTKService(driver_path, env=environment)
        with webdriver.WebKitGTK(service=service) as driver:

            def resize(width, height):
                frame = driver.execute_script(
                    "return [outerWidth - innerWidth, outerHeight - innerHeight]"
                )
                driver.set_window_size(width + frame[0], height + frame[1])

            # The driver's own screenshots sometimes never return.
            def screenshot(path):
                size = driver.get_window_size()
                ImageGrab.grab((0, 0, size["width"], size["height"]), xdisplay=display).save(path)

            yield Window(driver, resize, screenshot)


@contextmanager
def _virtual_display():
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1400x1000x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class Window(Grid):
    """Like `Tab`, with a mouse. A script error fails the test at the next load or `check`."""

    def __init__(self, driver, resize, screenshot):
        self.driver, self._resize, self._screenshot = driver, resize, screenshot

    async def open(self, url, size):
        await self._call(self._resize, *size)
        # Any document of the page's origin can reach its storage.
        await self._call(self.driver.get, f"{url.partition('#')[0]}nothing")
        await self.script(_MUTE)
        await self._call(self.driver.get, url)
        await self._prepare_page()
        assert await self.script("return [innerWidth, innerHeight]") == list(size)

    async def check(self):
        assert await self.script("return faults") == []

    async def reload(self):
        await self.check()
        await self._call(self.driver.refresh)
        await self._prepare_page()

    async def back(self):
        await self._call(self.driver.back)

    async def script(self, source, *arguments):
        return await self._call(self.driver.execute_script, source, *arguments)

    async def sees(self, selector, text="", *, whole=False):
        await self._until(lambda: self._find(selector, text, whole), f"no {selector} {text}")

    async def scores(self, score):
        await self.sees('[data-unsaved="0"] #score', str(score), whole=True)

    async def press(self, label, selector="button, a"):
        def click():
            if element := self._find(selector, label, whole=bool(label)):
                element.click()
            return element

        await self._until(click, f"cannot press {selector} {label}")

    async def covered(self, selector):
        return await self._on_all(selector, COVERED)

    async def board(self):
        await self.sees("#board")
        return self.read_cells(await self._on_all(".cell", CELLS))

    async def drag(self, *moves):
        actions = ActionBuilder(self.driver, duration=0)
        for move in moves:
            start, end = (map(round, self.centre(*corner)) for corner in (move[:2], move[2:]))
            pointer = actions.pointer_action
            pointer.move_to_location(*start).pointer_down().move_to_location(*end).pointer_up()
        await self._call(actions.perform)

    async def picture(self, name):
        if SCREENSHOTS:
            width = await self.script("return innerWidth")
            path = Path(SCREENSHOTS, f"{self.driver.name}-{width}-{name}.png")
            await self._call(self._screenshot, path)

    async def _prepare_page(self):
        await self.script(_NOTE_FAULTS if SCREENSHOTS else _NOTE_FAULTS + _SKIP_PAINTING)

    async def _on_all(self, selector, function):
        source = f"return ({function})([...document.querySelectorAll(arguments[0])])"
        return await self.script(source, selector)

    def _find(self, selector, text, whole):
        return self.driver.execute_script(_FIND, selector, text, whole)

    async def _until(self, condition, complaint):
        # The page may redraw an element, or be closing a dialog over it, as it is pressed.
        passing = (StaleElementReferenceException, ElementClickInterceptedException)
        wait = WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.1, passing)
        await self._call(wait.until, lambda _: condition(), complaint)

    async def _call(self, function, *arguments):
        return await asyncio.get_running_loop().run_in_executor(None, function, *arguments)
