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
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
          - { runner: macos-latest, target: universal2-apple-darwin }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2014"
          args: --release --locked --manifest-path crates/cards-py/Cargo.toml --out wheels
      - name: Grade a blank notebook and a right answer with the wheel
        shell: bash
        run: |
          python -m pip install wheels/*.whl
          python -m cardlab lab handout
          echo "def visible(cards): return sum(dict(cards))" > ana.py
          python -m cardlab grade handout/two_sided_cards.ipynb ana.py --task visible | tee marks.txt
          grep "two_sided_cards.ipynb .*fail" marks.txt
          grep "ana.py .*pass" marks.txt
      - uses: actions/upload-artifact@v4
        with:
          name: cardlab-${{ matrix.target }}
          path: wheels
