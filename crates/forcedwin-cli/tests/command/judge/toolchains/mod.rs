//! Each language as people write it.

mod cpp;
mod java;
mod javascript;
mod python;

#[cfg(unix)]
#[test]
#[ignore = "needs Python, a JDK and Perl"]
fn the_examples_in_the_manual_pass() {
    assert!(crate::manual::check(true) > 4);
}
