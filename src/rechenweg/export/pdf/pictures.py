"""Drawings and photos in the form and size in which Typst takes them."""

import io
import re

from lxml import etree

from rechenweg.export.pdf.syntax import call, string

_SVG_SPACES = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
_PIXELS_PER_CM = 60
_MAX_PIXELS = 1800  # across the page, these print at 300 dpi
_MAX_HEIGHT_CM = 11


def drawing(svg: str, description: str = "", is_icon: bool = False) -> str | None:
    """The call that sets an SVG, or None if Typst could not."""
    start = re.search(r"<svg\b[^>]*>", svg)
    if not start:
        return None
    # Within HTML, an SVG may leave out its namespaces.
    missing = "".join(f' {key}="{url}"' for key, url in _SVG_SPACES.items() if f"{key}=" not in svg)
    svg = f"<svg{missing}{svg[start.start() + len('<svg') :]}"
    svg = re.sub(r"var\(--[\w-]+, ?([^)]+)\)", r"\1", svg)  # the light colours
    try:
        root = etree.fromstring(svg, etree.XMLParser(huge_tree=True))
    except etree.XMLSyntaxError:
        return None
    if root.xpath("//*[name()='image']/@*[local-name()='href'][not(starts-with(., 'data:'))]"):
        return None  # Typst would look for that file.
    if any(re.fullmatch(r"0+\D*", root.get(side, "")) for side in ("width", "height")):
        return None
    description = description or root.get("aria-label") or "Abbildung"
    return call("icon" if is_icon else "picture", f"bytes({string(svg)})", string(description))


def photo(data: bytes) -> tuple[bytes, float] | None:
    """The image upright and no finer than print needs, and its width in cm. None if it is none."""
    from PIL import Image, ImageOps

    try:
        original = Image.open(io.BytesIO(data))
        image = ImageOps.exif_transpose(original)
    except (OSError, Image.DecompressionBombError):
        return None
    width = min(image.width / _PIXELS_PER_CM, _MAX_HEIGHT_CM * image.width / image.height)
    image.thumbnail((_MAX_PIXELS, _MAX_PIXELS))
    target = io.BytesIO()
    if original.format in ("JPEG", "MPO"):  # MPO is the JPEG of many phones
        image.convert("RGB").save(target, "jpeg", quality=90)
    else:
        image.convert("RGBA").save(target, "png", compress_level=1)
    return target.getvalue(), width
