"""One build: it holds the output, and runs the pipeline unless the site is up to date."""

from dataclasses import replace
from functools import partial

import msgspec

from papershelf.catalogue.addresses.previous import read_previous
from papershelf.commands.inputs import inputs_digest, program_digest
from papershelf.config import Config
from papershelf.output import Draft, OutputState, locked, outdated_zip, write_zip
from papershelf.output.summary import Summary
from papershelf.plugins import explaining_plugin_faults
from papershelf.support.cache import Cache
from papershelf.support.diagnostics import Report
from papershelf.support.digests import digest
from papershelf.support.options import Options


class _LastBuild(msgspec.Struct):
    inputs: str = ""
    """The digest of all that it read."""
    summary: Summary | None = None
    output: OutputState = msgspec.field(default_factory=OutputState)


def build(config: Config, report: Report, options: Options) -> Summary:
    """Build the site unless it is up to date, or raise InputError or Stopped and leave it as it was."""
    options.step("Looking for changes")
    waiting = partial(options.progress, "Waiting for another build of this site")
    with (
        locked(config.output, config.inputs, waiting) as folder,
        explaining_plugin_faults(config.plugin_code),
    ):
        cache = Cache(folder, program_digest(config))
        last = cache.get("site", "", _LastBuild) or _LastBuild()
        draft = Draft(config.output, config.base_url, last.output)
        previous, own_inputs = read_previous(config.previous, config.output), inputs_digest(config)
        # The output's own memory does not count: built again from it, the site comes out the same.
        inputs = digest(own_inputs, previous.digest) if config.previous else own_inputs
        # A plugin can read anything, so only running it shows whether the site is up to date.
        if last.summary and last.inputs == inputs and not config.plugins and draft.is_intact():
            summary = replace(last.summary, changed=False)
            report.messages += summary.messages
            report.stop_on_faults(strict=options.strict)
        else:
            # The stages take longer to load than a site takes to prove up to date.
            from papershelf.pipeline import make_site

            summary = make_site(config, previous.memory(), cache, draft, report, options)
            # If a file was saved meanwhile, the site may be older than `inputs` says.
            inputs = inputs if own_inputs == inputs_digest(config) else ""
            cache.put("site", "", _LastBuild(inputs, summary, draft.state))
        if archive := options.archive or outdated_zip(config.output):
            options.progress("Writing the archive")
            write_zip(config.output, archive)
    return summary
