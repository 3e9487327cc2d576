"""One gunicorn worker to measure: python -m benchmarks.worker cached|uncached

`uncached` is for parts that send a body more than once. `/cpu` answers with the CPU time that the worker has used.
"""

import os
import sys
import time

from skerry_service.server import Server
from skerry_service.settings import Settings


class Measured(Server):
    def load(self):
        from skerry_service.app import create_app
        from skerry_service.cache import MemoryCache

        app = create_app(self.settings, MemoryCache(limit=0) if sys.argv[1] == "uncached" else None)

        def with_clock(environ, start_response):
            if environ["PATH_INFO"] != "/cpu":
                return app(environ, start_response)
            start_response("200 OK", [])
            return [str(time.process_time()).encode()]

        return with_clock


if __name__ == "__main__":
    Measured(Settings.read(os.environ), "127.0.0.1").run()
