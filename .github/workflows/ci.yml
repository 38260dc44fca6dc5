name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    # .ci/run installs Debian's packages.
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --shm-size=1g
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
