name: Pages

on:
  workflow_run:
    workflows: [Test]
    types: [completed]
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    # A pull request from a fork may have a branch named main too.
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event.workflow_run.event == 'push' && github.event.workflow_run.conclusion == 'success')
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.workflow_run.head_sha || github.sha }}
      - uses: ./.github/actions/toolchain
      - run: cargo xtask web
        env:
          MANCALA_DEFAULT_SERVER: ${{ vars.MANCALA_DEFAULT_SERVER }}
          MANCALA_WEB_ADDRESS: ${{ vars.MANCALA_WEB_ADDRESS }}
      - if: vars.MANCALA_DEFAULT_SERVER == ''
        run: echo "::warning::MANCALA_DEFAULT_SERVER is not set, so players must name a server to invite a friend."
      - uses: actions/upload-pages-artifact@v4
        with: { path: target/web }

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v4
        id: pages
      - name: The apps' links lead here
        env:
          PUBLISHED: ${{ steps.pages.outputs.page_url }}
          NAMED: ${{ vars.MANCALA_WEB_ADDRESS }}
        run: |
          if [ "${NAMED%/}" != "${PUBLISHED%/}" ]; then
            echo "::warning::Set MANCALA_WEB_ADDRESS to $PUBLISHED, so that the apps' links lead here."
          fi
