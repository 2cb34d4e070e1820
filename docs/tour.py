"""Record the README's moving picture from the running app: `uv run python -m docs.tour`."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.browser.driver import Visitor, chromium, serving

# A page, and the shares of its first example's run at which to look.
SCENES = {
    "id3": (0.05, 0.1, 0.3, 0.42, 0.6, 1),
    "backprop": (0.0001, 0.1, 0.2, 0.3, 0.4, 1),
    "hopfield": (0.03, 0.12, 0.22, 0.32, 1),
    "kohonen": (0.001, 0.01, 0.05, 0.3, 0.7, 1),
    "bayes": (0.2, 0.5, 1),
    "aq": (0.06, 0.15, 0.5, 1),
}

CLIP = {"x": 0, "y": 0, "width": 1366, "height": 686}  # down to the tabs

pictures = []
with chromium() as browser, serving() as url:
    for name, shares in SCENES.items():
        visitor = Visitor(browser, url).open(name)
        for share in shares:
            visitor.go_to(round(share * (visitor.steps - 1)))
            visitor.player.focus()
            visitor.page.wait_for_timeout(500)
            pictures.append(Image.open(BytesIO(visitor.page.screenshot(clip=CLIP))))
        visitor.context.close()
pictures[0].save(Path(__file__).with_name("tour.webp"), save_all=True, append_images=pictures[1:], duration=900)
