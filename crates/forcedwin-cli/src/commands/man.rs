//! `forcedwin man`: one page for all verbs, put together from clap_mangen's page for each.

use std::io::{self, BufWriter, Write};

use clap::Command;
use clap_mangen::Man;

type Section = fn(&Man, &mut dyn Write) -> io::Result<()>;

pub fn run(command: Command) -> io::Result<()> {
    let mut command =
        command.disable_help_subcommand(true).mut_subcommands(|verb| verb.disable_help_flag(true));
    command.build();
    let out = &mut BufWriter::new(io::stdout().lock());

    let page = page_of(&command).title("FORCEDWIN");
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    writeln!(out, ".SH USAGE")?;
    verbatim(out, &page)?;

    for verb in command.get_subcommands() {
        let page = page_of(verb);
        writeln!(out, ".SH \"FORCEDWIN {}\"", verb.get_name().to_uppercase())?;
        paragraph(out, &page, Man::render_description_section)?;
        paragraph(out, &page, Man::render_synopsis_section)?;
        paragraph(out, &page, Man::render_options_section)?;
        if verb.get_after_help().is_some_and(|own| Some(own) != command.get_after_help()) {
            verbatim(out, &page)?;
        }
    }
    out.flush()
}

/// With the synopsis of `--help`, since clap_mangen's own shows `--file PATH` as `--file`.
fn page_of(command: &Command) -> Man {
    let usage = command.clone().render_usage().to_string();
    Man::new(command.clone().override_usage(usage.trim_start_matches("Usage: ").to_owned()))
}

/// A section without its headings.
fn paragraph(out: &mut impl Write, page: &Man, section: Section) -> io::Result<()> {
    let mut roff = Vec::new();
    section(page, &mut roff)?;
    writeln!(out, ".PP")?;
    let roff = String::from_utf8_lossy(&roff);
    roff.lines()
        .filter(|line| !line.starts_with(".SH"))
        .try_for_each(|line| writeln!(out, "{line}"))
}

/// The text that follows the help, with its lines kept as they are.
fn verbatim(out: &mut impl Write, page: &Man) -> io::Result<()> {
    writeln!(out, ".nf")?;
    paragraph(out, page, Man::render_extra_section)?;
    writeln!(out, ".fi")
}
