"""A left-handed port in metres that has no physics: it replays the export in the folder `suite`."""

import csv
import filecmp
import glob
import json
import struct
import sys

UNIT = 0.0254
VECTORS = {"x": "origin", "vx": "velocity", "px": "projectile"}
SCALES = {"fall_speed": UNIT, "yaw": -1, "pitch": -1, "view_yaw": -1, "view_pitch": -1}
INPUTS = "tick msec forward right up pitch yaw attack select jump duck use".split()
FEATURES = "ducking walls slopes surfaces water death powerups weapons targets objects maps".split()
FEATURES += ["long_jump", "whole_levels"]


def ours(vector, unit=UNIT):
    x, y, z = vector
    return [-y * unit, z * unit, x * unit]


def value(name, cell):
    if cell.isalpha():
        return cell
    return struct.unpack("f", struct.pack("f", float(cell)))[0] * SCALES.get(name, 1)


def state_of(row):
    state = {}
    for column, cell in row.items():
        owner, joint, name = column.rpartition("_")
        if name in VECTORS:
            parts = (value("", row[column[:-1] + axis]) for axis in "xyz")
            state[owner + joint + VECTORS[name]] = ours(parts) if cell else None
        elif column not in INPUTS and name[:-1] + "x" not in VECTORS:
            state[column] = value(column, cell)
    return state


def close(found, wanted):
    if isinstance(wanted, list):
        return all(map(close, found, wanted))
    return found == wanted or abs(found - wanted) < 1e-9


def check_start(request, case):
    world, exported = request["world"], case["world"]
    assert close(request["start"]["origin"], ours(case["start"]["origin"]))
    assert request["start"].get("long_jump") == case["start"].get("long_jump")
    assert request["start"].get("clock") == case["start"].get("clock")
    assert not world["map"] or filecmp.cmp(world["map"], "suite/" + exported["map"], False)
    assert [it["keys"] for it in world["objects"]] == [it["keys"] for it in exported["objects"]]
    for brush, original in zip(world["brushes"], exported["brushes"], strict=True):
        assert all(low <= high for low, high in zip(brush["min"], brush["max"]))
        assert close(brush["planes"], [ours(it[:3], 1) + [it[3] * UNIT] for it in original["planes"]])


cases = [json.load(open(path)) for path in glob.glob("suite/**/*.json", recursive=True)]
cases = {case["name"]: (case, list(csv.DictReader(open("suite/" + case["csv"])))) for case in cases}
fields = {name for _, rows in cases.values() for name in state_of(rows[0]) if name[1] not in "2345"}

for line in sys.stdin:
    request = json.loads(line)
    if request["do"] == "hello":
        reply = {
            "protocol": 1,
            "ruleset": "RULESET",
            "has": FEATURES,
            "cvars": [name for case, _ in cases.values() for name in case["cvars"]],
            "fields": sorted(fields),
            "unit": UNIT,
            "axes": {"forward": "+z", "right": "+x", "up": "+y"},
            "yaw": "right",
            "pitch": "up",
        }
    elif request["do"] == "start":
        case, rows = cases[request["case"]]
        check_start(request, case)
        reply, rows = {"state": state_of(rows[0])}, iter(rows)
    else:
        row = next(rows)
        assert all(close(found, value(name, row[name])) for name, found in request["command"].items())
        assert row["tick"] == "1" or request["set"]
        assert all(close(found, reply["state"][name]) for name, found in request.get("set", {}).items())
        reply = {"state": state_of(row)}
    print(json.dumps({"reply": request["id"], **reply}), flush=True)
