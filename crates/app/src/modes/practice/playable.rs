//! Refuses a stored position whose solution cannot be played, so that it is set aside.

/// Stores `$kind`, which derives its form with `#[serde(remote = "Self")]`, and reads back only one
/// that `$is_sound`.
macro_rules! read_only_if {
    ($kind:ty, $is_sound:expr) => {
        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$kind>::serialize(self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read = Some(<$kind>::deserialize(deserializer)?).filter($is_sound);
                read.ok_or_else(|| serde::de::Error::custom("its solution cannot be played"))
            }
        }
    };
}

pub(super) use read_only_if;
