//! The languages. A new one is a file in `harness/` and a row here.

use std::path::Path;

use super::adapt::{self, Adapt};

/// Commands run in a folder that holds the harness, and the solution as `solution.EXTENSION`. In
/// them `{words}` stands for what `adapt` returns, and `{heap}` for the heap's size in MiB. The first
/// word lists the programs to try, with `|` between them.
pub struct Language {
    /// The first is the usual one.
    pub extensions: &'static [&'static str],
    /// The harness's file name and text.
    pub harness: (&'static str, &'static str),
    /// Matches comments and strings.
    pub not_code: &'static str,
    pub adapt: Adapt,
    /// Tried in turn until one succeeds. If none does, the first one's errors are shown.
    pub compile: &'static [&'static str],
    pub run: &'static str,
    pub install: &'static str,
}

macro_rules! harness {
    ($file:literal) => {
        ($file, include_str!(concat!("harness/", $file)))
    };
}

macro_rules! like_c {
    ($own:literal) => {
        concat!($own, r#"|//.*|/\*(?s:.*?)\*/|"(?:\\(?s:.)|[^"\\\n])*""#)
    };
}

pub const LANGUAGES: [Language; 5] = [
    Language {
        extensions: &["py", "py3"],
        harness: harness!("harness.py"),
        not_code: r#"#.*|(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
        adapt: adapt::python,
        compile: &[],
        run: "python3|python -B harness.py {words}",
        install: "Python 3.9 or later (https://www.python.org, or `apt install python3`)",
    },
    Language {
        extensions: &["js", "mjs", "cjs"],
        harness: harness!("harness.cjs"),
        not_code: like_c!(r"`(?:\\.|[^`\\])*`|'(?:\\.|[^'\\\n])*'"),
        adapt: adapt::javascript,
        compile: &[],
        run: "node|nodejs harness.cjs {heap} {words}",
        install: "Node.js 16 or later (https://nodejs.org, or `apt install nodejs`)",
    },
    Language {
        extensions: &["java"],
        harness: harness!("Harness.java"),
        not_code: like_c!(r#"(?s:""".*?""")|'(?:\\.|[^'\\\n])'"#),
        adapt: adapt::java,
        compile: &[
            "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -nowarn -encoding UTF-8 -cp . -d . \
             Harness.java solution.java",
        ],
        run: "java -XX:-UsePerfData -XX:+UseSerialGC -Xmx{heap}m -cp . forcedwin.Harness {words}",
        install: "a JDK, 11 or later (https://adoptium.net, or `apt install default-jdk`)",
    },
    Language {
        extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
        harness: harness!("harness.cpp"),
        not_code: like_c!(r#"R"\((?s:.*?)\)"|'(?:\\.|[^'\\\n])'"#),
        adapt: adapt::cpp,
        // At -O2 an endless recursion can become a loop, and an endless loop can vanish.
        compile: &[
            "g++|clang++|c++ -std=c++2b -O1 -w -D_GLIBCXX_ASSERTIONS {words} harness.cpp -o program",
            // A whole program may have its own `left` or `count`, which those of `std` clash with.
            "g++|clang++|c++ -std=c++2b -O1 -w -D_GLIBCXX_ASSERTIONS {words} harness.cpp -o program \
             -DFORCEDWIN_WITHOUT_STD",
        ],
        run: "./program",
        install: "g++ or clang++ (`apt install g++`, or `xcode-select --install` on macOS)",
    },
    Language {
        extensions: &["rs"],
        harness: harness!("harness.rs"),
        not_code: like_c!(r##"r#"(?s:.*?)"#|'(?:\\.|[^'\\\n])'"##),
        adapt: adapt::rust,
        compile: &[
            "rustc --edition 2021 -C opt-level=2 --cap-lints allow harness.rs -o program",
            "rustc --edition 2024 -C opt-level=2 --cap-lints allow harness.rs -o program",
        ],
        run: "./program",
        install: "Rust (https://rustup.rs)",
    },
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    pub fn solution_file(&self) -> String {
        format!("solution.{}", self.extensions[0])
    }
}
