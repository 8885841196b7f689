"""Time the map's frames in Chromium, with made-up points in a copy of a built site's map page.

python benchmarks/map_frames.py SITE [--points 50000] [--pixel-ratio 1]
"""

import argparse
import random
import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from browser import chromium
from papershelf.model import Catalogue, Paper, Region, Tag
from papershelf.site.map_data import map_files
from papershelf.support.diagnostics import Location
from papershelf.text import RichText

_CLUSTERS = 150
# Zooms in and out again by wheel, and gives each frame's duration.
_ZOOM = """async () => {
  const canvas = document.querySelector(".map-points");
  const box = canvas.getBoundingClientRect();
  const at = {clientX: box.x + box.width * 0.45, clientY: box.y + box.height * 0.55};
  const frames = [];
  for (let frame = 0, last = await new Promise(requestAnimationFrame); frame < 240; frame++) {
    canvas.dispatchEvent(new WheelEvent("wheel", {...at, deltaY: frame < 120 ? -10 : 10, cancelable: true}));
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
  return frames;
}"""


def made_up(count: int) -> Catalogue:
    chance = random.Random(0)
    centres = [(chance.uniform(0.08, 0.92), chance.uniform(0.08, 0.92)) for _ in range(_CLUSTERS)]
    papers = []
    for number in range(count):
        x, y = centres[number % _CLUSTERS]
        tag = Tag(f"Topic {number % _CLUSTERS}", area=f"Area {int(x * 4)}{int(y * 3)}")
        point = (chance.gauss(x, 0.025), chance.gauss(y, 0.025))
        papers.append(Paper(f"{number:012x}", Location(""), RichText(), RichText(), tags=(tag,), point=point))
    regions = (Region(f"Made-up region {at}", centre, at + 1) for at, centre in enumerate(centres))
    return Catalogue(tuple(papers), {}, tuple(regions))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--points", type=int, default=50_000)
    parser.add_argument("--pixel-ratio", type=float, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        shutil.copy(arguments.site / "map.html", folder)
        shutil.copytree(arguments.site / "assets", folder / "assets")
        (folder / "data").mkdir()
        for route, content in map_files(made_up(arguments.points)):
            (folder / route).write_bytes(content)
            print(f"{route}: {len(content):,} bytes")
        browser = chromium(playwright)
        page = browser.new_page(
            viewport={"width": 1280, "height": 860}, device_scale_factor=arguments.pixel_ratio
        )
        page.goto((folder / "map.html").as_uri())
        page.wait_for_selector(".map-legend li")
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        frames = page.evaluate(_ZOOM)
        seconds = {one["name"]: one["value"] for one in session.send("Performance.getMetrics")["metrics"]}
        browser.close()
    script, thread = (1000 * seconds[name] / len(frames) for name in ("ScriptDuration", "TaskDuration"))
    print(f"CPU a frame: {thread:.1f} ms on the main thread, {script:.1f} ms of it in scripts")
    slow = statistics.quantiles(frames, n=20)[-1]
    print(f"Between frames: median {statistics.median(frames):.1f} ms, 95th percentile {slow:.1f} ms")


if __name__ == "__main__":
    main()
