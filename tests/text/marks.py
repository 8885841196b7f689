"""What random sources are made of."""

_MARKS = r"""
* ** *** _ __ ` `` ' '' " - -- --- ~ $ $$ \( \) \[ \] { } {} [ ] ( ) < > & % # ^ ^{ _{ \ \\ \$ \% \{ \}
\emph{ \textbf{ {\em \unknown{ \footnote{ \cite{ \item \par <em> </em> <sub> </sub> <p> </p> <li> </li>
<br> <script> &amp; &lt; &#10; . , : 5 20 é 强 •
"""
_HEAVIER = r"""
\frac \sqrt \alpha \times \eps \mathbf{ \text{ \url{ \href{ \" \c \left( \right) \begin{align} \end{align}
\begin{enumerate} \textcolor{red} {\textbackslash} \newcommand{\x}{ \x https://example.org/a_b github.com/x
](https://example.org) ](javascript:x) ![ x y word
"""

MARKS = [*_MARKS.split(), " ", "\n", "\n\n", "\n- ", "\xa0"]
"""After these, a word is still a word."""
HEAVIER = _HEAVIER.split()
"""These may rightly take the next word for an address, a name or a letter to accent."""
