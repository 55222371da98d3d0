name: Toolchain
description: Stable Rust and Node.js, with their caches
inputs:
  targets:
    description: More Rust targets, separated by commas
    default: ""
runs:
  using: composite
  steps:
    - uses: dtolnay/rust-toolchain@stable
      with:
        components: clippy, rustfmt
        targets: ${{ inputs.targets }}
    - uses: Swatinem/rust-cache@v2
    - uses: actions/setup-node@v5
      with:
        node-version: 22
        cache: npm
        cache-dependency-path: ui/package-lock.json
