//! One copy of the standard sort, which would otherwise add a kilobyte to the browser's download
//! for each place where it is called.

use std::cmp::Ordering;

/// It is stable.
pub(crate) fn sort_by_key<T, K: Ord>(list: &mut [T], key: impl Fn(&T) -> K) {
    let order = order_of(list.len(), &|one, other| key(&list[one]).cmp(&key(&list[other])));
    for (place, mut from) in order.iter().copied().enumerate() {
        // An earlier swap has moved it on.
        while from < place {
            from = order[from];
        }
        list.swap(place, from);
    }
}

#[inline(never)]
fn order_of(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..length);
    order.sort_unstable_by(|&one, &other| compare(one, other).then(one.cmp(&other)));
    order
}

#[test]
fn it_agrees_with_the_standard_sort() {
    for length in 0..60 {
        let mut ours = Vec::from_iter((0..length).map(|it| ((it * 37 + length) % 11, it)));
        let mut standard = ours.clone();
        sort_by_key(&mut ours, |it| it.0);
        standard.sort_by_key(|it| it.0);
        assert_eq!(ours, standard);
    }
}
