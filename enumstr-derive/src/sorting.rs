//! One sort for the macro to share. Users would compile all of `sort_by_key` again for each closure.

/// The places in `keys`, from that of the least key to that of the greatest. Equal keys keep their order.
pub fn ascending(keys: Vec<usize>) -> Vec<usize> {
    let mut places: Vec<_> = keys.into_iter().zip(0..).collect();
    places.sort_unstable();
    places.into_iter().map(|(_, place)| place).collect()
}
