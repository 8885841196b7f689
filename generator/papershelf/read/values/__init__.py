"""One value from its text: names, dates, links, identifiers, venues, times and verdicts."""
