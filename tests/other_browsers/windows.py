"""A browser's window, with as much of a Playwright page as `tests.browser.player` uses."""

import base64
import io
import json
import time
from abc import ABC, abstractmethod
from itertools import count

from PIL import ImageGrab
from selenium.webdriver.common.actions.action_builder import ActionBuilder

PATIENCE_SECONDS = 40
GLANCE_MS = 50
VIEWPORT = "[innerWidth, innerHeight]"


class Window(ABC):
    """Each kind also has `goto(address)`, `resize(width, height)`, and `screenshot()` for a PNG."""

    def __init__(self, version, host):
        self.version = version
        self.host = host

    @property
    def mouse(self):
        return self

    def evaluate(self, code, argument=None):
        """The value of an expression, or if that is a function, of a call to it."""
        answer = self._await(f"""(async () => {{
          try {{
            const value = ({code});
            const result = typeof value === "function" ? value({json.dumps(argument)}) : value;
            return JSON.stringify({{ value: await result }});
          }} catch (error) {{
            return JSON.stringify({{ error: String(error) }});
          }}
        }})()""")
        answer = json.loads(answer)
        assert "error" not in answer, answer["error"]
        return answer.get("value")

    def wait_until(self, code, argument=None):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := self.evaluate(code, argument)):
            assert time.monotonic() < deadline, f"It never came true: {code} {argument or ''}"
            self.wait_for_timeout(GLANCE_MS)
        return value

    def wait_for(self, selector):
        self.wait_until("(selector) => Boolean(document.querySelector(selector))", selector)

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)

    def click(self, x, y):
        self.drag((x, y))

    @abstractmethod
    def drag(self, *points):
        """Presses the mouse's button at the first point, and lets go at the last."""

    @abstractmethod
    def _await(self, promise): ...


class SeleniumWindow(Window):
    def __init__(self, driver, host):
        super().__init__(driver.capabilities["browserVersion"], host)
        self._driver = driver

    def goto(self, address):
        self._driver.get(address)

    def resize(self, width, height):
        outer, (across, down) = self._driver.get_window_size(), self.evaluate(VIEWPORT)
        self._driver.set_window_size(
            width + outer["width"] - across, height + outer["height"] - down
        )
        self.wait_until(f"(size) => String({VIEWPORT}) === String(size)", [width, height])

    def screenshot(self):
        return self._driver.get_screenshot_as_png()

    def drag(self, *points):
        actions = ActionBuilder(self._driver, duration=0)
        pointer = actions.pointer_action
        pointer.move_to_location(*points[0]).pointer_down()
        for point in points[1:]:
            pointer.move_to_location(*point)
        pointer.pointer_up()
        actions.perform()

    def _await(self, promise):
        return self._driver.execute_script(f"return {promise}")


class WebKitWindow(SeleniumWindow):
    def __init__(self, driver, host, display):
        super().__init__(driver, host)
        self._display = display

    def screenshot(self):
        """From the display, since the driver's own never comes."""
        size, picture = self._driver.get_window_size(), io.BytesIO()
        box = 0, 0, size["width"], size["height"]
        ImageGrab.grab(box, xdisplay=self._display).save(picture, "PNG")
        return picture.getvalue()


class DevToolsWindow(Window):
    """Debian has no driver for Qt's Chromium, and Playwright cannot attach to one so old."""

    def __init__(self, socket, host):
        self._socket = socket
        self._numbers = count()
        agent = self._send("Browser.getVersion")["userAgent"]
        super().__init__(agent.partition("Chrome/")[2].split()[0], host)

    def goto(self, address):
        self._send("Page.enable")
        assert "errorText" not in self._send("Page.navigate", url=address)
        while self._receive().get("method") != "Page.loadEventFired":
            pass
        self._send("Page.disable")

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self._send("Emulation.setDeviceMetricsOverride", **size)

    def screenshot(self):
        return base64.b64decode(self._send("Page.captureScreenshot")["data"])

    def drag(self, *points):
        def mouse(kind, point, **more):
            self._send("Input.dispatchMouseEvent", type=kind, x=point[0], y=point[1], **more)

        mouse("mouseMoved", points[0])
        mouse("mousePressed", points[0], button="left", buttons=1, clickCount=1)
        for point in points[1:]:
            mouse("mouseMoved", point, button="left", buttons=1)
        mouse("mouseReleased", points[-1], button="left", clickCount=1)

    def _await(self, promise):
        answer = self._send("Runtime.evaluate", expression=promise, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer["result"]
        return answer["result"]["value"]

    def _send(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := self._receive()).get("id") != number:
            pass
        assert "error" not in message, message
        return message["result"]

    def _receive(self):
        return json.loads(self._socket.recv(PATIENCE_SECONDS))
