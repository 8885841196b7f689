import json

import pytest

from papershelf.build import build
from papershelf.cache.keys import keys_for
from papershelf.config import load_config
from papershelf.diagnostics import Report
from papershelf.serve.preview import Preview
from papershelf.serve.rewording import reworded
from papershelf.sources.gather import gather
from serve.serving import KILN, LOOM

FORMATS = {
    "a.txt": f"{KILN}\n\n{LOOM}\n",
    "a.jsonl": "".join(json.dumps({"title": text[:5], "abstract": text}) + "\n" for text in (KILN, LOOM)),
    "a.csv": f'title,abstract\nKilns,"{KILN}"\nWeavi,"{LOOM}"\n',
}


def guess_and_truth(folder, name, old, new):
    def entries(text):
        (folder / name).write_bytes(text.encode())
        return gather(load_config(None, Report(), sources=[folder / name]), Report()).entries

    before, after = FORMATS[name], FORMATS[name].replace(old, new)
    assert before != after
    return reworded(entries(before), before.encode(), after.encode()), entries(after)


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Kilns waste", "Ovens waste"),
        ("wood-fired", "Holzöfen, 窑"),
        (" by rule of thumb", ""),
        ("readings.", "readings. It saves birch."),
    ],
)
def test_the_guess_is_what_reading_again_gives(tmp_path, name, old, new):
    guess, truth = guess_and_truth(tmp_path, name, old, new)
    assert guess.record.abstract == truth[0].record.abstract


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("a.jsonl", '"title": "Kilns"', '"title": "Ovens"'),
        ("a.jsonl", "Ember", "\\u00c9mber"),
        ("a.txt", "thumb. ", "thumb.\n\n"),
        ("a.csv", "We ", "They "),
    ],
)
def test_any_other_edit_is_left_to_the_real_reading(tmp_path, name, old, new):
    assert guess_and_truth(tmp_path, name, old, new)[0] is None


def test_rewordings_add_up_and_are_shown_before_the_sources_are_read(tmp_path):
    source, preview = tmp_path / "a.txt", Preview()
    source.write_bytes(FORMATS["a.txt"].encode())
    config = load_config(None, Report(), sources=[source], output=tmp_path / "site")
    build(config, Report())
    assert preview.guess(config) is None
    assert preview.update(config, gather(config, Report()).entries) == {}
    preview.adopt(config, keys_for(config).content)

    for old, new in ((b"fuel", b"birch"), (b"thermocouple", b"pyrometer")):
        source.write_bytes(source.read_bytes().replace(old, new))
        [(route, page)] = preview.guess(config).items()
    assert b"birch" in page and b"pyrometer" in page
    assert (config.output / route).is_file()
