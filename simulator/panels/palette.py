"""The one palette, after Okabe and Ito's colour-blind-safe set. Panels name colours; the player looks them up."""

# Each colour has a light and a dark value. "positive/0.2" is that colour at 20% opacity.
COLOURS = {
    "paper": ("#ffffff", "#15171e"),
    "ink": ("#1f2330", "#e8eaf1"),
    "muted": ("#5f6578", "#a3a9bb"),
    "line": ("#9aa0b1", "#6b7285"),
    "faint": ("#e2e4ec", "#30343f"),
    "accent": ("#7035e0", "#b197fc"),
    "wash": ("#efe9fd", "#322a52"),
    "positive": ("#0072b2", "#56b4e9"),
    "negative": ("#c25400", "#f5934a"),
    "green": ("#00805e", "#3fcca3"),
    "pink": ("#b04a86", "#e69ac6"),
    "gold": ("#8f6c00", "#e8d44d"),
    "teal": ("#1b7c8c", "#86e3ef"),
    "brown": ("#7a4a2b", "#c9a184"),
    "navy": ("#332288", "#8c9eff"),
    "olive": ("#64741a", "#b4c95a"),
    "slate": ("#4a5568", "#c3cad9"),
}
CLASS_COLOURS = ("positive", "negative", "green", "pink", "gold", "teal", "brown", "navy", "olive", "slate")
# Shapes tell classes apart where colour does not. These are Plotly's symbols, with their marks in a legend.
_SHAPES = {
    "circle": "●", "square": "■", "diamond": "◆", "triangle-up": "▲", "cross": "✚", "x": "✖", "star": "★",
    "triangle-down": "▼", "hexagon": "⬢",
}  # fmt: skip
CLASS_SHAPES = tuple(_SHAPES)
MARKS = _SHAPES | {"circle-open": "○", "square-open": "□", "diamond-open": "◇"}

RAMPS = {"signed": ("negative", "paper", "positive"), "bits": ("paper", "ink"), "heat": ("paper", "accent")}


def class_colour(index: int) -> str:
    return CLASS_COLOURS[index % len(CLASS_COLOURS)]


def class_shape(index: int) -> str:
    return CLASS_SHAPES[index % len(CLASS_SHAPES)]


def sign_colour(value: float) -> str:
    return "positive" if value > 0 else "negative" if value < 0 else "line"
