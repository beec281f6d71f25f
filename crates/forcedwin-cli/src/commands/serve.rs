//! `forcedwin serve`.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};

use clap::Args;
use forcedwin::{Catalog, GameInfo};
use forcedwin_report::{Failure, Output};

use super::Stop;
use crate::options::{Format, Limits};
use crate::serve::Server;
use crate::status::Status;
use crate::{input, message};

#[derive(Args)]
#[command(mut_arg("time", |time| time.default_value("20s")))]
pub struct Options {
    /// Game files to offer beside the built-in games
    #[arg(value_name = "GAME.lua")]
    files: Vec<String>,
    /// The port on 127.0.0.1; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 4640)]
    port: u16,
    /// Print the address, and open no browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    limits: Limits,
}

/// The catalog with the games of the command line at its front, in their order.
fn with_own_games(options: &Options, catalog: &Catalog) -> Result<Catalog, Failure> {
    let mut games: Vec<GameInfo> = Vec::new();
    for path in &options.files {
        let game = input::game(path, catalog, &options.limits.budget())?;
        if games.iter().any(|other| other.name() == game.name()) {
            return Err(Failure::usage(format!("two games are named {}; rename one", game.name())));
        }
        games.push(game);
    }
    Ok(games.into_iter().rfold(catalog.clone(), Catalog::with))
}

fn listen(options: &Options, catalog: &Catalog) -> Result<Server, Failure> {
    let (catalog, Options { port, limits, .. }) = (with_own_games(options, catalog)?, options);
    let server = TcpListener::bind((Ipv4Addr::LOCALHOST, *port))
        .and_then(|listener| Server::new(listener, catalog, limits.budget(), limits.time()));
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
