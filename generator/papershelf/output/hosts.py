"""What common hosts allow a site."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from papershelf.support.diagnostics import Location, Report, display_path

PAGES_LIMIT_BYTES = 1_000_000_000
_NEAR_THE_LIMIT = 0.9
FILE_LIMITS = {
    "Cloudflare Pages' free plan": 20_000,
    "its paid plans": 100_000,
    "GitLab Pages": 200_000,
}
NETLIFY_FOLDER_LIMIT = 54_000
CLOUDFLARE_FILE_BYTES = 25 * 2**20


def check_limits(sizes: Mapping[str, int], output: Path, report: Report) -> None:
    """`sizes` has each file's, by route."""
    where = Location(display_path(output))
    _check_size(sizes, where, report)
    _check_file_count(sizes, where, report)
    for route, size in sizes.items():
        if size > CLOUDFLARE_FILE_BYTES:
            report.advise(
                Location(display_path(output / route)),
                f"this file is {size / 2**20:,.1f} MiB, over the 25 MiB that Cloudflare Pages allows; "
                "if you publish there, host it elsewhere or make it smaller",
            )


def _check_size(site: Mapping[str, int], where: Location, report: Report) -> None:
    total = sum(site.values())
    if total >= PAGES_LIMIT_BYTES * _NEAR_THE_LIMIT:
        size, route = max((size, route) for route, size in site.items())
        report.warn(
            where,
            f"the site is {total / 1e6:,.0f} MB, {'over' if total > PAGES_LIMIT_BYTES else 'near'} the 1 GB "
            f"that GitHub Pages allows (the largest file, {route}, is {size / 1e6:,.0f} MB); "
            "host large files elsewhere, or split the catalogue",
        )


def _check_file_count(site: Mapping[str, int], where: Location, report: Report) -> None:
    """GitHub Pages has no such limit, so this is advice, and does not stop a build under `--strict`."""
    count = len(site) + 1  # With the manifest.
    passed = [f"{host} ({limit:,})" for host, limit in FILE_LIMITS.items() if count > limit]
    folders = Counter(route.rpartition("/")[0] for route in site) if passed else {}
    if max(folders.values(), default=0) > NETLIFY_FOLDER_LIMIT:
        passed.append(f"Netlify ({NETLIFY_FOLDER_LIMIT:,} in one folder)")
    if passed:
        report.advise(
            where,
            f"the site has {count:,} files, over the limit of {', '.join(passed)}; "
            "if you publish there, split the catalogue",
        )
