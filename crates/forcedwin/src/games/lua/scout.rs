//! Finds the first states of many openings of one game file in a single Lua, which is far quicker
//! than one for each. That is sound only while `start` stores nothing, which is checked each time.

use super::interpreter::Returned;
use super::keys::State;
use super::machine::{Argument, Call, Machine, Rule};
use super::script::Script;
use super::sharing::{Reads, World};
use super::value::{Decoder, NIL};
use crate::model::{Error, Meter, Player};

pub struct Scout {
    machine: Machine,
    /// The parameters of the rules that do the solving, as `start` has left them.
    home: World,
    /// Those of the opening that was met last.
    sibling: Option<World>,
}

impl Scout {
    /// `None` if `start` stores something, given the `home` parameters.
    pub fn new(script: &Script, home: &[u8], meter: &Meter) -> Option<Self> {
        let mut machine = Machine::new(script).ok()?;
        let (_, home) = run_start(&mut machine, home, meter)?;
        Some(Self { machine, home, sibling: None })
    }

    /// The first state for these `parameters`, or else `None` if `start` refuses them. It gives
    /// nothing once the scout is of no more use.
    pub fn meet(&mut self, parameters: &[u8], meter: &Meter) -> Option<Option<State>> {
        let (state, world) = run_start(&mut self.machine, parameters, meter)?;
        self.sibling = Some(world);
        Some(state)
    }

    /// Whether rules that read no more than `reads` cannot tell the sibling from home.
    pub fn is_like_home(&self, reads: &Reads) -> bool {
        self.sibling.as_ref().is_some_and(|sibling| sibling.is_like(&self.home, reads))
    }

    /// Calls the file's `answer` with the sibling's parameters.
    pub fn answer(&mut self, values: &[Argument], meter: &Meter) -> Result<Returned<'_>, Error> {
        self.machine.call(&Call { rule: Rule::Answer, values, player: None }, meter)?;
        Ok(Returned::new(&self.machine, Rule::Answer))
    }

    pub fn memory(&self) -> u64 {
        self.machine.memory()
    }
}

fn run_start(
    machine: &mut Machine,
    parameters: &[u8],
    meter: &Meter,
) -> Option<(Option<State>, World)> {
    let call = Call { rule: Rule::Sibling, values: &[Argument::Bytes(parameters)], player: None };
    machine.call(&call, meter).ok()?;
    machine.pace_collector();
    let mut results = Decoder(machine.results());
    let state = results.raw();
    let state = (state != [NIL]).then(|| State::new(state, Player::First));
    Some((state, World::read(results.raw())?))
}
