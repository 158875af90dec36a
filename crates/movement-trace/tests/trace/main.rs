//! Tests of the public API.

#[cfg(feature = "gif")]
mod animation;
mod asserting;
mod comparing;
mod costs;
mod input_files;
#[cfg(feature = "output")]
mod output;
mod pictures;
mod platformer;
mod recording;
mod search;
mod tables;
mod terrain;
mod texts;
mod workshop;
