//! Reads and fills the array part of a table in place. Lua's interface takes several calls for each
//! item, and most states and lists of moves are nothing but arrays of integers.
//!
//! The layouts are those of `lobject.h` in Lua 5.4, which is compiled into this crate.

use std::ffi::{c_int, c_uint, c_void};

use mlua_sys::{self as ffi, lua_State};

const INTEGER_TAG: u8 = 3;
const TABLE_TAG: u8 = 5 | 1 << 6;
/// The bits of a tag that are 0 in every kind of nil.
const TYPE_BITS: u8 = 0xf;
/// Set while `limit` is only a hint, and the array's length is the next power of two.
const LIMIT_IS_A_HINT: u8 = 1 << 7;

#[repr(C)]
pub struct Table {
    next: *mut c_void,
    tag: u8,
    marked: u8,
    flags: u8,
    log_of_nodes: u8,
    limit: c_uint,
    array: *mut Slot,
    nodes: *mut c_void,
    /// Null if the table has no hash part.
    last_free: *mut c_void,
    metatable: *mut c_void,
}

#[repr(C)]
union Payload {
    integer: i64,
    table: *const Table,
}

#[repr(C)]
pub struct Slot {
    payload: Payload,
    tag: u8,
}

pub enum Item<'a> {
    Nil,
    Integer(i64),
    Table(&'a Table),
    Other,
}

impl Table {
    /// # Safety
    /// A table is at `index`, and Lua does not run during `'a`.
    #[inline(always)]
    pub unsafe fn at<'a>(state: *mut lua_State, index: c_int) -> &'a Self {
        // SAFETY: for a table, Lua gives the address of its header.
        unsafe { &*ffi::lua_topointer(state, index).cast() }
    }

    #[inline(always)]
    pub fn slots(&self) -> &[Slot] {
        let length = match self.limit {
            0 => return &[],
            hint if self.flags & LIMIT_IS_A_HINT != 0 => hint.next_power_of_two(),
            length => length,
        };
        // SAFETY: Lua keeps a tag in every slot of the array.
        unsafe { std::slice::from_raw_parts(self.array, length as usize) }
    }

    /// Whether its slots are all that there is to it.
    #[inline(always)]
    pub fn is_bare_array(&self) -> bool {
        self.last_free.is_null() && self.metatable.is_null()
    }
}

impl Slot {
    #[inline(always)]
    pub fn item(&self) -> Item<'_> {
        // SAFETY: the tag tells what the payload is, and a table keeps alive those that it holds.
        unsafe {
            match self.tag {
                INTEGER_TAG => Item::Integer(self.payload.integer),
                TABLE_TAG => Item::Table(&*self.payload.table),
                tag if tag & TYPE_BITS == 0 => Item::Nil,
                _ => Item::Other,
            }
        }
    }
}

/// Fills the new table on top of the stack from its first slot, as far as `next` gives integers and
/// the array has room. Gives their count.
///
/// # Safety
/// `lua_createtable` has just made the table.
#[inline(always)]
pub unsafe fn fill(state: *mut lua_State, mut next: impl FnMut() -> Option<i64>) -> i64 {
    // SAFETY: a new table's limit is its array's length, and the collector does not track integers.
    unsafe {
        let Table { array, limit, .. } = *Table::at(state, -1);
        let mut count = 0;
        while count < limit as usize
            && let Some(integer) = next()
        {
            array.add(count).write(Slot { payload: Payload { integer }, tag: INTEGER_TAG });
            count += 1;
        }
        count as i64
    }
}
