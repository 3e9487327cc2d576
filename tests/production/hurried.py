"""`skerry serve` with other time limits: python -m tests.production.hurried '{"body": 0.5}'"""

import json
import os
import sys
from dataclasses import replace

from skerry_service.settings import Settings, TimeLimits
from tests.support.processes import ROOT, serving


def hurried(time_limits, **settings):
    return serving([sys.executable, "-m", __spec__.name, json.dumps(time_limits)], PYTHONPATH=ROOT, **settings)


if __name__ == "__main__":
    from skerry_service.server import Server

    Server(replace(Settings.read(os.environ), time_limits=TimeLimits(**json.loads(sys.argv[1]))), "127.0.0.1").run()
