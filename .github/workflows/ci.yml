name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    name: Lint, tests and installs
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 25, cache: maven }
      - uses: actions/setup-node@v5
        with: { node-version: 26, cache: npm }
      - run: bash .ci/run

  desktop:
    name: Window and package (${{ matrix.os }})
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            display: xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24'
            app: dist/linux-unpacked/toolclass-console
          - os: macos-latest
            app: dist/mac-arm64/Toolclass Console.app/Contents/MacOS/Toolclass Console
          - os: windows-latest
            app: dist/win-unpacked/Toolclass Console.exe
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 26, cache: npm }
      - run: npm ci
      - name: Download Electron
        run: npx install-electron
      - name: Let Chromium's sandbox make its namespaces
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Smoke start from the checkout
        run: ${{ matrix.display }} npm start -- --smoke
      - name: End-to-end tests in the real window
        run: ${{ matrix.display }} npm run test:e2e
      - run: npm run dist
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - name: Smoke start of the packaged app
        run: ${{ matrix.display }} "${{ matrix.app }}" --smoke
      - uses: actions/upload-artifact@v4
        with:
          name: toolclass-console-${{ runner.os }}
          path: dist/toolclass-console-*
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results
