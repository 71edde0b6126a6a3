//! An exact weighted sum, as a sequential counter that is defined in both directions.
//!
//! Carsten Sinz, "Towards an Optimal CNF Encoding of Boolean Cardinality Constraints", CP 2005.

use super::clauses::Cnf;
use super::literal::Lit;

impl Cnf {
    /// Requires the weights of the true literals to add up to `total`. `meaning` words that so many of the
    /// first terms add up to at least so much.
    pub fn sum_is(&mut self, terms: &[(Lit, usize)], total: usize, meaning: impl Fn(usize, usize) -> String) {
        let known_in =
            |first: usize| terms[..first].iter().filter(|term| term.0 == Lit::TRUE).map(|term| term.1).sum::<usize>();
        let open = terms.iter().zip(1..).filter(|(term, _)| !term.0.is_constant());
        let mut to_come: usize = open.clone().map(|(term, _)| term.1).sum();
        let Some(total) = total.checked_sub(known_in(terms.len())).filter(|&total| total <= to_come) else {
            return self.add([]);
        };

        // `reached[k]`: the terms so far add up to at least k.
        let mut reached: Vec<Lit> = (0..=total + 1).map(|k| Lit::constant(k == 0)).collect();
        let mut so_far = 0;
        for (&(term, weight), first) in open {
            so_far += weight;
            to_come -= weight;
            // Downwards, so that the lower entries still describe the previous term.
            for k in (1..=total + 1).rev() {
                // Where the total leaves no choice, a constant turns the definition below into a constraint.
                let now = match k {
                    _ if k + to_come <= total => Lit::TRUE,
                    _ if k > total || k > so_far => Lit::FALSE,
                    _ if self.meanings.is_none() => self.fresh(),
                    _ => self.helper(format_args!("{}", meaning(first, known_in(first) + k))),
                };
                let before = reached[k];
                let within_reach = reached[k.saturating_sub(weight)];
                self.add([!before, now]);
                self.add([!term, !within_reach, now]);
                self.add([!now, before, term]);
                self.add([!now, within_reach]);
                reached[k] = now;
            }
        }
    }
}
