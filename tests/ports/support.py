"""What the tests of the page and of the Windows program share."""

import csv
import os
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
BUILD = TOP / "build"
# Only a failing test waits this long.
TIMEOUT = 180

SHORT_LEVEL = "P...G\n#####\n"
SHORT_MAP = """<map width="12" height="4" tilewidth="16" tileheight="16"><objectgroup name="Things">
<object type="solid" y="48" width="192" height="16"/><object type="start" x="8" y="48"/>
<object type="goal" x="160" y="32" width="16" height="16"/></objectgroup></map>"""
STUDY = """[study]
title = Secret title
repeats = 2
[feels]
secret-one = instant
secret-two = chaotic
[courses]
short = 짧은 길.txt
[questions]
fun = Was </script><script>document.title="hacked"</script> fun? | No | Yes
"""


def wait_until(condition, describe):
    """Returns the condition's first true value. `describe` gives the message if none comes."""
    deadline = time.monotonic() + TIMEOUT
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {describe()}")
        time.sleep(0.01)
    return value


def kill_group(process):
    """Ends a process that was started in a session of its own, with its children."""
    try:
        os.killpg(process.pid, signal.SIGKILL)
    except ProcessLookupError:
        pass
    process.wait()


class Game:
    """A running game, followed through FEELKIT_LOG. A subclass fills `log` and has `set_key`."""

    def __init__(self):
        self.log = []
        self.lines_read = 0

    def wait_for(self, text):
        """Returns the next line that has the text."""

        def find():
            while self.lines_read < len(self.log):
                self.lines_read += 1
                if text in self.log[self.lines_read - 1]:
                    return self.log[self.lines_read - 1]
            return None

        return wait_until(find, lambda: f"{text!r} after:\n" + "\n".join(self.log[-30:]))

    def press(self, keys):
        """Presses each key, and waits for the frame that handles it."""
        for key in keys.split():
            self.set_key(key, True)
            self.set_key(key, False)
            self.wait_for("frame with key down")

    def run_to_the_goal(self):
        self.set_key("Right", True)
        self.wait_for("event goal")
        self.set_key("Right", False)

    def play_both_sides(self):
        """From a round's menu to its questions."""
        for _ in "AB":
            self.press("Return")
            self.run_to_the_goal()
            self.wait_for("round menu")
        self.press("Return")
        self.wait_for("screen verdict")

    def play_round(self, number):
        """From a round's menu, plays both sides, prefers A and rates both."""
        self.play_both_sides()
        self.press("Return 4 2 Return")
        self.wait_for(f"saved round {number}")


class PortTest(unittest.TestCase):
    """Gives each test a folder with a Korean name, and the native program."""

    def setUp(self):
        temporary = tempfile.TemporaryDirectory(prefix="feelkit-", ignore_cleanup_errors=True)
        self.addCleanup(temporary.cleanup)
        self.folder = Path(temporary.name, "시험 폴더")
        self.folder.mkdir()

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def write_study(self):
        self.write("짧은 길.txt", SHORT_LEVEL)
        return self.write("연구.ini", STUDY)

    def native(self, *arguments):
        """Runs a command that must succeed, and returns its output."""
        result = subprocess.run(
            [BUILD / "feelkit", *arguments], capture_output=True, encoding="utf-8", timeout=TIMEOUT,
            env={**os.environ, "XDG_DATA_HOME": str(self.folder / "native")}, check=False)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def write_plain_run(self):
        """Returns a level of plain terrain, and a script that runs and jumps over it."""
        level = self.write("평지.txt", "." * 30 + "\n" + "." * 30 + "\n" + ".P......##......###...........\n" + "#" * 30)
        return level, self.write("입력.txt", "30 right\n20 right jump\n40 right\n8 right jump\n60 right\n40 left jump\n")

    def assert_traces_agree(self, actual, expected):
        actual, expected = (list(csv.DictReader(text.splitlines())) for text in (actual, expected))
        self.assertEqual(len(actual), len(expected))
        self.assertGreater(max(float(row["x"]) for row in expected), 5)
        for row, native_row in zip(actual, expected):
            for axis in "xy":
                self.assertAlmostEqual(float(row[axis]), float(native_row[axis]), delta=0.05)
