"""Sharing one worker among its clients."""

import gevent


def let_others_run() -> None:
    gevent.sleep(1e-6)  # not 0, which may return without a look at the sockets
