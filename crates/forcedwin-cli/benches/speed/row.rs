//! One piece of work to time.

use std::io::{self, Write};

const SOLVE: &str = "solve --format answer --time none --file";

type Input = Box<dyn Fn(&mut dyn Write) -> io::Result<()>>;

pub struct Row {
    pub name: String,
    pub input: Input,
    /// The path of the input follows, if they end in `--file`.
    pub arguments: String,
    pub baseline: Option<&'static str>,
    pub runs: usize,
}

impl Row {
    pub fn new(name: &str, input: impl Fn(&mut dyn Write) -> io::Result<()> + 'static) -> Self {
        let (name, arguments) = (name.to_owned(), SOLVE.to_owned());
        Self { name, input: Box::new(input), arguments, baseline: None, runs: 15 }
    }

    pub fn case(game: &str, position: &'static str) -> Self {
        Self::new(&format!("{game} {position}"), move |out| writeln!(out, "{position}"))
    }

    pub fn against(self, baseline: &'static str) -> Self {
        Self { baseline: Some(baseline), ..self }
    }

    pub fn runs(self, runs: usize) -> Self {
        Self { runs, ..self }
    }

    pub fn one_thread(self) -> Self {
        let arguments = self.arguments.replace("--time", "--threads 1 --time");
        Self { name: self.name + ", one thread", arguments, ..self }
    }
}
