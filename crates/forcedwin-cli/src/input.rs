//! Finds the game and the text of the positions: in the arguments, a file or standard input.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use forcedwin::{Budget, Case, Cases, Catalog, Error, GameInfo, Position};
use forcedwin_report::{Failure, notes};

use crate::exercise::Exercise;
use crate::message;
use crate::options::{Input, move_names};

/// The cases to work on, or why the command line names none.
pub fn cases(input: &Input, catalog: &Catalog, budget: &Budget) -> Result<Cases<'static>, Failure> {
    open(input, catalog, budget, standard_input)
}

/// Nobody is asked to type a position whose every value has a default.
pub fn standard_input(has_defaults: bool) -> Box<dyn Read> {
    if has_defaults && io::stdin().is_terminal() {
        return Box::new(io::empty());
    }
    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
    message::ask(&format!("Paste or type a position, then press {end} on an empty line."));
    Box::new(Pausing::new(io::stdin()))
}

/// The only position that the command line names, after its moves. If it is to come from standard
/// input, `stdin` is called, and told whether the game has a default for every value.
pub fn one_position<R: Read + 'static>(
    input: &Input,
    catalog: &Catalog,
    budget: &Budget,
    stdin: impl FnOnce(bool) -> R,
) -> Result<Position, Failure> {
    let mut cases = open(input, catalog, budget, stdin)?;
    let first_two = (cases.next(), cases.next());
    note_doubts(&cases);
    match first_two {
        (Some(case @ Err(_)), _) | (_, Some(case @ Err(_))) | (Some(case), None) => {
            Ok(played(case, &input.after)?.position)
        }
        _ => Err(Failure::usage("the text must hold exactly one position".to_owned())),
    }
}

pub fn note_doubts(cases: &Cases) {
    notes::doubts(cases).iter().for_each(|note| message::note(format_args!("{note}")));
}

/// The case after the moves in these values of `--after`.
pub fn played(case: Result<Case, Error>, after: &[String]) -> Result<Case, Failure> {
    let mut case = case.map_err(|error| Failure::new(&error, 1))?;
    let moves = Vec::from_iter(after.iter().flat_map(|list| move_names(list)));
    let are_listed = after.iter().any(|list| list.contains('['));
    let play = if are_listed { Position::after } else { Position::after_written };
    case.position =
        play(&case.position, &moves).map_err(|error| Failure::new(&error, case.line))?;
    // The text's answer is for the position that it gives, not for one some moves later.
    case.expected = case.expected.filter(|_| moves.is_empty());
    Ok(case)
}

/// The game with this name, or the one in the file at this path.
pub fn game(word: &str, catalog: &Catalog, budget: &Budget) -> Result<GameInfo, Failure> {
    if is_game_file(word) {
        return game_file(word, budget);
    }
    catalog.find(word).map_err(|error| Failure::unplaced(&error))
}

/// The files that the command line has it read.
pub fn files(input: &Input) -> impl Iterator<Item = &Path> {
    let game = input.words.first().filter(|word| is_game_file(word));
    game.map(Path::new).into_iter().chain(input.file.as_deref())
}

pub fn is_game(word: &str, catalog: &Catalog) -> bool {
    is_game_file(word) || catalog.find(word).is_ok()
}

/// Whether a word is the path of a game file, and not a name.
pub fn is_game_file(word: &str) -> bool {
    Path::new(word).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lua"))
}

pub fn game_file(path: &str, budget: &Budget) -> Result<GameInfo, Failure> {
    GameInfo::from_lua(path, &game_text(path)?, budget).map_err(|error| Failure::unplaced(&error))
}

/// The text of the game file at this path.
pub fn game_text(path: &str) -> Result<String, Failure> {
    /// More than the library takes, which then says so.
    const MOST_BYTES: u64 = 16 << 20;
    let refuse = |reason: &dyn Display| Failure::usage(format!("cannot read {path}: {reason}"));
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes));
    read.map_err(|error| refuse(&error))?;
    String::from_utf8(bytes).map_err(|_| refuse(&"a game file must be text in UTF-8"))
}

/// The cases of a contest's input, which has this layout.
pub fn laid_out(
    input: &Input,
    layout: &str,
    catalog: &Catalog,
    budget: &Budget,
) -> Result<Cases<'static>, Failure> {
    let (game, source) = game_and_text(input, catalog, budget, standard_input)?;
    let game =
        game.ok_or_else(|| Failure::usage("--layout needs the game's name first".to_owned()))?;
    Ok(Exercise::laid_out(layout).problem(&game)?.read(source, budget))
}

fn open<R: Read + 'static>(
    input: &Input,
    catalog: &Catalog,
    budget: &Budget,
    stdin: impl FnOnce(bool) -> R,
) -> Result<Cases<'static>, Failure> {
    let (game, source) = game_and_text(input, catalog, budget, stdin)?;
    let cases = Cases::new(source).among(catalog).budget(budget);
    Ok(if let Some(game) = game { cases.game(&game) } else { cases })
}

/// `stdin` is told whether the game has a default for every value.
fn game_and_text<R: Read + 'static>(
    input: &Input,
    catalog: &Catalog,
    budget: &Budget,
    stdin: impl FnOnce(bool) -> R,
) -> Result<(Option<GameInfo>, Box<dyn Read>), Failure> {
    let (game, position) = match &input.words[..] {
        [path, rest @ ..] if is_game_file(path) => (Some(game_file(path, budget)?), rest),
        words => split_game(words, catalog).map_err(Failure::usage)?,
    };
    if game.is_none() {
        check_problem_number(position, catalog, budget)?;
    }
    let has_defaults =
        game.as_ref().is_some_and(|game| game.fields().iter().all(|field| !field.required));
    let needs_nothing = game.as_ref().is_some_and(|game| game.parameters().is_empty());
    let source = match (input.file.as_deref(), position) {
        (None, []) if needs_nothing => Box::new(io::empty()),
        (file, _) => text(file, position, || stdin(has_defaults)).map_err(Failure::usage)?,
    };
    Ok((game, source))
}

/// The file at this path, where - is standard input.
pub fn file<R: Read + 'static>(
    path: &Path,
    stdin: impl FnOnce() -> R,
) -> Result<Box<dyn Read>, String> {
    if path == "-" {
        return Ok(Box::new(stdin()));
    }
    let refuse = |error| format!("cannot read {}: {error}", path.display());
    let file = File::open(path).map_err(refuse)?;
    match file.metadata().map_err(refuse)? {
        kind if kind.is_dir() => Err(refuse(io::ErrorKind::IsADirectory.into())),
        kind if kind.is_file() => Ok(Box::new(file)),
        _ => Ok(Box::new(Pausing::new(file))),
    }
}

fn text<R: Read + 'static>(
    path: Option<&Path>,
    position: &[String],
    stdin: impl FnOnce() -> R,
) -> Result<Box<dyn Read>, String> {
    Ok(match (path, position) {
        (Some(_), [_, ..]) => return Err("give a position or --file, not both".to_owned()),
        (None, [only]) if Path::new(only).is_file() && only.parse::<Position>().is_err() => {
            return Err(format!(
                "`{only}` is a file; to read cases from it, write --file before it; \
                 to test a solution, use `forcedwin test`"
            ));
        }
        (None, [_, ..]) => Box::new(Cursor::new(join(position))),
        (path, []) => file(path.unwrap_or(Path::new("-")), stdin)?,
    })
}

/// One text from the words. A quoted `'1 2 3'` ends its line, so that it takes no number after it.
fn join(words: &[String]) -> String {
    let mut text = String::new();
    let mut ends_line = false;
    for word in words.iter().map(|word| word.trim_matches(' ')) {
        if !text.is_empty() {
            text += if ends_line && word.starts_with(|first: char| first.is_ascii_digit()) {
                "\\n"
            } else {
                " "
            };
        }
        text += word;
        ends_line = word.contains(' ');
    }
    text
}

fn split_game<'a>(
    words: &'a [String],
    catalog: &Catalog,
) -> Result<(Option<GameInfo>, &'a [String]), String> {
    let Some((first, rest)) = words.split_first() else { return Ok((None, words)) };
    let is_number = |word: &str| word.trim().parse::<i64>().is_ok();
    if let Some((written, game)) = name_in_words(words, catalog) {
        return Err(format!("`{written}` is several words; did you mean `{}`?", game.name()));
    }
    match catalog.find(first) {
        Ok(game) if is_number(first) && matches!(rest, [only] if is_number(only)) => Err(format!(
            "`{first}` could be the game {} or a value; write the game's name first",
            game.name()
        )),
        Ok(game) => Ok((Some(game), rest)),
        Err(unknown) if is_meant_as_game(first, rest, catalog) => Err(unknown.to_string()),
        Err(_) => Ok((None, words)),
    }
}

/// A game's name that the shell has split, as in `Stone Game II`.
fn name_in_words(words: &[String], catalog: &Catalog) -> Option<(String, GameInfo)> {
    let is_plain = |word: &&String| word.chars().all(|own| own.is_ascii_alphabetic() || own == '-');
    let mut count = words.iter().take_while(is_plain).count();
    if words.get(count).is_some_and(|next| next.starts_with(['=', ':'])) {
        count = count.saturating_sub(1);
    }
    // The next word may be a sequel's number.
    [count + 1, count].into_iter().filter(|_| count > 1).find_map(|count| {
        let written = words.get(..count)?.join(" ");
        catalog.find(&written).ok().map(|game| (written, game))
    })
}

/// A bare number is a value. But if the words then hold no position, it may be meant as a problem's.
fn check_problem_number(
    words: &[String],
    catalog: &Catalog,
    budget: &Budget,
) -> Result<(), Failure> {
    let Some(number) = words.first().filter(|first| catalog.find(&format!("lc{first}")).is_ok())
    else {
        return Ok(());
    };
    let mut cases = Cases::new(Cursor::new(join(words))).among(catalog).budget(budget);
    let Some(Err(error)) = cases.next() else { return Ok(()) };
    if error.is_budget() || cases.next().is_some() {
        return Ok(());
    }
    let mut failure = Failure::new(&error, 1);
    failure.message += &format!("; if {number} is the number of a problem, write `lc{number}`");
    Err(failure)
}

/// A plain word in first place is a game's name, unless it is a parameter's or a label. It may end
/// in a number, as `stone-game-5` and `lc53` do.
fn is_meant_as_game(word: &str, rest: &[String], catalog: &Catalog) -> bool {
    let stem = word.trim_end_matches(|sign: char| sign.is_ascii_digit());
    let plain = word.starts_with(char::is_alphabetic)
        && (stem.len() == word.len() || stem.ends_with('-') || stem.eq_ignore_ascii_case("lc"))
        && stem.chars().all(|letter| letter.is_ascii_alphabetic() || "-_".contains(letter));
    let assigned = rest.first().is_some_and(|next| next.starts_with(['=', ':']));
    let letters = word.replace(['-', '_'], "");
    // Asked last, since looking through the bundled games runs their files.
    let is_parameter = || catalog.games().any(|game| game.parameter(word).is_some());
    let is_label =
        ["input", "example"].iter().any(|label| letters.to_ascii_lowercase().starts_with(label));
    plain && !assigned && !is_label && !is_parameter() && !Path::new(word).is_file()
}

/// A stream that reports `TimedOut` once whenever its writer falls silent, so that a program which
/// writes a case and waits gets its answer.
struct Pausing {
    chunks: Receiver<io::Result<Vec<u8>>>,
    current: Cursor<Vec<u8>>,
    paused: bool,
}

impl Pausing {
    const SILENCE: Duration = Duration::from_millis(50);

    fn new(mut stream: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = sync_channel(4);
        let failure = sender.clone();
        let spawned = std::thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            loop {
                let chunk = match stream.read(&mut buffer) {
                    Ok(0) => break,
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    read => read.map(|length| buffer[..length].to_vec()),
                };
                let failed = chunk.is_err();
                if sender.send(chunk).is_err() || failed {
                    break;
                }
            }
        });
        if let Err(error) = spawned {
            let _ = failure.send(Err(error));
        }
        Self { chunks, current: Cursor::default(), paused: true }
    }
}

impl Read for Pausing {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.current.position() == self.current.get_ref().len() as u64 {
            let next = match std::mem::take(&mut self.paused) {
                true => self.chunks.recv().map_err(RecvTimeoutError::from),
                false => self.chunks.recv_timeout(Self::SILENCE),
            };
            match next {
                Ok(chunk) => self.current = Cursor::new(chunk?),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
                Err(RecvTimeoutError::Timeout) => {
                    self.paused = true;
                    return Err(io::ErrorKind::TimedOut.into());
                }
            }
        }
        self.current.read(buffer)
    }
}
