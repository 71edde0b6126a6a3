//! Pictures: SVG drawings, and HTML booklets to print.

mod booklet;
mod drawing;
mod gallery;
mod picture;
mod shown;

pub use gallery::Gallery;
pub(crate) use shown::ensure_drawable;
