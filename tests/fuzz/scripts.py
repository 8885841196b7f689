"""Fuzz the browser's parsers in Node.js: `python tests/fuzz/scripts.py CORPUS_FOLDER -max_total_time=600`.

Each input is read as a query and as a stored mark. Its terms must be those that the index would hold.
"""

import json
import subprocess
import sys
import unicodedata
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["papershelf"]):
    from papershelf.search import terms
    from papershelf.support import installation

DRIVER = """
import assert from "node:assert";
import { createInterface } from "node:readline";

// The modules look at their page as they start.
globalThis.document = { querySelector: () => null, body: { dataset: {} } };
const { Terms } = await import("./search/terms.js");
const Query = await import("./search/query.js");
const MarkFormat = await import("./marks/format.js");
const terms = new Terms(RULES);
createInterface({ input: process.stdin }).on("line", (line) => {
  const text = JSON.parse(line);
  try {
    const { loose } = Query.parse(text, ["title", "year"], terms.isStop);
    for (const word of Query.withoutFiller(terms.units(loose)).flat()) assert.match(word, /^\\S+$/);
  } catch (error) {
    if (!(error instanceof Query.Malformed)) throw error;
  }
  const mark = MarkFormat.parse(text);
  if (typeof mark !== "string") {
    const merged = MarkFormat.merge(MarkFormat.NONE, mark);
    assert.deepEqual(MarkFormat.merge(merged, mark), merged);
    assert.deepEqual(MarkFormat.parse(MarkFormat.serialise(mark)), mark);
  }
  console.log(JSON.stringify(terms.of(terms.words(text))));
});
"""
SEEDS = (
    'find me papers about "chain of thought" -image −“large model” by Łukasz et al.',
    'title:(kiln* OR "wet clay") AND NOT year:2020..2024 doi:10.1000/xyz',
    "β-VAE C++ A* Qwen2.5 强化学习 fine\xadtuning Straße İstanbul ΟΔΟΣ ½ ﬁne-tuned optimisations",
    '{"version":1,"saved":true,"read":false,"note":"a\\n\\nb","title":"Kilns","at":17,"formerly":["ab"]}',
)


def check(node, data):
    # Python and Node.js know different versions of Unicode.
    text = "".join(c for c in data.decode(errors="ignore") if unicodedata.category(c) != "Cn")
    print(json.dumps(text), file=node.stdin, flush=True)
    indexed = terms.terms_of(text).split()
    assert json.loads(node.stdout.readline()) == indexed


def main():
    corpus = Path(sys.argv[1])
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(SEEDS):
        (corpus / f"seed-{number}").write_text(seed, "utf-8")
    scripts = installation.templates_folder() / "scripts"
    rules = terms.rules("".join(map(chr, range(0x3400, 0xA000))))
    program = f"const RULES = {json.dumps(rules)};{DRIVER}"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(["node", "--input-type=module", "--eval", program], cwd=scripts, **pipes) as node:
        atheris.Setup(sys.argv, lambda data: check(node, data))
        atheris.Fuzz()


if __name__ == "__main__":
    main()
