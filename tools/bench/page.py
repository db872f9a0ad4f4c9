#!/usr/bin/python3
"""Prints the page's size, its time to the first frame, and its frame rate on each shipped level and on
two that are full of entities."""

import statistics
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests/ports"))
from busy_level import write_busy_levels
from chromium import PAGE, Chromium, page_for_command
from support import TOP

STARTS = 5
SECONDS = 2

# Times each of the game's frames, and counts the frames from a key to the jump that it causes.
PROBE = """
const probe = {durations: [], delays: []}, request = requestAnimationFrame, warn = console.warn;
requestAnimationFrame = callback => request(now => {
  const start = performance.now();
  callback(now);
  probe.durations.push(performance.now() - start);
});
addEventListener("keydown", () => probe.keyFrame = probe.durations.length, true);
// The log prints a frame's lines during the next frame, so that frame has been counted.
console.warn = line => {
  if (line.includes("event jump")) probe.delays.push(probe.durations.length - probe.keyFrame);
  warn(line);
};
"""
SAMPLE = f"probe.durations = [], new Promise(done => setTimeout(() => done(probe.durations), {SECONDS * 1000}))"


def time_first_frame(folder):
    """Each start has a new browser, with nothing cached."""
    browser = Chromium(folder)
    try:
        browser.open(PAGE)
        browser.wait_for("first frame")
        return browser.wait_until_true("performance.getEntriesByName('first frame')[0]?.startTime")
    finally:
        browser.close()


def open_level(browser, folder, level, paths=()):
    page = folder / f"{level}.html"
    page.write_text(page_for_command(["play", level], paths, "levels/"), encoding="utf-8")
    browser.open(page)
    browser.wait_for("first frame")
    browser.wait_until_true("probe.durations.length > 30")


def count_frames_to_jump(browser):
    for _ in range(10):
        browser.press("space")
        browser.wait_for("event jump")
        browser.wait_for("event land")
    return max(browser.evaluate("probe.delays"))


def time_level(browser, folder, level, paths=()):
    open_level(browser, folder, level, paths)
    browser.set_key("Right", True)
    durations = browser.evaluate(SAMPLE)
    browser.set_key("Right", False)
    print(f"{level:28}{len(durations) / SECONDS:16.1f}{statistics.median(durations):11.1f}{max(durations):12.1f}",
          flush=True)


def main(folder):
    start = statistics.median(time_first_frame(folder / str(i)) for i in range(STARTS))
    browser = Chromium(folder)
    try:
        print(f"\nThe page, in headless Chromium at 1280 x 720\n{'size':28}{PAGE.stat().st_size:,} bytes")
        print(f"{'first frame':28}{start:.0f} ms")
        browser.call("Page.addScriptToEvaluateOnNewDocument", source=PROBE)
        open_level(browser, folder, "first-steps")
        print(f"{'from a key to a jump':28}at most {count_frames_to_jump(browser)} frame(s)")
        print(f"\n{'level, running right':28}{'frames a second':>16}{'median ms':>11}{'slowest ms':>12}")
        for path in sorted(path for path in (TOP / "levels").iterdir() if path.suffix in (".txt", ".tmx", ".ldtk")):
            time_level(browser, folder, path.stem)
        for path in write_busy_levels(folder):
            time_level(browser, folder, path.stem, [path])
    finally:
        browser.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        main(Path(temporary))
