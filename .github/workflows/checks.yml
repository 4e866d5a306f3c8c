name: Checks

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          # npm clones this checkout in the packaging tests.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          # The script fetches Node 24 itself.
          node-version: 20
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
        env:
          # Ubuntu's chromium is a snap, and the runner already has Chrome.
          FRAUDKIT_CHROMIUM: /usr/bin/google-chrome

  other-systems:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: pnpm install --frozen-lockfile
      - run: pnpm test
      - run: pnpm test:packaging
