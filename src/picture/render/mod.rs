//! Pictures: SVG drawings, and HTML books to print.

mod book;
mod drawing;
mod example;
mod figure;
mod gallery;
mod pages;
mod paper;
mod picture;
mod rules;
mod shown;

pub use example::Example;
pub use gallery::Gallery;
pub use paper::Paper;
pub(crate) use picture::in_play;
pub(crate) use shown::ensure_drawable;
