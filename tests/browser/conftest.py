import pytest

from . import drivers
from .boards import BOARD
from .host import BLANK, Host
from .page import PHONE, new_tab


@pytest.fixture(scope="session")
def usual_host(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def chromium():
    driver = drivers.chromium()
    yield driver
    driver.quit()


@pytest.fixture
def blank(chromium, usual_host, hosts):
    """A new tab with empty storage. The offline cache stays, which keeps the tests quick."""
    home = chromium.current_window_handle
    chromium.tabs_opened = 0
    page = new_tab(chromium, usual_host)
    page.js("localStorage.clear()")
    page.errors()
    page.expects_errors = False
    yield page
    errors = [] if page.expects_errors else page.errors()
    for handle in set(chromium.window_handles) - {home}:
        chromium.switch_to.window(handle)
        chromium.close()
    chromium.switch_to.window(home)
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
