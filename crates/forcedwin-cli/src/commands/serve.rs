//! `forcedwin serve`.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use clap::Args;
use forcedwin::Catalog;
use forcedwin_report::{Failure, Output};

use super::Stop;
use crate::message;
use crate::options::{Format, Limits};
use crate::serve::{BrowserSolver, GameFiles, Server};
use crate::status::Status;

#[derive(Args)]
#[command(mut_arg("time", |time| time.default_value("20s")))]
pub struct Options {
    /// Game files to offer beside the built-in games; the page follows edits to them
    #[arg(value_name = "GAME.lua")]
    files: Vec<String>,
    /// The port on 127.0.0.1; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 4640)]
    port: u16,
    /// Print the address, and open no browser
    #[arg(long)]
    no_open: bool,
    /// What web/build wrote, for games that are written on the page
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

fn listen(options: &Options, catalog: &Catalog) -> Result<Server, Failure> {
    let Options { port, limits, .. } = options;
    let games = GameFiles::open(&options.files, catalog, limits.budget())?;
    let solver = match &options.site {
        Some(folder) => Some(BrowserSolver::read(folder).map_err(Failure::usage)?),
        None => BrowserSolver::usual_folder().and_then(|folder| BrowserSolver::read(&folder).ok()),
    };
    let server = TcpListener::bind((Ipv4Addr::LOCALHOST, *port))
        .and_then(|listener| Server::new(listener, games, solver, limits.budget(), limits.time()));
    server.map_err(|error| {
        let cause = match error.kind() {
            io::ErrorKind::AddrInUse => format!("port {port} is in use"),
            _ => format!("cannot listen on port {port}: {error}"),
        };
        Failure::usage(format!(
            "{cause}; choose another with --port, or any free one with --port 0"
        ))
    })
}

pub fn run(options: &Options, catalog: &Catalog, status: &mut Status) -> io::Result<()> {
    super::once(Format::Text, status, |out, _| serve(out, options, catalog))
}

fn serve(out: &mut Output, options: &Options, catalog: &Catalog) -> Result<(), Stop> {
    let server = listen(options, catalog)?;
    let address = server.address();
    writeln!(out, "{address}")?;
    out.flush()?;
    message::ask("The page is at this address until you press Ctrl-C.");
    if !options.no_open {
        // Some launchers return only when the browser closes.
        std::thread::spawn(move || {
            if open::that(&address).is_err() {
                message::note(format_args!("no browser could be started; open {address} in one"));
            }
        });
    }
    server.run()
}
