name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: rustup toolchain install stable --profile minimal --component clippy,rustfmt && rustup default stable
      - run: sudo apt-get update && sudo apt-get install -y libudev-dev qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
      - run: .ci/run
