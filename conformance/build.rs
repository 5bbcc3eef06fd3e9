//! Tells the binary's build script where the suite is, so that it can embed it. This works the
//! same in a checkout, under `cargo install --git` and from an unpacked package.

fn main() {
    let folder = std::env::var("CARGO_MANIFEST_DIR").expect("cargo sets it");
    // By its whole path, so that another checkout which shares the build runs this again.
    println!("cargo::rerun-if-changed={folder}/build.rs");
    println!("cargo::metadata=folder={folder}");
}
