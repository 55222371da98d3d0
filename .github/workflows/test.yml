name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - run: bash .ci/run

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows-latest
            chrome: C:\Program Files\Google\Chrome\Application\chrome.exe
          - system: macos-latest
            chrome: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    env:
      CHROMIUM: ${{ matrix.chrome }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - name: Put PostgreSQL on the path
        shell: bash
        run: |
          if [ "$RUNNER_OS" = macOS ]; then
            brew install postgresql@17
            PGBIN="$(brew --prefix postgresql@17)/bin"
          fi
          echo "$PGBIN" >> "$GITHUB_PATH"
      - run: cargo xtask test

  other-targets:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - run: cargo xtask check-targets
