import pytest

from . import drivers
from .boards import BOARD
from .host import BLANK, Host
from .page import PHONE, in_this_tab, new_tab


@pytest.fixture(scope="session")
def usual_host(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def chromium(usual_host):
    driver = drivers.chromium()
    driver.home = driver.current_window_handle  # it keeps the browser open
    # Most tests end before the page has stored the snapshot that would start the next one sooner.
    driver.tabs_opened = 0
    new_tab(driver, usual_host).visit().wait_until_cached()
    driver.close()
    driver.switch_to.window(driver.home)
    yield driver
    driver.quit()


@pytest.fixture
def blank(request, chromium, usual_host, hosts):
    """A tab as good as new, with empty storage. The offline cache stays, to keep the tests quick.

    A new tab costs as much as a visit, so a test that did nothing unusual hands its own on.
    """
    chromium.tabs_opened, failures = 0, request.session.testsfailed
    is_handed_on = chromium.current_window_handle != chromium.home
    page = (in_this_tab if is_handed_on else new_tab)(chromium, usual_host)
    page.js("localStorage.clear()")
    page.errors()
    page.expects_errors = False
    yield page
    errors = [] if page.expects_errors else page.errors()
    tabs = set(chromium.window_handles) - {chromium.home}
    if (
        request.session.testsfailed == failures
        and (chromium.tabs_opened, tabs) == (1, {page.handle})
        and page.can_be_reset
        and chromium.current_url.startswith(usual_host.url)
    ):
        page.reset(usual_host.origin + BLANK)
    else:
        for handle in tabs:
            chromium.switch_to.window(handle)
            chromium.close()
        chromium.switch_to.window(chromium.home)
    assert errors == []


@pytest.fixture
def page(blank):
    return blank.visit()


@pytest.fixture
def game(blank):
    return blank.begin(BOARD)


@pytest.fixture
def blank_phone(blank):
    blank.resize(PHONE, touch=True)
    return blank


@pytest.fixture
def phone(blank_phone):
    return blank_phone.visit()


@pytest.fixture
def phone_game(blank_phone):
    return blank_phone.begin(BOARD)


@pytest.fixture
def hosts():
    """Hosts to stop once the tabs are closed, so that no page logs an error for losing its own."""
    started = []
    yield started
    for host in started:
        host.stop()


@pytest.fixture
def on_host(blank, site, hosts):
    """Move the tab to a host of its own, which the browser has never visited."""

    def move(root=site, prefix="/", **quirks):
        blank.host = Host(root, prefix, **quirks)
        hosts.append(blank.host)
        # An earlier host may have had the same port.
        blank.cdp("Storage.clearDataForOrigin", origin=blank.host.origin, storageTypes="all")
        blank.cdp("Network.clearBrowserCache")
        blank.driver.get(blank.host.origin + BLANK)
        return blank

    return move
