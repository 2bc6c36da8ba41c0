"""Keeping the catalogues in `locales/` true to the English. docs/languages.md says how to use it."""
