//! One game file with one set of parameters, ready to have its rules called.

use super::machine::{Call, Machine, Rule};
use super::script::Script;
use super::value::{Decoder, LuaValue, Token};
use crate::model::words::plain;
use crate::model::{Error, Meter, Player};

pub struct Interpreter {
    pub script: Script,
    parameters: Vec<u8>,
    /// An error may leave the script's own tables half made, so the next call gets a new machine.
    machine: Option<Machine>,
}

/// What a rule has returned.
pub struct Returned<'a> {
    machine: &'a Machine,
    rule: Rule,
}

/// Runs the file, and gives the table that it returns.
pub fn declare(script: &Script, meter: &Meter) -> Result<(Machine, LuaValue), Error> {
    let mut machine = Machine::new(script)?;
    machine.call(&Call { rule: Rule::Declare, values: &[], player: None }, meter, 0)?;
    let table = Decoder(machine.results()).value();
    Ok((machine, table))
}

impl Interpreter {
    /// Also gives the file's table. The first state is left as the result.
    pub fn start(
        script: Script,
        parameters: Vec<u8>,
        meter: &Meter,
    ) -> Result<(Self, LuaValue), Error> {
        let (mut machine, table) = declare(&script, meter)?;
        machine.call(
            &Call { rule: Rule::Start, values: &[&parameters], player: None },
            meter,
            0,
        )?;
        let mut results = Decoder(machine.results());
        let length = results.raw().len();
        if let LuaValue::Text(objection) = results.value() {
            return Err(Error::invalid(plain(&objection, 300)));
        }
        machine.keep_results(length);
        Returned { machine: &machine, rule: Rule::Start }.need_state()?;
        Ok((Self { script, parameters, machine: Some(machine) }, table))
    }

    pub fn memory(&self) -> u64 {
        self.machine.as_ref().map_or(0, Machine::memory) + self.parameters.len() as u64
    }

    /// The bytes of the last call's results.
    #[inline]
    pub fn results(&self) -> &[u8] {
        self.machine.as_ref().map_or(&[], Machine::results)
    }

    /// `outside` is the memory that is taken already.
    #[inline(always)]
    pub fn call(
        &mut self,
        rule: Rule,
        values: &[&[u8]],
        player: Option<Player>,
        (meter, outside): (&Meter, u64),
    ) -> Result<Returned<'_>, Error> {
        if self.machine.is_none() {
            self.restart(meter)?;
        }
        let machine = self.machine.as_mut().expect("a machine has been started");
        if let Err(error) = machine.call(&Call { rule, values, player }, meter, outside) {
            self.machine = None;
            return Err(error);
        }
        Ok(Returned { machine: self.machine.as_ref().expect("the call has kept it"), rule })
    }

    #[cold]
    fn restart(&mut self, meter: &Meter) -> Result<(), Error> {
        *self = Self::start(self.script.clone(), self.parameters.clone(), meter)?.0;
        Ok(())
    }
}

impl<'a> Returned<'a> {
    pub fn reader(&self) -> Decoder<'a> {
        Decoder(self.machine.results())
    }

    /// The error for a result that is not what was `wanted`.
    pub fn refuse(&self, wanted: &str) -> Error {
        let got = self.reader().value().described();
        self.blame(&format!("{got}; it must return {wanted}"))
    }

    /// The error for having returned `what`.
    pub fn blame(&self, what: &str) -> Error {
        self.machine.blame(self.rule, what)
    }

    #[inline]
    pub fn need_state(&self) -> Result<(), Error> {
        match self.machine.results() {
            [super::value::NIL, ..] => Err(self.refuse("a state")),
            _ => Ok(()),
        }
    }

    pub fn integer(&self) -> Result<i64, Error> {
        match self.reader().token() {
            Token::Integer(number) => Ok(number),
            _ => Err(self.refuse("a whole number")),
        }
    }
}
