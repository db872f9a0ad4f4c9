"""A whole playtest in the page, by mouse and keys alone: a team lead makes a study, one tester takes
it there and another in the page that is sent to them, and the lead plays the proposed feel."""

from chromium import PAGE, Chromium
from support import SHORT_LEVEL, PortTest

# Positions in the page, which is 1280 by 720.
FIRST_ROW, FOOTER, DIAL = 211, 629, 42
NEXT = (1125, FOOTER)


def click(browser, x, y, logged="frame with mouse up"):
    browser.call("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
    for kind in ("mousePressed", "mouseReleased"):
        browser.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, x=x, y=y)
    browser.wait_for(logged)


def take_the_test(browser, name):
    browser.begin_playtest(name)
    browser.play_round(1)
    for _ in range(2):
        browser.wait_for("dial menu")
        browser.press("Return")
        browser.run_to_the_goal()
        # The dial's direction and start are random, but its middle is always the same blend.
        click(browser, 742, DIAL)
        click(browser, 962, DIAL, "dial 1 at 10")
        browser.press("Tab")
        browser.wait_for("dial menu")
        browser.press("Return")
    browser.wait_for("screen thanks")


class PagePlaytestTest(PortTest):
    def open(self, page, user):
        browser = Chromium(self.folder / user)
        self.addCleanup(browser.close)
        self.addCleanup(lambda: self.assertEqual(browser.errors, []))
        browser.open(page)
        return browser

    def make_the_study(self, lead):
        lead.wait_for("first frame of screen title")
        lead.press("Up Up Return")
        lead.wait_for("screen playtests")
        lead.press("Return")
        lead.wait_for("study with 0 feels")
        for count, (name, deceleration) in enumerate((("tight", 160), ("미끄러움", 10)), 1):
            lead.drop(self.write(f"{name}.ini", f"[run]\ndeceleration = {deceleration}\n"))
            lead.wait_for(f"study with {count} feels")
        click(lead, *NEXT, "step 2")
        lead.drop(self.write("짧은 길.txt", SHORT_LEVEL))
        lead.wait_for("on 4 courses")
        for left, x in ((3, 200), (2, 600), (1, 1000)):
            click(lead, x, FIRST_ROW, f"on {left} courses")
        click(lead, *NEXT, "step 3")
        for _ in range(2):
            click(lead, 1170, 336, "study with")  # removes a question
        click(lead, *NEXT, "step 4")
        click(lead, 480, 407, "study with")  # one round instead of two
        click(lead, *NEXT, "step 5")

    def test_a_team_decides_without_a_terminal(self):
        lead = self.open(PAGE, "lead")
        self.make_the_study(lead)
        click(lead, 925, 332)
        take_the_test(lead, "민아")
        lead.press("Right Return")
        lead.wait_for("results of 1 testers")

        click(lead, 270, 528, "packed ")
        lead.press("Return")
        tester = self.open(lead.take_download(), "tester")
        lead.press("Escape")
        take_the_test(tester, "준")
        lead.drop(tester.take_download())
        lead.wait_for("results of 2 testers")

        click(lead, 700, FOOTER, "report ")
        report = lead.take_download().read_text(encoding="utf-8")
        for text in ("50% of the way from tight to 미끄러움", ">민아<", ">준<"):
            self.assertIn(text, report)
        click(lead, 270, 555, "playing with study-1-choice")
        lead.wait_for("screen play")
        lead.run_to_the_goal()
