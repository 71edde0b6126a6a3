//! A simulated photograph of a sheet on a table: turned, at a slant, in uneven light, blurred, noisy and compressed.

use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;
use itertools::izip;

use super::sketch::Dice;

pub fn jpeg(picture: &RgbImage, quality: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    picture.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, quality)).unwrap();
    bytes
}

/// Each pixel gets this share of each neighbour, across and then down.
fn blurred(sheet: &RgbImage, share: f32) -> RgbImage {
    let mut blurred = sheet.clone();
    for step in [3, 3 * sheet.width() as usize] {
        let sharp = blurred.to_vec();
        for (own, before, middle, after) in
            izip!(blurred.iter_mut().skip(step), &sharp, &sharp[step..], &sharp[2 * step..])
        {
            *own = (share * (f32::from(*before) + f32::from(*after)) + (1.0 - 2.0 * share) * f32::from(*middle)) as u8;
        }
    }
    blurred
}

/// The colour between four pixels, or `None` off the sheet.
fn blend(sheet: &RgbImage, x: f32, y: f32) -> Option<[f32; 3]> {
    let left = x as usize;
    let top = y as usize;
    let width = sheet.width() as usize;
    let square = sheet.get(3 * (top * width + left)..3 * ((top + 1) * width + left + 2));
    let square = square.filter(|_| x >= 0.0 && y >= 0.0 && left + 1 < width)?;
    let mix = |one: f32, other: f32, share: f32| one + (other - one) * share;
    let along = |first: usize| mix(square[first].into(), square[first + 3].into(), x - left as f32);
    let channel = |part: usize| mix(along(part), along(3 * width + part), y - top as f32);
    Some([channel(0), channel(1), channel(2)])
}

/// A JPEG file. The sheet takes most of its width, and its height is 4/3 of that.
pub fn photograph(sheet: &RgbImage, width: u32, dice: &mut Dice) -> Vec<u8> {
    let (sine, cosine) = dice.between(-15.0, 15.0).to_radians().sin_cos();
    let zoom = dice.between(1.0, 1.2);
    let squeeze = dice.between(1.0, 1.15);
    let [slant, light, shadow] = [0.25, 0.4, 1.0].map(|most| [(); 2].map(|()| dice.between(-most, most)));
    let exposure = dice.between(0.55, 0.9);
    let shade = dice.between(0.0, 0.35);
    let noise = dice.between(1.0, 7.0);
    let [table, cast] = [(40.0, 150.0), (0.85, 1.0)].map(|(least, most)| [(); 3].map(|()| dice.between(least, most)));
    let height = width * 4 / 3;
    let sheet = blurred(sheet, dice.between(0.0, 0.3));
    let mut photo = RgbImage::new(width, height);
    let middle = [sheet.width(), sheet.height()].map(|length| length as f32 / 2.0);
    let grains = Vec::from_iter((0..10_007).map(|_| dice.between(-noise, noise) + dice.between(-noise, noise)));
    for ((column, row, pixel), grain) in photo.enumerate_pixels_mut().zip(grains.iter().cycle()) {
        let x = column as f32 / width as f32 - 0.5;
        let y = (row as f32 - height as f32 / 2.0) / width as f32;
        let scale = zoom * sheet.width() as f32 / (1.0 + slant[0] * x + slant[1] * y);
        let across = (x * cosine - y * sine) * scale;
        let down = (x * sine + y * cosine) * scale * squeeze;
        let seen = blend(&sheet, across + middle[0], down + middle[1]).unwrap_or(table);
        let in_shadow = ((shadow[0] * x + shadow[1] * y) * 12.0 + 0.5).clamp(0.0, 1.0);
        let brightness = exposure * (1.0 + light[0] * x + light[1] * y) * (1.0 - shade * in_shadow);
        for part in 0..3 {
            pixel.0[part] = (seen[part] * brightness * cast[part] + grain) as u8;
        }
    }
    jpeg(&photo, 60 + dice.below(33) as u8)
}
