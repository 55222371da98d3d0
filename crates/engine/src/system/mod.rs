//! Memory for the tables, and threads to fill them, as far as the platform has either.

#[cfg(not(target_family = "wasm"))]
mod native;
mod room;
#[cfg(any(target_family = "wasm", test))]
mod wasm;

#[cfg(not(target_family = "wasm"))]
use native as platform;
pub use platform::Memory;
pub use room::{Room, SPARE_MEGABYTES};
#[cfg(target_family = "wasm")]
use wasm as platform;

/// Zeroed memory that begins on a cache line: `bytes` of it, or less if no more is granted.
/// Only what has been [taken up](Memory::take_up) may be used.
pub fn reserve(bytes: usize) -> Memory {
    // Another thread may have taken the room since it was granted, which only slows the search.
    let halves = std::iter::successors(Some(bytes.max(4096)), |&bytes| Some(bytes / 2));
    halves
        .take_while(|&bytes| bytes >= 4096)
        .find_map(platform::zeroed)
        .expect("the system has a page of memory to spare")
}

/// Starts fetching the cache line at `address`, which need not be valid.
#[inline(always)]
pub fn prefetch<T>(address: *const T) {
    // SAFETY: a prefetch never faults, and SSE is part of x86-64.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    // SAFETY: a prefetch never faults.
    #[cfg(target_arch = "aarch64")]
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, preserves_flags));
    }
    let _ = address;
}
