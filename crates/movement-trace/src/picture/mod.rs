//! Pictures of a trace. All kinds draw the same list of figures.

mod ascii;
mod figure;
#[cfg(feature = "gif")]
mod gif;
#[cfg(feature = "gif")]
mod gif_writer;
pub(crate) mod palette;
mod path;
#[cfg(feature = "gif")]
mod raster;
mod settings;
mod svg;

#[cfg(feature = "gif")]
pub use gif_writer::GifWriter;
pub use settings::Picture;
