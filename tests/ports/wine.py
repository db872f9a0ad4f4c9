"""Unpacks the Windows program from its zip, and starts Wine and a display for it."""

import os
import subprocess
import tempfile
import zipfile
from pathlib import Path

from support import BUILD, TIMEOUT, kill_group


def start_wine(cleanup):
    """Returns the program's folder and its environment. Closing `cleanup`, an ExitStack, ends it all."""
    temporary = tempfile.TemporaryDirectory(prefix="feelkit-wine-", ignore_cleanup_errors=True)
    cleanup.callback(temporary.cleanup)
    program = Path(temporary.name, "게임 폴더")
    with zipfile.ZipFile(next((BUILD / "windows").glob("*.zip"))) as archive:
        archive.extractall(program)

    server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"],
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    cleanup.callback(server.wait)
    cleanup.callback(server.terminate)
    with server.stdout:
        display = server.stdout.readline().strip()
    environment = {
        **os.environ, "DISPLAY": f":{display}", "WINEPREFIX": f"{temporary.name}/wine", "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=", "LC_ALL": "C.UTF-8",
        "SDL_AUDIODRIVER": "dummy", "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    environment.pop("XDG_DATA_HOME", None)

    def run(*command):
        subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                       stderr=subprocess.DEVNULL, timeout=4 * TIMEOUT, check=False)

    os.mkdir(environment["WINEPREFIX"])
    cleanup.callback(run, "wineserver", "--kill")
    run("wineserver", "--persistent")
    run("wine", "wineboot", "--init")
    # Wine stops its services when the last program ends, and is slow to start them again.
    prompt = subprocess.Popen(["wine", "cmd"], env=environment, stdin=subprocess.PIPE,
                              stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True)
    cleanup.callback(prompt.stdin.close)
    cleanup.callback(kill_group, prompt)
    return program, environment
