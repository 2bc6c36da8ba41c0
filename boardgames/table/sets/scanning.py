"""A link as a QR code on a table's board."""

from boardgames.core.messages import _
from boardgames.table.web.html import Html, caption, felt, qr_code

QR_LETTERS = 1_200  # A longer link makes a code that is too fine to be read from a phone's screen.


def code_to_scan(page: str, fragment: str) -> Html:
    if len(fragment) > QR_LETTERS:
        return felt(caption(_("This is too big for a QR code, so send the link.")))
    return felt(qr_code(page, fragment, _("A QR code of the link")))
