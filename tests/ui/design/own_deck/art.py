"""Pictures for a small deck, as SVG. A card's are 250 × 350, and a token's 100 × 100."""

import math
from random import Random


def _blend(name, *colours, tag="linearGradient"):
    stops = "".join(
        f'<stop offset="{n / (len(colours) - 1)}" stop-color="{colour[:7]}" '
        f'stop-opacity="{int(colour[7:] or "ff", 16) / 255}"/>'
        for n, colour in enumerate(colours)
    )
    down = ' x2="0" y2="1"' * (tag == "linearGradient")
    return f'<{tag} id="{name}"{down}>{stops}</{tag}>'


def _path(outline, *colours):
    if len(colours) == 1:
        colours *= 2
    name = "p" + "".join(colours).replace("#", "")
    return _blend(name, *colours) + f'<path d="{outline}" fill="url(#{name})"/>'


def _line(outline, colour, width, opacity=1):
    return (
        f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'stroke-linecap="round" opacity="{opacity}"/>'
    )


def _disc(x, y, radius, colour):
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>'


def _glow(x, y, radius, colour):
    ramp = _blend(colour[1:], colour + "e0", colour + "48", colour + "00", tag="radialGradient")
    return ramp + _disc(x, y, radius, f"url(#{colour[1:]})")


def _sky(*colours, stars=70):
    dice = Random(colours[0]).uniform
    dots = (_disc(dice(0, 250), dice(0, 210), dice(0.2, 0.9), "#fff8e8") for _ in range(stars))
    return _path("M0 0H250V350H0Z", *colours) + "".join(dots)


def _ridge(y, height, step, *colours):
    dice = Random(y).uniform
    peaks = (
        f"L{x + dice(-step, step) / 3} {y - height * (dice(0.5, 1) if n % 2 else dice(0, 0.4))}"
        for n, x in enumerate(range(-step, 250 + 2 * step, step))
    )
    return _path(f"M-60 350{''.join(peaks)}V350Z", *colours)


def _sea(y, *colours):
    return "".join(
        _path(f"M{-13 * n - 9} {y + 15 * n}q12 {-4 - n} 24 0{'t24 0' * 14}V350H-99Z", *colours)
        for n in range(5)
    )


def _pines(y, size, colour):
    dice = Random(y).uniform
    tree = "l5 12h-2l6 12h-3l7 14h-11v30h-4v-30h-11l7-14h-3l6-12h-2z"
    return "".join(
        f'<path transform="translate({x} {y + dice(-12, 12)}) scale({size})" d="M0 0{tree}" '
        f'fill="{colour}"/>'
        for x in range(0, 260, round(17 * size))
    ) + _path(f"M0 {y + 22 * size}H250V350H0Z", colour)


def _whale():
    body = (
        "M32 150C30 112 84 98 128 120C160 136 184 146 198 122C186 114 182 100 184 88C194 98 204 98 "
        "208 108C214 100 226 102 236 96C234 112 224 122 212 126C204 176 150 196 100 190C60 186 34 "
        "174 32 150Z"
    )
    return (
        _sky("#1b1650", "#8a3f8f", "#ff9a6b", "#ffd9a0")
        + _glow(125, 140, 130, "#ffd9a0")
        + _disc(125, 142, 60, "#fff0cf")
        + _sea(222, "#b8609a", "#1b1650", "#0d0b2e")
        + _path(body, "#3f74c4", "#17205c")
        + _path("M33 156Q80 172 166 175C120 200 42 192 33 156Z", "#d8f0ff", "#7f9fdc")
        + "".join(_line(f"M{44 + 9 * n} {166 + 6 * n}q30 10 64 9", "#4f6fb8", 0.8) for n in (0, 1))
        + _path("M100 166Q108 204 142 212Q134 186 126 166Z", "#27408f", "#121848")
        + _disc(70, 150, 2.6, "#fff0cf")
        + "".join(_disc(74 + 13 * n, 122 + n * n * 0.55, 1.5, "#bfeaff") for n in range(7))
    )


def _jellyfish():
    def one(x, y, size):
        arms = "".join(
            _line(f"M{n * 8} 0q{n * 2 + 9} 20 {n} 40t{n} {40 - abs(n) * 4}t2 26", "#ffc4ee", w, 0.7)
            for n, w in zip(range(-4, 5), (1, 1, 2, 4, 2, 4, 2, 1, 1), strict=True)
        )
        bell = _path(f"M-48 0C-50-66 50-66 48 0{'q-8 10-16 0' * 6}Z", "#fff4d8", "#ff6fb8e0")
        parts = _glow(0, -10, 105, "#ff8fd0") + arms + bell + _glow(0, -18, 28, "#fffbe0")
        return f'<g transform="translate({x} {y}) rotate(12) scale({size})">{parts}</g>'

    return (
        _sky("#0b7f9c", "#0a3566", "#060f30")
        + "".join(
            _path(f"M{x} 0h22l-50 260h-44Z", "#c8fff430", "#c8fff400") for x in (70, 150, 230)
        )
        + one(40, 186, 0.32)
        + one(212, 172, 0.4)
        + one(132, 128, 1.05)
        + _ridge(275, 40, 18, "#06203f", "#030818")
    )


def _lighthouse():
    return (
        _sky("#071538", "#1d5486", "#f0a878", "#f0a878")
        + _sea(205, "#3f84a8", "#071538", "#040b20")
        + _path("M150 100L0 62V142Z", "#fff0b090", "#fff0b020")
        + _path("M150 100L250 76V124Z", "#fff0b090", "#fff0b020")
        + _path("M70 270L100 216L122 200H182L204 222L250 240V350H50Z", "#27304f", "#070a1c")
        + _path("M138 112H162L170 202H130Z", "#fff4e0", "#b8a8b8")
        + _path("M136.5 130h27l1.5 18h-30zM133.3 166h33.4l1.6 18h-36.6z", "#d03f3f")
        + _glow(150, 100, 52, "#ffe9a0")
        + _path("M141 92h18v17h-18z", "#fffbe0")
        + _path("M136 92L150 77L164 92ZM133 108h34v5h-34zM146 202v-11q4-6 8 0v11z", "#1b1f3c")
    )


def _peaks():
    return (
        _sky("#35206b", "#e8607a", "#ffc46b", "#ffe9b0", stars=25)
        + _glow(160, 128, 120, "#fff0b8")
        + _disc(160, 128, 30, "#fffbe0")
        + _path(
            "M-10 220L50 140L66 152L104 84L150 158L170 146L260 226V350H-10Z", "#8a4a9c", "#f08a7a"
        )
        + _path("M104 84L82 123L97 115L102 132L114 116L131 127Z", "#fff4ec", "#ffc4c4")
        + _path("M104 84L114 116L108 160L140 230H260L170 146L150 158Z", "#35206b70", "#35206b00")
        + _ridge(214, 44, 28, "#5f2f80", "#c4587f")
        + _pines(204, 0.7, "#38205c")
        + _pines(232, 1.2, "#1b1238")
    )


def _comet():
    return (
        _sky("#14082e", "#5c1450", "#e0482f", "#ffb04f")
        + _ridge(226, 56, 30, "#4a1240", "#a02c38")
        + _path("M74 142L262 20V96L100 178Z", "#ff6a3c10", "#ff8a3cd0")
        + _path("M80 150L262 46V66L95 171Z", "#ffd97a20", "#fff4c4")
        + "".join(_line(f"M{x} {y}l34-20", "#ffd97a", 1.4, 0.8) for x, y in ((40, 110), (160, 170)))
        + _glow(87, 160, 84, "#ffb04f")
        + _disc(87, 160, 21, "#ffe08a")
        + _disc(85, 161, 16, "#fffdf0")
        + _ridge(256, 40, 22, "#260a2c", "#10051c")
    )


def _aurora():
    def curtain(y, phase, colour):
        feet = ((x, y + 24 * math.sin(x / 38 + phase) - x / 7) for x in range(0, 250, 2))
        return "".join(
            _path(f"M{x} {foot}h2v-{70 + 14 * math.sin(x / 5)}h-2Z", "#8a5cff00", *colour)
            for x, foot in feet
        )

    return (
        _sky("#050c2c", "#0b3558", "#1f8f8a", "#0b3558")
        + curtain(136, 2.4, ("#c45cff40", "#ff9ae0b0"))
        + curtain(182, 0, ("#2fe0b070", "#c4ffd8f0"))
        + _ridge(232, 52, 26, "#b8e4f0", "#17456f", "#0b2548")
        + _pines(226, 0.9, "#06142c")
    )


def _token(figure, glow, *ground):
    return _path("M0 0H100V100H0Z", *ground) + _glow(50, 40, 46, glow) + figure


_RAYS = "".join(
    f'<path d="M46 23L50 13L54 23Z" fill="#fff0b8" transform="rotate({30 * n} 50 38)"/>'
    for n in range(12)
)
_MOON = "M54 16A22 22 0 1 0 72 46A18 18 0 0 1 54 16Z"
_DROP = "M50 13C58 28 66 34 66 44A16 16 0 0 1 34 44C34 34 42 28 50 13Z"
_CARDS = (_whale, _jellyfish, _lighthouse, _peaks, _comet, _aurora)
_TOKENS = {
    "sun": _token(_RAYS + _disc(50, 38, 13, "#fffbe0"), "#ffd97a", "#f08a2c", "#a0281f"),
    "moon": _token(_path(_MOON, "#fffbe0", "#e0d0ff"), "#a88aff", "#4a2f9c", "#17124a"),
    "tide": _token(_path(_DROP, "#ffffff", "#a0ecff"), "#5fd8f0", "#128fa8", "#0a2f60"),
}


def _back():
    rings = "".join(_line(f"M125 {175 - r}a{r} {r} 0 1 0 .1 0", "#e8c070", 1) for r in (62, 68))
    star = "M125 115L134 166L185 175L134 184L125 235L116 184L65 175L116 166Z"
    return (
        _sky("#0b1240", "#27307f", "#0b1240")
        + _glow(125, 175, 110, "#8a9cff")
        + rings
        + _line("M16 16H234V334H16Z", "#e8c070", 1.5)
        + _path(star, "#fffbe0", "#e0a040")
    )


def write_art(folder):
    pictures = {draw.__name__[1:]: (draw(), "250 350") for draw in (*_CARDS, _back)}
    pictures |= {name: (parts, "100 100") for name, parts in _TOKENS.items()}
    for name, (parts, size) in pictures.items():
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}">{parts}</svg>'
        (folder / f"{name}.svg").write_text(svg, encoding="utf-8")
