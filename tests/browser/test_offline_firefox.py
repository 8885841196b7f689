"""The stored copy in stock Firefox."""

from marionette_driver import By

from browser.test_firefox import firefox  # noqa: F401
from output.offline_host import KEEP, Host, deploys


def test_the_site_is_kept_updated_and_read_with_the_server_stopped(firefox, tmp_path_factory):  # noqa: F811
    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    sites = deploys(tmp_path_factory.getbasetemp())
    with Host({"/reading/": sites.first}) as host:
        root = host.origin + "/reading/"
        firefox.navigate(root)
        # The button is hidden, and has no state, until the page knows the size of the copy.
        find(f"{KEEP}[data-state=idle]").click()
        for word in ("zeolite", "feldspar"):
            find(f"{KEEP}[data-state=kept]")
            host.stop()
            firefox.navigate(root + sites.edited)
            assert word in find("[data-abstract]").text
            firefox.navigate(f"{root}index.html?q={word}")
            assert find("[data-find] [data-paper]").get_attribute("data-paper") in sites.edited
            host.sites["/reading/"] = sites.second
            host.start()
            firefox.navigate(root)
