//! A list of [layers](super::layers), which is sifted four at a time.

use fearless_simd::{Simd, mask64x4, prelude::*, u64x4};

use super::sights::Cells;

/// Fills the last vector of a list. It has cells beyond the board, which no layer is wanted to have.
const NO_LAYER: Cells = Cells::MAX;
const BEYOND: Cells = 1 << 63;

/// The layers that have these `cells` of the `mask`, and none of its others.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    mask: Cells,
    cells: Cells,
}

impl Wanted {
    #[inline(always)]
    pub fn new(forbidden: Cells, required: Cells) -> Self {
        // A cell that is both must leave no layer, and none is the cell beyond and nothing else.
        let cells = if forbidden & required == 0 { required } else { BEYOND };
        Self { mask: forbidden | required | BEYOND, cells }
    }

    #[inline(always)]
    pub fn takes_each<S: Simd>(self, layers: u64x4<S>) -> mask64x4<S> {
        (layers & self.mask).simd_eq(self.cells)
    }
}

#[derive(Clone, Default)]
pub(super) struct List {
    /// The layers, and room for at least a vector more.
    store: Vec<Cells>,
    len: usize,
}

impl List {
    #[inline(always)]
    pub fn layers(&self) -> &[Cells] {
        &self.store[..self.len]
    }

    #[inline(always)]
    pub fn vectors(&self) -> &[[Cells; 4]] {
        &self.store.as_chunks().0[..self.len.div_ceil(4)]
    }

    /// Replaces the list with those of another that are wanted.
    #[inline(always)]
    pub fn select<S: Simd>(&mut self, simd: S, from: &Self, wanted: Wanted) {
        if self.store.len() < from.len + 4 {
            self.store.resize(from.len + 4, NO_LAYER);
        }
        let store = &mut self.store[..];
        let mut len = 0;
        for vector in from.vectors() {
            let vector = u64x4::load_array_ref(simd, vector);
            let taken = wanted.takes_each(vector);
            vector.compress(taken).store_slice(&mut store[len..len + 4]);
            len += taken.to_bitmask().count_ones() as usize;
        }
        store[len..len + 4].fill(NO_LAYER);
        self.len = len;
    }
}

impl FromIterator<Cells> for List {
    fn from_iter<I: IntoIterator<Item = Cells>>(layers: I) -> Self {
        let store = Vec::from_iter(layers.into_iter().chain([NO_LAYER; 4]));
        Self { len: store.len() - 4, store }
    }
}
