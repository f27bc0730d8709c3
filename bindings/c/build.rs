fn main() {
    match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("linux") => {
            // Lurcher's thread outlives a `dlclose`, which PHP does at exit, so the code must stay mapped.
            println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
            println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,liblurcher_c.so");
        }
        Ok("macos") => println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/liblurcher_c.dylib"),
        _ => {}
    }
    println!("cargo::rerun-if-changed=build.rs");
}
