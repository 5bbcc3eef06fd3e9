"""Plays the Quake 3 starter port as a game would, and logs it in the game's own terms.

Arguments: the length of a frame in milliseconds, the first frame that is logged, and `unity` for
metres, y up, a yaw that turns right, the feet as the origin, keys from -1 to 1 and five decimals.
"""

import sys

from port import Player

frame_ms, first, is_unity = float(sys.argv[1]), int(sys.argv[2]), "unity" in sys.argv
player = Player(
    {"brushes": [{"max": [0, 0, 0]}]},
    {"origin": [0, 0, 24.125], "velocity": [0, 0, 0], "ducked": False},
    {"g_speed": 320, "g_gravity": 800},
)


def written(vector, drop=0):
    x, y, z = vector
    if is_unity:
        return [f"{part * 0.0254:.5f}" for part in (-y, z - drop, x)]
    return [x, y, z]


print("tick,msec,forward,right,jump,yaw,x,y,z,vx,vy,vz")
for frame in range(1, 400):
    forward = int(frame % 200 < 150)
    right = -1 if 60 < frame % 200 < 120 else 0
    jump = int(frame % 130 == 50)
    yaw = frame % 200 * 0.703125
    keys = {"forward": forward * 127, "right": right * 127, "up": jump * 127}
    player.tick({"msec": frame_ms, "pitch": 0, "yaw": yaw, **keys})
    inputs = [forward, right, jump, -yaw] if is_unity else [forward * 127, right * 127, jump, yaw]
    if frame >= first:
        cells = [frame, sys.argv[1], *inputs, *written(player.origin, 24), *written(player.velocity)]
        print(*cells, sep=",")
