//! Prints the checksums of both scenes.

use std::error::Error;
use std::hint::black_box;

fn main() -> Result<(), Box<dyn Error>> {
    let report = portable::report()? + &portable::terrain_report()?;
    print!("{report}");
    if cfg!(target_family = "wasm") {
        // Bare WebAssembly prints to nowhere, so `run-wasm.mjs` finds this in its memory.
        black_box(format!("<report>{report}</report>").leak());
    }
    Ok(())
}
