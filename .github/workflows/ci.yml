name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: sh

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      # Without git, the checkout would have no history to take the bench count from.
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - name: Build the packages
        if: startsWith(github.ref, 'refs/tags/v')
        run: |
          cpack --config build/CPackConfig.cmake -B packages
          cpack --config build-windows/CPackConfig.cmake -B packages
      - uses: actions/upload-artifact@v4
        if: startsWith(github.ref, 'refs/tags/v')
        with:
          name: packages
          path: packages/tura*
