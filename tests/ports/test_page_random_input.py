"""Random keys and clicks on every screen of the page. Chance alone would seldom get past the first menus,
so each visit begins with the keys that lead to one screen."""

import collections
import json
import os
import random
import re
import time

from chromium import KEYS, PAGE, Chromium, page_for_command
from support import SHORT_LEVEL, SHORT_MAP, TOP, PortTest, wait_until

# PAGE_SOAK_SECONDS=600 gives ten minutes of random input.
SOAK_SECONDS = float(os.environ.get("PAGE_SOAK_SECONDS", 10))
LONGEST_VISIT_SECONDS = 10
RANDOM_KEYS = [*KEYS, *["Return", "Down", "Right", "space"] * 3, *"bcefgrstxz124"]
ONE_WORLD = "[meadow]\nlevels = short\n"
DIAL_STUDY = """[study]
repeats = 1
[feels]
one = instant
other = chaotic
[dial]
between = one, other
[courses]
short = short.txt
[questions]
fun = Fun? | No | Yes
"""
# On the last step of a study, in a window of 1280 by 720.
TAKE_IT_HERE = (925, 332)


def screen_names():
    """Every screen in the source."""
    sources = "".join(path.read_text(encoding="utf-8") for path in (TOP / "src").rglob("*.c"))
    return set(re.findall(r'ScreenType \w+ = {\s*\.name = "([^"]+)"', sources))


class PageRandomInputTest(PortTest):
    def setUp(self):
        super().setUp()
        self.browser = Chromium(self.folder)
        self.addCleanup(self.browser.close)
        self.chance, self.inputs = random.Random(1), collections.Counter()
        self.level = self.write("short.txt", SHORT_LEVEL)
        self.study = self.write("study.ini", DIAL_STUDY)
        self.native("pack", self.write_study(), "-o", self.folder / "packed.html")
        self.write("one level.html", page_for_command([], [self.level, self.write("worlds.ini", ONE_WORLD)], "levels/"))

    def choose(self, keys, screen):
        self.browser.press(keys)
        self.browser.wait_for(f"screen {screen}")

    def title(self, page=PAGE):
        self.browser.open(page)
        self.browser.wait_for("first frame of screen title")

    def menu(self, *steps):
        self.title()
        for keys, screen in steps:
            self.choose(keys, screen)

    def play(self, path, *steps):
        self.title()
        self.browser.drop(path)
        self.browser.wait_for("screen play")
        for keys, screen in steps:
            self.choose(keys, screen)

    def shipped_level(self):
        level = self.chance.choice(sorted((TOP / "levels").glob("*.txt")))
        self.browser.open(self.write("level.html", page_for_command(["play", level.stem])))
        self.browser.wait_for("screen play")

    def tuning_panel(self):
        self.play(self.level)
        self.browser.press("Tab")

    def goal(self):
        self.title(self.folder / "one level.html")
        self.choose("Return", "play")
        self.browser.run_to_the_goal()
        self.browser.wait_for("screen goal")

    def ending(self):
        self.goal()
        # The goal's menu ignores keys at first.
        while self.screen() == "goal":
            self.browser.press("Return")

    def study_screen(self):
        self.menu(("Up Up Return", "playtests"))
        self.browser.drop(self.study, self.level)
        self.browser.wait_for("screen study")

    def welcome(self):
        self.study_screen()
        self.browser.press("Next Next Next Next")
        self.browser.click_at(*TAKE_IT_HERE)

    def round(self):
        self.welcome()
        self.browser.begin_playtest("미나")

    def verdict(self):
        self.round()
        self.browser.play_both_sides()

    def dial(self):
        self.round()
        self.browser.play_round(1)

    def thanks_of_a_packed_study(self):
        self.browser.open(self.folder / "packed.html")
        self.browser.begin_playtest("미나")
        self.browser.play_round(1)
        self.browser.wait_for("round menu")
        self.browser.play_round(2)

    def entrances(self):
        """Pairs of a screen and a function that leads to it."""
        options = ("Down Down Down Down Return", "options")
        return [
            ("title", self.title),
            ("scene", lambda: self.menu(("Return", "scene"))),
            ("levels", lambda: self.menu(("Down Return", "levels"))),
            ("speedrun", lambda: self.menu(("Down Down Return", "speedrun"))),
            ("rewards", lambda: self.menu(("Down Down Down Return", "rewards"))),
            ("options", lambda: self.menu(options)),
            ("controls", lambda: self.menu(options, ("Up Up Return", "controls"))),
            ("play", self.shipped_level),
            ("play", self.tuning_panel),
            ("pause", lambda: self.play(self.level, ("Escape", "pause"))),
            ("editor", lambda: self.play(self.level, ("F2", "editor"))),
            ("map roles", lambda: self.play(self.write("cave.tmx", SHORT_MAP), ("F4", "map roles"))),
            ("goal", self.goal),
            ("ending", self.ending),
            ("playtests", lambda: self.menu(("Up Up Return", "playtests"))),
            ("study", self.study_screen),
            ("welcome", self.welcome),
            ("round", self.round),
            ("verdict", self.verdict),
            ("dial", self.dial),
            ("thanks", self.thanks_of_a_packed_study),
        ]

    def screen(self):
        return next(found[1] for line in reversed(self.browser.log)
                    if (found := re.match("(?:first frame of )?screen (.+)", line)))

    def give_random_input(self, seconds):
        """Returns the seconds that are left, since the input may choose Quit."""
        browser, chance = self.browser, self.chance
        end = time.monotonic() + seconds
        while True:
            self.inputs[self.screen()] += 1
            if chance.random() < 0.3:
                browser.click_at(chance.randrange(1280), chance.randrange(720))
                browser.evaluate("element('files').close()")
            else:
                key = chance.choice(RANDOM_KEYS)
                browser.set_key(key, True)
                time.sleep(chance.choice((0.02, 0.02, 0.02, 0.1, 0.4)))
                browser.set_key(key, False)
            status = browser.evaluate("element('restart').checkVisibility() && element('status-text').textContent")
            if status:
                self.assertEqual(status, "feelkit has closed.")
            if status or time.monotonic() > end:
                return end - time.monotonic()

    def check_and_forget_files(self):
        """Closes the tab. The game must then start with what was stored."""
        self.browser.replace_tab()
        self.title()
        for path, text in self.browser.stored_files().items():
            if path.endswith(".json") and not path.startswith("exports/"):
                self.assertIn("format", json.loads(text), path)
        # Other keys or options would change the way to the next screen.
        self.browser.evaluate("""(async saved => {
            for (const [path] of await saved.load()) saved.store(path, null);
        })(new SavedFiles(() => {}))""")
        self.assertEqual(self.browser.stored_files(), {})
        self.browser.replace_tab()

    def test_every_screen_takes_any_input_and_the_files_stay_whole(self):
        entrances, left = self.entrances(), SOAK_SECONDS
        visit = min(SOAK_SECONDS / len(entrances), LONGEST_VISIT_SECONDS)
        while left > visit:
            for screen, enter in entrances:
                enter()
                wait_until(lambda screen=screen: self.screen() == screen, lambda screen=screen: f"the screen {screen}")
                left -= visit - self.give_random_input(visit)
                self.check_and_forget_files()
                self.assertEqual(self.browser.errors, [], screen)
        print("\nrandom inputs:", ", ".join(f"{count} on {name}" for name, count in self.inputs.most_common()))
        self.assertEqual(set(self.inputs), screen_names())
