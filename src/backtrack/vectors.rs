//! The choice of vector instructions, made at run time.
//!
//! Hot code is written once against [`fearless_simd::Simd`], and compiled both for AVX2 and for what every processor
//! of the target has. It only gets the wider instructions if it is inlined into [`vectorized!`], which is why it is
//! marked `#[inline(always)]`.

use fearless_simd::Level;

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
