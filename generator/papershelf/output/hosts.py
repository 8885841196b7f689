"""What common hosts allow a site."""

from collections import Counter

from papershelf.diagnostics import Location, Report
from papershelf.output.manifest import Manifest

PAGES_LIMIT_BYTES = 1_000_000_000
_NEAR_THE_LIMIT = 0.9
FILE_LIMITS = {
    "Cloudflare Pages' free plan": 20_000,
    "its paid plans": 100_000,
    "GitLab Pages": 200_000,
}
NETLIFY_FOLDER_LIMIT = 54_000


def check_size(site: Manifest, where: Location, report: Report) -> None:
    total = sum(size for _, size in site.values())
    if total >= PAGES_LIMIT_BYTES * _NEAR_THE_LIMIT:
        size, route = max((size, route) for route, (_, size) in site.items())
        report.warn(
            where,
            f"the site is {total / 1e6:,.0f} MB, {'over' if total > PAGES_LIMIT_BYTES else 'near'} the 1 GB "
            f"that GitHub Pages allows (the largest file, {route}, is {size / 1e6:,.0f} MB); "
            "host large files elsewhere, or split the catalogue",
        )


def check_file_count(site: Manifest, where: Location, report: Report) -> None:
    """GitHub Pages has no such limit, so this is advice, and does not stop a build under `--strict`."""
    count = len(site) + 1  # With the manifest.
    passed = [f"{host} ({limit:,})" for host, limit in FILE_LIMITS.items() if count > limit]
    folders = Counter(route.rpartition("/")[0] for route in site) if passed else {}
    if max(folders.values(), default=0) > NETLIFY_FOLDER_LIMIT:
        passed.append(f"Netlify ({NETLIFY_FOLDER_LIMIT:,} in one folder)")
    if passed:
        report.advise(
            where,
            f"the site has {count:,} files, over the limit of {', '.join(passed)}; if you publish there, "
            "make sure that the config has `redirects: published`, or split the catalogue",
        )
