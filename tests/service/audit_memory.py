"""The peak memory of `skerry audit`."""

import subprocess
import sys

from tests.support.processes import SKERRY

# A child's peak starts at its parent's size, so a small parent measures it.
_MEASURE = (
    "import resource, subprocess, sys;"
    "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def audit_peak(path):
    """In kB, for a file whose games are all legal."""
    return int(subprocess.check_output([sys.executable, "-c", _MEASURE, *SKERRY, "audit", path]))
