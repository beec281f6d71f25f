//! The page's solver as WebAssembly. `web/build` builds it, and `web/page/worker.js` calls it.
//!
//! It answers the same questions as `forcedwin serve`, and also plays a game file that comes with
//! the question: that runs on the visitor's own computer, in the sandbox.

mod export;
mod request;

/// Emscripten builds a program, which stays loaded once this has returned.
fn main() {}
