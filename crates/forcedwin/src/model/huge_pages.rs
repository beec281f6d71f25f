//! Asks for huge pages under large vectors, which cuts the cost of touching them first.
#![allow(unsafe_code, reason = "no safe interface gives advice on a vector's memory")]

const WORTH_ASKING: usize = 4 << 20;

/// Gives the advice for all of the vector's capacity. Without it, work is only slower.
pub fn advise<T>(vector: &Vec<T>) {
    let bytes = vector.capacity() * size_of::<T>();
    #[cfg(target_os = "linux")]
    if bytes >= WORTH_ASKING {
        // SAFETY: `sysconf` takes no pointer. This advice changes how pages are backed and never
        // what they hold, so it may cover the whole pages that the vector's ends lie in. Covering
        // them keeps the allocator's mapping in one piece, so that it can still grow in place.
        unsafe {
            let page = usize::try_from(libc::sysconf(libc::_SC_PAGESIZE)).unwrap_or(1).max(1);
            let lead = vector.as_ptr().addr() % page;
            let start = vector.as_ptr().wrapping_byte_sub(lead).cast_mut().cast();
            libc::madvise(start, lead + bytes, libc::MADV_HUGEPAGE);
        }
    }
    #[cfg(not(target_os = "linux"))]
    let _ = bytes >= WORTH_ASKING;
}

/// Makes room for `more` items. Room that stays untouched costs nothing, and moving a large vector
/// splits its huge pages, so it grows in long strides where the system allows that.
pub fn reserve<T>(vector: &mut Vec<T>, more: usize) {
    if vector.capacity() - vector.len() < more
        && (vector.len() + more) * size_of::<T>() >= WORTH_ASKING
        && vector.try_reserve_exact(more.max(vector.len() * 7)).is_ok()
    {
        advise(vector);
    }
}

/// An empty vector with room for `capacity` items.
pub fn with_capacity<T>(capacity: usize) -> Vec<T> {
    let vector = Vec::with_capacity(capacity);
    advise(&vector);
    vector
}

/// Replaces a table's buckets with twice as many empty ones, and returns the old. Both are held at
/// once, so both must fit `memory`. A refusal sets that to 0, so that later ones are quick.
pub fn double<T: Clone>(buckets: &mut Vec<T>, empty: T, memory: &mut u64) -> Option<Vec<T>> {
    let mut larger = Vec::new();
    let fits = 3 * size_of_val(&buckets[..]) as u64 <= *memory;
    if !fits || larger.try_reserve_exact(2 * buckets.len()).is_err() {
        *memory = 0;
        return None;
    }
    advise(&larger);
    larger.resize(2 * buckets.len(), empty);
    Some(std::mem::replace(buckets, larger))
}
