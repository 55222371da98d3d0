/// FNV-1a in 32 bits. Stored names and links hold its results, so it never changes.
pub(crate) fn digest(bytes: impl IntoIterator<Item = u8>) -> u32 {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.into_iter().fold(0x811c_9dc5, mix)
}
