"""Runs the add-on from its zip in the real Godot. The scripts of tests/godot print what they saw, and this judges it."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["SCURRY_BUILD"])
GODOT = os.environ["SCURRY_GODOT"]
HOUSE = ROOT / "resources/levels/house.scurry"
SKIPPED = 77
PRESET = """[preset.0]
name="Linux"
platform="Linux"
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
"""


def output_of(*command: str | Path, folder: Path = ROOT) -> str:
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=240)
    if done.returncode != 0:
        raise AssertionError(f"{command} ended with {done.returncode}:\n{done.stdout}")
    return done.stdout


def cli(*arguments: str | Path) -> str:
    return output_of(BUILD / "bin/scurry-cli", *arguments)


def report_in(output: str, errors: int = 0) -> Any:
    report = re.search(r"^REPORT (.*)", output, re.MULTILINE)
    if not report or len(re.findall(r"^(SCRIPT )?ERROR", output, re.MULTILINE)) != errors:
        raise AssertionError(output)
    return json.loads(report[1])


class Godot(unittest.TestCase):
    project: Path

    @classmethod
    def setUpClass(cls) -> None:
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        for variable in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"):
            os.environ[variable] = tempfile.mkdtemp(dir=folder.name)
        cls.project = project = Path(folder.name) / "game"
        shutil.copytree(BUILD / "godot-demo", project, ignore=shutil.ignore_patterns("addons", ".godot"))
        shutil.unpack_archive(BUILD / "scurry-godot.zip", project)
        shutil.copytree(ROOT / "tests/godot", project / "tests")
        shutil.copy(HOUSE, project)
        (project / "export_presets.cfg").write_text(PRESET)
        output_of(GODOT, "--headless", "--import", folder=project)

    def command(self, script: str, *arguments: str | Path) -> list[str | Path]:
        return [GODOT, "--headless", "--fixed-fps", "60", "--script", f"res://tests/{script}.gd", "--", *arguments]

    def start(self, *command: str | Path) -> subprocess.Popen[str]:
        program = subprocess.Popen(command, cwd=self.project, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.addCleanup(program.kill)
        return program

    def seen_by(self, script: str, *arguments: str | Path, errors: int = 0) -> Any:
        return report_in(output_of(*self.command(script, *arguments), folder=self.project), errors)

    def assert_near(self, seen: list[float], wanted: list[float], within: float = 1e-3) -> None:
        self.assertLess(max(abs(a - b) for a, b in zip(seen, wanted, strict=True)), within, seen)

    def test_it_brings_all_that_it_needs_but_the_systems_libraries(self) -> None:
        folder = self.project / "addons/scurry/bin"
        found = dict(re.findall(r"lib([\w+]+)\.so\S* => (\S+)", output_of("ldd", folder / "libscurry_godot.so")))
        outside = {name for name, path in found.items() if Path(path).parent != folder}
        self.assertEqual(outside, {"c", "m", "gcc_s", "stdc++"})

    def test_a_run_has_the_command_lines_hash_and_goes_on_from_a_save(self) -> None:
        wanted = json.loads(cli("run", HOUSE, "--seconds", "10", "--json"))["hash"]
        seen = self.seen_by("house")
        self.assertEqual(seen["hash"], wanted)
        self.assertEqual(seen["hash_after_restoring"], wanted)
        self.assertEqual(seen["rats_drawn"], seen["rats"])
        self.assertGreater(min(seen["rats"], seen["overlay_surfaces"]), 0)

    def test_an_exported_game_runs_from_its_pack(self) -> None:
        shipped = self.project.with_name("shipped")
        shutil.copytree(self.project / "addons/scurry/bin", shipped / "addons/scurry/bin")
        output_of(GODOT, "--headless", "--export-pack", "Linux", shipped / "game.pck", folder=self.project)
        output = output_of(GODOT, "--main-pack", "game.pck", *self.command("house")[1:], folder=shipped)
        self.assertEqual(report_in(output)["hash"], json.loads(cli("run", HOUSE, "--seconds", "10", "--json"))["hash"])

    def test_scurry_attaches_to_a_game_in_its_own_scene(self) -> None:
        socket, recording, enough = (self.project / name for name in ("game.sock", "game.scurryrec", "enough"))
        game = self.start(*self.command("offered", socket, enough))
        watcher = self.start(BUILD / "bin/scurry-cli", "attach", socket, "--wait", "120", "--record", recording, "--json")
        # A socket is listed once for listening, and once more for each connection.
        while watcher.poll() is None and Path("/proc/net/unix").read_text().count(str(socket)) < 2:
            time.sleep(0.1)
        enough.touch()
        seen = report_in(game.communicate(timeout=120)[0])
        attached = json.loads(watcher.communicate(timeout=120)[0])
        self.assertEqual((attached["ticks"], attached["hash"]), (seen["tick"], seen["hash"]))
        cli("replay", recording, "--verify")

    def test_the_exported_house_has_the_documented_axes(self) -> None:
        seen = self.seen_by("axes")
        # The level has the counter at (0.35, 4.75) with a yaw of 90, and the bed at (1.7, 7.9) on a floor 2.7 m up.
        self.assert_near(seen["counter"], [0.35, 0, -4.75])
        self.assertAlmostEqual(seen["counter_yaw"], 90, places=3)
        self.assert_near(seen["bed"], [1.7, 2.7, -7.9])
        self.assert_near(seen["rat"], seen["rats_marker"])
        self.assertAlmostEqual(seen["rat_yaw"], seen["rats_marker_yaw"], places=3)

    def test_the_exported_animals_play_their_clips(self) -> None:
        seen = self.seen_by("clips")
        self.assertEqual(set(seen["rat"]), {"walk", "run", "hop", "sniff", "rear"})
        self.assertEqual(set(seen["rattlesnake"]), {"glide", "strike", "taste", "bite", "rattle"})
        for clip, furthest in (seen["rat"] | seen["rattlesnake"]).items():
            self.assertGreater(furthest, 0.001, clip)

    def test_animals_live_among_a_scenes_collision_shapes_and_markers(self) -> None:
        seen = self.seen_by("own_scene", errors=1)
        self.assertEqual(seen["spawned"], ["Rats-1", "Rats-2", "Rats-3"])
        self.assertEqual(seen["outside"], [])
        self.assertEqual(seen["from_nest"], 2)
        self.assertTrue(seen["fed"])
        self.assertIn("Table/Furniture", seen["covers"])
        self.assertEqual(seen["restored"], seen["unbroken"])
        self.assertEqual((seen["caught"], seen["squeaks"]), ("held", 3))
        self.assertLess(seen["thrown_to"][2], 1.5)
        self.assertEqual(seen["arrived"], ["Rats-1"])
        self.assert_near(seen["arrived_at"], [-2, 0, 2], within=0.4)
        self.assertEqual(seen["bitten"], ["Snake-1", "Player/Body"])
        self.assert_near(seen["player"], [2.2, 0, 2.2])
        self.assertFalse(seen["player_after_leaving"])
        self.assertIn("nobody", seen["refusal"])

    def test_a_game_tunes_and_dresses_its_rats_and_saves_files_for_the_editor(self) -> None:
        seen = self.seen_by("calls", self.project.parent)
        self.assertAlmostEqual(seen["length"], 0.28)
        self.assertIn(["fired", "home"], seen["events"])
        self.assert_near(seen["figure"], [-2, 1, -1], within=0.3)
        self.assertEqual(json.loads((self.project.parent / "own.scurry").read_text())["seed"], 5)
        cli("run", self.project.parent / "own.scurry", "--seconds", "1")
        cli("replay", self.project.parent / "own.scurryrec", "--verify")

    def test_a_scene_may_begin_in_ready_be_restored_and_be_entered_again(self) -> None:
        seen = self.seen_by("again", self.project.parent)
        self.assertEqual(seen["species"], [True, True])
        self.assertEqual(seen["sent"], [True, True])
        self.assertEqual(seen["sockets"], [f"{seen['project']}.sock"] * 2)
        self.assertEqual(seen["restored"], seen["unbroken"])
        self.assertTrue(seen["has_late_zone"])

    def test_the_demo_plays_the_scare_when_its_door_is_opened(self) -> None:
        seen = self.seen_by("demo")
        self.assertEqual((seen["escaped_before"], seen["escaped"]), (0, 6))
        self.assertEqual(seen["players"], ["player-1"])
        self.assertAlmostEqual(seen["door_turn"], 90, places=2)


if __name__ == "__main__":
    if not GODOT:
        print("Skipped the tests of the Godot add-on: there is no Godot in $GODOT or on the path.")
        sys.exit(SKIPPED)
    unittest.main()
