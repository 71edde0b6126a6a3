//! The index of a folder of formulas.

use serde::ser::Error as _;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::format::{Record, to_json};
use crate::solve::Formula;
use crate::support::VERSION;
use crate::support::id::Id;

/// As much of an `id` as goes into a file's name.
const LONGEST_ID: usize = 60;

/// One formula of a folder: the name for its file, and its line in `index.jsonl`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct IndexEntry {
    /// A plain file name, which differs for each number whatever the `id` is.
    pub file: String,
    id: Option<Id>,
    variables: usize,
    clauses: usize,
    version: &'static str,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_json")]
    meta: Option<String>,
}

impl IndexEntry {
    /// For the record that has this number in its batch.
    pub fn new(number: u64, record: &Record, formula: &Formula) -> Self {
        let plain = |mark: char| if mark.is_ascii_alphanumeric() || mark == '-' { mark } else { '_' };
        let id = record.id.as_ref().map(|id| format!("-{id}")).unwrap_or_default();
        let file = format!("{number:06}{}.cnf", id.chars().take(1 + LONGEST_ID).map(plain).collect::<String>());
        let stats = formula.stats();
        Self {
            file,
            id: record.id.clone(),
            variables: stats.variables,
            clauses: stats.clauses,
            version: VERSION,
            meta: record.meta.clone(),
        }
    }

    /// One line of JSON.
    pub fn to_json(&self) -> String {
        to_json(self)
    }
}

fn as_json<S: Serializer>(text: &Option<String>, serializer: S) -> Result<S::Ok, S::Error> {
    text.clone().map(RawValue::from_string).transpose().map_err(S::Error::custom)?.serialize(serializer)
}
