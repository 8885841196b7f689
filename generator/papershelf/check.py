"""Everything that a build would say about its input, with nothing derived or written."""

from papershelf.config import Config
from papershelf.derive.prepare import prepare, report_text_problems
from papershelf.derive.vocabulary import load_vocabulary
from papershelf.diagnostics import Report
from papershelf.merge.gather import Gathered, gather
from papershelf.pages.custom import load_custom, with_file_links


def check(config: Config, report: Report) -> Gathered:
    gathered = gather(config, report)
    custom = load_custom(config, report)
    load_vocabulary(config.vocabulary, report)
    for entry in gathered.entries:
        report_text_problems(with_file_links(prepare(entry, config.macros), custom, report), report)
    return gathered
