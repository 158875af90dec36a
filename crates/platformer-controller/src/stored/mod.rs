//! What a controller, a tuning and a report look like in a save, and so to a checksum.
//!
//! The layouts here never change once they are released. Self-describing formats depend on their
//! names, and compact ones on their order. They keep to the rules of [`collision_system::Versioned`]:
//! a value is written in the oldest version that can hold it, and every version is read.
//!
//! The enums `State`, `Jump` and `Side` are stored as they are, so a new variant goes last.

/// Gives each named struct a frozen twin, and stores it as that. A field that is added to the live
/// struct fails to compile here, until it has a place in a new version.
macro_rules! frozen {
    ($($(#[$attribute:meta])* $name:ident { $($field:ident: $type:ty),* $(,)? })*) => {$(
        #[derive(serde::Serialize, serde::Deserialize)]
        $(#[$attribute])*
        struct $name { $($field: $type),* }

        impl From<live::$name> for $name {
            #[inline]
            fn from(live::$name { $($field),* }: live::$name) -> Self {
                Self { $($field),* }
            }
        }

        impl Default for $name {
            fn default() -> Self {
                live::$name::default().into()
            }
        }

        impl serde::Serialize for live::$name {
            #[inline]
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                $name::from(*self).serialize(to)
            }
        }

        impl<'de> serde::Deserialize<'de> for live::$name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let $name { $($field),* } = $name::deserialize(from)?;
                Ok(Self { $($field),* })
            }
        }
    )*};
}

mod controller;
mod envelope;
mod report;
mod tuning;
