"""The text-mode TeX commands that are understood."""

from papershelf.text.pieces import BOLD, CODE, EMPHASIS, SMALL_CAPS, SUBSCRIPT, SUPERSCRIPT, UNDERLINE, Style


def _by_name(names: dict[Style | None, str]) -> dict[str, Style | None]:
    return {name: style for style, words in names.items() for name in words.split()}


def _pairs(table: str) -> dict[str, str]:
    return dict(pair.split("=", 1) for pair in table.split())


WRAPPERS = _by_name(
    {
        EMPHASIS: "emph textit textsl mkbibemph mkbibitalic",
        BOLD: "textbf mkbibbold",
        UNDERLINE: "underline uline ul textul",
        CODE: "texttt code",
        SMALL_CAPS: "textsc",
        SUBSCRIPT: "textsubscript",
        SUPERSCRIPT: "textsuperscript",
        None: "text textrm textsf textup textmd textnormal mbox hbox",
    }
)
"""Commands that style their argument."""

DECLARATIONS = _by_name(
    {
        EMPHASIS: "em it sl itshape slshape",
        BOLD: "bf bfseries",
        CODE: "tt ttfamily",
        SMALL_CAPS: "sc scshape",
        None: "rm sf rmfamily sffamily upshape normalfont tiny scriptsize footnotesize small normalsize "
        "large Large LARGE huge noindent centering relax protect xspace expandafter uppercase unskip "
        "ignorespaces allowbreak sloppy looseness smallskip medskip bigskip left right displaystyle",
    }
)
"""Commands that style the rest of their group, or do nothing that shows here."""

ENCLOSURES = {
    "footnote": (" (", ")"),
    "thanks": (" (", ")"),
    "enquote": ("“", "”"),
    "textquote": ("“", "”"),
    "say": ("“", "”"),
    "mkbibquote": ("“", "”"),
    "keywords": (" Keywords: ", ""),
}
SETTINGS = frozenset(
    {"color", "textcolor", "colorbox", "label", "vspace", "hspace", "selectlanguage", "texorpdfstring"}
    | {"noopsort", "NoopSort", "noop", "sortnoop", "SortNoop"}
)
"""Commands whose first argument is not for the reader."""

ACCENTS = {'"': "\u0308", "=": "\u0304"} | _pairs(
    "'=\u0301 ’=\u0301 `=\u0300 ^=\u0302 ~=\u0303 .=\u0307 u=\u0306 v=\u030c H=\u030b c=\u0327 k=\u0328 "
    "r=\u030a d=\u0323 b=\u0331"
)
LETTERS = _pairs(
    "i=ı j=ȷ l=ł L=Ł o=ø O=Ø aa=å AA=Å ae=æ AE=Æ oe=œ OE=Œ ss=ß dh=ð DH=Ð dj=đ DJ=Đ th=þ TH=Þ ng=ŋ NG=Ŋ "
    "textquotesingle=' textquoteleft=‘ textquoteright=’ textquotedblleft=“ textendash=– textemdash=— "
    "textmu=µ hyphen=- hyp=- cprime=ʹ slash=/ textunderscore=_"
)
"""Commands that occur inside words, so a space after one only ends its name."""

SYMBOLS = _pairs(
    r"""textbackslash=\ textbraceleft={ textbraceright=} textdollar=$ textasciitilde=~ textasciicircum=^
    textasciigrave=` textless=< textgreater=> textbar=| textquotedbl=" textquotedblright=”
    textasteriskcentered=* textbullet=• textperiodcentered=· textdegree=° degree=° texttimes=× textpm=±
    textminus=− textdiv=÷ textrightarrow=→ textleftarrow=← texttrademark=™ textregistered=® textcopyright=©
    copyright=© textdagger=† dag=† ddag=‡ S=§ textsection=§ P=¶ pounds=£ textsterling=£ euro=€ texteuro=€
    textyen=¥ textcent=¢ textperthousand=‰ textonehalf=½ textexclamdown=¡ textquestiondown=¿ guillemotleft=«
    guillemotright=» ldots=… dots=… textellipsis=… textalpha=α textbeta=β textgamma=γ textdelta=δ
    LaTeX=LaTeX TeX=TeX BibTeX=BibTeX ie=i.e. eg=e.g. ieno=i.e. egno=e.g. etc=etc. vs=vs. wrt=w.r.t. cf=cf.
    aka=a.k.a. iid=i.i.d. LaTeXe=LaTeX2e ConTeXt=ConTeXt XeTeX=XeTeX LuaTeX=LuaTeX textcelsius=°C"""
) | {
    "etal": "et al.",
    "quad": " ",
    "qquad": " ",
    "newline": " ",
    "linebreak": " ",
    "hfill": " ",
    "and": " and ",
}

ESCAPES = (
    {character: character for character in "%&#$_{}*[]()<>+"}
    | dict.fromkeys(" ,;:\\", " ")
    | dict.fromkeys("-/!@", "")
)
"""What a backslash and one other character stand for."""

ROMAN_NUMERALS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
