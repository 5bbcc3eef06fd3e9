"""The adapter protocol of strafekit, for any port in Python. It holds no physics.

Copy this file into your project, give your player the members of `Player`, and call `serve`.
The manual's page on the messages is docs/adapter-protocol.md.
"""

import json
import os
import socket
import sys
from collections.abc import Callable
from typing import Any, Protocol, TextIO

Json = dict[str, Any]


class Player(Protocol):
    """What the protocol asks of a port. A vector may be anything that yields three numbers."""

    events: list[Json]  # What happened in the last tick.

    def tick(self, command: Json) -> None:
        """Applies one command, which lasts for its `msec`."""

    def state(self) -> Json:
        """The value of each field that the port declares."""

    def set(self, state: Json) -> None:
        """Takes the values of some of those fields."""


def streams() -> tuple[TextIO, TextIO]:
    """Where requests come from and replies go: TCP if the environment names a port."""
    number = os.environ.get("STRAFEKIT_TCP_PORT")
    if number is None:
        return sys.stdin, sys.stdout
    link = socket.create_connection(("127.0.0.1", int(number)))
    link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return link.makefile("r", encoding="utf-8"), link.makefile("w", encoding="utf-8")


def serve(hello: Json, new_player: Callable[[Json, Json, Json], Player]) -> None:
    """Answers each line of input with one of output, until the input ends.

    `hello` declares the port. `new_player` is given each case's world, start and cvars.
    """
    player: Player
    requests, replies = streams()
    for line in requests:
        request = json.loads(line)
        if request["do"] == "hello":
            reply = hello
        elif request["do"] == "start":
            player = new_player(request["world"], request["start"], request["cvars"])
            reply = {"state": player.state()}
        else:
            player.set(request.get("set", {}))
            player.tick(request["command"])
            reply = {"state": player.state(), "events": player.events}
        print(json.dumps({"reply": request["id"], **reply}, default=list), file=replies, flush=True)
