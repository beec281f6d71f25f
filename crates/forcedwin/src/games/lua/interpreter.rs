//! One game file with one set of parameters, ready to have its rules called.

use std::sync::Arc;

use super::machine::{Argument, Call, Machine, Rule};
use super::script::Script;
use super::sharing::{Reads, World};
use super::value::{Decoder, LuaValue, Token};
use crate::model::words::plain;
use crate::model::{Error, Meter, Player};

pub struct Interpreter {
    pub script: Script,
    pub parameters: Arc<[u8]>,
    pub reads: Reads,
    /// It wraps round, and so times what is done only now and then.
    calls: u8,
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
    machine.call(&Call { rule: Rule::Declare, values: &[], player: None }, meter)?;
    let table = Decoder(machine.results()).value();
    Ok((machine, table))
}

impl Interpreter {
    /// Also gives the file's table. The first state is left as the result.
    pub fn start(
        script: Script,
        parameters: Arc<[u8]>,
        meter: &Meter,
    ) -> Result<(Self, LuaValue), Error> {
        let (mut machine, table) = declare(&script, meter)?;
        machine.call(
            &Call { rule: Rule::Start, values: &[Argument::Bytes(&parameters)], player: None },
            meter,
        )?;
        let mut results = Decoder(machine.results());
        let length = results.raw().len();
        if let LuaValue::Text(objection) = results.value() {
            return Err(Error::invalid(plain(&objection, 300)));
        }
        machine.keep_results(length);
        Returned { machine: &machine, rule: Rule::Start }.need_state()?;
        // A first state that is made of the parameters tells the rules nothing but itself.
        machine.forget_reads();
        Ok((
            Self { script, parameters, calls: 0, reads: Reads::default(), machine: Some(machine) },
            table,
        ))
    }

    /// One that shares its reads, and starts a machine of its own at its first call.
    pub fn twin(&self) -> Self {
        let (script, parameters) = (self.script.clone(), self.parameters.clone());
        Self { script, parameters, calls: 0, reads: self.reads.clone(), machine: None }
    }

    /// A new one that has read nothing, and its world if that can be written out.
    pub fn survey(&self, meter: &Meter) -> Option<(Self, World)> {
        let mut machine = Machine::new(&self.script).ok()?;
        let call =
            Call { rule: Rule::World, values: &[Argument::Bytes(&self.parameters)], player: None };
        machine.call(&call, meter).ok()?;
        let world = World::read(machine.results())?;
        Some((Self { reads: Reads::default(), machine: Some(machine), ..self.twin() }, world))
    }

    pub fn memory(&self) -> u64 {
        self.machine.as_ref().map_or(0, Machine::memory) + self.parameters.len() as u64
    }

    /// The bytes of the last call's results.
    #[inline]
    pub fn results(&self) -> &[u8] {
        self.machine.as_ref().map_or(&[], Machine::results)
    }

    #[inline(always)]
    pub fn call(
        &mut self,
        rule: Rule,
        values: &[Argument],
        player: Option<Player>,
        meter: &Meter,
    ) -> Result<Returned<'_>, Error> {
        if self.machine.is_none() {
            self.restart(meter)?;
        }
        let machine = self.machine.as_mut().expect("a machine has been started");
        if let Err(error) = machine.call(&Call { rule, values, player }, meter) {
            self.machine = None;
            return Err(error);
        }
        self.calls = self.calls.wrapping_add(1);
        if self.calls == 0 {
            machine.pace_collector();
        }
        if let Some(names) = machine.new_reads() {
            self.reads.names().extend(names);
        }
        Ok(Returned { machine: self.machine.as_ref().expect("the call has kept it"), rule })
    }

    #[cold]
    fn restart(&mut self, meter: &Meter) -> Result<(), Error> {
        self.machine = Self::start(self.script.clone(), self.parameters.clone(), meter)?.0.machine;
        Ok(())
    }
}

impl<'a> Returned<'a> {
    pub fn new(machine: &'a Machine, rule: Rule) -> Self {
        Self { machine, rule }
    }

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
