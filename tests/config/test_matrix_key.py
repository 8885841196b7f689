"""The config's `matrix` names two different filters."""

import pytest

import papershelf
from support import jsonl, write


@pytest.mark.parametrize(
    ("value", "said"),
    [
        ("year", "expected two filters"),
        ("{rows: yaer, columns: tag}", 'did you mean "year"'),
        ("{rows: tag, columns: dose}", "`dose: {filter: true}`"),
        ("{rows: year, columns: year}", "are the same"),
    ],
)
def test_a_wrong_matrix_is_explained_at_its_line(tmp_path, value, said):
    config = f"fields: {{dose: {{card: true}}}}\nmatrix: {value}"
    write(tmp_path, {"papershelf.yaml": config, "seeds/a.jsonl": jsonl([{"title": "Kilns", "dose": "1"}])})
    with pytest.raises(papershelf.BuildError) as raised:
        papershelf.load(config=tmp_path / "papershelf.yaml")
    assert "papershelf.yaml:2: " in str(raised.value) and said in str(raised.value)
