"""What a first visit downloads, and how long it waits, on a slow phone.

Usage: python -m benchmarks.weight

The profile is 1.6 Mbit/s, 150 ms a round trip and a CPU 4 times slower, with empty caches. A screen
is ready in the first frame that shows it. Its weight counts all that was asked for until then.
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests import chromium
from tests.support import serving

ROUNDS = 5
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
SCREENS = {
    "#/play/sashigane-096": "[role=gridcell]",
    "#/play/santoitchi-096": "[role=gridcell]",
    "#/": "a[href^='#/play/']",
}
WATCH = """
window.ready = new Promise((resolve) => {
  const look = () => {
    if (!document.querySelector(SELECTOR)?.checkVisibility()) return requestAnimationFrame(look);
    const asked = performance.now();
    setTimeout(() => resolve({ asked, shown: performance.now() }));
  };
  look();
});
"""
DOWNLOADS = """(asked) => performance.getEntries()
  .filter((entry) => entry.transferSize && entry.startTime < asked)
  .map((entry) => entry.transferSize)"""


def visit(browser: Browser, url: str, selector: str) -> tuple[float, int, int]:
    """Seconds, bytes with headers, and requests."""
    phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
    with browser.new_context(**phone) as context:
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", NETWORK)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.add_init_script(WATCH.replace("SELECTOR", repr(selector)))
        page.goto(url)
        ready = page.evaluate("ready")
        page.wait_for_load_state("networkidle")
        sizes = page.evaluate(DOWNLOADS, ready["asked"])
    return ready["shown"] / 1000, sum(sizes), len(sizes)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        print(f"{'Screen':<24}{'median':>8}{'slowest':>9}{'weight':>10}{'requests':>10}")
        for address, selector in SCREENS.items():
            visits = [visit(browser, server.url + address, selector) for _ in range(ROUNDS)]
            seconds, sizes, requests = zip(*visits, strict=True)
            times = f"{statistics.median(seconds):6.2f} s{max(seconds):7.2f} s"
            print(f"{address:<24}{times}{max(sizes) / 1000:7.1f} KB{max(requests):10}")
    print("Targets: 1.5 s and 80 KB.")


if __name__ == "__main__":
    main()
