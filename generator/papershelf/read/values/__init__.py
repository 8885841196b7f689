"""One value from its text: names, dates, identifiers, venues and times."""
