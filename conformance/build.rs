//! Tells the binary's build script where the suite is, so that it can embed it. This works the
//! same in a checkout, under `cargo install --git` and from an unpacked package.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = std::env::var("CARGO_MANIFEST_DIR").expect("cargo sets it");
    println!("cargo::metadata=folder={folder}");
}
