//! From a picture's file to its pixels.

use std::io::{Cursor, Read};

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use super::scan::{Pixels, ensure_size};
use crate::support::error::{Error, Result};

const MOST_BYTES: u64 = 64 << 20;

/// The most that a decoder may take for a colour profile and the like.
const MOST_BESIDES_PIXELS: u64 = 16 << 20;

/// The most that the pixels may take while they are decoded: four bytes each for the largest picture.
const MOST_DECODED: u64 = 200_000_000;

/// The most pixels times passes over them. A progressive JPEG usually makes ten.
const MOST_SCANNED: u64 = 250_000_000;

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
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Some(Err("BMP")),
        [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => Some(Err("TIFF")),
        _ => None,
    }
}

pub(crate) fn pixels(input: impl Read) -> Result<Pixels> {
    let mut bytes = Vec::new();
    if input.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        return Err(Error::Refused(format!("this picture is over the limit of {} MiB", MOST_BYTES >> 20)));
    }
    let format = kind_of(&bytes).unwrap_or(Err("not one"));
    let format = format.map_err(|name| Error::Refused(format!("this picture is {name}; save it as PNG or JPEG")))?;
    let scans = if format == ImageFormat::Jpeg { scans_of(&bytes)? } else { 1 };
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_BESIDES_PIXELS);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    // Only the header has been read so far.
    let (width, height) = decoder.dimensions();
    ensure_size(width as usize, height as usize)?;
    let colour = decoder.color_type();
    let orientation = decoder.orientation().map_err(damaged)?;
    let is_deep = colour.bytes_per_pixel() > colour.channel_count();
    let area = u64::from(width) * u64::from(height);
    // Deep colours are converted, and a JPEG of several scans keeps two bytes for each byte until the last.
    let besides = if is_deep { 4 * area } else { u64::from(scans > 1) * 2 * decoder.total_bytes() };
    if decoder.total_bytes() + besides > MOST_DECODED || scans * area > MOST_SCANNED {
        return Err(too_costly());
    }
    let pixels = shrunk(DynamicImage::from_decoder(decoder).map_err(damaged)?)?;
    if orientation == Orientation::NoTransforms {
        return Ok(pixels);
    }
    let small = RgbaImage::from_raw(pixels.width as u32, pixels.height as u32, pixels.rgba.into_flattened());
    let mut small = DynamicImage::from(small.unwrap_or_default());
    small.apply_orientation(orientation);
    shrunk(small)
}

/// How many passes a JPEG makes over its pixels. Fails if it is cut short, which its decoder would only paint grey.
fn scans_of(jpeg: &[u8]) -> Result<u64> {
    const SCAN: u8 = 0xda;
    const END: u8 = 0xd9;
    // The segments before the first scan may hold a thumbnail, with markers of its own.
    let mut rest = &jpeg[2..];
    while let &[0xff, marker, high, low, ..] = rest
        && ![SCAN, 0xff].contains(&marker)
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    let markers = rest.windows(2).filter(|pair| pair[0] == 0xff).map(|pair| pair[1]);
    let end = markers.clone().position(|marker| marker == END);
    let end = end.ok_or_else(|| Error::Invalid("this picture is damaged: its file is cut short".into()))?;
    Ok(markers.take(end).filter(|&marker| marker == SCAN).count() as u64)
}

fn too_costly() -> Error {
    Error::Refused("this picture would take too much time or memory to decode; save it smaller".into())
}

fn damaged(error: ImageError) -> Error {
    match error {
        ImageError::Limits(_) => too_costly(),
        _ => Error::Invalid(format!("this picture is damaged, and cannot be decoded: {error}")),
    }
}

/// The usual kinds of pixel are not converted first, which would take twice the memory.
fn shrunk(picture: DynamicImage) -> Result<Pixels> {
    let width = picture.width() as usize;
    let height = picture.height() as usize;
    match picture {
        DynamicImage::ImageLuma8(grey) => Pixels::new::<1>(width, height, &grey),
        DynamicImage::ImageLumaA8(grey) => Pixels::new::<2>(width, height, &grey),
        DynamicImage::ImageRgb8(rgb) => Pixels::new::<3>(width, height, &rgb),
        other => Pixels::new::<4>(width, height, &other.into_rgba8()),
    }
}
