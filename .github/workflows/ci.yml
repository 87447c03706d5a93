name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # .ci/run installs packages of Debian 12.
    container: rust:1-bookworm
    timeout-minutes: 90
    env:
      ENUMSTR_UPSTREAM: /tmp/khronos
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
      - run: git config --global --add safe.directory '*'
      - run: rustup component add clippy rustfmt
      - run: .ci/run clone_upstream
      - run: .ci/run
