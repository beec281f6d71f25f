"""The `forcedwin` command."""

import signal
import sys

from ._native import run_command


def main() -> int:
    """Runs the command with this process's arguments, and returns its exit status."""
    # Python's handler would wait for the command to end. The command deals with Ctrl-C itself.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command(["forcedwin", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
