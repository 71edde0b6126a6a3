//! The choice of vector instructions, made at run time.
//!
//! Hot code is written once against [`fearless_simd::Simd`], and compiled both for AVX2 and for what every processor
//! of the target has. It only gets the wider instructions if it is inlined into [`vectorized!`], which is why it is
//! marked `#[inline(always)]`.

use fearless_simd::{Level, Simd, mask32x8, prelude::*, u32x8};

#[derive(Clone, Copy)]
pub(super) struct Vectors(pub Level);

impl Default for Vectors {
    fn default() -> Self {
        Self(Level::new())
    }
}

#[cfg(test)]
impl Vectors {
    pub fn portable() -> Self {
        Self(Level::baseline())
    }
}

#[cfg(target_arch = "x86_64")]
macro_rules! vectorized {
    ($vectors:expr, $simd:pat => $body:expr) => {{
        let level = $vectors.0;
        if let Some(avx2) = level.as_avx2() {
            $crate::backtrack::vectors::vectorized!(@with avx2, $simd => $body)
        } else {
            let sse2 = level.as_sse2().expect("every x86-64 processor has SSE2");
            $crate::backtrack::vectors::vectorized!(@with sse2, $simd => $body)
        }
    }};
    (@with $token:ident, $simd:pat => $body:expr) => {
        fearless_simd::Simd::vectorize(
            $token,
            #[inline(always)]
            || {
                let $simd = $token;
                $body
            },
        )
    };
}

#[cfg(not(target_arch = "x86_64"))]
macro_rules! vectorized {
    ($vectors:expr, $simd:pat => $body:expr) => {
        fearless_simd::dispatch!($vectors.0, $simd => $body)
    };
}

pub(super) use vectorized;

/// Writes the `chosen` lanes of each vector side by side, to the start of its place in `out`, and returns how many they
/// are. The rest of eight places may be overwritten.
#[inline(always)]
pub(super) fn store_chosen<S: Simd, const N: usize>(
    vectors: [u32x8<S>; N],
    chosen: mask32x8<S>,
    out: [&mut [u32]; N],
) -> usize {
    if S::u32s::LEN >= 8 {
        // All are packed before any is stored, so that they share one look-up of the lanes' order.
        let mut packed = vectors;
        packed.iter_mut().for_each(|vector| *vector = vector.compress(chosen));
        packed.into_iter().zip(out).for_each(|(vector, out)| vector.store_slice(&mut out[..8]));
    } else {
        // Packing across two registers would be done a byte at a time.
        let (in_low, in_high) = vectors[0].simd.split_mask32x8(chosen);
        let middle = in_low.to_bitmask().count_ones() as usize;
        for (vector, out) in vectors.into_iter().zip(out) {
            let (low, high) = vector.split();
            low.compress(in_low).store_slice(&mut out[..4]);
            high.compress(in_high).store_slice(&mut out[middle..middle + 4]);
        }
    }
    chosen.to_bitmask().count_ones() as usize
}
