"""Fails if the file named does not compile, else prints the path of this Python."""

import sys
import traceback

with open(sys.argv[1], "rb") as source:
    try:
        compile(source.read(), source.name, "exec")
    except (SyntaxError, ValueError):
        traceback.print_exc(limit=0)
        sys.exit(1)
sys.stdout.buffer.write(sys.executable.encode())
