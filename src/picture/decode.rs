//! From a picture's file to its pixels.

use std::io::{Cursor, Read};

use image::codecs::png::PngDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, Limits, RgbImage, RgbaImage};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::scan::{Pixels, ensure_size};
use crate::support::error::{Error, Result};

const MOST_BYTES: u64 = 64 << 20;

/// The most that a decoder may take for a colour profile and the like.
const MOST_BESIDES_PIXELS: u64 = 16 << 20;

/// The most that the pixels may take while they are decoded: about four bytes each for the largest picture.
const MOST_DECODED: usize = 200_000_000;

/// The most pixels times passes over them. A progressive JPEG usually makes ten.
const MOST_SCANNED: usize = 250_000_000;

/// Whether an input starts as a picture does, even one of a kind that is not read.
pub(crate) fn is_picture(start: &[u8]) -> bool {
    match image::guess_format(start) {
        Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif) => true,
        // Some formats start with a few letters, as a row of regions may: `BM` or `P1`.
        Ok(_) => start.contains(&0),
        Err(_) => is_heic(start),
    }
}

/// An iPhone's photos are of this kind, which `image` does not know.
fn is_heic(start: &[u8]) -> bool {
    matches!(start, [0, 0, 0, _, b'f', b't', b'y', b'p', ..])
}

pub(crate) fn pixels(input: impl Read) -> Result<Pixels> {
    let mut bytes = Vec::new();
    if input.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        return Err(Error::Refused(format!("this picture is over the limit of {} MiB", MOST_BYTES >> 20)));
    }
    let (picture, orientation) = match image::guess_format(&bytes) {
        Ok(ImageFormat::Png) => png(bytes)?,
        Ok(ImageFormat::Jpeg) => jpeg(bytes)?,
        Ok(other) => return Err(not_read(&format!("{other:?}").to_uppercase())),
        Err(_) if is_heic(&bytes) => return Err(not_read("HEIC")),
        Err(_) => return Err(not_read("of no known kind")),
    };
    let pixels = shrunk(picture)?;
    if orientation == Orientation::NoTransforms {
        return Ok(pixels);
    }
    let small = RgbaImage::from_raw(pixels.width as u32, pixels.height as u32, pixels.rgba.into_flattened());
    let mut small = DynamicImage::from(small.unwrap_or_default());
    small.apply_orientation(orientation);
    shrunk(small)
}

fn png(bytes: Vec<u8>) -> Result<(DynamicImage, Orientation)> {
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_BESIDES_PIXELS);
    let mut decoder = PngDecoder::with_limits(Cursor::new(bytes), limits).map_err(png_error)?;
    // Only the header has been read so far.
    let (width, height) = decoder.dimensions();
    ensure_size(width as usize, height as usize)?;
    let area = width as usize * height as usize;
    let colour = decoder.color_type();
    // Deep colours are converted, to four more bytes a pixel.
    let is_deep = colour.bytes_per_pixel() > colour.channel_count();
    if is_deep && area * usize::from(colour.bytes_per_pixel() + 4) > MOST_DECODED {
        return Err(too_costly());
    }
    let orientation = decoder.orientation().map_err(png_error)?;
    let picture = DynamicImage::from_decoder(decoder).map_err(png_error)?;
    Ok((picture, orientation))
}

/// This is the decoder that `image` would call, but `image` passes on no limit on its memory or its passes.
fn jpeg(bytes: Vec<u8>) -> Result<(DynamicImage, Orientation)> {
    const END_OF_PICTURE: [u8; 2] = [0xff, 0xd9];

    let options = DecoderOptions::default().set_strict_mode(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(&bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    ensure_size(width, height)?;
    let area = width * height;
    let is_grey = decoder.input_colorspace() == Some(ColorSpace::Luma);
    let colours = if is_grey { ColorSpace::Luma } else { ColorSpace::RGB };
    // A JPEG of several passes keeps two more bytes for each byte until the last.
    if decoder.buffers_all_coefficients() == Some(true) && 3 * area * colours.num_components() > MOST_DECODED {
        return Err(too_costly());
    }
    decoder.set_options(options.jpeg_set_out_colorspace(colours).jpeg_set_max_scans(MOST_SCANNED / area.max(1)));
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let decoded = decoder.decode().map_err(damaged)?;
    // The decoder paints grey whatever is missing, which could hide a row of clues.
    if decoder.inner_reader().eof().unwrap_or(true) && !bytes.ends_with(&END_OF_PICTURE) {
        return Err(Error::Invalid("this picture is damaged: its file is cut short".into()));
    }
    let picture = if is_grey {
        GrayImage::from_raw(width as u32, height as u32, decoded).map(DynamicImage::from)
    } else {
        RgbImage::from_raw(width as u32, height as u32, decoded).map(DynamicImage::from)
    };
    Ok((picture.unwrap_or_default(), orientation.unwrap_or(Orientation::NoTransforms)))
}

fn png_error(error: ImageError) -> Error {
    match error {
        ImageError::Limits(_) => too_costly(),
        _ => damaged(error),
    }
}

fn not_read(kind: &str) -> Error {
    Error::Refused(format!("this picture is {kind}; save it as PNG or JPEG"))
}

fn too_costly() -> Error {
    Error::Refused("this picture would take too much time or memory to decode; save it smaller".into())
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::Invalid(format!("this picture is damaged, and cannot be decoded: {cause}"))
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
