//! Prints the header of the C interface with cbindgen.

use std::process::ExitCode;

use anyhow::anyhow;
use lurcher_generate::{NOTICE, run};

fn main() -> ExitCode {
    run(&["bindings/c/include"], |_, output| {
        let folder = output.root().join("bindings/c");
        let config = cbindgen::Config::from_file(folder.join("cbindgen.toml")).map_err(|cause| anyhow!(cause))?;
        let mut header = format!("// {NOTICE}\n\n").into_bytes();
        cbindgen::Builder::new().with_config(config).with_src(folder.join("src/lib.rs")).generate()?.write(&mut header);
        output.add("bindings/c/include/lurcher.h", String::from_utf8(header)?)
    })
}
