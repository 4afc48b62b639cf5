"""The look of the page and its plots: the colours of the game's screens, and its title font."""

import base64

from fps.content.loading.files import font_file

INK, SHEET, RULE = "#0d0b0d", "#17161c", "#2e2c34"
PAPER, MUTED = "#f5eddb", "#aaa69e"
BRASS, TURQUOISE, MOLTEN = "#e6b85c", "#4dedd6", "#ff7524"
_SERIES = (BRASS, TURQUOISE, "#ff7a66", "#a996ff", "#b4e05a", "#ff9ad5", "#6cb4ff", PAPER)
_MARKERS = (("o", "●"), ("s", "■"), ("^", "▲"), ("D", "◆"), ("v", "▼"))

_RULES = """
* { box-sizing: border-box }
body { margin: 0 auto; max-width: 1180px; padding: 32px 24px 64px; background: var(--ink);
  color: var(--paper); font: 15px/1.45 system-ui, sans-serif; color-scheme: dark }
h1, h2 { font-family: Title, system-ui, sans-serif; font-weight: 400; color: var(--brass) }
h1 { font-size: 34px; margin: 0 }
h2 { font-size: 22px; margin: 44px 0 4px; padding-top: 14px; border-top: 1px solid var(--rule) }
h3 { font-size: 16px; margin: 24px 0 4px }
p, li, figcaption { overflow-wrap: anywhere }
a, summary, code { color: var(--turquoise) }
summary { cursor: pointer; margin: 10px 0 }
nav, .legend { display: flex; flex-wrap: wrap; gap: 4px 20px; margin: 10px 0 }
.method { color: var(--muted); margin: 0 0 12px; max-width: 920px }
.warning, .calm { background: var(--sheet); border-left: 3px solid var(--molten);
  margin: 8px 0; padding: 10px 14px }
.calm { border-color: var(--turquoise) }
figure { background: var(--sheet); margin: 12px 0; padding: 12px; border-radius: 6px }
figure > div { display: flex; flex-wrap: wrap; gap: 8px 24px; align-items: center }
figure .scroll { flex: 1 1 540px; min-width: 0 }
figcaption { font-weight: 600; margin-bottom: 4px }
figcaption small { display: inline; margin-left: 8px }
img { flex: 1 1 440px; min-width: 0; max-width: 560px }
.scroll { overflow-x: auto }
table { border-collapse: collapse; width: 100%; background: var(--sheet); font-size: 14px;
  font-variant-numeric: tabular-nums }
th, td { padding: 6px 10px; text-align: right; border-top: 1px solid var(--rule) }
td { white-space: nowrap }
thead th { color: var(--muted); font-weight: 400; border: 0; vertical-align: bottom }
th:first-child, .words th, .words td { text-align: left }
tbody th { font-weight: 400; min-width: 9em; max-width: 22em; overflow-wrap: anywhere }
.words td { white-space: normal }
.even td { width: 11% }
figure th, figure td { padding: 6px }
figure thead th { white-space: nowrap }
small { display: block; color: var(--muted); font-size: 11px; font-weight: 400 }
.was { color: var(--brass) }
.best { color: var(--turquoise); font-weight: 700 }
.short { color: var(--molten) }
.faint { color: #85817b }
.bar { display: inline-block; width: min(240px, 20vw); height: 10px; margin-left: 10px;
  background: linear-gradient(to right, var(--turquoise) var(--share), var(--rule) 0) }
.figure { display: inline-block; min-width: 3em }
"""


def series(index: int) -> tuple[str, str, str]:
    """Return the colour of a weapon, its marker in a plot, and the same as a character."""
    return _SERIES[index % len(_SERIES)], *_MARKERS[index % len(_MARKERS)]


def stylesheet() -> str:
    font = base64.b64encode(font_file(title=True).read_bytes()).decode()
    return (
        f"@font-face {{ font-family: Title; src: url(data:font/ttf;base64,{font}) }}\n"
        f":root {{ --ink: {INK}; --sheet: {SHEET}; --rule: {RULE}; --paper: {PAPER};"
        f" --muted: {MUTED}; --brass: {BRASS}; --turquoise: {TURQUOISE}; --molten: {MOLTEN} }}"
        + _RULES
    )
