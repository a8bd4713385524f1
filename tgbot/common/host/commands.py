"""Commands for the host to copy."""

import shlex
import shutil
import subprocess
import sys
import sysconfig

PROGRAM = "sleeping-queens"


def command_line(*arguments: object) -> str:
    """The command as it must be typed on this computer, where the program may not be on the PATH."""
    if shutil.which(PROGRAM):
        program = [PROGRAM]
    elif script := shutil.which(PROGRAM, path=sysconfig.get_path("scripts")):
        program = [script]
    else:  # On Windows the double-click files run it from its folder, without installing it.
        program = [sys.executable, "-m", "tgbot"]
    words = [*program, *map(str, arguments)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
