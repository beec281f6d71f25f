//! The files built into the binary. A request picks from these lists, and never from the disk.

/// Each file's name and text.
macro_rules! embedded {
    ($folder:expr; $($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../../", $folder, "/", $name)))),+]
    };
}

macro_rules! solutions {
    ($game:literal) => {
        ($game, embedded!(concat!("solutions/", $game);
            "solution.py", "solution.js", "Solution.java", "solution.cpp", "solution.rs"))
    };
}

type Files = &'static [(&'static str, &'static str)];

const PAGE: Files = embedded!("page";
    "index.html", "icon.svg", "base.css", "board.css", "layout.css", "pool.css", "position.css",
    "map.css", "views.css", "map.js",
    "address.js", "api.js", "board.js", "code.js", "dom.js", "fields.js", "main.js", "paste.js",
    "play.js", "pool.js", "session.js", "trace.js", "tree.js", "verdict.js", "why.js", "words.js",
);
const SOLUTIONS: &[(&str, Files)] = &[solutions!("can-i-win"), solutions!("coloring")];
/// In the order of each game's files.
const LANGUAGES: [&str; 5] = ["Python", "JavaScript", "Java", "C++", "Rust"];

/// The media type and the text of the page's file at `path`.
pub fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let (name, text) = PAGE.iter().find(|(name, _)| *name == wanted)?;
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((kind, text))
}

/// The textbook solutions that a game has, each as its language and source.
pub fn solutions(game: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = SOLUTIONS.iter().find(|(name, _)| *name == game).map_or(&[][..], |found| found.1);
    LANGUAGES.into_iter().zip(files.iter().map(|file| file.1))
}
