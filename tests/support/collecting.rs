/// `collect` and `extend` give back the set, for the empty set, the full one and random ones.
/// `make` gives the set with as many of these bits as it can hold.
pub fn collecting_loses_no_bit<Set>(make: impl Fn(u128) -> Set)
where
    Set: enumstr::FlagSet
        + IntoIterator
        + FromIterator<Set::Item>
        + Extend<Set::Item>
        + FromIterator<Set>,
{
    let mut rng = fastrand::Rng::with_seed(26);
    let dense: Vec<_> = (0..100).map(|_| rng.u128(..)).collect();
    let sparse = dense.windows(2).map(|pair| pair[0] & pair[1]);
    let singles = (0..128).map(|bit| 1 << bit);
    for bits in [0, u128::MAX]
        .into_iter()
        .chain(singles)
        .chain(sparse)
        .chain(dense.iter().copied())
    {
        let mut extended = make(0);
        extended.extend(make(bits));
        let from_pieces: Set = make(bits).pieces().collect();
        for set in [make(bits).into_iter().collect(), extended, from_pieces] {
            assert_eq!(set.to_repr(), make(bits).to_repr(), "{:?}", Set::TABLE);
        }
    }
}
