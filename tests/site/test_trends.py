"""What the trends page says of its bars and its rising topics."""

from markup import Document
from support import build_site

RISING = [f"Glaze {letter}" for letter in "ABCDEFGHIJKL"]


def test_a_bar_of_several_years_says_so_and_every_rising_topic_is_listed(tmp_path):
    years = [*range(1998, 2023), *[2000, 2021] * 12]
    records = [
        {"title": f"Kiln {n}", "year": year, "keywords": RISING if year > 2015 else ["Clay"]}
        for n, year in enumerate(years)
    ]
    page = Document(build_site(tmp_path, [*records, {"title": "Late", "year": 2023}]) / "trends.html")
    labels = [label.text for label in page.all(class_="year")]
    assert labels[labels.index("2020–") + 1] == "2022+"
    rising = page.all(class_="movers")[0].text
    assert all(name in rising for name in RISING)
