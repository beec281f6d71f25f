//! A Lua that reaches nothing outside itself, and stays within a budget.

use std::cell::OnceCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use mlua::chunk::ChunkMode;
use mlua::debug::HookTriggers;
use mlua::{Function, Lua, LuaOptions, StdLib, Table, VmState};

use crate::header::is_plain;
use crate::{Checked, Failure, invalid};

/// The instructions between two looks at the clock.
const INTERVAL: u32 = 200;
const LONGEST_MESSAGE: usize = 300;

pub struct Sandbox {
    pub lua: Lua,
    /// What `forcedwin_sandbox` and `game.lua` share with this side.
    pub host: Table,
    pub budget: Rc<Budget>,
}

pub struct Budget {
    deadline: Option<Instant>,
    /// The bytes for Lua, and as many again for the copies of a value that it returns.
    room: usize,
    /// It stays spent, whatever errors the file catches.
    spent: OnceCell<Failure>,
}

impl Budget {
    /// Fails unless there is time left, and room for `bytes`.
    pub fn check(&self, bytes: usize) -> mlua::Result<()> {
        if bytes > self.room {
            self.spent.get_or_init(|| Failure::OutOfMemory);
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            self.spent.get_or_init(|| Failure::OutOfTime);
        }
        self.spent.get().map_or(Ok(()), |spent| Err(mlua::Error::runtime(spent)))
    }

    /// Does work in Lua. An error there is the rules' fault, unless the budget is spent.
    pub fn run<T>(&self, work: impl FnOnce() -> mlua::Result<T>) -> Checked<T> {
        match (self.check(0).and_then(|()| work()), self.spent.get()) {
            (_, Some(spent)) => Err(spent.clone()),
            (Ok(result), None) => Ok(result),
            (Err(mlua::Error::MemoryError(_)), None) => Err(Failure::OutOfMemory),
            (Err(error), None) => {
                let text = error.to_string();
                let line = text.trim_start_matches("runtime error: ").lines().next();
                invalid(format!("the rules fail: {}", printable(line.unwrap_or_default())))
            }
        }
    }
}

/// A file's own text, cut short, and with nothing that a terminal would act on.
fn printable(text: &str) -> String {
    text.chars().take(LONGEST_MESSAGE).map(|sign| if is_plain(sign) { sign } else { '?' }).collect()
}

/// Once the budget is spent every instruction fails, so no `pcall` or `__close` outlasts it.
fn watch(lua: &Lua, budget: Rc<Budget>, interval: u32) -> mlua::Result<()> {
    lua.set_global_hook(HookTriggers::new().every_nth_instruction(interval), move |lua, _| {
        let verdict = budget.check(0);
        if verdict.is_err() {
            watch(lua, budget.clone(), 1)?;
        }
        verdict.map(|()| VmState::Continue)
    })
}

impl Sandbox {
    pub fn new(memory: u64, time: Option<Duration>) -> Checked<Self> {
        let budget = Rc::new(Budget {
            deadline: time.and_then(|time| Instant::now().checked_add(time)),
            room: (memory / 2).min(isize::MAX as u64) as usize,
            spent: OnceCell::new(),
        });
        budget.run(|| {
            let safe = StdLib::COROUTINE | StdLib::MATH | StdLib::STRING | StdLib::TABLE;
            let lua = Lua::new_with(safe | StdLib::UTF8, LuaOptions::new())?;
            let sandbox = Self { host: lua.create_table()?, lua, budget: budget.clone() };
            sandbox.furnish()?;
            Ok(sandbox)
        })
    }

    fn furnish(&self) -> mlua::Result<()> {
        use forcedwin_sandbox::{BASE, STRINGS, TABLES};
        let budget = self.budget.clone();
        let check = move |_: &Lua, bytes: Option<f64>| budget.check(bytes.unwrap_or(0.0) as usize);
        self.host.set("check", self.lua.create_function(check)?)?;
        for part in [include_str!("host.lua"), BASE, TABLES, STRINGS, include_str!("game.lua")] {
            self.compile("=<sandbox>", part)?.call::<()>(&self.host)?;
        }
        self.budget.check(self.lua.used_memory())?;
        self.lua.set_memory_limit(self.budget.room)?;
        watch(&self.lua, self.budget.clone(), INTERVAL)
    }

    /// Bytecode is refused.
    pub fn compile(&self, name: &str, code: &str) -> mlua::Result<Function> {
        self.lua.load(code).set_name(name).set_mode(ChunkMode::Text).into_function()
    }
}
