//! From a picture's file to its pixels.

use std::io::{Cursor, Read};

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use super::screenshot::ensure_size;
use crate::support::error::{Error, Result};

const MOST_BYTES: u64 = 64 << 20;

/// Whether an input starts as a picture does, even one of a kind that is not read.
pub(crate) fn is_picture(start: &[u8]) -> bool {
    kind_of(start).is_some()
}

/// The format, or the name of one that is not read.
fn kind_of(start: &[u8]) -> Option<std::result::Result<ImageFormat, &'static str>> {
    match start {
        [0x89, b'P', b'N', b'G', ..] => Some(Ok(ImageFormat::Png)),
        [0xff, 0xd8, 0xff, ..] => Some(Ok(ImageFormat::Jpeg)),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some(Err("GIF")),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Err("WebP")),
        [0, 0, 0, _, b'f', b't', b'y', b'p', ..] => Some(Err("HEIC or AVIF")),
        _ => None,
    }
}

pub(crate) fn pixels(input: impl Read) -> Result<RgbaImage> {
    let mut bytes = Vec::new();
    if input.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        return Err(Error::Refused(format!("this picture is over the limit of {} MiB", MOST_BYTES >> 20)));
    }
    let format = kind_of(&bytes).unwrap_or(Err("not one"));
    let format = format.map_err(|name| Error::Refused(format!("this picture is {name}; save it as PNG or JPEG")))?;
    let damaged = |error: ImageError| Error::Invalid(format!("this picture cannot be decoded: {error}"));
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    // Only the header has been read so far.
    let (width, height) = decoder.dimensions();
    ensure_size(width as usize, height as usize)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}
