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
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # The release checks read earlier commits.
      - uses: actions/setup-python@v7
        with:
          # The site's Python and the oldest supported. The last one is the default.
          python-version: |
            3.14
            3.11
          cache: pip
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      # Before the tests, so that a repository without Pages fails at once.
      - id: pages
        if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
        uses: actions/configure-pages@v6
      - name: Let the browsers make their sandboxes, which Ubuntu forbids by default
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run test-all
      # The preview of a shared link needs the book's whole address. The tests expect none.
      - run: make book
        env:
          BOOK_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: book/_build/html
          include-hidden-files: true # Publish the folder as it was built, with .nojekyll.

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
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
        uses: actions/deploy-pages@v5
