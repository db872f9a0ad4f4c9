"""Drives a page in headless Chromium, through the DevTools protocol on a pair of pipes."""

import base64
import itertools
import json
import os
import subprocess
import threading

from support import BUILD, Game, kill_group, wait_until

PAGE = BUILD / "web/feelkit.html"
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --disable-dev-shm-usage --remote-debugging-pipe""".split()

# Each key's name in the DOM, its key code and the text that it types.
KEYS = {
    "Return": ("Enter", 13, "\r"),
    "Tab": ("Tab", 9, ""),
    "Escape": ("Escape", 27, ""),
    "space": ("Space", 32, " "),
    "Next": ("PageDown", 34, ""),
    "Left": ("ArrowLeft", 37, ""),
    "Up": ("ArrowUp", 38, ""),
    "Right": ("ArrowRight", 39, ""),
    "Down": ("ArrowDown", 40, ""),
    "F2": ("F2", 113, ""),
    "F3": ("F3", 114, ""),
    "F4": ("F4", 115, ""),
    "BackSpace": ("Backspace", 8, ""),
}


def page_for_command(arguments, paths=(), folder=""):
    """Returns a page that runs a command, with the files added to `folder` as "feelkit pack" adds them."""
    files = {"arguments.json": json.dumps(arguments).encode(),
             **{folder + path.name: path.read_bytes() for path in paths}}
    lines = "".join(f"{base64.b64encode(name.encode()).decode()} {base64.b64encode(content).decode()}\n"
                    for name, content in files.items())
    start = '<script id="packed" type="text/plain">'
    return PAGE.read_text(encoding="utf-8").replace(start, start + lines, 1)


class Chromium(Game):
    """One tab. The profile and the downloads are in `folder`."""

    def __init__(self, folder, density=1, flags=FLAGS):
        super().__init__()
        self.output, self.errors, self.requests, self.downloaded = [], [], [], []
        self.replies, self.download_names, self.ids = {}, {}, itertools.count(1)
        self.chooser = self.session = self.target = None
        self.downloads = folder / "downloads"
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        # Chromium reads commands from descriptor 3 and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", os.environ.get("CHROMIUM", "chromium"),
             *flags, *as_root, f"--user-data-dir={folder / 'profile'}", "--window-size=1280,720",
             f"--force-device-scale-factor={density}", "about:blank"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, start_new_session=True)
        self.reader = threading.Thread(target=self.read_messages, daemon=True)
        self.reader.start()
        self.call("Browser.setDownloadBehavior", behavior="allowAndName", downloadPath=str(self.downloads),
                  eventsEnabled=True)
        self.density = density
        self.open_tab()

    def open_tab(self):
        self.target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call("Target.attachToTarget", targetId=self.target, flatten=True)["sessionId"]
        for domain in ("Page", "Runtime", "Network"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.call("Page.setInterceptFileChooserDialog", enabled=True)
        self.resize(1280, 720, self.density)

    def replace_tab(self):
        """Closes the tab, and opens an empty one."""
        self.session = None
        self.call("Target.closeTarget", targetId=self.target)
        wait_until(lambda: all(tab["targetId"] != self.target for tab in self.call("Target.getTargets")["targetInfos"]),
                   lambda: "the tab to close")
        self.open_tab()
        self.lines_read = len(self.log)

    def close(self):
        kill_group(self.process)
        self.process.stdin.close()
        self.reader.join(10)

    def read_messages(self):
        rest = b""
        with self.process.stdout as pipe:
            while block := pipe.read1():
                *messages, rest = (rest + block).split(b"\0")
                for message in map(json.loads, messages):
                    if "id" in message:
                        self.replies[message["id"]] = message
                    else:
                        self.handle_event(message["method"], message["params"])

    def handle_event(self, name, event):
        if name == "Runtime.consoleAPICalled":
            text = " ".join(str(argument.get("value")) for argument in event["args"])
            (self.output if event["type"] == "log" else self.log).append(text)
        elif name == "Runtime.exceptionThrown":
            details = event["exceptionDetails"]
            self.errors.append(details.get("exception", {}).get("description", details["text"]))
            self.log.append(self.errors[-1])
        elif name == "Network.requestWillBeSent":
            self.requests.append(event["request"]["url"])
        elif name == "Page.fileChooserOpened":
            self.chooser = event["backendNodeId"]
        elif name == "Browser.downloadWillBegin":
            self.download_names[event["guid"]] = event["suggestedFilename"]
        elif name == "Browser.downloadProgress" and event["state"] == "completed":
            self.downloaded.append(event["guid"])

    def call(self, method, **parameters):
        message = {"id": next(self.ids), "method": method, "params": parameters}
        if self.session:
            message["sessionId"] = self.session
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        self.process.stdin.flush()
        reply = wait_until(lambda: self.replies.pop(message["id"], None), lambda: f"Chromium to answer {method}")
        if "error" in reply:
            raise AssertionError(f"{method}: {reply['error']}")
        return reply["result"]

    def evaluate(self, expression):
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        if "exceptionDetails" in reply:
            raise AssertionError(reply["result"].get("description"))
        return reply["result"].get("value")

    def wait_until_true(self, expression):
        return wait_until(lambda: self.evaluate(expression), lambda: expression)

    def resize(self, width, height, density):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=density,
                  mobile=False)

    def open(self, page, switches="log"):
        self.call("Page.navigate", url=f"{page.as_uri()}#{switches}")

    def reload(self):
        self.call("Page.reload")

    def set_key(self, key, down):
        code, number, text = KEYS.get(key) or (("Digit" if key.isdigit() else "Key") + key.upper(), ord(key.upper()), key)
        self.call("Input.dispatchKeyEvent", type="keyDown" if down else "keyUp", code=code,
                  key=text if text.isprintable() and text else code, windowsVirtualKeyCode=number,
                  text=text if down else "")

    def compose(self, syllables):
        """Types as a Korean input method does."""
        for syllable in syllables:
            self.call("Input.imeSetComposition", text=syllable, selectionStart=1, selectionEnd=1)
            self.call("Input.insertText", text=syllable)

    def begin_playtest(self, name, keys="Return"):
        """From the welcome screen to the first round's menu."""
        self.wait_for("screen welcome")
        self.press("Left")  # text input has started once a key has been handled
        self.compose(name)
        self.press(keys)
        self.wait_for("round menu")

    def click(self, element):
        """Clicks the element that a JavaScript expression gives."""
        box = self.evaluate(f"{element}.scrollIntoViewIfNeeded(), {element}.getBoundingClientRect().toJSON()")
        self.click_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def click_at(self, x, y):
        self.call("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, x=x, y=y)

    def click_in_game(self, x, y):
        self.click_at(x, y)
        self.wait_for("frame with mouse up")

    def drop(self, *paths):
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.call("Input.dispatchDragEvent", type=kind, x=300, y=300, data=data)

    def choose(self, *paths):
        """Answers the file picker once it opens."""
        wait_until(lambda: self.chooser, lambda: "the file picker")
        self.call("DOM.setFileInputFiles", backendNodeId=self.chooser, files=list(map(str, paths)))
        self.chooser = None

    def take_download(self):
        """Waits for the next download, and returns its path."""
        wait_until(lambda: self.downloaded, lambda: "a download after:\n" + "\n".join(self.log[-30:]))
        guid = self.downloaded.pop(0)
        return (self.downloads / guid).rename(self.downloads / self.download_names[guid])

    def stored_files(self):
        """The text of each file in the browser's storage, by its path in the user's folder."""
        return self.evaluate("""new SavedFiles(() => {}).load().then(files =>
            Object.fromEntries(files.map(([path, bytes]) => [path.slice(USER_FOLDER.length), decodeText(bytes)])))""")
