//! What the searches' bitboards and hash tables have in common.

/// 2⁶⁴ over the golden ratio. Multiplying by it spreads a word's bits upwards, and loses none.
pub(super) const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// The numbers of the bits that are set, from the lowest.
pub fn each(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest = set.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros())?;
        rest &= rest - 1;
        Some(lowest as usize)
    })
}
