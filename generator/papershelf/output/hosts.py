"""What common hosts allow a site."""

from papershelf.diagnostics import Location, Report
from papershelf.output.manifest import Manifest

PAGES_LIMIT_BYTES = 1_000_000_000
_NEAR_THE_LIMIT = 0.9


def check_limits(site: Manifest, where: Location, report: Report) -> None:
    total = sum(size for _, size in site.values())
    if total >= PAGES_LIMIT_BYTES * _NEAR_THE_LIMIT:
        size, route = max((size, route) for route, (_, size) in site.items())
        report.warn(
            where,
            f"the site is {total / 1e6:,.0f} MB, {'over' if total > PAGES_LIMIT_BYTES else 'near'} the 1 GB "
            f"that GitHub Pages allows (the largest file, {route}, is {size / 1e6:,.0f} MB); "
            "host large files elsewhere, or split the catalogue",
        )
