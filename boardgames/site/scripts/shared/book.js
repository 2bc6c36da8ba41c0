// Where the book is, as its own script tells: a page's address depends on the host's habits.
export const SCRIPT = document.currentScript.src;
export const BOOK = new URL("../../", SCRIPT).href;
