#!/usr/bin/python3
"""join.py [PICTURES]: times a new window from the press on WATCH to the dashboard with the park in it.

Two bots play at real speed, in a park other than the title's, so that it has to be built. All of it runs
in a network namespace, where the LAN reaches nobody. The first frames are kept in PICTURES, as XWD.
"""
import contextlib
import json
import mmap
import os
import pathlib
import statistics
import struct
import subprocess
import sys
import tempfile
import time

BIN = pathlib.Path(__file__).resolve().parents[2] / "build/bin"
TRIES = 5
WIDTH, HEIGHT = 1280, 720
# The first game in the LAN list; the dashboard's edges; the middle of its picture, clear of the
# HUD's panels, which have the background's colour.
LAN_ROW = (950, 175)
EDGES = [(2, 200), (2, 400), (1277, 200), (1277, 400)]
STAGE = [(x, y) for x in (400, 640, 880) for y in (250, 340)]
NIGHT = bytes.fromhex("331a0e")


@contextlib.contextmanager
def running(*command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


def await_line(process, event):
    return next(line for line in map(json.loads, process.stdout) if line["event"] == event)


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True, timeout=30, stdout=subprocess.DEVNULL)


def shows_the_game(screen):
    """`screen` is Xvfb's own memory, so looking costs the window nothing."""
    start = len(screen) - 4 * WIDTH * HEIGHT

    def is_night(point):
        return struct.unpack_from("3s", screen, start + 4 * (point[1] * WIDTH + point[0]))[0] == NIGHT

    return all(map(is_night, EDGES)) and not any(map(is_night, STAGE))


def milliseconds_to_join(screen, invite, picture):
    """From the LAN list, if there is no invite."""
    with tempfile.TemporaryDirectory() as data:
        with running(BIN / "homerun-derby", "--data-dir", data, "--size", f"{WIDTH}x{HEIGHT}"):
            xdotool("search", "--sync", "--onlyvisible", "--name", "Home Run Derby",
                    "windowmove", 0, 0, "windowfocus", "sleep", 2, "key", "--delay", 300,
                    "Escape", "Down", "Right", "Return")
            xdotool(*(["type", invite] if invite else ["mousemove", *LAN_ROW]))
            time.sleep(2)
            if shows_the_game(screen):
                sys.exit("The window seems to show the game before WATCH is pressed.")
            pressed = time.monotonic()
            xdotool(*(["key", "--delay", 0, "Return"] if invite else ["click", "--delay", 0, 1]))
            while not shows_the_game(screen) and time.monotonic() < pressed + 10:
                time.sleep(0.005)
            taken = time.monotonic() - pressed
            if picture:
                picture.write_bytes(screen[:])
            if taken >= 10:
                sys.exit("The dashboard did not appear.")
            xdotool("mousemove", 0, 0)
            return round(1000 * taken)


def measure(pictures):
    subprocess.run("ip link set lo up && ip link add lan type veth peer other && ip link set other up"
                   " && ip address add 10.0.0.1/24 broadcast + dev lan && ip link set lan up",
                   shell=True, check=True)
    with contextlib.ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory())
        x = stack.enter_context(running("Xvfb", "-displayfd", "1", "-nolisten", "unix", "-noreset",
                                        "-fbdir", scratch, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"))
        os.environ["DISPLAY"] = f":{int(x.stdout.readline())}"
        with open(f"{scratch}/Xvfb_screen0", "rb") as file:
            screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        server = stack.enter_context(running(BIN / "hrd", "serve", "--json", "--bind", "10.0.0.1",
                                             "--start-at", "2", "--seed", "7", "--park", "harbor-yard"))
        room = await_line(server, "listening")
        for _ in range(2):
            stack.enter_context(running(BIN / "hrd", "bot", room["invite"]))
        await_line(server, "AtBatPitch")

        for way, invite in ("invite", room["watchInvite"]), ("lan", None):
            times = [milliseconds_to_join(screen, invite, pictures and pictures / f"{way}-{n}.xwd")
                     for n in range(TRIES)]
            print(f"{way}: median {statistics.median(times)} ms, of {times}", flush=True)


if __name__ == "__main__":
    if os.environ.get("HRD_IN_NAMESPACE"):
        measure(pathlib.Path(sys.argv[1]) if sys.argv[1:] else None)
    else:
        os.execvpe("unshare", ["unshare", "--net", "--map-root-user", sys.executable, *sys.argv],
                   {**os.environ, "HRD_IN_NAMESPACE": "1", "HRD_BIND": "127.0.0.1"})
