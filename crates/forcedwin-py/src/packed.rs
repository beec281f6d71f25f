//! Whole numbers, and short tuples of small ones, as one integer. The engine's table then holds them
//! with no object, and compares them with no call.

use pyo3::prelude::*;
use pyo3::types::{PyInt, PyTuple};

/// A packed state has 63 bits, which leaves one for the player to move. This one marks a tuple.
const TUPLE: u64 = 1 << 62;
/// A tuple's items share these bits equally. Its length stands above them.
const ITEM_BITS: u32 = 57;
const LONGEST: usize = 28;

/// A subclass, such as `bool`, would not come back as it was.
#[inline]
fn plain_integer(value: &Bound<'_, PyAny>) -> Option<i64> {
    value.is_exact_instance_of::<PyInt>().then(|| value.extract().ok())?
}

#[inline]
pub fn pack(value: &Bound<'_, PyAny>) -> Option<u64> {
    let Ok(tuple) = value.cast_exact::<PyTuple>() else {
        return u64::try_from(plain_integer(value)?).ok().filter(|&number| number < TUPLE);
    };
    let length = Some(tuple.len()).filter(|length| (1..=LONGEST).contains(length))?;
    let (width, mut items) = (ITEM_BITS / length as u32, 0);
    for item in tuple.iter_borrowed() {
        let number = plain_integer(&item)?;
        // The sign goes into the lowest bit.
        let bits = (number << 1 ^ number >> 63).cast_unsigned();
        items = (bits >> width == 0).then_some(items << width | bits)?;
    }
    Some(TUPLE | (length as u64) << ITEM_BITS | items)
}

pub fn unpack(py: Python<'_>, packed: u64) -> Bound<'_, PyAny> {
    if packed < TUPLE {
        return PyInt::new(py, packed.cast_signed()).into_any();
    }
    let length = ((packed - TUPLE) >> ITEM_BITS) as u32;
    let width = ITEM_BITS / length;
    let items = (0..length).rev().map(|place| {
        let bits = (packed >> (place * width) & ((1 << width) - 1)).cast_signed();
        bits >> 1 ^ -(bits & 1)
    });
    PyTuple::new(py, items).expect("whole numbers are always converted").into_any()
}
