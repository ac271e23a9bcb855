"""One check for every screen: nothing scrolls sideways, is cut off, is covered or is too small."""

from pathlib import Path

from tests.browser import screens

SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
USUAL_TEXT = 16
AT_REST = """async () => {
  await document.fonts.ready;
  await Promise.all([...document.images].map((each) => each.decode().catch(() => {})));
  for (const _ of "123") await new Promise(requestAnimationFrame);
}"""


def faults(page):
    page.evaluate(AT_REST)
    if not page.evaluate("'auditLayout' in window"):
        page.evaluate(SCRIPT + ";0")
    return page.evaluate("(allowed) => auditLayout(allowed)", screens.allowances())


def faults_at_each(page, sizes, look=None):
    """Each fault, with the sizes that show it. `look(size, faulty)` is called at every size."""
    found = {}
    before = page.viewport_size
    tools = page.context.new_cdp_session(page)

    def resize(width, height, zoom):
        page.set_viewport_size({"width": width, "height": height})
        tools.send("Page.setFontSizes", {"fontSizes": {"standard": USUAL_TEXT * zoom}})

    try:
        for width, height, zoom in sizes:
            resize(width, height, zoom)
            size = f"{width}x{height}" + (f"-text-{zoom}00" if zoom > 1 else "")
            here = faults(page)
            for fault in here:
                found.setdefault(fault, []).append(size)
            if look:
                look(size, bool(here))
    finally:
        resize(**before, zoom=1)
    return [f"{fault}, at {' '.join(where)}" for fault, where in found.items()]
