"""The packs of the offline copy, as a build writes them."""

import json
import random
import zlib

from output.publishing import contents, drafting
from papershelf.output.offline_copy import write_offline_copy
from papershelf.support.diagnostics import Report
from papershelf.support.file import File

PAGES = {f"papers/{n}.html": random.Random(n).randbytes(3000).hex().encode() for n in range(600)}
SITE = PAGES | {"index.html": b"home", "强化/é.pdf": b"slides", "assets/empty.css": b""}


def packs(output, files):
    """Builds the site, and gives each pack's files by the pack's name."""
    with drafting(output, [], "") as draft:
        draft.write(File.of(*item) for item in files.items())
        write_offline_copy(draft)
        draft.publish(Report())
    offer = json.loads((output / "offline/version.json").read_bytes())
    sizes = json.loads((output / f"offline/{offer['version']}.json").read_bytes())["sizes"]
    packed = {name: (output / f"offline/{name}.bin").read_bytes() for name in sizes}
    assert offer["bytes"] == sum(map(len, packed.values()))
    return {name: unpack(pack) for name, pack in packed.items()}


def unpack(pack):
    header, _, rest = zlib.decompress(pack).partition(b"\n")
    files = {}
    for route, _, size in json.loads(header):
        files[route], rest = rest[:size], rest[size:]
    return files


def test_the_packs_hold_each_file_once_but_for_large_attachments_and_what_only_programs_read(tmp_path):
    needed = SITE | {"data/large.js": bytes(2_000_001)}
    found = packs(tmp_path / "site", needed | {"talk.mp4": bytes(2_000_001), "sitemap.xml": b"<urlset/>"})
    assert sorted(item for pack in found.values() for item in pack.items()) == sorted(needed.items())


def test_a_new_page_changes_one_pack_and_a_rebuild_equals_a_clean_build(tmp_path):
    before, grown = packs(tmp_path / "site", SITE), SITE | {"papers/new.html": b"new"}
    after = packs(tmp_path / "site", grown)
    assert len(before) == len(after) == 5
    assert len(after.keys() - before.keys()) == 1
    packs(tmp_path / "clean", grown)
    assert contents(tmp_path / "site") == contents(tmp_path / "clean")
