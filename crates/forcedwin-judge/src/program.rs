//! Turns a user's file or command into something that can be run many times.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use forcedwin::testing::Problem;

use super::adapt::{JAVA_IMPORTS, JAVASCRIPT_GUARDS};
use super::language::{LANGUAGES, Language};
use super::source::{Mention, SourceCode};
use super::system::{Process, Workspace};
use crate::halt::Halt;
use crate::settings::Settings;

const LARGEST_SOURCE: u64 = 16 << 20;
const COMPILE_TIME: Duration = Duration::from_secs(120);
const COMPILE_MEMORY: u64 = 4 << 30;

/// A file that holds a function for a known problem.
pub struct Submission {
    problem: Problem,
    language: &'static Language,
    /// The path as the user wrote it.
    shown: String,
    source: SourceCode,
    entry: Mention,
}

impl Submission {
    /// The function shows which of `problems` it solves.
    pub fn read(path: &Path, problems: &[Problem]) -> Result<Self, String> {
        let shown = path.display().to_string();
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(LARGEST_SOURCE + 1).read_to_end(&mut bytes))
            .map_err(|error| format!("cannot read {shown}: {error}"))?;
        if bytes.len() as u64 > LARGEST_SOURCE {
            return Err(format!("{shown} is larger than the 16 MiB that a solution may be"));
        }
        let language = Language::of(path).ok_or_else(|| {
            let known = LANGUAGES.map(|language| format!(".{}", language.extensions[0])).join(", ");
            format!("{shown} does not end in one of {known}; other languages run through --command")
        })?;
        let source = SourceCode::new(&bytes, language.not_code);

        let mut found =
            problems.iter().filter_map(|each| Some((each.clone(), source.entry(each)?)));
        match (found.next(), found.next()) {
            (Some((problem, entry)), None) => Ok(Self { problem, language, shown, source, entry }),
            (Some((one, _)), Some((other, _))) => Err(format!(
                "{shown} has functions for both games; write {} or {} before its name",
                one.game().name(),
                other.game().name()
            )),
            (None, _) => Err(no_function(&shown, problems)),
        }
    }
}

pub fn no_function(shown: &str, problems: &[Problem]) -> String {
    let names: Vec<&str> =
        problems.iter().flat_map(|problem| problem.facts().function_names).collect();
    format!("{shown} defines no function to test; it should be one of {}", names.join(", "))
}

/// What is to be tested.
pub enum Subject {
    File(Box<Submission>),
    /// A line for the shell, which speaks the protocol itself.
    Command(Problem, String),
}

impl Subject {
    pub fn problem(&self) -> &Problem {
        match self {
            Self::File(submission) => &submission.problem,
            Self::Command(problem, _) => problem,
        }
    }

    pub fn shown(&self) -> &str {
        match self {
            Self::File(submission) => &submission.shown,
            Self::Command(_, line) => line,
        }
    }
}

pub struct Program {
    pub subject: Subject,
    pub workspace: Workspace,
    words: Vec<String>,
    heap_mib: u64,
}

impl Program {
    /// Compiles the solution, if its language needs that.
    pub fn build(mut subject: Subject, settings: &Settings) -> Result<Self, Halt> {
        let (workspace, mut words) = (Workspace::new()?, Vec::new());
        if let Subject::File(submission) = &mut subject {
            let Submission { problem, language, source, entry, .. } = &mut **submission;
            words = (language.adapt)(source, problem, entry);
            fs::write(workspace.path().join(language.solution_file()), &source.text)?;
            fs::write(workspace.path().join(language.harness.0), language.harness.1)?;
        }
        // A collector lets its heap fill with garbage, so the heap must stay below the limit.
        let heap_mib = ((settings.memory >> 20) / 4 * 3).clamp(16, 1 << 20);
        let program = Self { subject, workspace, words, heap_mib };
        let mut first_errors = None;
        for template in program.language().map_or(&[][..], |language| language.compile) {
            match program.compile(template, settings)? {
                Some(errors) => first_errors = first_errors.or(Some(errors)),
                None => return Ok(program),
            }
        }
        first_errors.map_or(Ok(program), |errors| Err(Halt::CompileError(errors)))
    }

    pub fn language(&self) -> Option<&'static Language> {
        match &self.subject {
            Subject::File(submission) => Some(submission.language),
            Subject::Command(..) => None,
        }
    }

    /// The compiler's errors, if it failed.
    fn compile(&self, template: &str, settings: &Settings) -> Result<Option<String>, Halt> {
        let (mut process, started) = (self.start_tool(template, &[], true)?, Instant::now());
        let status = loop {
            if let Some(status) = process.ended()? {
                break status;
            }
            if started.elapsed() > COMPILE_TIME || process.holds_more_than(COMPILE_MEMORY) {
                let message = "the compiler took more than 2 minutes or 4 GiB, and was stopped";
                return Err(Halt::CompileError(message.to_owned()));
            }
            settings.pause()?;
        };
        Ok((!status.success()).then(|| self.in_users_terms(&process.finish().beginning())))
    }

    pub fn start(
        &self,
        variables: &[(&str, OsString)],
        captures: bool,
    ) -> Result<Process<'_>, Halt> {
        match &self.subject {
            Subject::File(submission) => {
                self.start_tool(submission.language.run, variables, captures)
            }
            Subject::Command(_, line) => {
                let mut command = super::system::shell(line);
                command.envs(variables.iter().cloned());
                Ok(Process::start(command, &self.workspace, captures)?)
            }
        }
    }

    fn start_tool(
        &self,
        template: &str,
        variables: &[(&str, OsString)],
        captures: bool,
    ) -> Result<Process<'_>, Halt> {
        let (tools, rest) = template.split_once(' ').unwrap_or((template, ""));
        let arguments = rest.split_whitespace().flat_map(|word| match word {
            "{words}" => self.words.clone(),
            _ => vec![word.replace("{heap}", &self.heap_mib.to_string())],
        });
        let folder = self.workspace.path();
        for tool in tools.split('|') {
            let mut command =
                Command::new(tool.strip_prefix("./").map_or(tool.into(), |own| folder.join(own)));
            command.args(arguments.clone()).current_dir(folder).envs(variables.iter().cloned());
            match Process::start(command, &self.workspace, captures) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => return Err(io::Error::other(format!("{tool}: {error}")).into()),
                Ok(process) => return Ok(process),
            }
        }
        let tool = tools.split('|').next().unwrap_or_default();
        let install = self.language().map_or("it", |language| language.install);
        Err(Halt::Unusable(format!("cannot find `{tool}` on the PATH; install {install}")))
    }

    /// A tool's message, with the user's file in place of our copy.
    pub fn in_users_terms(&self, message: &str) -> String {
        let Some(language) = self.language() else { return message.to_owned() };
        without_our_code(message).replace(&language.solution_file(), self.subject.shown())
    }
}

/// Drops what a compiler quotes of the harness and of our imports, and keeps its errors.
fn without_our_code(message: &str) -> String {
    let (mut kept, mut in_harness, mut shift) = (Vec::new(), false, 0);
    for line in message.lines() {
        if !line.starts_with(' ') {
            in_harness =
                line.trim_start_matches("In file included from ").starts_with("harness.cpp");
        }
        if in_harness {
            kept.extend(line.find("error: ").map(|start| &line[start..]));
        } else if let Some(own) = line.strip_prefix(JAVA_IMPORTS) {
            kept.push(own);
            // The next line holds a caret, which must move with the text.
            shift = JAVA_IMPORTS.len();
        } else {
            kept.push(line.get(std::mem::take(&mut shift)..).unwrap_or(line));
        }
    }
    JAVASCRIPT_GUARDS.iter().fold(kept.join("\n"), |text, guard| text.replace(guard, ""))
}
