import io
import os
import sys

INTERRUPTED = 130  # as a shell reports Ctrl-C


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "legwork.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows has a code page, which lacks the QR code's blocks and many names.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        run_command()
    except KeyboardInterrupt as interruption:
        print("Stopped.", *getattr(interruption, "__notes__", []), file=sys.stderr)
        sys.exit(INTERRUPTED)


def run_command() -> None:
    # Imported here, so that Ctrl-C is caught during the second that Django takes to load.
    from django.core.management import execute_from_command_line

    from legwork.hosting.database import close_pool
    from legwork.hosting.mishaps import MISHAPS, explain

    try:
        execute_from_command_line(sys.argv)
    except MISHAPS as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(explain(error))
    finally:
        close_pool()
