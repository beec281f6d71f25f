//! `forcedwin games`.

use std::io::{self, Write};

use forcedwin::GameInfo;

use crate::arguments::{Format, Games};
use crate::render::{self, message};
use crate::status::Status;

pub fn run(options: &Games, status: &mut Status) -> io::Result<()> {
    let games = match options.name.as_deref().map(GameInfo::find) {
        None => GameInfo::all().collect(),
        Some(Ok(game)) => vec![game],
        Some(Err(unknown)) => {
            message::error(format_args!("{unknown}"));
            status.worsen(Status::Invalid);
            return Ok(());
        }
    };
    let mut out = render::stdout();
    for (index, game) in games.iter().enumerate() {
        match options.format {
            Format::Json => render::json::game(&mut out, game)?,
            Format::Answer => writeln!(out, "{}", game.name())?,
            Format::Text => {
                if index > 0 {
                    writeln!(out)?;
                }
                render::text::game(&mut out, game)?;
            }
        }
    }
    out.flush()
}
