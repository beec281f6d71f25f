//! What native rules borrow from the bundled file that they stand in for: its `board`.

use std::sync::Arc;

use super::interpreter::Interpreter;
use super::machine::{Argument, Rule};
use super::script::Script;
use super::value::LuaValue;
use super::{board, parameters};
use crate::definition::board::Sketch;
use crate::definition::{Looks, SharedPlay, start_native};
use crate::model::{Budget, Error, Game, Meter, Params, Player, Turn};

/// The opening by faster rules than the file's. `None` leaves these values to the file.
pub type NativeStart = fn(&Script, &Params, &Budget) -> Result<Option<SharedPlay>, Error>;

/// Rules in Rust that play just as a bundled file does.
pub trait StandIn: Game<State: Send + Sync> + Clone + Send + 'static {
    /// As the file's `draw` has it. Every position is drawn, and that should start no Lua.
    fn draw(&self, state: &Self::State) -> String;

    /// The state as the file's `board` takes it.
    fn file_state(&self, state: &Self::State) -> LuaValue;

    fn opening(
        self,
        script: &Script,
        params: &Params,
        budget: &Budget,
    ) -> Result<Option<SharedPlay>, Error> {
        let script = script.clone();
        let sketch = move |game: &Self, state: &Self::State, params: &Params, meter: &Meter| {
            let mover = if let Turn::Move(mover) = game.turn(state) { Some(mover) } else { None };
            script.sketch(params, &game.file_state(state), mover, meter)
        };
        let looks = Looks { draw: Some(Arc::new(Self::draw)), sketch: Some(Arc::new(sketch)) };
        start_native(self, looks, params.clone(), budget).map(Some)
    }
}

impl Script {
    /// The file's board for this state, from a Lua that is started for the purpose.
    pub fn sketch(
        &self,
        params: &Params,
        state: &LuaValue,
        mover: Option<Player>,
        meter: &Meter,
    ) -> Result<Option<Sketch>, Error> {
        let values = parameters::table(params).bytes().into();
        let (mut interpreter, _) = Interpreter::start(self.clone(), values, meter)?;
        let state = state.bytes();
        board::read(&interpreter.call(Rule::Board, &[Argument::Bytes(&state)], mover, meter)?)
    }
}
