//! Moves values between Lua's stack and the bytes that [`value`] defines.

use std::ffi::c_int;
use std::ops::Range;

use mlua_sys::{self as ffi, lua_State};

use super::array::{self, Item, Slot, Table};
use super::guard::Guard;
use crate::games::lua::sharing::ALL;
use crate::games::lua::value::{self, Decoder, Token};

const DEEPEST: usize = 100;
/// The bytes written between two looks at the budget. Shared tables can spell out a great many.
const STRIDE: usize = 1 << 16;

/// Pushes the next value, with every table made anew.
///
/// # Safety
/// The call is protected, no frame up to that protection has a destructor, and the stack has room.
pub unsafe fn push(state: *mut lua_State, reader: &mut Decoder) {
    // SAFETY: each table first makes room for a key and a value, and then pops what it pushes.
    unsafe {
        match reader.token() {
            Token::Nil => ffi::lua_pushnil(state),
            Token::Bool(truth) => ffi::lua_pushboolean(state, truth.into()),
            Token::Integer(number) => ffi::lua_pushinteger(state, number),
            Token::Float(number) => ffi::lua_pushnumber(state, number),
            Token::Text(text) => _ = ffi::lua_pushlstring(state, text.as_ptr().cast(), text.len()),
            Token::Table(items, pairs) => {
                ffi::luaL_checkstack(state, 3, std::ptr::null());
                ffi::lua_createtable(state, items.into(), pairs.into());
                let mut index = array::fill(state, || reader.integer());
                while reader.has_more() {
                    index += 1;
                    push(state, reader);
                    ffi::lua_rawseti(state, -2, index);
                }
                while reader.has_more() {
                    push(state, reader);
                    push(state, reader);
                    ffi::lua_rawset(state, -3);
                }
            }
        }
    }
}

/// The bytes of the string at `index`.
///
/// # Safety
/// It is a string, and stays on the stack for `'a`.
pub unsafe fn string<'a>(state: *mut lua_State, index: c_int) -> &'a [u8] {
    let mut length = 0;
    // SAFETY: Lua gives the address and length of bytes that live as long as the string.
    unsafe {
        let start = ffi::lua_tolstring(state, index, &raw mut length);
        std::slice::from_raw_parts(start.cast(), length)
    }
}

/// Writes values out. It runs no script and raises no Lua error.
#[derive(Default)]
pub struct Encoder {
    pub out: Vec<u8>,
    /// The keys and values of the open tables.
    pairs: Vec<Range<usize>>,
    checked: usize,
}

/// What a value holds that has no bytes.
type Unfit = &'static str;

impl Encoder {
    pub fn clear(&mut self) {
        self.out.clear();
        self.pairs.clear();
        self.checked = 0;
    }

    /// Appends the value at `index`. A failure may leave values on the stack.
    ///
    /// # Safety
    /// `index` is a positive index of a value, and a guard made the state.
    #[inline(always)]
    pub unsafe fn put(
        &mut self,
        state: *mut lua_State,
        index: c_int,
        depth: usize,
    ) -> Result<(), Unfit> {
        // SAFETY: each value is read as the type that it has.
        unsafe {
            self.make_room(state, 0)?;
            match ffi::lua_type(state, index) {
                ffi::LUA_TNUMBER => self.put_number(state, index)?,
                ffi::LUA_TSTRING => {
                    let text = string(state, index);
                    self.make_room(state, text.len())?;
                    value::put_text(&mut self.out, text);
                }
                ffi::LUA_TTABLE => self.put_table(state, index, depth)?,
                ffi::LUA_TNIL => self.out.push(value::NIL),
                ffi::LUA_TBOOLEAN if ffi::lua_toboolean(state, index) == 0 => {
                    self.out.push(value::FALSE);
                }
                ffi::LUA_TBOOLEAN => self.out.push(value::TRUE),
                ffi::LUA_TFUNCTION => return Err("a function"),
                _ => return Err("a coroutine"),
            }
        }
        Ok(())
    }

    /// Fails unless the budget allows `more` bytes, and the copies that will be made of them all.
    ///
    /// # Safety
    /// A guard made the state.
    #[inline(always)]
    unsafe fn make_room(&mut self, state: *mut lua_State, more: usize) -> Result<(), Unfit> {
        let length = self.out.len() + more;
        if length <= self.checked + STRIDE {
            return Ok(());
        }
        self.checked = length;
        // SAFETY: as the caller promises.
        unsafe { Guard::of(state) }.allows(3 * length as u64).then_some(()).ok_or("too much")
    }

    /// # Safety
    /// A number is at `index`.
    #[inline(always)]
    unsafe fn put_number(&mut self, state: *mut lua_State, index: c_int) -> Result<(), Unfit> {
        let mut is_whole = 0;
        // SAFETY: reading a number has no further needs.
        unsafe {
            let whole = ffi::lua_tointegerx(state, index, &raw mut is_whole);
            if is_whole != 0 {
                value::put_integer(&mut self.out, whole);
                return Ok(());
            }
            let number = ffi::lua_tonumber(state, index);
            self.out.push(value::FLOAT);
            self.out.extend(number.to_ne_bytes());
            if number.is_nan() { Err("NaN, which equals nothing") } else { Ok(()) }
        }
    }

    /// # Safety
    /// As for [`put`](Self::put), and the value is a table.
    #[inline(never)]
    unsafe fn put_table(
        &mut self,
        state: *mut lua_State,
        mut table: c_int,
        depth: usize,
    ) -> Result<(), Unfit> {
        // SAFETY: there is room for all that is pushed, and the walk leaves its key as it is.
        unsafe {
            let start = self.out.len();
            if self.put_bare_array(Table::at(state, table), depth) {
                return Ok(());
            }
            self.out.truncate(start);
            if depth == DEEPEST || ffi::lua_checkstack(state, 6) == 0 {
                return Err("a table that holds itself, or is nested over 100 deep");
            }
            let top = ffi::lua_gettop(state);
            if ffi::lua_getmetatable(state, table) != 0 {
                // A parameter keeps its contents under a key that no script can make.
                if ffi::lua_rawgetp(state, -1, std::ptr::null()) != ffi::LUA_TTABLE {
                    return Err("a table with a metatable");
                }
                Guard::of(state).note_read(ALL);
                table = top + 2;
            }
            let first_pair = self.pairs.len();
            let key = ffi::lua_gettop(state) + 1;
            let index_at =
                |key| (ffi::lua_isinteger(state, key) != 0).then(|| ffi::lua_tointeger(state, key));
            self.out.extend([value::TABLE, 0, 0]);
            // The walk takes the array part first, so it can begin after these.
            let mut items = self.put_integers(Table::at(state, table).slots()) as i64;
            if items == 0 {
                ffi::lua_pushnil(state)
            } else {
                ffi::lua_pushinteger(state, items)
            }
            let mut more = ffi::lua_next(state, table) != 0;
            while more && index_at(key) == Some(items + 1) {
                self.put(state, key + 1, depth + 1)?;
                items += 1;
                ffi::lua_settop(state, key);
                more = ffi::lua_next(state, table) != 0;
            }
            // Lua may keep the rest of the list among the other keys, in any order.
            while more && ffi::lua_rawgeti(state, table, items + 1) != ffi::LUA_TNIL {
                self.put(state, key + 2, depth + 1)?;
                items += 1;
                ffi::lua_settop(state, key + 1);
            }
            self.out.push(value::NIL);
            while more {
                if !index_at(key).is_some_and(|index| (1..=items).contains(&index)) {
                    if ffi::lua_type(state, key) == ffi::LUA_TTABLE {
                        return Err("a table as a key");
                    }
                    let pair = self.out.len();
                    self.put(state, key, depth + 1)?;
                    self.put(state, key + 1, depth + 1)?;
                    self.pairs.push(pair..self.out.len());
                }
                ffi::lua_settop(state, key);
                more = ffi::lua_next(state, table) != 0;
            }
            ffi::lua_settop(state, top);
            self.out[start + 1] = items.min(255) as u8;
            self.out[start + 2] = (self.pairs.len() - first_pair).min(255) as u8;
            self.order_pairs(first_pair);
        }
        self.out.push(value::NIL);
        Ok(())
    }

    /// Appends the integers that `slots` begin with, up to the next look at the budget, and counts them.
    #[inline(always)]
    fn put_integers(&mut self, slots: &[Slot]) -> usize {
        let mut count = 0;
        while self.out.len() < self.checked + STRIDE
            && let Some(Item::Integer(number)) = slots.get(count).map(Slot::item)
        {
            value::put_integer(&mut self.out, number);
            count += 1;
        }
        count
    }

    /// Appends a small list of integers and such lists. For any other table it is false, and leaves
    /// bytes of no use.
    fn put_bare_array(&mut self, table: &Table, depth: usize) -> bool {
        let (start, slots) = (self.out.len(), table.slots());
        if !table.is_bare_array()
            || depth == DEEPEST
            || start.max(slots.len()) >= self.checked + STRIDE
        {
            return false;
        }
        self.out.extend([value::TABLE, 0, 0]);
        let mut items = self.put_integers(slots);
        while let Some(Item::Table(inner)) = slots.get(items).map(Slot::item) {
            if !self.put_bare_array(inner, depth + 1) {
                return false;
            }
            items += 1;
            items += self.put_integers(&slots[items..]);
        }
        self.out[start + 1] = items.min(255) as u8;
        self.out.extend([value::NIL; 2]);
        slots[items..].iter().all(|slot| matches!(slot.item(), Item::Nil))
    }

    /// Sorts the pairs from `first` on, which end the bytes.
    fn order_pairs(&mut self, first: usize) {
        let (out, pairs) = (&mut self.out, &mut self.pairs[first..]);
        if let [Range { start, .. }, .., Range { end, .. }] = *pairs {
            pairs.sort_unstable_by(|one, other| out[one.clone()].cmp(&out[other.clone()]));
            pairs.iter().for_each(|pair| out.extend_from_within(pair.clone()));
            out.drain(start..end);
        }
        self.pairs.truncate(first);
    }
}
