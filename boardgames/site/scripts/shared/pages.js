// The addresses of the pages that tables link to. The build defines PAGES, which lists those that this book has.
import { BOOK } from "./book.js";

export const addressOf = (page) => PAGES.includes(page) && new URL(`${page}.html`, BOOK).href;
