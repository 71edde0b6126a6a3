//! A time limit as a request states it.

use std::time::Duration;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

pub(crate) fn seconds<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Duration>, D::Error> {
    Option::deserialize(deserializer)?.map(Duration::try_from_secs_f64).transpose().map_err(D::Error::custom)
}
