#!/usr/bin/env python3
"""Record the real app as docs/demo.gif.

    cargo build --release && python3 scripts/record.py

Needs the packages in scripts/requirements.txt, and the DejaVu Sans Mono font.
"""

import os
import pty
import select
import subprocess
import tempfile
import termios
from collections.abc import Iterator
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
COLUMNS = 80
LINES = 24
CELL_WIDTH = 10
CELL_HEIGHT = 19
FONT_SIZE = 16.6
MARGIN = 10
INK = "#dadada"
PAPER = "#121212"
BLOCKS = {"▀": (0.0, 0.5), "▄": (0.5, 1.0), "█": (0.0, 1.0)}
QUIET_SECONDS = 0.3
RIGHT = "\x1b[C"
DOWN = "\x1b[B"
ENTER = "\r"
ESC = "\x1b"
PROMPT = "$"

# What to type, and for how many seconds to show the result.
SCRIPT: list[tuple[str, float]] = [
    ("minpoints" + ENTER, 3.0),
    (DOWN, 1.0),
    ("4", 2.5),
    (ESC, 0),
    ("v", 0.4),
    (RIGHT, 0.8),
    ("-1", 2.5),
    (ESC, 0),
    (ESC, 0),
    ("s", 0.8),
    *[(RIGHT, 0.7)] * 9,
    *[(RIGHT, 0.4)] * 5,
    ("q", 0),
    # The tempting route runs out, and the other gets through.
    ("minpoints play --level easy --seed 42" + ENTER, 2.5),
    *[(DOWN, 0.7)] * 2,
    (RIGHT, 2.5),
    (ENTER, 0.7),
    *[(key, 0.7) for key in (RIGHT, RIGHT, DOWN)],
    (DOWN, 5.0),
]


def is_ready(screen: pyte.Screen) -> bool:
    """Whether the app, or the shell's prompt, is waiting for keys."""
    at_prompt = screen.display[screen.cursor.y].startswith(PROMPT)
    return at_prompt or "help" in screen.display[-1]


def settle(terminal: int, screen: pyte.Screen, stream: pyte.ByteStream) -> None:
    """Take in output until all falls silent, and is ready."""
    while True:
        timeout = QUIET_SECONDS if is_ready(screen) else 60
        if not select.select([terminal], [], [], timeout)[0]:
            return
        stream.feed(os.read(terminal, 65536))


def colour(name: str, default: str) -> str:
    # The app uses only indexed colours, which pyte gives in hexadecimal.
    return default if name == "default" else f"#{name}"


def paint(screen: pyte.Screen) -> Image.Image:
    regular = ImageFont.truetype("DejaVuSansMono.ttf", FONT_SIZE)
    bold = ImageFont.truetype("DejaVuSansMono-Bold.ttf", FONT_SIZE)
    size = (COLUMNS * CELL_WIDTH + 2 * MARGIN, LINES * CELL_HEIGHT + 2 * MARGIN)
    picture = Image.new("RGB", size, PAPER)
    for line in range(LINES):
        for column in range(COLUMNS):
            char = screen.buffer[line][column]
            ink = colour(char.fg, INK)
            paper = colour(char.bg, PAPER)
            if char.reverse:
                ink, paper = paper, ink
            tile = Image.new("RGB", (CELL_WIDTH, CELL_HEIGHT), paper)
            font = bold if char.bold else regular
            if char.data in BLOCKS:
                # A font's blocks would leave gaps between the lines.
                top, bottom = (round(edge * CELL_HEIGHT) for edge in BLOCKS[char.data])
                tile.paste(ink, (0, top, CELL_WIDTH, bottom))
            else:
                ImageDraw.Draw(tile).text((0, -1), char.data, fill=ink, font=font)
            corner = (MARGIN + column * CELL_WIDTH, MARGIN + line * CELL_HEIGHT)
            picture.paste(tile, corner)
    return picture


def frames(state_folder: str) -> Iterator[tuple[Image.Image, float]]:
    terminal, app_side = pty.openpty()
    termios.tcsetwinsize(terminal, (LINES, COLUMNS))
    screen = pyte.Screen(COLUMNS, LINES)
    stream = pyte.ByteStream(screen)
    environment = {
        "XDG_STATE_HOME": state_folder,
        "PATH": f"{ROOT / 'target/release'}:{os.environ['PATH']}",
        "PS1": f"{PROMPT} ",
        "TERM": "xterm-256color",
    }
    with subprocess.Popen(
        ["setsid", "--ctty", "sh", "-i"],
        stdin=app_side,
        stdout=app_side,
        stderr=app_side,
        cwd=state_folder,
        env=environment,
    ) as session:
        try:
            settle(terminal, screen, stream)
            for keys, seconds in SCRIPT:
                os.write(terminal, keys.encode())
                settle(terminal, screen, stream)
                if seconds:
                    yield paint(screen), seconds
        finally:
            session.kill()


def main() -> None:
    with tempfile.TemporaryDirectory() as state_folder:
        pictures, seconds = zip(*frames(state_folder), strict=True)
    pictures[0].save(
        ROOT / "docs/demo.gif",
        save_all=True,
        append_images=pictures[1:],
        duration=[round(1000 * time) for time in seconds],
        loop=0,
    )


if __name__ == "__main__":
    main()
