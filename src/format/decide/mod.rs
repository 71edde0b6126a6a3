//! The one place where readings are weighed.
//!
//! | File | Question |
//! |---|---|
//! | [`extent`] | How many of the lines are one record? |
//! | [`puzzle`] | Which readings of those are in the running? |
//! | [`sense`] | Do some of them break the rules all over? |
//! | [`shape`] | Which of the rest fits the text best? |

pub(super) mod extent;
pub(super) mod puzzle;
mod sense;
pub(super) mod shape;
