# List the recipes
default:
    @just --list --unsorted

# Run the box demo
demo *ARGS:
    cargo run -p demo-box -- {{ARGS}}

# Play the example game
summit *ARGS:
    cargo run --release -p summit -- {{ARGS}}

# Build the example game's web page into target/web
web:
    examples/summit-web/build

# Run every test but the benchmarks' own
test:
    cargo test

# Check formatting, lints and the API reference; on Linux the gamepad code needs libudev-dev
lint:
    cargo fmt --all --check
    cargo clippy --workspace --all-targets --all-features -- -D warnings
    RUSTDOCFLAGS="-D warnings" cargo doc --no-deps --all-features

# Build each library with no features and with all of them
features:
    .ci/features

# Build the libraries with the oldest supported Rust
msrv:
    .ci/msrv

# Check that programs written against the first release still build
semver:
    .ci/semver

# Check the licences and sources of the dependencies
deny:
    cargo deny --all-features check --config .ci/deny.toml licenses bans sources

# Build and verify the packages, and use them from outside the checkout
package:
    .ci/package

# Get the same checksums on x86-64, wasm32 and aarch64, and build for bare metal
portable:
    examples/portable/check

# Open sample trace pages in Chromium, and keep screenshots of them in target/pages
pages:
    .ci/pages

# Lint and test the Bevy plugin, and use it from outside the checkout; needs Rust 1.95
bevy:
    .ci/bevy
    .ci/bevy-package
    cargo deny --manifest-path crates/bevy-pixelstep/Cargo.toml --all-features check --config .ci/deny.toml licenses bans sources

# Play the web page in Chromium, and compare its replays with the native game
web-test:
    .ci/web

# Compare with other engines
bench *ARGS:
    cargo run --release -p benchmarks -- {{ARGS}}

# Count the instructions in a frame of real games; needs Valgrind
frame-costs *ARGS:
    cargo run --release -p frame-costs -- {{ARGS}}

# Redraw the pictures that `pixelstep level --png` is compared with; needs Tiled
tiled-pictures:
    for map in crates/pixelstep-cli/tests/level/maps/*.tmx; do \
        QT_QPA_PLATFORM=offscreen tmxrasterizer --no-smoothing "$map" "${map%.tmx}.tiled.png"; \
    done
