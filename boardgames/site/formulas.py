"""Mathematics as MathML, which browsers draw by themselves. MathJax would come from another server."""

from docutils import nodes
from docutils.utils.math import MathError
from docutils.utils.math.latex2mathml import tex2mathml
from sphinx.util import logging
from sphinx.util.math import get_node_equation_number
from sphinx.writers.html5 import HTML5Translator

from boardgames.core.messages import _


def write(page: HTML5Translator, node: nodes.math | nodes.math_block) -> None:
    is_block = isinstance(node, nodes.math_block)
    try:
        formula = tex2mathml(node.astext(), is_block)
    except MathError as error:
        told = _("This formula cannot be drawn: {error}", error=error)
        logging.getLogger(__name__).warning(told, location=node)
        formula = ""
    if is_block:
        number = f"<span>({get_node_equation_number(page, node)})</span>" if node.get("number") else ""
        formula = f"{page.starttag(node, 'div', CLASS='math')}{formula}{number}</div>"
    page.body.append(formula)
    raise nodes.SkipNode
