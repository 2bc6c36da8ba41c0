// Draws a QR code. It is a file of its own, which only a page that shows one loads.
import { renderSVG } from "uqr";

export const qrCode = (address) => renderSVG(address, { ecc: address.length > 300 ? "L" : "M", border: 4 });
