"""Commands for the host to copy."""

import shlex
import shutil
import subprocess
import sys
import sysconfig

PROGRAM = "sleeping-queens"


def command_line(*arguments: object) -> str:
    """As it must be typed here: a parent's copy of the program is in a folder that is not on their PATH."""
    if shutil.which(PROGRAM):
        program = [PROGRAM]
    elif script := shutil.which(PROGRAM, path=sysconfig.get_path("scripts")):
        program = [script]
    else:  # The double-click files run it from its folder, without installing it.
        program = [sys.executable, "-m", "tgbot"]
    words = [*program, *map(str, arguments)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
