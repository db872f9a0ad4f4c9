"""The page, opened from a file in headless Chromium and played by key presses."""

import json
import shutil

from chromium import PAGE, Chromium, page_for_command
from support import SHORT_LEVEL, TOP, PortTest, wait_until

# Positions in the window, which is 1280 by 720.
HEIGHT_VALUE, SAVE_FEEL = (1170, 393), (1224, 660)
MAKE_PAGE, OPEN_REPORT = (250, 540), (750, 629)
ROWS = "[...document.querySelectorAll('#file-list li')]"
PAD = """
var pad = {id: "Test pad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0],
           buttons: Array(17).fill({pressed: false, value: 0})};
navigator.getGamepads = () => (pad.timestamp++, [pad]);
"""


class PageTest(PortTest):
    def open(self, page=PAGE, density=1, before=None):
        browser = self.browser = Chromium(self.folder, density)
        self.addCleanup(browser.close)
        if before:
            browser.call("Page.addScriptToEvaluateOnNewDocument", source=before)
        if page:
            browser.open(page)
        return browser

    def tearDown(self):
        self.assertEqual(self.browser.errors, [])
        self.assertEqual([url for url in self.browser.requests if not url.startswith(("file:", "data:", "blob:"))], [])

    def pack(self, *arguments):
        self.native("pack", *arguments, "-o", self.folder / "test.html")
        return self.folder / "test.html"

    def open_game(self, **options):
        feel = self.write("mine.ini", "[jump]\nheight = 3\n")
        page = self.pack(feel, "instant", "--level", self.write("short.txt", SHORT_LEVEL))
        browser = self.open(page, **options)
        browser.wait_for("first frame of screen play")
        return browser

    def download_saved(self, name, button="show-files"):
        self.browser.click(f"document.getElementById('{button}')")
        row = f"{ROWS}.find(row => row.firstChild.textContent.includes({json.dumps(name)}))"
        self.browser.click(f"[...{row}.children].find(child => child.textContent === 'Download')")
        path = self.browser.take_download()
        self.browser.click("document.getElementById('close-files')")
        return path

    def test_a_dropped_level_is_played_to_its_goal(self):
        browser = self.open()
        browser.wait_for("first frame of screen title")
        browser.drop(self.write("짧은 길.txt", SHORT_LEVEL))
        browser.wait_for("screen play")
        browser.run_to_the_goal()
        browser.wait_for("screen goal")

    def test_a_pad_makes_the_hero_jump(self):
        browser = self.open_game(before=PAD)
        browser.press("Up")
        browser.evaluate("pad.buttons[0] = {pressed: true, value: 1}")
        browser.wait_for("event jump")

    def test_a_map_comes_in_with_its_images_by_picker_and_in_a_folder(self):
        browser = self.open()
        browser.wait_for("first frame of screen title")
        browser.click("document.getElementById('show-files')")
        browser.click("document.getElementById('pick-files')")
        browser.choose(*(TOP / "levels/tiled" / name for name in ("feelkit.png", "feelkit.tsx", "starter.tmx")))
        browser.wait_for("level starter")
        browser.wait_for("screen play")
        browser.drop(shutil.copytree(TOP / "levels/ldtk", self.folder / "지도"))
        self.assertNotIn("refused", browser.wait_for("level "))
        self.assertEqual([line for line in browser.log if "warning" in line or "refused" in line], [])

    def test_a_dropped_feel_is_tuned_and_survives_a_reload_saved_or_not(self):
        browser = self.open()
        browser.wait_for("first frame")
        browser.drop(self.write("내 느낌.ini", "[jump]\nheight = 3\n"))
        browser.wait_for("screen play")
        browser.press("Tab Next")
        for keys, saves in (("7 Return", True), ("5 Return", False)):
            browser.click_in_game(*HEIGHT_VALUE)
            browser.press(keys)
            if saves:
                browser.click_in_game(*SAVE_FEEL)
        browser.reload()
        browser.wait_for("first frame")
        self.assertRegex(self.download_saved("feels/내 느낌.ini").read_text(), r"\nheight *= 7\b")
        self.assertRegex(self.download_saved("feels/unsaved").read_text(), r"\nheight *= 5\b")

    def test_a_browser_that_stores_nothing_says_so_and_offers_a_download(self):
        browser = self.open_game(before="IDBFactory.prototype.open = () => { throw new DOMException('refused'); }")
        self.assertIn("will not keep your saves", browser.evaluate("document.body.innerText"))
        browser.drop(self.write("dropped.txt", SHORT_LEVEL))
        browser.wait_for("level dropped")
        self.assertEqual(self.download_saved("dropped", "notice-files").read_text(), SHORT_LEVEL)

    def test_a_packed_game_has_only_its_feels(self):
        browser = self.open_game()
        for feel in ("instant", "mine"):
            browser.press("f")
            self.assertEqual(browser.wait_for("feel "), f"feel {feel}")

    def take_the_test(self, page):
        """Plays both rounds, with a reload between them. Returns the downloaded result."""
        browser = self.browser
        browser.open(page)
        for number, keys in ((1, "Return"), (2, "Return Return")):
            browser.wait_for("first frame of screen welcome")
            browser.wait_until_true("document.activeElement.id === 'typing'")
            browser.compose("미나")
            browser.press(keys)
            browser.wait_for(f"attempt a in round {number}")
            browser.wait_for("round menu")
            browser.play_round(number)
            self.assertEqual(browser.evaluate("document.title"), "feelkit playtest")
            if number == 1:
                browser.reload()
        return browser.take_download()

    def test_a_packed_study_resumes_and_ends_in_a_download_that_report_reads(self):
        page = self.pack(self.write_study())
        self.assertNotIn("secret-one", page.read_text())
        self.open(page=None)
        result = self.take_the_test(page)
        self.assertTrue(result.name.startswith("playtest-미나-"), result.name)
        self.assertEqual(len(json.loads(result.read_text())["rounds"]), 2)
        self.assertIn("secret-one", self.native("report", result))

    def open_playtests(self):
        self.browser.wait_for("first frame of screen title")
        self.browser.press("Up Up Return")
        self.browser.wait_for("screen playtests")

    def test_the_page_packs_a_study_and_reports_its_result(self):
        browser = self.open()
        self.open_playtests()
        browser.drop(self.write_study(), self.folder / "짧은 길.txt")
        browser.wait_for("screen study")
        browser.press("Next Next Next Next")
        browser.click_in_game(*MAKE_PAGE)
        browser.wait_for("packed /")
        browser.press("Return")
        result = self.take_the_test(browser.take_download())

        browser.open(PAGE)
        self.open_playtests()
        browser.drop(result)
        browser.wait_for("screen study")
        browser.click_in_game(*OPEN_REPORT)
        report = browser.take_download().read_text()
        self.assertIn("secret-one", report)
        self.assertNotIn("<script>document.title", report)

    def test_the_canvas_fills_the_window_at_its_density(self):
        browser = self.open(density=2)
        browser.wait_for("first frame")
        for width, height in ((1280, 720), (900, 600)):
            browser.resize(width, height, 2)
            browser.wait_until_true(f"canvas.width === {2 * width} && canvas.height === {2 * height}")
            browser.wait_until_true(
                "canvas.getContext('2d').getImageData(canvas.width - 2, canvas.height - 2, 1, 1).data.slice(0, 3).some(Boolean)")

    def test_keys_do_not_scroll_a_site_that_frames_the_page(self):
        site = self.write("site.html", f'<iframe src="{PAGE.as_uri()}#log" width=800 height=450></iframe>'
                                       '<div style="height: 5000px"></div>')
        browser = self.open(site)
        browser.wait_for("first frame")
        browser.drop(self.write("short.txt", SHORT_LEVEL))
        browser.wait_for("screen play")
        browser.click("document.querySelector('iframe')")
        browser.press("Down space Next")
        browser.run_to_the_goal()
        self.assertEqual(browser.evaluate("scrollY"), 0)

    def open_command(self, arguments, files):
        return self.open(self.write("command.html", page_for_command(arguments, files)))

    def test_a_trace_agrees_with_the_native_one(self):
        level, script = self.write_plain_run()
        expected = self.native("trace", level, "--input", script)
        browser = self.open_command(["trace", level.name, "--input", script.name], [level, script])
        wait_until(lambda: len(browser.output) >= expected.count("\n"), lambda: f"the trace, after {browser.log}")
        self.assert_traces_agree("\n".join(browser.output), expected)

    def test_an_error_at_the_start_is_shown_as_text(self):
        browser = self.open_command(["play", "<b>missing</b>.txt"], [])
        browser.wait_for("missing")
        browser.wait_until_true("document.body.innerText.includes('<b>missing</b>.txt')")
