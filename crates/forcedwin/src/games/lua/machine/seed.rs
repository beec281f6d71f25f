//! Gives every Lua the same seed for the hashes of its strings.
//!
//! Lua 5.4 takes its seed from the clock and from addresses. The seed decides when a table grows, and
//! so what `#` says of a list with a hole: a game could answer differently on each run. Lua has no
//! call that sets the seed, so it is written between a state's first allocation and its first string.

use std::ffi::{c_int, c_uint, c_void};

/// `TValue` in Lua's `lobject.h`.
#[repr(C)]
struct TaggedValue {
    value: i64,
    tag: u8,
}

/// `global_State` in Lua's `lstate.h`, as far as the seed.
#[repr(C)]
struct GlobalState {
    allocator: *const c_void,
    allocator_data: *const c_void,
    collector_counts: [usize; 4],
    string_table: *const c_void,
    string_counts: [c_int; 2],
    registry: TaggedValue,
    nil: TaggedValue,
    seed: c_uint,
}

/// The tags that `registry` and `nil` have while a state is being made: a nil and an integer.
const UNFINISHED: [u8; 2] = [0, 3];

/// Finds the global state by the allocator's `data`. With any other layout, it changes nothing.
///
/// # Safety
/// `block` is the `size` bytes that `lua_newstate` allocated first. They were zeroed, and Lua has
/// filled them in but made no string yet.
pub unsafe fn fix(block: *mut c_void, size: usize, data: *const c_void) {
    let last = size.saturating_sub(size_of::<GlobalState>());
    for offset in (0..last).step_by(align_of::<GlobalState>()) {
        // SAFETY: the place is aligned and inside the block, and any bytes are valid for its fields.
        let state = unsafe { &mut *block.byte_add(offset).cast::<GlobalState>() };
        if state.allocator_data == data && [state.registry.tag, state.nil.tag] == UNFINISHED {
            state.seed = 0;
            return;
        }
    }
}
