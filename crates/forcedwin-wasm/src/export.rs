//! The one function that JavaScript calls.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};

use crate::request;

thread_local! {
    static LATEST: RefCell<CString> = RefCell::default();
}

/// Takes JSON, and gives JSON that stays valid until the next call.
///
/// # Safety
/// `request` points to a string that ends with a zero byte.
// SAFETY: no other symbol of the program has this name.
#[unsafe(no_mangle)]
unsafe extern "C" fn ask(request: *const c_char) -> *const c_char {
    // SAFETY: as the caller promises.
    let answer = request::answer(unsafe { CStr::from_ptr(request) }.to_bytes());
    LATEST.set(CString::new(answer).expect("JSON escapes every zero byte"));
    LATEST.with_borrow(|latest| latest.as_ptr())
}
