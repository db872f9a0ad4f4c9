"""Closing the page's tab straight after each kind of save, and random input to the page."""

import json
import os
import random
import time

from chromium import KEYS, PAGE, Chromium
from support import SHORT_LEVEL, PortTest
from test_page import HEIGHT_VALUE, SAVE_FEEL

# Positions in the editor, with SHORT_LEVEL open.
EMPTY_CELL, SAVE_LEVEL = (636, 350), (1068, 25)
# PAGE_SOAK_SECONDS=600 gives ten minutes of random input.
SOAK_SECONDS = float(os.environ.get("PAGE_SOAK_SECONDS", 10))
STORED_FILES = """new SavedFiles(() => {}).load().then(files =>
  Object.fromEntries(files.map(([path, bytes]) => [path.slice(USER_FOLDER.length), decodeText(bytes)])))"""


class PageSavesTest(PortTest):
    def setUp(self):
        super().setUp()
        self.browser = Chromium(self.folder)
        self.addCleanup(self.browser.close)
        self.open_title()

    def tearDown(self):
        self.assertEqual(self.browser.errors, [])

    def open_title(self):
        self.browser.open(PAGE)
        self.browser.wait_for("first frame of screen title")

    def choose(self, keys, screen):
        self.browser.press(keys)
        self.browser.wait_for(f"screen {screen}")

    def stored_after_closing(self, name):
        """Closes the tab, opens the page in another, and returns the one stored file that has `name` in its path."""
        self.browser.replace_tab()
        self.open_title()
        stored = self.browser.evaluate(STORED_FILES)
        found = [text for path, text in stored.items() if name in path]
        self.assertEqual(len(found), 1, list(stored))
        return found[0]

    def drop_level(self):
        self.browser.drop(self.write("short.txt", SHORT_LEVEL))
        self.browser.wait_for("screen play")

    def test_an_option_is_kept(self):
        self.choose("Down Down Down Down Return", "options")
        self.browser.press("Left")
        self.assertEqual(json.loads(self.stored_after_closing("options.json"))["music_volume"], 90)

    def test_a_clear_is_kept(self):
        self.drop_level()
        self.browser.run_to_the_goal()
        self.assertEqual(json.loads(self.stored_after_closing("cleared.json"))["clears"], 1)

    def test_a_speedrun_keeps_its_clock(self):
        self.choose("Down Down Return", "speedrun")
        self.choose("Return", "play")
        self.browser.press("space")
        self.browser.wait_for("event land")
        (run,) = json.loads(self.stored_after_closing("speedrun.json"))["runs"].values()
        self.assertGreater(run["seconds"], 0)

    def paint(self):
        self.drop_level()
        self.choose("F2", "editor")
        self.browser.click_in_game(*EMPTY_CELL)

    def test_unsaved_painting_is_kept(self):
        self.paint()
        self.assertIn("P.#.G", self.stored_after_closing("unsaved"))

    def test_a_saved_level_is_kept(self):
        self.paint()
        self.browser.click_in_game(*SAVE_LEVEL)
        self.assertIn("P.#.G", self.stored_after_closing("short"))

    def tune(self):
        self.browser.drop(self.write("mine.ini", "[jump]\nheight = 3\n"))
        self.browser.wait_for("screen play")
        self.browser.press("Tab Next")
        self.browser.click_in_game(*HEIGHT_VALUE)
        self.browser.press("7 Return")

    def test_unsaved_tuning_is_kept(self):
        self.tune()
        self.assertRegex(self.stored_after_closing("feels/unsaved"), r"\nheight *= 7\b")

    def test_a_saved_feel_is_kept(self):
        self.tune()
        self.browser.click_in_game(*SAVE_FEEL)
        self.assertRegex(self.stored_after_closing("feels/mine"), r"\nheight *= 7\b")

    def test_random_input_leaves_the_game_running_and_its_files_whole(self):
        browser, chance = self.browser, random.Random(1)
        keys = [*KEYS, *["Return", "Down", "Right", "space"] * 4, *"befrsxz"]
        end = time.monotonic() + SOAK_SECONDS
        while time.monotonic() < end:
            if chance.random() < 0.15:
                browser.click_at(chance.randrange(1280), chance.randrange(60, 720))
            key = chance.choice(keys)
            browser.set_key(key, True)
            time.sleep(chance.choice((0.02, 0.02, 0.1, 0.5)))
            browser.set_key(key, False)
            # As after choosing Quit.
            if browser.evaluate("document.getElementById('restart').checkVisibility()"):
                browser.lines_read = len(browser.log)
                browser.reload()
                browser.wait_for("first frame of screen title")
        browser.replace_tab()
        browser.lines_read = len(browser.log)
        self.open_title()
        for path, text in browser.evaluate(STORED_FILES).items():
            if path.endswith(".json"):
                self.assertIn("format", json.loads(text), path)
        self.assertGreater(len({line for line in browser.log if line.startswith("screen ")}), 1)
