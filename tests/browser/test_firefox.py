"""Stock Firefox, which keeps localStorage apart for each local file."""

import pytest
from marionette_driver import By
from marionette_driver.marionette import Marionette

from browser.desk_shelf import ids_of, shelf
from support import find_tool

# The driver relaxes these for its own convenience. Readers have them as they are here.
AS_INSTALLED = {"security.fileuri.strict_origin_policy": True, "network.cookie.cookieBehavior": 5}


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    binary, folder = find_tool("firefox-esr", "firefox"), tmp_path_factory.mktemp("firefox")
    driver = Marionette(
        bin=binary, workspace=str(folder), port=0, headless=True, prefs=AS_INSTALLED, gecko_log=str(folder)
    )
    # Otherwise it is tidied as Python exits, with a traceback. Pytest removes the folder.
    driver.instance.profile.restore = False
    try:
        driver.start_session()
        driver.timeout.implicit = 20
        yield driver
    finally:
        driver.cleanup()


def find(firefox, selector):
    return firefox.find_element(By.CSS_SELECTOR, selector)


def test_each_local_file_has_its_own_storage(firefox, tmp_path):
    """Without this, the tests below would pass with no storage page at all."""
    for name in ("a.html", "b.html"):
        (tmp_path / name).write_text("<p>", "utf-8")
        firefox.navigate((tmp_path / name).as_uri())
        assert firefox.execute_script("return window.localStorage.getItem('seen')") is None
        firefox.execute_script("window.localStorage.setItem('seen', 'yes')")


def test_marks_are_shared_by_all_pages_and_tabs(firefox, tmp_path_factory, address):
    site = shelf(tmp_path_factory)
    root, ids = address(site), ids_of(site)
    kiln, reef = (f"[data-paper='{ids[title]}']" for title in ("Measuring the Kiln", "Mapping the Reef"))
    firefox.navigate(root + "all/1.html")
    find(firefox, f"{kiln} .tool-saved").click()
    find(firefox, f"{kiln} .tool-abstract").click()
    find(firefox, f"{kiln} .desk-abstract math")

    firefox.navigate(f"{root}papers/{ids['Mapping the Reef']}.html")
    find(firefox, "article .tool-saved").click()
    find(firefox, "article .tool-note").click()
    find(firefox, "article textarea").send_keys("polyps")
    find(firefox, "[aria-label='Copy BibTeX']").click()
    assert find(firefox, "[role=status]:not(:empty)").text == "Copied 1 paper as BibTeX."

    firefox.navigate(root + "saved.html")
    find(firefox, f"{kiln}.is-saved")
    assert find(firefox, f"{reef} textarea").get_property("value") == "polyps"
    find(firefox, "[data-suggestions] .row")

    first_tab = firefox.current_window_handle
    firefox.switch_to_window(firefox.open(type="window")["handle"])
    firefox.navigate(root + "index.html")
    find(firefox, f"{kiln}.is-saved .tool-read").click()
    firefox.switch_to_window(first_tab)
    find(firefox, f"{kiln}.is-saved.is-read")
