//! Pictures: SVG drawings, and HTML books to print.

mod book;
mod design;
mod drawing;
mod example;
mod figure;
mod front;
mod gallery;
mod pages;
mod paper;
mod pen;
mod picture;
mod rules;
mod shown;

pub use example::Example;
pub use gallery::Gallery;
pub use paper::Paper;
pub(crate) use picture::in_play;
pub(crate) use shown::ensure_drawable;
