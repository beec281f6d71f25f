//! The `forcedwin` command, with the built-in games.

fn main() -> std::process::ExitCode {
    forcedwin_cli::run(&forcedwin::Catalog::default())
}
