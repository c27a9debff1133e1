"""The pictures that chat apps show beside a shared link."""

import math
from io import BytesIO

from django.http import HttpResponse
from django.utils.cache import patch_cache_control
from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT = 1200, 630
MARGIN = 60

# The light theme of css/tokens.css.
TABLE = "#f1e8d6"
PAPER = "#fffdf7"
INK = "#28221c"
FAINT_INK = "#635846"
GOLD = "#f2b632"
FILLS = {
    "crimson": "#b5212f",
    "indigo": "#4254c5",
    "green": "#1d7346",
    "bystander": "#d8c7a0",
    "black": "#0c0b0e",
}
OTHER_FILL = "#6b4a8c"  # For a kind of card that has no colour of its own here.

Point = tuple[float, float]

# Pillow draws shapes with jagged edges, so they are drawn larger and scaled down.
_SCALE = 2
_KEPT_SECONDS = 60 * 60


class Picture:
    """A canvas with the site's mark in its top left corner. Its font has only ASCII."""

    def __init__(self) -> None:
        self._image = Image.new("RGB", (WIDTH * _SCALE, HEIGHT * _SCALE), TABLE)
        self._draw = ImageDraw.Draw(self._image)
        self._polygon([(MARGIN + 32, 48), (MARGIN + 66, 78), (MARGIN - 2, 78)], GOLD)
        self.chit("crimson", (MARGIN + 4, 82), (26, 28))
        self.chit("indigo", (MARGIN + 34, 82), (26, 28))
        self.text("Cluehouse", (MARGIN + 84, 84), 48, is_bold=True)

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        colour: str = INK,
        *,
        anchor: str = "lm",
        is_bold: bool = False,
        width: float = WIDTH,
    ) -> None:
        """`anchor` is Pillow's: by default, `at` is the middle of the text's left edge."""
        size *= min(1, width / ImageFont.load_default(size).getlength(text))
        font = ImageFont.load_default(size * _SCALE)
        stroke = size * _SCALE / 50 if is_bold else 0
        self._draw.text(_scaled(at), text, colour, font, anchor, stroke_width=stroke)

    def panel(self, corner: Point, size: Point, colour: str = PAPER) -> None:
        opposite = (corner[0] + size[0], corner[1] + size[1])
        radius = min(min(size) / 8, 16) * _SCALE
        self._draw.rounded_rectangle([_scaled(corner), _scaled(opposite)], radius, colour)

    def chit(self, kind: str, corner: Point, size: Point) -> None:
        """A revealed card: its kind's colour, under its symbol."""
        self.panel(corner, size, fill_of(kind))
        centre = (corner[0] + size[0] / 2, corner[1] + size[1] / 2)
        self.symbol(kind, centre, min(size) * 0.3, INK if kind == "bystander" else "white")

    def symbol(self, kind: str, centre: Point, radius: float, colour: str) -> None:
        x, y = centre
        match kind:
            case "crimson":
                self._polygon(_around(centre, [radius] * 4), colour)
            case "green":
                self._polygon(_around(centre, [radius * 1.15, radius * 0.48] * 5), colour)
            case "indigo":
                self._draw.circle(_scaled(centre), radius * 0.8 * _SCALE, colour)
            case "bystander":
                self.panel((x - radius * 0.7, y - radius / 7), (radius * 1.4, radius / 3.5), colour)
            case "black":
                arm = radius * 0.75
                for rise in (arm, -arm):
                    ends = [_scaled((x - arm, y - rise)), _scaled((x + arm, y + rise))]
                    self._draw.line(ends, colour, round(radius / 3 * _SCALE))
            case "":
                pass
            case _:
                self._polygon(_around(centre, [radius] * 3), colour)

    def response(self) -> HttpResponse:
        png = BytesIO()
        self._image.reduce(_SCALE).save(png, "PNG")
        response = HttpResponse(png.getvalue(), content_type="image/png")
        # Private, because any response may renew the session's cookie.
        patch_cache_control(response, private=True, max_age=_KEPT_SECONDS)
        return response

    def _polygon(self, corners: list[Point], colour: str) -> None:
        self._draw.polygon([_scaled(corner) for corner in corners], colour)


def fill_of(kind: str) -> str:
    return FILLS.get(kind, OTHER_FILL if kind else INK)


def _scaled(point: Point) -> Point:
    return point[0] * _SCALE, point[1] * _SCALE


def _around(centre: Point, radii: list[float]) -> list[Point]:
    """Corners at even angles, the first straight up."""
    step = math.tau / len(radii)
    return [
        (centre[0] + radius * math.sin(turn * step), centre[1] - radius * math.cos(turn * step))
        for turn, radius in enumerate(radii)
    ]
