"""A fresh Python for learners' files: `python -m cardlab_worker SOCKET LIBRARY fork|work`.

Where there is `fork`, it runs no file itself. It imports numpy and other libraries once, and forks
a worker for each file. Elsewhere it is the worker.
"""

import gc
import importlib
import importlib.util
import os
import socket
import sys
from contextlib import suppress

from cardlab_worker.serving import Work, fork, kill, leave_the_terminal, serve


def fork_workers(judge: socket.socket, work: Work) -> None:
    """A message that brings a socket asks for a worker, and names libraries to import first.

    Any other message is the number of a worker to stop. No worker outlives the judge.
    """
    workers = set()
    try:
        while True:
            message, sockets, _, _ = socket.recv_fds(judge, 1024, 1)
            if not message:
                return
            if sockets:
                for library in message.decode().split():
                    with suppress(ImportError):
                        importlib.import_module(library)
                gc.freeze()  # The workers then share more of this process's memory.
                with socket.socket(fileno=sockets[0]) as channel:
                    reply = fork(channel, work, closing=judge)
                workers.add(reply)
            else:
                workers.remove(int(message))
                reply = kill(int(message))
            judge.sendall(str(reply).encode())
    except ConnectionError:
        pass  # The judge was killed.
    finally:
        for worker in workers:
            kill(worker)


def main() -> None:
    number, library, role = sys.argv[1:]
    # The compiled library is loaded by its path, which spares importing the rest of cardlab.
    spec = importlib.util.spec_from_file_location("cardlab._native", library)
    assert spec and spec.loader
    native = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(native)

    judge = socket.socket(fileno=int(number))
    if role == "fork":
        fork_workers(judge, Work(native))
    else:
        leave_the_terminal()
        serve(judge, Work(native))
    os._exit(0)


main()
