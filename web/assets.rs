//! The files of the page, built into a program. A request picks from this list, and never from the
//! disk. This crate serves forcedwin's own front ends, and may change in any release.

/// Each file's name and text.
macro_rules! embedded {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("page/", $name)))),+]
    };
}

const PAGE: &[(&str, &str)] = embedded!(
    "index.html",
    "icon.svg",
    "base.css",
    "board.css",
    "layout.css",
    "pool.css",
    "position.css",
    "map.css",
    "views.css",
    "map.js",
    "address.js",
    "api.js",
    "board.js",
    "code.js",
    "dom.js",
    "fields.js",
    "main.js",
    "paste.js",
    "play.js",
    "pool.js",
    "session.js",
    "trace.js",
    "tree.js",
    "verdict.js",
    "why.js",
    "words.js",
);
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
