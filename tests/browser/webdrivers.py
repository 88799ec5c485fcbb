"""Selenium, for what Playwright cannot do: drive Debian's Firefox and WebKit, and let a Chromium page be hidden."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import StaleElementReferenceException, TimeoutException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.seat import CORNER, OFFERED, PATIENCE_MS
from tests.browser.table import NAMES
from tests.support.api import PASSWORD
from tests.support.needs import skip_unless_in_ci

# A card slides as it is dealt or lifted, so it is tapped only once it has come to rest.
AT_REST = """const [node, answer] = arguments;
const look = () => answer(node.getAnimations().length ? null : node.getBoundingClientRect().toJSON());
requestAnimationFrame(() => requestAnimationFrame(look)); // the page draws in the frame after a change"""


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        skip_unless_in_ci(f"{names[0]} is not on the PATH: see docs/phones.md")
    return path


@contextmanager
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium-headless-shell", "chromium")
    for flag in ("--headless", "--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"):
        options.add_argument(flag)
    options.add_argument("--remote-debugging-pipe")  # so that it ends with its driver, even behind Debian's script
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium will not start as root with it
    with webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver"))) as driver:
        yield driver


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # so it reaches nothing but the server's address
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    path = program("WebKitWebDriver")
    with virtual_screen() as display:
        # With no graphics card, compositing is most of the test's time.
        settings = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(path, env=os.environ | settings)
        with webdriver.WebKitGTK(service=service) as driver:
            driver.command_executor.client_config.timeout = 120  # as the others have; this one would wait for ever
            yield driver


@contextmanager
def virtual_screen():
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


class DrivenSeat:
    """As much of ``Seat`` as a ``Table`` needs to play a match."""

    def __init__(self, driver, table, number):
        """Signs in and sits down."""
        self.driver, table.seats[number] = driver, self
        driver.set_window_size(450, 800)
        driver.get(f"{table.server.url}/sign-in?next=/tables/{table.match}")
        self.shown("[name=username]").send_keys(NAMES[number])
        self.shown("[name=password]").send_keys(PASSWORD, webdriver.Keys.ENTER)
        self.shown("#table[data-version]")

    def wait_for(self, condition, what):
        try:
            waiting = WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.05, [StaleElementReferenceException])
            return waiting.until(lambda _: condition())
        except TimeoutException:
            said = self.driver.execute_script("return document.body.innerText")
            raise AssertionError(f"never saw {what} at {self.driver.current_url}, which says: {said}") from None

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def shown(self, selector):
        return self.wait_for(lambda: next((node for node in self.all(selector) if node.is_displayed()), None), selector)

    def cards(self, where):
        return [card.get_dom_attribute("data-card") for card in self.all(f"#felt {where} [data-card]")]

    @property
    def version(self):
        return int(self.driver.execute_script("return document.body.dataset.version ?? -1"))

    def wait_for_version(self, version):
        self.wait_for(lambda: self.version >= version, f"version {version}")

    def move(self, action=None):
        selector = f'{OFFERED}[data-action="{action}"]' if action else OFFERED
        choice, version = self.wait_for(lambda: self.all(selector), selector)[-1], self.version
        for _lift_then_play in range(2):
            self.tap(choice)
        self.wait_for_version(version + 1)

    def tap(self, choice):
        box = self.wait_for(lambda: self.driver.execute_async_script(AT_REST, choice), "the card at rest")
        finger = ActionBuilder(self.driver, duration=0)
        finger.pointer_action.move_to_location(round(box["x"]) + CORNER["x"], round(box["y"]) + CORNER["y"]).click()
        finger.perform()
