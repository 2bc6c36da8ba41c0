// The keys under which the scripts read or store anything. docs/formats.md says what each holds.

export const EVERYTHING = "boardgames/";

// Python writes these too. Each is how some keys begin.
export const SOLVED = `${EVERYTHING}progress/1/solved/`;
export const STARS = `${EVERYTHING}progress/1/stars/`;
export const PLACES = `${EVERYTHING}place/1/`;
export const SHELVES = `${EVERYTHING}shelf/1/`;
export const RULES = `${EVERYTHING}rules/1/`;
export const JOURNALS = `${EVERYTHING}journal/1/`;
export const CODE = `${EVERYTHING}code/1/`;
export const CODE_SET_ASIDE = `${EVERYTHING}set-aside/code/1/`;

// What an earlier release stored, until a table moves it.
export const OLD_MATCHES = `${EVERYTHING}table/`;
export const OLD_LATEST = `${EVERYTHING}progress/1/latest`;

export const RECENT_JOURNALS = `${JOURNALS}recent`; // The names of those that still have their steps, oldest first.
export const SCROLLED = `${EVERYTHING}scrolled`;

export const LANGUAGE = `${EVERYTHING}language`;
export const LANGUAGE_OFFERED = `${EVERYTHING}offered`;
export const THEME = `${EVERYTHING}theme`;
export const WARNED = `${EVERYTHING}warned`;
export const SETTINGS = [LANGUAGE, LANGUAGE_OFFERED, THEME, WARNED];
