#!/usr/bin/python3
"""Prints the times of the Windows program's commands and frames under Wine, beside the native ones."""

import contextlib
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests/ports"))
from busy_level import write_busy_levels
from support import BUILD
from wine import start_wine

RUNS = 3
FRAMES = 200
SOLVE_SECONDS = 10
SCRIPT = "@no_damage on\n" + "40 right\n20 right jump\n" * 10


def time_command(command, environment, folder, runs):
    """Returns the least of the times in milliseconds, or None if the answer was no."""
    times = []
    for _ in range(runs):
        # The processes that Wine starts would hold a pipe open.
        with (folder / "errors").open("wb") as errors:
            start = time.perf_counter()
            status = subprocess.call(command, env=environment, cwd=folder, stdin=subprocess.DEVNULL,
                                     stdout=subprocess.DEVNULL, stderr=errors)
            times.append(1000 * (time.perf_counter() - start))
        if status != 0 and not (status == 1 and "solve" in command):
            sys.exit(f"{command}: {(folder / 'errors').read_text(errors='replace')}")
    return min(times) if status == 0 else None


def main(cleanup):
    folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
    program, environment = start_wine(cleanup)
    programs = ((["wine", program / "feelkit.com"], environment),
                ([BUILD / "feelkit"], {**environment, "XDG_DATA_HOME": str(folder)}))

    def time_both(line, runs=RUNS):
        return [time_command(start + line.split(), variables, folder, runs) for start, variables in programs]

    def show(label, times):
        print(f"{label:40}" + "".join(f"{'no route':>10}" if ms is None else f"{ms:10.1f}" for ms in times), flush=True)

    (folder / "run.input").write_text(SCRIPT)
    print(f"\n{'The Windows program, in ms':40}{'Wine':>10}{'native':>10}")
    for line in ("--version", "measure adventurer"):
        show(line, time_both(line))
    for level in ("first-steps", *(path.stem for path in write_busy_levels(folder))):
        name = level if level == "first-steps" else f"{level}.txt"
        show(f"{level}: check", time_both(f"check {name}"))
        show(f"{level}: trace of 600 ticks", time_both(f"trace {name} --input run.input"))
        show(f"{level}: render", time_both(f"render {name} -o level.png", runs=1))
        show(f"{level}: solve, for up to {SOLVE_SECONDS} s", time_both(f"solve {name} --time {SOLVE_SECONDS}", runs=1))
        # With no window manager, Wine spends two seconds on the window. A frame's time leaves that out.
        starts = time_both(f"play {name} --input run.input --frames 1")
        ends = time_both(f"play {name} --input run.input --frames {1 + FRAMES}", runs=1)
        show(f"{level}: start and quit", starts)
        show(f"{level}: a frame", [(end - start) / FRAMES for start, end in zip(starts, ends)])


if __name__ == "__main__":
    with contextlib.ExitStack() as stack:
        main(stack)
