"""A worked solution as a LaTeX document, for pdfLaTeX or LuaLaTeX."""

import re
import unicodedata
from collections.abc import Iterable

from simulator.export.solution import Block, Grid, Heading, Items, Listing, one_line
from simulator.panels.formula import Formula
from simulator.panels.text import Sentence, shorten

_PREAMBLE = r"""\documentclass[11pt,a4paper]{article}
\usepackage{iftex,amsmath,amssymb,graphicx}
\usepackage[margin=2cm]{geometry}
% \other{letter}{code} is a letter outside the Latin alphabet. LuaLaTeX takes it from
% \otherfont, which you may change. pdfLaTeX cannot, and prints its Unicode number.
\newcommand{\unicodenumber}[1]{{\footnotesize[U+#1]}}
\iftutex
  \usepackage{fontspec}
  \IfFontExistsTF{Noto Sans CJK JP}{\newfontfamily\otherfont{Noto Sans CJK JP}}{
  \IfFontExistsTF{Arial Unicode MS}{\newfontfamily\otherfont{Arial Unicode MS}}{
  \IfFontExistsTF{Microsoft YaHei}{\newfontfamily\otherfont{Microsoft YaHei}}{\let\otherfont\relax}}}
  \DeclareRobustCommand{\other}[2]{\text{\otherfont\iffontchar\font"#2 #1\else\unicodenumber{#2}\fi}}
\else
  \usepackage[T1]{fontenc}
  \IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
  \DeclareRobustCommand{\other}[2]{\text{\unicodenumber{#2}}}
\fi
% \fitted shrinks what is wider than the page.
\newsavebox{\fitbox}
\newcommand{\fitted}[1]{\sbox{\fitbox}{#1}%
  \ifdim\wd\fitbox>\linewidth\resizebox{\linewidth}{!}{\usebox{\fitbox}}\else\usebox{\fitbox}\fi}
\newcommand{\working}[1]{\nopagebreak\fitted{\quad$\displaystyle #1$}}
\setlength{\parindent}{0pt}
\setlength{\parskip}{6pt}
\raggedright
\begin{document}
"""
_LONGEST_FORMULA = 400  # letters; a longer one would shrink to nothing, so it is set as text
_ESCAPES = str.maketrans(
    {c: rf"\{c}" for c in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"[": "{[}", "`": r"\textasciigrave{}", '"': r"\textquotedbl{}"}
)
_SIGNS = {
    "−": "-", "·": r"\cdot", "×": r"\times", "÷": r"\div", "±": r"\pm", "≈": r"\approx", "≠": r"\neq", "≤": r"\leq",
    "≥": r"\geq", "←": r"\leftarrow", "→": r"\rightarrow", "↔": r"\leftrightarrow", "⇒": r"\Rightarrow",
    "∑": r"\sum", "∏": r"\prod", "√": r"\surd", "∞": r"\infty", "∝": r"\propto", "∂": r"\partial", "∈": r"\in",
    "∉": r"\notin", "∧": r"\wedge", "∨": r"\vee", "¬": r"\neg", "∩": r"\cap", "∪": r"\cup", "∅": r"\emptyset",
    "⊂": r"\subset", "⊆": r"\subseteq", "⊥": r"\perp", "‖": r"\|", "∣": r"\mid", "′": r"{}^\prime", "°": r"{}^\circ",
    "…": r"\ldots", "⋯": r"\cdots", "✓": r"\checkmark", "✗": r"\times", "½": r"\tfrac12", "¼": r"\tfrac14",
    "λ": r"\lambda", "Λ": r"\Lambda", "µ": r"\mu", "ε": r"\varepsilon", "■": r"\blacksquare", "□": r"\square",
}  # fmt: skip
_GREEK = "αβγδζηθικμνξπρστυφχψωΓΔΘΞΠΣΦΨΩ"  # those whose commands are their Unicode names
_LATIN = re.compile("(?![ĦħĸĿŀŉŦŧ])[À-ž¡£§©«»¿–—‘’“”‹›€]")  # what every engine's usual font has


def latex(blocks: Iterable[Block]) -> str:
    body = re.sub(r"[^\n -~]", lambda found: _letter(found[0]), "\n\n".join(map(_block, blocks)))
    return f"{_PREAMBLE}\n{body}\n\n\\end{{document}}\n"


def _block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return rf"\{'sub' * (level - 1)}section*{{{_text(text)}}}"
        case Sentence(pieces):
            return "".join(rf"\textbf{{{_text(piece)}}}" if i % 2 else _text(piece) for i, piece in enumerate(pieces))
        case Formula(text=text):
            return _text(text) if len(text) > _LONGEST_FORMULA else rf"\working{{{one_line(block)}}}"
        case Items(items):
            entries = (_block(item) if isinstance(item, Items) else rf"\item {_block(item)}" for item in items)
            return "\n".join([r"\begin{itemize}", *entries, r"\end{itemize}"])
        case Grid(rows):
            header, *body = (" & ".join(_text(shorten(cell, 40)) for cell in row) + r" \\" for row in rows)
            begin = rf"\fitted{{\footnotesize\begin{{tabular}}{{r{'l' * (len(rows[0]) - 1)}}}"
            return "\n".join([begin, header, r"\hline", *body, r"\end{tabular}}"])
        case Listing(lines):
            return "\n".join([r"{\ttfamily\small", *(rf"\mbox{{}}{_text(line)}\newline" for line in lines), "}"])


def _text(text: str) -> str:
    # An empty group keeps -- and << from becoming one sign.
    return re.sub(r"([-<>,])(?=\1)", r"\1{}", re.sub(r"\s+", " ", text).translate(_ESCAPES))


def _letter(letter: str) -> str:
    """A letter outside printable ASCII, in a form that compiles in text and in formulas alike."""
    form, *_ = unicodedata.decomposition(letter).split() or [""]
    if letter in _SIGNS:
        return rf"\ensuremath{{{_SIGNS[letter]}}}"
    if letter in _GREEK:
        name = unicodedata.name(letter).split()[-1]
        return rf"\ensuremath{{\{name.capitalize() if letter.isupper() else name.lower()}}}"
    if form in ("<sub>", "<super>") and (plain := unicodedata.normalize("NFKC", letter).replace("−", "-")).isascii():
        return rf"\ensuremath{{{{}}{'_' if form == '<sub>' else '^'}{{{plain}}}}}"
    if _LATIN.match(letter):
        return letter
    return rf"\other{{{letter if letter.isprintable() else ''}}}{{{ord(letter):04X}}}"
