//! The files of the page, built into a program. A request picks from this list, and never from the
//! disk. This crate serves forcedwin's own front ends, and may change in any release.

/// Each file's name and text.
macro_rules! embedded {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("page/", $name)))),+]
    };
}

const PAGE: &[(&str, &str)] = embedded!(
    "address.js",
    "api.js",
    "base.css",
    "board.css",
    "board.js",
    "chart.js",
    "code.js",
    "dom.js",
    "editor.css",
    "editor.js",
    "fields.js",
    "highlight.js",
    "icon.svg",
    "index.html",
    "layout.css",
    "limits.js",
    "main.js",
    "map.css",
    "map.js",
    "marks.js",
    "notice.js",
    "parts.css",
    "parts.js",
    "paste.js",
    "play.js",
    "pool.css",
    "pool.js",
    "position.css",
    "session.js",
    "stored.js",
    "trace.js",
    "tree.js",
    "verdict.js",
    "views.css",
    "why.js",
    "words.js",
    "worker.js",
    "workers.js",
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

/// The name and the text of each of the page's scripts.
pub fn scripts() -> impl Iterator<Item = (&'static str, &'static str)> {
    PAGE.iter().copied().filter(|(name, _)| name.ends_with(".js"))
}
