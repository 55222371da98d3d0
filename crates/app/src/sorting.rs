/// A stable sort for short lists. The standard one adds a kilobyte to the browser's download for
/// each place where it is called.
pub(crate) fn sort_by_key<T, K: Ord>(list: &mut [T], key: impl Fn(&T) -> K) {
    for mut place in 1..list.len() {
        while place > 0 && key(&list[place - 1]) > key(&list[place]) {
            list.swap(place - 1, place);
            place -= 1;
        }
    }
}
