name: Test and publish the book

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time for each branch, from its first test to its deployment.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # test-release runs the notebooks of earlier releases.
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      # The preview of a shared link needs the book's whole address.
      - id: pages
        if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
        uses: actions/configure-pages@v5
      - run: echo "BOOK_URL=$ADDRESS" >> "$GITHUB_ENV"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - run: bash .ci/run
      - run: make test-cells test-german test-release
      - uses: actions/upload-pages-artifact@v3
        with:
          path: book/_build/html

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
        with:
          ref: main
      # Runs need not start in the order of their pushes, and an old one can be run again.
      - id: newest
        run: |
          if [ "$(git rev-parse HEAD)" = "$GITHUB_SHA" ]; then
            echo "publish=yes" >> "$GITHUB_OUTPUT"
          else
            echo "::notice::main has moved on, so this commit is not published."
          fi
      - id: deployment
        if: steps.newest.outputs.publish == 'yes'
        uses: actions/deploy-pages@v4
