//! Enums that are known by a name, in text and in JSON alike.

/// Makes an enum with a `name` method print and serialise as that name. Given a list of all its values, it also parses
/// and deserialises from the name, in any letter case.
macro_rules! known_by_name {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }
    };
    ($type:ty, $all:expr) => {
        $crate::support::names::known_by_name!($type);

        impl std::str::FromStr for $type {
            type Err = $crate::support::error::Error;

            fn from_str(name: &str) -> $crate::support::error::Result<Self> {
                $all.iter().copied().find(|value| value.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
                    $crate::support::error::Error::Invalid(format!("expected one of {}", itertools::join($all, ", ")))
                })
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) use known_by_name;
