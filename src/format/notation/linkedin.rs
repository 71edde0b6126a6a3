//! Queens with regions in other people's JSON: LinkedIn's own, and the levels of its clones.

use super::json_value::Json;
use crate::format::layout::regions::{LEVEL_KEY, from_rows};
use crate::format::options::ReadOptions;
use crate::format::record::Record;
use crate::format::tokens;
use crate::support::source::{Fault, Parsed};

/// The puzzle in this value or anywhere inside it. All other keys are passed over.
pub(super) fn find(value: Json, options: &ReadOptions) -> Parsed<Option<Record>> {
    let mut size = None;
    let mut rows = None;
    let mut inside = Vec::new();
    if value.0.starts_with('[') {
        inside = value.to_list()?;
    } else if value.0.starts_with('{') {
        value.members(|key, member| {
            match key.string()?.as_str() {
                // A schema has the same keys, with objects under them.
                _ if member.0.starts_with('{') => inside.push(member),
                "gridSize" if !member.0.contains(char::is_alphabetic) => size = Some(member.number("a size")?),
                "colorGrid" | LEVEL_KEY if member.0.starts_with('[') => rows = Some(member),
                _ => inside.push(member),
            }
            Ok(())
        })?;
    }
    if let Some(rows) = rows {
        let cells: Vec<Vec<&str>> = rows.to_list()?.into_iter().map(cells_of).collect::<Parsed<_>>()?;
        return from_rows(&cells, size.unwrap_or(cells.len()), rows.0, options).map(Some);
    }
    let mut found = None;
    for member in inside.into_iter().filter(|member| member.0.contains("\"color")) {
        if let Some(record) = find(member, options)?
            && found.replace(record).is_some()
        {
            return Err(Fault::new(member.0, "this object has more than one puzzle in it; give each by itself"));
        }
    }
    Ok(found)
}

/// A list, or LinkedIn's object with one under `colors`.
fn cells_of(row: Json<'_>) -> Parsed<Vec<&str>> {
    let mut list = row;
    if row.0.starts_with('{') {
        row.members(|key, member| key.string().map(|key| list = if key == "colors" { member } else { list }))?;
    }
    Ok(list.to_list()?.into_iter().map(|cell| tokens::unquoted(cell.0)).collect())
}
