"""The Windows program, unpacked from its zip and run under Wine."""

import contextlib
import json
import subprocess
import threading
import zipfile
from pathlib import Path

from support import SHORT_LEVEL, TIMEOUT, Game, PortTest, kill_group
from wine import start_wine


def list_zip(path):
    with zipfile.ZipFile(path) as archive:
        return {entry.filename: entry.CRC for entry in archive.infolist()}


class Window(Game):
    def __init__(self, command, environment, folder):
        super().__init__()
        self.environment = environment
        self.process = subprocess.Popen(
            ["wine", *command], env={**environment, "FEELKIT_LOG": "1"}, cwd=folder, encoding="utf-8", errors="replace",
            stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, start_new_session=True)
        threading.Thread(target=self.read_log, daemon=True).start()

    def read_log(self):
        with self.process.stderr as lines:
            for line in lines:
                self.log.append(line.rstrip())

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *arguments], env=self.environment, check=True, timeout=TIMEOUT)

    def focus(self):
        """There is no window manager to do it."""
        self.wait_for("first frame")
        self.xdotool("search", "--sync", "--onlyvisible", "--name", "feelkit", "windowfocus", "--sync")

    def set_key(self, key, down):
        self.xdotool("keydown" if down else "keyup", key)

    def press(self, keys):
        for key in keys.split():
            self.xdotool("key", "--delay", "0", key)
            self.wait_for("frame with key down")


class WindowsTest(PortTest):
    @classmethod
    def setUpClass(cls):
        cls.program, cls.environment = start_wine(cls.enterClassContext(contextlib.ExitStack()))

    def windows(self, *arguments, program="feelkit.com", status=0):
        """Runs a command in the test's folder, and returns its output and its errors."""
        # The processes that Wine starts would hold a pipe open.
        output, errors = self.folder.parent / "output", self.folder.parent / "errors"
        with output.open("wb") as stdout, errors.open("wb") as stderr:
            result = subprocess.run(["wine", self.program / program, *arguments], env=self.environment, cwd=self.folder,
                                    stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr, timeout=TIMEOUT, check=False)
        self.assertEqual(result.returncode, status, errors.read_bytes())
        return output.read_bytes().decode(), errors.read_bytes().decode()

    def open(self, *command):
        window = Window(command, self.environment, self.folder)
        self.addCleanup(kill_group, window.process)
        window.focus()
        return window

    def test_a_trace_agrees_with_the_native_one(self):
        level, script = self.write_plain_run()
        for program in ("feelkit.com", "feelkit.exe"):
            trace, _ = self.windows("trace", level.name, "--input", script.name, program=program)
            self.assertNotIn("\r", trace)
            self.assert_traces_agree(trace, self.native("trace", level, "--input", script))

    def test_the_commands_read_and_write_korean_names(self):
        self.write("길.txt", SHORT_LEVEL)
        feel = self.write("느낌.ini", "[jump]\nheight = 3\n")
        self.assertIn("느낌", self.windows("measure", feel.name)[0])
        self.windows("check", "길.txt")
        self.windows("solve", "길.txt", "--feel", feel.name, "-o", "경로.txt")
        self.assertIn("goal", self.native("trace", self.folder / "길.txt", "--input", self.folder / "경로.txt"))
        self.windows("render", "길.txt", "-o", "그림.png")
        self.assertEqual((self.folder / "그림.png").read_bytes()[:4], b"\x89PNG")
        self.assertEqual(self.windows("export", feel.name, "--to", "toolkit")[0], self.native("export", feel, "--to", "toolkit"))
        self.assertIn("없음.txt", self.windows("check", "없음.txt", status=2)[1])

    def test_an_output_never_replaces_an_input_in_other_letter_case(self):
        feel = self.write("mine.ini", "[jump]\nheight = 3\n")
        _, errors = self.windows("export", "mine.ini", "--to", "toolkit", "-o", "MINE.INI", status=2)
        self.assertIn("reads that file", errors)
        self.assertEqual(feel.read_text(), "[jump]\nheight = 3\n")

    def test_a_level_reloads_and_is_played_to_its_goal(self):
        level = self.write("길.txt", "P.#.G\n#####\n")
        window = self.open(self.program / "feelkit.exe", level.name)
        # The size stays the same, so only the time shows the change.
        level.write_text(SHORT_LEVEL)
        window.wait_for("reloaded")
        window.run_to_the_goal()
        window.wait_for("screen goal")

    def test_an_option_is_saved_in_the_users_folder(self):
        window = self.open(self.program / "feelkit.exe", self.write("길.txt", SHORT_LEVEL).name)
        users = Path(self.environment["WINEPREFIX"], "drive_c/users")
        for _ in range(2):
            window.press("F3")
            scheme = window.wait_for("controls ").split()[1]
            options = next(users.glob("*/AppData/Local/feelkit/options.json"))
            self.assertIn(scheme, options.read_text())
        self.assertEqual([path.name for path in options.parent.glob("options.json*")], ["options.json"])
        options.unlink()

    def test_a_packed_study_is_played_and_reported(self):
        self.windows("pack", self.write_study().name, "-o", "시험.zip")
        with zipfile.ZipFile(self.folder / "시험.zip") as archive:
            archive.extractall(self.folder)
        window = self.open(self.folder / "시험/play.exe")
        window.press("m i n a Return")
        for number in (1, 2):
            window.wait_for("round menu")
            window.play_round(number)
        window.wait_for("screen thanks")
        result = next((self.folder / "시험/results").glob("playtest-mina-*.json"))
        self.assertEqual(len(json.loads(result.read_text())["rounds"]), 2)
        self.assertIn("secret-one", self.windows("report", "시험", "-o", "보고서.html")[0])

    def test_linux_packs_the_same_files_as_windows(self):
        study = self.write_study()
        for extension, read in ((".zip", list_zip), (".html", Path.read_bytes)):
            pack = self.folder / f"test{extension}"
            self.native("pack", study, "-o", pack)
            expected = read(pack)
            pack.unlink()
            self.windows("pack", study.name, "-o", pack.name)
            self.assertTrue(read(pack) == expected, extension)
