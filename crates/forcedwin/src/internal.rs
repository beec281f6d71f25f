//! What the Python package needs to host rules in another language, and wording that the other
//! crates share. It is no part of the library's interface, and may change in any release.

use std::sync::Arc;
use std::time::Duration;

pub use crate::definition::Wording;
pub use crate::definition::board::Sketch;
pub use crate::definition::general::DrawnRules;
use crate::definition::general::RulesPlay;
use crate::definition::{Definition, Description, GameInfo};
pub use crate::engine::{Declared, Rules, ThreadedRules};
#[cfg(feature = "lua")]
pub use crate::games::lua::{LuaValue, sketch};
pub use crate::model::Meter;
pub use crate::model::words::{capitalized, counted};
use crate::model::{Budget, Error, Parameter, Params, Signature};

/// The error for rules that break their contract.
pub fn broken(reason: String) -> Error {
    Error::broken(reason)
}

/// Has every check of the budget call `watch` with the time spent, on whichever thread checks.
pub fn watched(mut budget: Budget, watch: impl Fn(Duration) + Send + Sync + 'static) -> Budget {
    budget.watcher = Some(Arc::new(watch));
    budget
}

/// A game whose parameters are these `integers`. `start` gives the rules and the first state. The
/// `fingerprint` stands for its source, so that a table's file can tell when the rules have changed.
pub fn game<R: DrawnRules>(
    name: &str,
    wording: Wording,
    integers: &[String],
    fingerprint: &str,
    start: impl Fn(&Params) -> Result<(R, R::State), Error> + Send + Sync + 'static,
) -> Result<GameInfo, Error> {
    let signature = Signature { has_own_answer: true, ..Signature::new(name, &[], &[]) };
    let mut parameters = integers.iter().map(|name| Parameter::integer(name));
    let signature = parameters.try_fold(signature, Signature::declare).map_err(Error::invalid)?;
    let source = Some(fingerprint.into());
    let start = move |params: Params, budget: &Budget| {
        let (rules, first) = start(&params)?;
        RulesPlay::start(rules, first, params, &budget.start())
    };
    Ok(Definition::new(Description { source, ..Description::new(signature, wording) }, start)
        .shared())
}
