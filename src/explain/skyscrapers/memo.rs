//! Remembering the results of a costly function.

use std::cell::RefCell;
use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Some tens of megabytes. Then all is forgotten, which costs little, since what recurs was mostly met of late.
const MOST_ENTRIES: usize = 100_000;

pub(super) struct Memo<K, V>(RefCell<FxHashMap<K, V>>);

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    pub fn new() -> Self {
        Self(RefCell::default())
    }

    pub fn recall(&self, key: K, work_out: impl FnOnce(&K) -> V) -> V {
        let mut known = self.0.borrow_mut();
        if known.len() == MOST_ENTRIES {
            known.clear();
        }
        known.entry(key).or_insert_with_key(work_out).clone()
    }
}
