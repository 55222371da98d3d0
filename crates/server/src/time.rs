//! Stored times are milliseconds by the database's clock, so nodes need not agree on the time.

pub const SECOND: i64 = 1000;
pub const MINUTE: i64 = 60 * SECOND;
pub const DAY: i64 = 24 * 60 * MINUTE;

/// `millis` in whole seconds, rounded up; 0 if it is past.
pub fn seconds(millis: i64) -> u32 {
    narrow((millis + SECOND - 1) / SECOND)
}

/// The nearest `u32`.
pub fn narrow(number: i64) -> u32 {
    number.clamp(0, u32::MAX.into()) as u32
}
