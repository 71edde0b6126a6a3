//! Pictures: SVG drawings, and HTML booklets to print.

mod booklet;
mod drawing;
mod gallery;
mod picture;
mod subject;

pub use gallery::Gallery;
pub(crate) use subject::ensure_drawable;
