from hypothesis import given, settings
from hypothesis import strategies as st

from papershelf.readers.formats.bibtex_syntax import blocks

pieces = st.sampled_from(
    ["kiln", " ", ",", "=", '"', "{A}", "{{B}}", "#", "@x", "\n", r"\"o", r"\{", r"\}", "%"]
)
texts = st.lists(pieces, max_size=6).map("".join)
values = texts.map("{{{}}}".format) | st.sampled_from(['"a, b"', '""', "2024", "sep", 'a # "b"', '"{"}"'])
fields = st.lists(values, min_size=1, max_size=4).map(
    lambda chosen: ",\n".join(f"  Field-{place} = {value}" for place, value in enumerate(chosen))
)


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(fields, st.sampled_from(["}", ",}", "\n}\n", ",\n}\n\n"]))
def test_the_shortcut_for_simple_entries_reads_as_bibtexparser_does(written, ending):
    entry = f"@Article{{k:1,\n{written}{ending}"
    # An indented entry never takes the shortcut.
    assert list(blocks(entry)) == list(blocks(f" {entry}"))
