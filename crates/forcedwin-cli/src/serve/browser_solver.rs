//! The WebAssembly solver that `web/build` makes. The page needs it only for a game that is written
//! on the page, whose code the server never runs.

use std::path::{Path, PathBuf};
use std::{env, fs};

use hyper::body::Bytes;

const FILES: [(&str, &str); 2] =
    [("solver.js", "text/javascript; charset=utf-8"), ("solver.wasm", "application/wasm")];

/// Each file's name, media type and bytes.
pub struct BrowserSolver(Vec<(&'static str, &'static str, Bytes)>);

impl BrowserSolver {
    /// In a checkout, `target/site` lies beside the folder of this program.
    pub fn usual_folder() -> Option<PathBuf> {
        Some(env::current_exe().ok()?.parent()?.parent()?.join("site"))
    }

    /// The solver and the page change together, so the folder must hold this very page.
    pub fn read(folder: &Path) -> Result<Self, String> {
        let read = |name: &str| {
            let path = folder.join(name);
            fs::read(&path).map_err(|error| format!("cannot read {}: {error}", path.display()))
        };
        let files = FILES.iter().map(|&(name, kind)| Ok((name, kind, read(name)?.into())));
        let solver = Self(files.collect::<Result<_, String>>()?);
        for (name, text) in forcedwin_web::scripts() {
            if read(name)? != text.as_bytes() {
                let folder = folder.display();
                return Err(format!(
                    "{folder} is another version of the page; run web/build again"
                ));
            }
        }
        Ok(solver)
    }

    pub fn find(&self, path: &str) -> Option<(&'static str, Bytes)> {
        let file = self.0.iter().find(|(name, ..)| path.strip_prefix('/') == Some(name));
        file.map(|(_, kind, bytes)| (*kind, bytes.clone()))
    }
}
