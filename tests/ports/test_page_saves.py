"""Closing the page's tab straight after each kind of save."""

import json

from chromium import PAGE, Chromium
from support import SHORT_LEVEL, SHORT_MAP, PortTest
from test_page import HEIGHT_VALUE, SAVE_FEEL

# Positions in the editor, with SHORT_LEVEL open, and on the screen of a map's roles.
EMPTY_CELL, SAVE_LEVEL = (636, 350), (1068, 25)
START_ROW, NEW_START = (1000, 160), (400, 400)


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
        stored = self.browser.stored_files()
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

    def test_a_changed_control_scheme_is_kept_and_used(self):
        self.choose("Down Down Down Down Return", "options")
        self.choose("Up Up Return", "controls")
        self.browser.press("Down Right")
        self.assertRegex(self.stored_after_closing("controls/"), r"\nsprint *= toggle\b")
        self.assertIn("my-default", json.loads(self.browser.stored_files()["options.json"])["controls"])

    def test_a_maps_choice_is_kept(self):
        self.browser.drop(self.write("cave.tmx", SHORT_MAP))
        self.browser.wait_for("screen play")
        self.choose("F4", "map roles")
        self.browser.click_in_game(*START_ROW)
        self.browser.click_at(*NEW_START)
        self.browser.wait_for("map choice saved")
        self.assertRegex(self.stored_after_closing("cave.map.ini"), r"start *= *\d")

    def test_a_changed_study_is_kept(self):
        self.choose("Up Up Return", "playtests")
        self.choose("Return", "study")
        self.browser.drop(self.write("tight.ini", "[run]\ndeceleration = 160\n"))
        self.browser.wait_for("study with 1 feels")
        self.assertRegex(self.stored_after_closing("studies/"), r"\[feels\]\s+tight *=")

    def test_a_playtest_keeps_each_round_and_resumes(self):
        browser, page = self.browser, self.folder / "test.html"
        self.native("pack", self.write_study(), "-o", page)
        browser.open(page)
        browser.begin_playtest("미나")
        browser.play_round(1)
        self.assertEqual(len(json.loads(self.stored_after_closing("results/"))["rounds"]), 1)
        # Closing in the middle of a round costs only that round.
        for finishes in (False, True):
            browser.open(page)
            browser.begin_playtest("미나", "Return Return")
            self.assertIn("attempt a in round 2", browser.log)
            if finishes:
                browser.play_round(2)
            else:
                browser.press("Return")
                browser.run_to_the_goal()
            result = self.stored_after_closing("results/")
            self.assertEqual(len(json.loads(result)["rounds"]), 1 + finishes)
        self.assertIn("rounds: 2", self.native("report", self.write("result.json", result)))
