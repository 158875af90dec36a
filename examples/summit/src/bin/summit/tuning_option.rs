//! The value of `--tuning`.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::PathBuf;

use pixelstep::controller::Tuning;
use summit::tuning;

/// A file that has every setting takes about 3 KiB.
const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub(crate) struct TuningOption {
    /// The name of a preset, or the path of a file.
    pub(crate) name: PathBuf,
    pub(crate) tuning: Tuning,
}

impl TuningOption {
    pub(crate) fn read(name: PathBuf) -> Result<Self, String> {
        if let Some(tuning) = name.to_str().and_then(tuning::preset) {
            return Ok(Self { name, tuning });
        }
        let mut bytes = Vec::new();
        match File::open(&name).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Err(format!(
                "there is no such file, and the presets are {}",
                tuning::preset_names()
            )),
            Err(error) => Err(error.to_string()),
            Ok(length) if length as u64 == MOST_BYTES => {
                Err("a tuning file must be under 1 MiB".into())
            }
            Ok(_) => {
                let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
                Ok(Self { name, tuning: tuning::parse(&text).map_err(|error| error.to_string())? })
            }
        }
    }
}
