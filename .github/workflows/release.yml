name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  MANCALA_DEFAULT_SERVER: ${{ vars.MANCALA_DEFAULT_SERVER }}
  MANCALA_WEB_ADDRESS: ${{ vars.MANCALA_WEB_ADDRESS }}
  # Tauri hands Xcode, which compiles the Rust for iOS, only a few names, such as those of TAURI.
  TAURI_MANCALA_DEFAULT_SERVER: ${{ vars.MANCALA_DEFAULT_SERVER }}
  TAURI_MANCALA_WEB_ADDRESS: ${{ vars.MANCALA_WEB_ADDRESS }}

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: The tag names the version in Cargo.toml
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  linux:
    needs: version
    runs-on: ubuntu-24.04
    # The oldest glibc among the systems that have WebKitGTK 4.1.
    container: ubuntu:22.04
    steps:
      - name: Install what a runner would have
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends build-essential ca-certificates curl git zstd
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - name: Package
        env:
          KEY: ${{ secrets.RPM_KEY }}
          TAURI_SIGNING_RPM_KEY_PASSPHRASE: ${{ secrets.RPM_KEY_PASSPHRASE }}
        run: |
          if [ -n "$KEY" ]; then export TAURI_SIGNING_RPM_KEY="$KEY"; fi
          cargo xtask package
      - name: Build the server and the command line
        run: |
          cargo build --release --locked --package mancala-server --package mancala-cli
          mkdir release
          ending="$GITHUB_REF_NAME-linux-x86_64.tar.gz"
          tar -czf "release/mancala-cli-$ending" LICENSE -C target/release mancala-cli
          # Packaging built the browser version, to play on whichever server serves it.
          tar -czf "release/mancala-server-$ending" LICENSE -C target web -C release mancala-server
          cp target/release/bundle/{deb/*.deb,rpm/*.rpm} release
      - uses: actions/upload-artifact@v4
        with: { name: linux, path: release/*, if-no-files-found: error }

  windows:
    needs: version
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      # A code-signing key lives in hardware or with a service, so the publisher names the tool.
      - name: Install the signing tool
        if: vars.WINDOWS_SIGN_INSTALL != ''
        env:
          INSTALL: ${{ vars.WINDOWS_SIGN_INSTALL }}
        run: bash -c "$INSTALL"
      - name: Package and sign
        env:
          SIGN: ${{ vars.WINDOWS_SIGN_COMMAND }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
        run: |
          signing=()
          if [ -n "$SIGN" ]; then
            jq --null-input '{bundle: {windows: {signCommand: env.SIGN}}}' > signing.json
            signing=(--config signing.json)
          fi
          cargo xtask package "${signing[@]}"
      - uses: actions/upload-artifact@v4
        with: { name: windows, path: target/release/bundle/nsis/*.exe, if-no-files-found: error }

  macos:
    needs: version
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
        with: { targets: "aarch64-apple-darwin,x86_64-apple-darwin" }
      - name: Package, sign and notarise
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        # Tauri takes an empty variable for a real one. "-" is the ad hoc signature, without which
        # Apple's processors refuse to run the app.
        run: |
          if [ -z "$APPLE_CERTIFICATE" ]; then
            unset APPLE_CERTIFICATE APPLE_CERTIFICATE_PASSWORD
            export APPLE_SIGNING_IDENTITY=- APPLE_ID=
          fi
          if [ -z "$APPLE_ID" ]; then unset APPLE_ID APPLE_PASSWORD APPLE_TEAM_ID; fi
          cargo xtask package --target universal-apple-darwin
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: target/universal-apple-darwin/release/bundle/dmg/*.dmg
          if-no-files-found: error

  android:
    needs: version
    runs-on: ubuntu-24.04
    env:
      # From 28 on, libraries are aligned for the 16 KB pages that Google Play requires.
      NDK_VERSION: 29.0.14206865
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
        with:
          targets: aarch64-linux-android,armv7-linux-androideabi,i686-linux-android,x86_64-linux-android
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 17 }
      - name: Install the NDK
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "ndk;$NDK_VERSION"
          echo "NDK_HOME=$ANDROID_HOME/ndk/$NDK_VERSION" >> "$GITHUB_ENV"
      - run: cargo xtask mobile android
      - name: Build and sign
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE" ]; then
            export ANDROID_KEYSTORE="$RUNNER_TEMP/upload.jks"
            base64 --decode <<< "$KEYSTORE" > "$ANDROID_KEYSTORE"
          fi
          cargo tauri android build --apk --aab --config src-tauri/gen/notices.json
          mkdir release
          outputs=src-tauri/gen/android/app/build/outputs
          cp "$outputs"/bundle/universalRelease/*.aab release
          if [ -n "$KEYSTORE" ]; then
            cp "$outputs"/apk/universal/release/app-universal-release.apk release
          else
            echo "::warning::No keystore, so no APK is published: Android installs no unsigned one."
          fi
      - uses: actions/upload-artifact@v4
        with: { name: android, path: release/*, if-no-files-found: error }

  ios:
    needs: version
    # Xcode 26. With Xcode 27, Tauri's Swift code is reported not to link.
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
        with: { targets: aarch64-apple-ios }
      - name: Build and sign
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: |
          signing=(--export-method app-store-connect)
          if [ -z "$IOS_CERTIFICATE" ]; then
            unset APPLE_DEVELOPMENT_TEAM IOS_CERTIFICATE IOS_CERTIFICATE_PASSWORD IOS_MOBILE_PROVISION
            signing=(--no-sign)
          fi
          cargo xtask mobile ios
          cargo tauri ios build "${signing[@]}" --config src-tauri/gen/notices.json
      - uses: actions/upload-artifact@v4
        with: { name: ios, path: src-tauri/gen/apple/build/arm64/*.ipa, if-no-files-found: error }

  publish:
    needs: [test, linux, windows, macos, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with: { path: release, merge-multiple: true }
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          cd release
          sums="$(sha256sum ./*)"
          echo "$sums" > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
