# In the repository's settings, under Pages, choose "GitHub Actions" as the source.
# boardgames-book is not on PyPI, so commit its wheel in wheels/. To make one from a clone of that project:
#   pip wheel --no-deps --wheel-dir wheels PATH/TO/THE/CLONE
name: Check and publish the book

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v6
      - run: |
          wheels=(wheels/boardgames_book-*.whl)
          if [ ! -f "${wheels[0]}" ] || [ "${#wheels[@]}" != 1 ]; then
            echo "::error::Commit exactly one wheel of boardgames-book in wheels/. The top of this workflow says how."
            exit 1
          fi
          pip install "${wheels[0]}[check]"
      - run: boardgames check .
      - run: boardgames build .
        env:
          BOOK_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _build/html
          include-hidden-files: true
      - id: deployment
        uses: actions/deploy-pages@v5
