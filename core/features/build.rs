//! Cargo takes no notice of build dependencies unless there is a build script.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
}
