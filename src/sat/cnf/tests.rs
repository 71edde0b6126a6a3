//! Truth tables: every allowed assignment of the inputs has exactly one model, and every other has none.

use super::*;

/// Counts by splitting on each variable in turn, dropping a branch as soon as it falsifies a clause.
fn models(cnf: &Cnf, values: &mut Vec<bool>) -> usize {
    let is_false = |literal: &Lit| literal.variable() < values.len() && !literal.holds(values);
    if cnf.clauses().any(|clause| clause.iter().all(is_false)) {
        return 0;
    }
    if values.len() == cnf.variables() {
        return 1;
    }
    let mut count_with = |value| {
        values.push(value);
        let count = models(cnf, values);
        values.pop();
        count
    };
    count_with(false) + count_with(true)
}

fn assert_truth_table(cnf: &Cnf, inputs: usize, allowed: impl Fn(&[bool]) -> bool) {
    for bits in 0..1u32 << inputs {
        let mut values: Vec<bool> = (0..inputs).map(|input| bits >> input & 1 == 1).collect();
        let expected = usize::from(allowed(&values));
        assert_eq!(models(cnf, &mut values), expected, "inputs {values:?}");
    }
}

fn with_inputs(count: usize, constants: &[Lit]) -> (Cnf, Vec<Lit>) {
    let mut cnf = Cnf::default();
    let literals = (0..count).map(|_| cnf.fresh()).chain(constants.iter().copied()).collect();
    (cnf, literals)
}

const CONSTANTS: [&[Lit]; 4] = [&[], &[Lit::FALSE], &[Lit::TRUE, Lit::FALSE], &[Lit::TRUE, Lit::TRUE]];

#[test]
fn at_most_one_allows_none_or_one() {
    let groups = itertools::iproduct!(0..=5, CONSTANTS).chain((6..=12).map(|count| (count, CONSTANTS[0])));
    for (&method, (count, constants)) in itertools::iproduct!(AtMostOne::ALL, groups) {
        let (mut cnf, literals) = with_inputs(count, constants);
        cnf.at_most_one(&literals, method, &"");
        assert_truth_table(&cnf, count, |values| literals.iter().filter(|literal| literal.holds(values)).count() <= 1);
    }
}

fn loose(method: AtMostOne, count: usize) -> Cnf {
    let mut cnf = Cnf::new(true, false);
    let literals: Vec<Lit> = (0..count).map(|_| cnf.fresh()).collect();
    cnf.at_most_one(&literals, method, &"");
    cnf
}

#[test]
fn a_loose_one_allows_the_same_inputs() {
    for (&method, count) in itertools::iproduct!(AtMostOne::ALL, 0..=12) {
        let cnf = loose(method, count);
        for bits in 0..1u32 << count {
            let mut values = (0..count).map(|input| bits >> input & 1 == 1).collect();
            assert_eq!(models(&cnf, &mut values) > 0, bits.count_ones() <= 1, "{method} of {count}: {bits:b}");
        }
    }
}

#[test]
fn a_loose_one_has_its_papers_size() {
    let sizes = [
        (AtMostOne::Pairwise, 0, 16 * 15 / 2),
        (AtMostOne::Sequential, 15, 3 * 16 - 4),
        (AtMostOne::Ladder, 16, 4 * 16 - 2),
        (AtMostOne::Binary, 4, 16 * 4),
        (AtMostOne::Bimander, 3, 8 + 16 * 3),
        (AtMostOne::Product, 8 + 8, 2 * 16 + 2 * (2 * 4 + 2)),
    ];
    for (method, helpers, clauses) in sizes {
        let cnf = loose(method, 16);
        assert_eq!((cnf.variables() - 16, cnf.clause_count()), (helpers, clauses), "{method}");
    }
}

#[test]
fn the_clause_estimate_is_a_close_upper_bound() {
    for (&method, count) in itertools::iproduct!(AtMostOne::ALL, 0..300) {
        let (mut cnf, literals) = with_inputs(count, &[]);
        cnf.at_most_one(&literals, method, &"");
        let built = cnf.clause_count();
        assert!((built..=built + 12 + built / 10).contains(&method.clauses(count)), "{method:?} of {count}");
    }
}

#[test]
fn a_sum_holds_only_at_its_total() {
    let weights: [&[usize]; 3] = [&[1; 7], &[1, 2, 3, 4, 5, 2, 1], &[6, 5, 4, 3, 2, 1, 3]];
    for (weights, total, count, constants) in itertools::iproduct!(weights, 0..=22, [0, 1, 5], CONSTANTS) {
        let (mut cnf, literals) = with_inputs(count, constants);
        let terms: Vec<(Lit, usize)> = literals.into_iter().zip(weights.iter().copied()).collect();
        cnf.sum_is(&terms, total, |_, _| String::new());
        let sum = |values: &[bool]| terms.iter().filter(|term| term.0.holds(values)).map(|term| term.1).sum::<usize>();
        assert_truth_table(&cnf, count, |values| sum(values) == total);
    }
}
