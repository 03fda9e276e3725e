name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      CARGO_TARGET_DIR: ${{ github.workspace }}/target
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/toolchains
      - run: sudo apt-get update && sudo apt-get install --yes pebble qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
      - run: pipx install ruff && pipx install mypy
      - run: bash .ci/run

  teacher:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/toolchains
      - run: |
          python3 -m venv "$RUNNER_TEMP/python"
          "$RUNNER_TEMP/python/bin/pip" install 'torch>=2.9' numpy mypy
          GOMOKU_PYTHON="$RUNNER_TEMP/python/bin/python" cargo xtask test teacher

  dist:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/toolchains
      - run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - run: cargo xtask dist
      - name: Serve from the image
        run: |
          image=$(docker load --quiet --input dist/*-image.tar | sed 's/^Loaded image: //')
          docker run --detach --publish 127.0.0.1:7878:7878 "$image"
          curl --fail --retry 10 --retry-all-errors http://127.0.0.1:7878/healthz
      - uses: actions/upload-artifact@v7
        with:
          name: gomoku-linux
          path: dist/gomoku-*
          if-no-files-found: error

  apk:
    # This image has the Android SDK and an NDK, and sets ANDROID_HOME and ANDROID_NDK_HOME.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/toolchains
      - name: Build the APK and the app bundle
        id: build
        env:
          KEYSTORE_BASE64: ${{ secrets.GOMOKU_KEYSTORE_BASE64 }}
          GOMOKU_KEYSTORE_PASSWORD: ${{ secrets.GOMOKU_KEYSTORE_PASSWORD }}
          GOMOKU_KEY_ALIAS: ${{ secrets.GOMOKU_KEY_ALIAS }}
          GOMOKU_KEY_PASSWORD: ${{ secrets.GOMOKU_KEY_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE_BASE64" ]; then
            export GOMOKU_KEYSTORE="$RUNNER_TEMP/release.keystore"
            base64 --decode <<< "$KEYSTORE_BASE64" > "$GOMOKU_KEYSTORE"
            cargo xtask apk
            echo name=gomoku >> "$GITHUB_OUTPUT"
          else
            # This run's key goes with the machine. Under the real id, its APK could never be upgraded.
            echo "::warning::No signing secrets are set, so this is a preview, which installs beside the app."
            cargo xtask apk --preview
            echo name=gomoku-preview >> "$GITHUB_OUTPUT"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ steps.build.outputs.name }}-apk
          path: dist/${{ steps.build.outputs.name }}.apk
          if-no-files-found: error
      - if: steps.build.outputs.name == 'gomoku'
        uses: actions/upload-artifact@v7
        with:
          name: gomoku-aab
          path: dist/gomoku.aab
          if-no-files-found: error

  ios:
    # The App Store takes only what Xcode 26 or later has built, which is the default on this image.
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/toolchains
      - run: rustup target add aarch64-apple-ios aarch64-apple-ios-sim x86_64-apple-ios
      - run: brew install xcodegen
      - run: cargo xtask test ios
      - run: cargo xtask ios
      - name: Build for a device
        run: >-
          xcodebuild build -project ios/Gomoku.xcodeproj -scheme Gomoku
          -destination generic/platform=iOS CODE_SIGNING_ALLOWED=NO
      - name: Play a game in the simulator
        run: |
          phone=$(xcrun simctl list devices available --json |
            jq -r --arg os "iOS-$(xcrun --sdk iphonesimulator --show-sdk-version | cut -d. -f1)" '
              [.devices | to_entries[] | select(.key | contains($os)) | .value[]
                | select(.name | startswith("iPhone"))] | first | .udid')
          xcodebuild test -project ios/Gomoku.xcodeproj -scheme Gomoku -destination "id=$phone"
