//! Giving each of up to 32 things a different one of its options.

use crate::support::bits;

/// Which thing has each option.
pub(crate) struct Matching([Option<u8>; 32]);

impl Matching {
    /// `options` has a set for each thing, and `things` says which of them take part. If they cannot all have one,
    /// the error is a set of things that have fewer options between them than they are.
    pub fn of(options: &[u32], things: u32) -> Result<Self, u32> {
        let mut matching = Self([None; 32]);
        for thing in bits::ones(things) {
            if !matching.make_room(thing, options, &mut 0) {
                return Err(matching.rivals(thing, options));
            }
        }
        Ok(matching)
    }

    /// Takes a free option, or one whose holder can move to another.
    fn make_room(&mut self, thing: usize, options: &[u32], tried: &mut u32) -> bool {
        while let Some(option) = bits::ones(options[thing] & !*tried).next() {
            *tried |= 1 << option;
            if self.0[option].is_none_or(|holder| self.make_room(holder.into(), options, tried)) {
                self.0[option] = Some(thing as u8);
                return true;
            }
        }
        false
    }

    /// This thing, the holders of its options, the holders of theirs, and so on. Where every option is held, that is
    /// the smallest set with this thing in it that needs all of its options.
    pub fn rivals(&self, thing: usize, options: &[u32]) -> u32 {
        let mut rivals = 1u32 << thing;
        let mut done = 0;
        while let Some(next) = bits::ones(rivals & !done).next() {
            done |= 1 << next;
            rivals = bits::ones(options[next])
                .filter_map(|option| self.0[option])
                .fold(rivals, |set, holder| set | 1 << holder);
        }
        rivals
    }
}
