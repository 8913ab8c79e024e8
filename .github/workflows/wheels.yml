# Builds cardlab's wheels for Linux, Windows and macOS, and tries each on the system that it is for.
name: Wheels

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        include:
          # With zig, a Linux wheel is linked for an old glibc.
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-gnu, zig: true }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, zig: true }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
          - { runner: macos-latest, target: universal2-apple-darwin }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build the wheel
        shell: bash
        working-directory: crates/cards-py
        run: |
          rustup update stable
          if [ "$RUNNER_OS" = macOS ]; then rustup target add {x86_64,aarch64}-apple-darwin; fi
          python -m pip install --constraint requirements.txt maturin ${{ matrix.zig && 'ziglang' || '' }}
          maturin build --release --locked --target ${{ matrix.target }} --out ../../wheels \
            ${{ matrix.zig && '--zig --compatibility manylinux2014' || '' }}
      - name: Grade a blank notebook and a right answer with the wheel
        shell: bash
        run: |
          python -m pip install wheels/*.whl
          python -m cardlab lab handout
          echo "def visible(cards): return sum(dict(cards))" > ana.py
          python -m cardlab grade handout/two_sided_cards.ipynb ana.py --task visible --trust | tee marks.txt
          grep "two_sided_cards.ipynb .*fail" marks.txt
          grep "ana.py .*pass" marks.txt
      - uses: actions/upload-artifact@v7
        with:
          name: cardlab-${{ matrix.target }}
          path: wheels
