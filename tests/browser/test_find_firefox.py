from browser.test_firefox import find, firefox  # noqa: F401 (a fixture)


def test_search_works_in_firefox_from_a_folder(firefox, seed_site):  # noqa: F811
    firefox.navigate(f"{seed_site.as_uri()}/index.html")
    find(firefox, "[data-search] input").send_keys("reinforcment learning")
    find(firefox, "[data-results] mark")
    assert find(firefox, "[data-find-message] strong").text.startswith("reinforcement")

    find(firefox, "[data-filters] input[name=tag]").click()
    find(firefox, "[data-active-filters] .chip")
    assert "&tag=" in firefox.get_url()
