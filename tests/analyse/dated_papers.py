"""Made-up papers of five years, in which one keyword rises, one fades and two hold their share."""

_COUNTS = {
    "Celadon": (1, 2, 2, 20, 30),
    "Majolica": (2, 20, 20, 2, 1),
    "Stoneware": (1, 10, 10, 10, 14),
    "Raku": (0, 1, 1, 2, 2),
}
RECORDS = [
    {
        "title": f"{keyword}, {number} of {year}",
        "keywords": [keyword],
        "year": year,
        "venue": "Conference on Learning Theory" if keyword == "Stoneware" else "Kiln Letters",
    }
    for keyword, counts in _COUNTS.items()
    for year, count in enumerate(counts, 2020)
    for number in range(count)
] + [{"title": "An undated note", "keywords": ["Raku"]}]
