//! Whether a number alias holds the value of another variant, where only rustc knows the values.

/// The numbers of one alias, as `i128`.
#[derive(Debug)]
pub struct AliasRange {
    pub first: i128,
    pub last: i128,
    /// Of the alias, among all.
    pub position: usize,
    /// The index of its variant.
    pub variant: usize,
}

/// For each alias, the message of a variant whose value it holds.
///
/// `ranges` are sorted, and do not overlap. Each of `values` is an index, a value and a message.
pub const fn alias_clashes<const N: usize>(
    ranges: &[AliasRange],
    mut values: &[(usize, i128, &'static str)],
) -> [Option<&'static str>; N] {
    let mut clashes = [None; N];
    let len = ranges.len();
    while let [rest @ .., (variant, value, message)] = values {
        let mut low = 0;
        let mut high = len;
        while high - low > 1 {
            let middle = (low + high) / 2;
            if ranges[middle].first <= *value {
                low = middle
            } else {
                high = middle
            }
        }
        let range = &ranges[low];
        if range.first <= *value && *value <= range.last && range.variant != *variant {
            clashes[range.position] = Some(*message);
        }
        values = rest;
    }
    clashes
}
