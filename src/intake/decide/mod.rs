//! The one place where readings are weighed.
//!
//! | File | Question |
//! |---|---|
//! | [`extent`] | How many of the lines are one record? |
//! | [`puzzle`] | Which one puzzle are they? It asks the next three. |
//! | [`premises`] | Which readings are in the running? |
//! | [`sense`] | Do some of them break the rules all over? |
//! | [`shape`] | Which of the rest fits the text best? |

pub(super) mod extent;
pub(super) mod premises;
pub(super) mod puzzle;
mod sense;
pub(super) mod shape;
