"""Headless Chromium, driven through its DevTools protocol over a pipe."""

import base64
import json
import os
import select
import signal
import subprocess
import tempfile

KEY_CODES = {"Enter": 13, "Escape": 27, "Tab": 9}
MODIFIERS = {"Control": 2, "Shift": 8}


class Browser:
    """One tab. `problems` gathers console messages and exceptions, and `requests` every address that was asked for."""

    def __init__(self):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        # Chromium reads commands from descriptor 3 and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", "--headless"]
            + ["--remote-debugging-pipe", f"--user-data-dir={self.profile.name}", "--disable-gpu"]
            + ["--disable-background-networking", "--disable-component-update"]
            + ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
            + (["--no-sandbox"] if os.geteuid() == 0 else []),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        self.received, self.last_id, self.session, self.is_loaded = b"", 0, None, False
        self.problems, self.requests = [], []
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)

    def close(self):
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.communicate()
        self.profile.cleanup()

    def receive(self):
        while b"\0" not in self.received:
            assert select.select([self.process.stdout], [], [], 120)[0], "Chromium does not answer"
            piece = os.read(self.process.stdout.fileno(), 1 << 20)
            assert piece, "Chromium has ended"
            self.received += piece
        text, self.received = self.received.split(b"\0", 1)
        message = json.loads(text)
        event = message.get("method")
        if event in ("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"):
            self.problems.append(message["params"])
        elif event == "Network.requestWillBeSent":
            self.requests.append(message["params"]["request"]["url"])
        elif event == "Page.loadEventFired":
            self.is_loaded = True
        return message

    def call(self, method, **params):
        self.last_id += 1
        command = {"id": self.last_id, "method": method, "params": params}
        if self.session:
            command["sessionId"] = self.session
        self.process.stdin.write(json.dumps(command).encode() + b"\0")
        self.process.stdin.flush()
        while (message := self.receive()).get("id") != self.last_id:
            pass
        assert "error" not in message, message
        return message["result"]

    def open(self, path, fragment="", width=1280, height=800, dark=False, motion=False):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)
        features = {
            "prefers-color-scheme": "dark" if dark else "light",
            "prefers-reduced-motion": "no-preference" if motion else "reduce",
        }
        self.call("Emulation.setEmulatedMedia", features=[{"name": n, "value": v} for n, v in features.items()])
        # A change of fragment alone would not load the page again.
        for url in ("about:blank", path if isinstance(path, str) else path.as_uri() + fragment):
            self.run("0")
            self.is_loaded = False
            self.call("Page.navigate", url=url)
            while not self.is_loaded:
                self.receive()

    def run(self, expression):
        """The value of a JavaScript expression, or of the promise that it makes."""
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer["exceptionDetails"]
        return answer["result"].get("value")

    def settle(self):
        """Waits until the page has been drawn and nothing moves."""
        self.run("""(async () => {
            do for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
            while (document.querySelector("[aria-busy=true]"));
        })()""")

    def each(self, selector, expression="e.textContent"):
        return self.run(f"[...document.querySelectorAll({json.dumps(selector)})].map(e => {expression})")

    def mouse(self, kind, x, y, **more):
        self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, **{"button": "left", "clickCount": 1, **more})

    def middle(self, selector, text=""):
        """That of the first such element that holds the text."""
        found = self.each(selector, "[e.textContent, e.getBoundingClientRect().toJSON()]")
        box = next(box for content, box in found if text in content)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, selector, text=""):
        point = self.middle(selector, text)
        for kind in ("mousePressed", "mouseReleased"):
            self.mouse(kind, *point)
        self.settle()

    def drag(self, selector, text, onto):
        start, end = self.middle(selector, text), self.middle(selector, onto)
        self.mouse("mousePressed", *start)
        for step in range(1, 6):
            self.mouse("mouseMoved", *(one + (other - one) * step / 5 for one, other in zip(start, end, strict=True)))
        self.mouse("mouseReleased", *end)
        self.settle()

    def press(self, *keys):
        """A key may follow `Control+` or `Shift+`."""
        for chord in keys:
            *held, key = chord.split("+") if len(chord) > 1 else [chord]
            typed = {"text": key} if len(chord) == 1 else {"windowsVirtualKeyCode": KEY_CODES.get(key, 0)}
            if key == "Enter":
                typed["text"] = "\r"
            modifiers = sum(MODIFIERS[name] for name in held)
            self.call("Input.dispatchKeyEvent", type="keyDown", key=key, modifiers=modifiers, **typed)
            self.call("Input.dispatchKeyEvent", type="keyUp", key=key, modifiers=modifiers)
        self.settle()

    def search(self, query):
        self.run(f"""{{
            const field = document.getElementById("query");
            field.value = {json.dumps(query)};
            field.dispatchEvent(new Event("input"));
        }}""")

    def pdf(self):
        return base64.b64decode(self.call("Page.printToPDF")["data"])
