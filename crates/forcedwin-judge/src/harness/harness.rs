//! Runs solution.rs on the cases. That file ends with a line that uses `forcedwin_entry`.

use std::fmt::{Arguments, Debug};
use std::fs::{self, File};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;
use std::{env, panic, thread};

/// What the judge supplies. It is imported with `*`, so the solution's own items hide these.
pub mod supplied {
    pub use std::cell::RefCell;
    pub use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};
    pub use std::rc::Rc;

    pub struct Solution;

    #[derive(Debug, PartialEq, Eq)]
    pub struct TreeNode {
        pub val: i32,
        pub left: Option<Rc<RefCell<TreeNode>>>,
        pub right: Option<Rc<RefCell<TreeNode>>>,
    }

    impl TreeNode {
        pub fn new(val: i32) -> Self {
            Self { val, left: None, right: None }
        }
    }
}
pub use supplied::*;

/// Defines `forcedwin_call` inside the solution, where its private items can be named.
#[macro_export]
macro_rules! forcedwin_entry {
    (numbers, $function:expr) => {
        pub fn forcedwin_call(words: &[&str]) -> String {
            let (max, total) = (words[0].parse().unwrap(), words[1].parse().unwrap());
            $crate::answer(|| $function(max, total))
        }
    };
    (tree, $function:expr) => {
        pub fn forcedwin_call(words: &[&str]) -> String {
            let mut nodes: Vec<std::rc::Rc<std::cell::RefCell<TreeNode>>> = Vec::new();
            for (place, label) in words[0].trim_matches(&['[', ']'][..]).split(',').enumerate() {
                let Ok(val) = label.parse() else { continue };
                let node = TreeNode { val, left: None, right: None };
                let node = std::rc::Rc::new(std::cell::RefCell::new(node));
                if place % 2 == 1 {
                    (*nodes[place / 2]).borrow_mut().left = Some(node.clone());
                } else if place > 0 {
                    (*nodes[place / 2 - 1]).borrow_mut().right = Some(node.clone());
                }
                nodes.push(node);
            }
            let root = nodes.drain(..).next();
            let (n, x) = (words[1].parse().unwrap(), words[2].parse().unwrap());
            $crate::answer(|| $function(root, n, x))
        }
    };
}

static SHOWS_PRINTS: AtomicBool = AtomicBool::new(false);

/// Prints that will be read are not buffered, so a crash loses none. The rest take no time.
fn show(text: Arguments) {
    if SHOWS_PRINTS.load(Relaxed) {
        let _ = io::stdout().write_fmt(text).and_then(|()| io::stdout().flush());
    }
}

/// These hide the standard macros from the solution.
#[macro_use]
#[allow(unused_macros)]
mod prints {
    macro_rules! print {
        ($($all:tt)*) => { $crate::show(format_args!($($all)*)) };
    }
    macro_rules! println {
        () => { print!("\n") };
        ($($all:tt)*) => { print!("{}\n", format_args!($($all)*)) };
    }
    macro_rules! eprint {
        ($($all:tt)*) => { print!($($all)*) };
    }
    macro_rules! eprintln {
        ($($all:tt)*) => { println!($($all)*) };
    }
    macro_rules! dbg {
        ($($value:expr),* $(,)?) => {
            ($(match $value {
                value => {
                    println!("[line {}] {} = {:#?}", line!(), stringify!($value), &value);
                    value
                }
            }),*)
        };
    }
}

mod solution;

fn answer<T: Debug>(call: impl FnOnce() -> T) -> String {
    let started = Instant::now();
    let result = call();
    let micros = started.elapsed().as_micros();
    match format!("{result:?}") {
        text if text == "true" || text == "false" => format!("{text} {micros}"),
        text => format!("value {text}"),
    }
}

fn say(mut answers: &File, line: &str) {
    let _ = io::stdout().flush();
    let line: String = line.chars().take(4000).collect();
    let _ = answers.write_all((line.replace('\n', "\\n") + "\n").as_bytes());
}

fn main() -> io::Result<()> {
    let path = |name| env::var_os(name).unwrap_or_default();
    let cases = fs::read_to_string(path("FORCEDWIN_CASES"))?;
    let answers = File::options().append(true).open(path("FORCEDWIN_ANSWERS"))?;
    SHOWS_PRINTS.store(env::var_os("FORCEDWIN_PRINTS").is_some(), Relaxed);

    // A panic counts only if it leaves the solution, which may catch its own.
    static LAST_PANIC: std::sync::Mutex<String> = std::sync::Mutex::new(String::new());
    panic::set_hook(Box::new(|report| *LAST_PANIC.lock().unwrap() = format!("error {report}")));

    let serve = move || {
        say(&answers, "ready");
        for line in cases.lines() {
            print!("\x1e");
            let words: Vec<&str> = line.split(' ').collect();
            let result = panic::catch_unwind(|| solution::forcedwin_call(&words));
            say(&answers, &result.unwrap_or_else(|_| LAST_PANIC.lock().unwrap().clone()));
        }
    };
    // A thread of its own, for the deep stack.
    let _ = thread::Builder::new().name("main".into()).stack_size(64 << 20).spawn(serve)?.join();
    Ok(())
}
