//! A sandboxed Lua with one game file in it. Only bytes go in and come out.
//!
//! A search makes millions of calls, and the budget must reach into Lua's allocator, so this
//! module uses Lua's C interface. Lua reports errors by `longjmp`: the functions that it calls here
//! hold nothing with a destructor.
#![allow(unsafe_code)]

mod alarm;
mod array;
mod blocks;
mod codec;
mod guard;
mod sandbox;
mod seed;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod timer;
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
mod timer {
    /// No alarm can be set here, so scripts keep their hook.
    pub fn set() -> bool {
        false
    }
}

use std::ffi::c_int;
use std::rc::Rc;

use mlua_sys::{self as ffi, lua_Debug, lua_State};

use self::codec::Encoder;
use self::guard::Guard;
use self::sandbox::FILE;
use super::value::{self, Decoder};
use crate::games::lua::script::Script;
use crate::model::words::plain;
use crate::model::{Error, ErrorKind, Meter, Player};

const SMALL_HEAP: u64 = 512 << 10;
/// In percent of the heap that the last collection left.
const SMALL_HEAP_PAUSE: c_int = 400;
const USUAL_PAUSE: c_int = 200;
const LONGEST_MESSAGE: usize = 300;
/// In bytes, of a value that is raised as an error.
const LARGEST_SHOWN: usize = 1 << 16;

/// The fixed places on the main thread's stack.
const HANDLER: c_int = 1;
const SLOTS: c_int = 2;
/// The slot after the last rule.
const PARAMETERS: i64 = Rule::Constrain as i64 + 1;

/// A function to call, by its place in the slots that `sandbox/game.lua` fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Runs the file, and returns its table with `true` for each function.
    Declare = 1,
    Start,
    Moves,
    Play,
    Winner,
    Turn,
    Points,
    Parts,
    Priority,
    Canonical,
    Bounds,
    Value,
    Answer,
    Draw,
    Board,
    /// Whether `moves` lists any, which spares writing them out.
    CanMove,
    /// Runs the file and `start`, and writes out what the rules can then reach.
    World,
    /// Runs `start` once more. Unless that has stored something, it returns the first state, and the
    /// parameters written out.
    Sibling,
    /// Mends the values of a test case.
    Constrain,
}

impl Rule {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    fn results(self) -> c_int {
        if matches!(self, Self::Start | Self::Bounds | Self::Sibling) { 2 } else { 1 }
    }
}

#[derive(Clone, Copy)]
pub enum Argument<'a> {
    Integer(i64),
    Bytes(&'a [u8]),
}

/// A rule takes the values, then the parameters, then the player if there is one.
pub struct Call<'a> {
    pub rule: Rule,
    pub values: &'a [Argument<'a>],
    pub player: Option<Player>,
}

pub struct Machine {
    script: Script,
    state: *mut lua_State,
    guard: Rc<Guard>,
    writer: Encoder,
}

// SAFETY: the machine owns the only handles to its guard and its Lua, which are tied to no thread.
unsafe impl Send for Machine {}

impl Drop for Machine {
    fn drop(&mut self) {
        self.guard.close();
    }
}

impl Machine {
    /// Compiles the file, and runs none of it.
    pub fn new(script: &Script) -> Result<Self, Error> {
        let guard =
            Guard::new().ok_or_else(|| ErrorKind::OutOfMemory { needed: 1, limit: 0 }.error())?;
        let (state, code) = (guard.state(), sandbox::code_of(&script.text));
        let machine = Self { script: script.clone(), state, guard, writer: Encoder::default() };
        // SAFETY: the stack is empty and has room. `code` outlives the protected call that reads it,
        // and that call fails only with a string. It leaves the slots in their place.
        let message = unsafe {
            ffi::lua_pushcfunction(state, note_line);
            ffi::lua_pushcfunction(state, sandbox::set_up);
            ffi::lua_pushlightuserdata(state, (&raw const code).cast_mut().cast());
            if ffi::lua_pcall(state, 1, 1, 0) == ffi::LUA_OK {
                return Ok(machine);
            }
            machine.guard.verdict()?;
            String::from_utf8_lossy(codec::string(state, -1))
        };
        // Lua names such a character by its first byte alone.
        let hint = ", a character outside ASCII, such as a no-break space or a curly quote";
        let hint = if message.contains(r"near '<\") { hint } else { "" };
        Err(located(script, &format!("{message}{hint}"), 0))
    }

    pub fn memory(&self) -> u64 {
        self.guard.used() + self.writer.out.capacity() as u64
    }

    /// The bytes of the last call's results.
    pub fn results(&self) -> &[u8] {
        &self.writer.out
    }

    /// The parameters that the script has read, if it has read another since the last call.
    #[inline]
    pub fn new_reads(&self) -> Option<Vec<Vec<u8>>> {
        self.guard.new_reads()
    }

    /// Each collection goes through the whole sandbox, so a small heap may grow several times over
    /// between two. A large one keeps Lua's own pace, which wastes less memory.
    pub fn pace_collector(&self) {
        let pause = if self.guard.used() < SMALL_HEAP { SMALL_HEAP_PAUSE } else { USUAL_PAUSE };
        // SAFETY: this only sets a number.
        unsafe { ffi::lua_gc(self.state, ffi::LUA_GCSETPAUSE, pause) };
    }

    pub fn forget_reads(&self) {
        self.guard.forget_reads();
    }

    pub fn keep_results(&mut self, bytes: usize) {
        self.writer.out.truncate(bytes);
    }

    /// After an error the machine is of no use.
    #[inline(always)]
    pub fn call(&mut self, call: &Call, meter: &Meter) -> Result<(), Error> {
        let (state, writer, results) = (self.state, &mut self.writer, call.rule.results());
        writer.clear();
        // SAFETY: the stack has its fixed places and room for these few values. Those that
        // allocate are left to `enter`, and `call` outlives the protected call that reads it.
        let written = self.guard.watch(meter, || unsafe {
            ffi::lua_settop(state, SLOTS);
            let count = push_call(state, call, |_| None);
            let count = count.unwrap_or_else(|| {
                ffi::lua_settop(state, SLOTS);
                ffi::lua_pushcfunction(state, enter);
                ffi::lua_pushlightuserdata(state, std::ptr::from_ref(call).cast_mut().cast());
                ffi::lua_pushvalue(state, SLOTS);
                2
            });
            (ffi::lua_pcall(state, count, results, HANDLER) == ffi::LUA_OK)
                .then(|| (0..results).try_for_each(|at| writer.put(state, SLOTS + 1 + at, 0)))
        })?;
        match written {
            Some(Ok(())) => Ok(()),
            Some(Err(unfit)) => Err(self.blame(
                call.rule,
                &format!("{unfit}; use only numbers, strings, booleans and plain tables"),
            )),
            None => Err(self.raised(call.rule, meter)),
        }
    }

    /// The error for a rule that has returned `what`.
    #[cold]
    pub fn blame(&self, rule: Rule, what: &str) -> Error {
        let message = match rule {
            Rule::Declare => format!("the file's table holds {what}"),
            _ => format!("`{}` returned {what}", rule.name()),
        };
        located(&self.script, &message, self.line_of(rule))
    }

    /// The error that a failed call has left on the stack.
    #[cold]
    fn raised(&mut self, rule: Rule, meter: &Meter) -> Error {
        let (state, writer) = (self.state, &mut self.writer);
        // SAFETY: the error is on top of the stack, and is read as a string only if it is one.
        let message = self.guard.watch(meter, || unsafe {
            if ffi::lua_type(state, -1) == ffi::LUA_TSTRING {
                let text = codec::string(state, -1);
                return String::from_utf8_lossy(&text[..text.len().min(LONGEST_MESSAGE * 8)])
                    .into();
            }
            match writer.put(state, ffi::lua_gettop(state), 0) {
                Err(unfit) => format!("an error was raised with {unfit}"),
                Ok(()) if writer.out == [value::NIL] => "an error was raised with no text".into(),
                Ok(()) if writer.out.len() > LARGEST_SHOWN => "a table too large to show".into(),
                Ok(()) => Decoder(&writer.out).value().spelt(LONGEST_MESSAGE),
            }
        });
        let message: String = match message {
            Ok(message) => message,
            Err(spent) => return spent,
        };
        let line = Some(self.guard.line.get()).filter(|&line| line > 0);
        located(&self.script, &message, line.unwrap_or_else(|| self.line_of(rule)))
    }

    /// Where the file defines the rule, or 0.
    fn line_of(&self, rule: Rule) -> c_int {
        // SAFETY: the record is plain data, and only a function is asked about.
        unsafe {
            let mut record: lua_Debug = std::mem::zeroed();
            ffi::lua_settop(self.state, SLOTS);
            // The slot below 0 holds the file's own function, which the other may wrap.
            if ffi::lua_rawgeti(self.state, SLOTS, -(rule as i64)) != ffi::LUA_TFUNCTION {
                return 0;
            }
            ffi::lua_getinfo(self.state, c">S".as_ptr(), &raw mut record);
            if is_in_file(&record) { record.linedefined } else { 0 }
        }
    }
}

/// The error with the file's name and a line: the message's own, or else `line` if that is known.
fn located(script: &Script, mut message: &str, mut line: c_int) -> Error {
    while let Some((place, rest)) = message.split_once(": ")
        && let Some((chunk @ (FILE | "<sandbox>"), number)) = place.split_once(':')
    {
        line = number.parse().ok().filter(|_| chunk == FILE).unwrap_or(line);
        message = rest;
    }
    let line = if line > 0 { format!(":{line}") } else { String::new() };
    Error::broken(format!("{}{line}: {}", script.file, plain(message, LONGEST_MESSAGE)))
}

/// The record has been filled by `S`.
fn is_in_file(record: &lua_Debug) -> bool {
    record.short_src.iter().map(|&byte| byte as u8).take(FILE.len()).eq(FILE.bytes())
}

/// Makes the [`Call`] that its first argument points to. Its second is the slots.
unsafe extern "C-unwind" fn enter(state: *mut lua_State) -> c_int {
    // SAFETY: only `Machine::call` calls this, protected. A C function has room for 20 values.
    unsafe {
        let call = &*ffi::lua_touserdata(state, 1).cast::<Call>();
        let count = push_call(state, call, |bytes| {
            codec::push(state, &mut Decoder(bytes));
            Some(())
        });
        ffi::lua_call(state, count.unwrap_or_default(), call.rule.results());
        call.rule.results()
    }
}

/// Pushes the function and its arguments, and counts those, unless `push` declines some bytes.
///
/// # Safety
/// The slots are in their place, and the stack has room.
#[inline(always)]
unsafe fn push_call(
    state: *mut lua_State,
    call: &Call,
    push: impl Fn(&[u8]) -> Option<()>,
) -> Option<c_int> {
    // SAFETY: as the caller promises.
    unsafe {
        ffi::lua_rawgeti(state, SLOTS, call.rule as i64);
        for value in call.values {
            match *value {
                Argument::Integer(number) => ffi::lua_pushinteger(state, number),
                Argument::Bytes(bytes) => push(bytes)?,
            }
        }
        ffi::lua_rawgeti(state, SLOTS, PARAMETERS);
        if let Some(player) = call.player {
            ffi::lua_pushinteger(state, player as i64 + 1);
        }
    }
    Some(call.values.len() as c_int + 1 + c_int::from(call.player.is_some()))
}

/// The message handler. It notes the line of the file that was running.
unsafe extern "C-unwind" fn note_line(state: *mut lua_State) -> c_int {
    const LEVELS: c_int = 300;
    // SAFETY: scripts run only under a guard, and the record is plain data that Lua fills.
    unsafe {
        let mut record: lua_Debug = std::mem::zeroed();
        let in_file = (0..LEVELS).any(|level| {
            ffi::lua_getstack(state, level, &raw mut record) != 0
                && ffi::lua_getinfo(state, c"Sl".as_ptr(), &raw mut record) != 0
                && is_in_file(&record)
        });
        Guard::of(state).line.set(if in_file { record.currentline } else { 0 });
    }
    1
}
