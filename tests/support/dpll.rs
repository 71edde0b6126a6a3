//! A plain search for the models of a formula, which shares nothing with the library.

/// Whether the clauses have a model that agrees with `values`, which has a place for each variable from 1.
pub fn has_model(clauses: &[Vec<i32>], values: &[Option<bool>]) -> bool {
    let mut values = values.to_vec();
    if !propagate(clauses, &mut values) {
        return false;
    }
    let is_unmet = |clause: &&Vec<i32>| clause.iter().all(|&literal| value_of(literal, &values) != Some(true));
    let Some(unmet) = clauses.iter().find(is_unmet) else { return true };
    let open = unmet.iter().find(|&&literal| value_of(literal, &values).is_none()).unwrap().unsigned_abs() as usize;
    [true, false].into_iter().any(|value| has_model(clauses, &with(&values, open, value)))
}

/// Whether some model has values of the first `cells` variables that are `wanted`.
pub fn has_model_on(clauses: &[Vec<i32>], variables: usize, cells: usize, wanted: impl Fn(&[bool]) -> bool) -> bool {
    on_cells(clauses, vec![None; variables + 1], cells, &wanted)
}

fn on_cells(
    clauses: &[Vec<i32>],
    mut values: Vec<Option<bool>>,
    cells: usize,
    wanted: &dyn Fn(&[bool]) -> bool,
) -> bool {
    if !propagate(clauses, &mut values) {
        return false;
    }
    let Some(open) = (1..=cells).find(|&variable| values[variable].is_none()) else {
        let board: Vec<bool> = values[1..=cells].iter().flatten().copied().collect();
        return wanted(&board) && has_model(clauses, &values);
    };
    [true, false].into_iter().any(|value| on_cells(clauses, with(&values, open, value), cells, wanted))
}

fn with(values: &[Option<bool>], variable: usize, value: bool) -> Vec<Option<bool>> {
    let mut values = values.to_vec();
    values[variable] = Some(value);
    values
}

fn value_of(literal: i32, values: &[Option<bool>]) -> Option<bool> {
    values[literal.unsigned_abs() as usize].map(|value| value == (literal > 0))
}

/// Sets the literals that a clause leaves no choice about. Returns false if a clause is broken.
fn propagate(clauses: &[Vec<i32>], values: &mut [Option<bool>]) -> bool {
    loop {
        let mut has_changed = false;
        for clause in clauses {
            let mut possible = clause.iter().copied().filter(|&literal| value_of(literal, values) != Some(false));
            match (possible.next(), possible.next()) {
                (None, _) => return false,
                (Some(only), None) if value_of(only, values).is_none() => {
                    values[only.unsigned_abs() as usize] = Some(only > 0);
                    has_changed = true;
                }
                _ => {}
            }
        }
        if !has_changed {
            return true;
        }
    }
}
