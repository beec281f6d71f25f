//! States and moves as bytes, so that each call gets a copy of its own, and so that two values are
//! equal exactly when their bytes are.

use mlua::{Error, Result, Table, Value};

use super::sandbox::Sandbox;

const DEEPEST: usize = 100;
/// Copying a value out takes up to this many times its bytes.
const COPIES: usize = 4;
/// What an item of a list takes beside its bytes.
const BYTES_PER_ITEM: usize = 32;

/// Each of the tags below these stands for that integer.
const FALSE: u8 = 249;
const TRUE: u8 = 250;
/// These three are followed by eight bytes. For a string those are its length, and then it follows.
const INTEGER: u8 = 251;
const FLOAT: u8 = 252;
const STRING: u8 = 253;
/// Then the counts of items and of other keys, as far as a byte holds them; the items; `END`; the
/// other keys in order, each with its value; and `END`.
const TABLE: u8 = 254;
const END: u8 = 255;

/// The number, if it is a whole one: 1.0 is 1.
pub fn whole(value: &Value) -> Option<i64> {
    let range = i64::MIN as f64..-(i64::MIN as f64);
    match *value {
        Value::Integer(number) => Some(number),
        Value::Number(real) if real.fract() == 0.0 && range.contains(&real) => Some(real as i64),
        _ => None,
    }
}

fn unfit<T>(what: &str) -> Result<T> {
    Err(Error::runtime(format!("a rule has returned {what}")))
}

fn put_word(out: &mut Vec<u8>, tag: u8, word: u64) {
    out.push(tag);
    out.extend(word.to_le_bytes());
}

/// Only for bytes that [`Sandbox::encode`] has made.
fn take<'a>(bytes: &mut &'a [u8], length: usize) -> &'a [u8] {
    bytes.split_off(..length).expect("the bytes hold whole values")
}

impl Sandbox {
    pub fn encode(&self, value: &Value) -> Result<Vec<u8>> {
        let mut out = Vec::new();
        self.put(value, &mut out, 0)?;
        Ok(out)
    }

    /// The bytes of each item of a table that is a list and no more.
    pub fn encode_items(&self, list: &Value) -> Result<Vec<Vec<u8>>> {
        let Value::Table(list) = list else { return unfit("no list") };
        let (list, mut items, mut bytes) = (self.contents(list)?, Vec::new(), 0);
        for item in list.sequence_values() {
            items.push(self.encode(&item?)?);
            bytes += items[items.len() - 1].len() + BYTES_PER_ITEM;
            self.budget.check(COPIES * bytes)?;
        }
        let mut keys = 0;
        list.for_each(|_: Value, _: Value| {
            keys += 1;
            Ok(())
        })?;
        if keys == items.len() { Ok(items) } else { unfit("a list with names or gaps") }
    }

    /// The table itself, or what it shows if it is a read-only parameter.
    fn contents(&self, table: &Table) -> Result<Table> {
        let Some(metatable) = table.metatable() else { return Ok(table.clone()) };
        match metatable.raw_get(self.host.raw_get::<Value>("contents")?)? {
            Value::Table(contents) => Ok(contents),
            _ => unfit("a table with a metatable"),
        }
    }

    fn put(&self, value: &Value, out: &mut Vec<u8>, depth: usize) -> Result<()> {
        match (whole(value), value) {
            (Some(small), _) if (0..FALSE.into()).contains(&small) => out.push(small as u8),
            (Some(number), _) => put_word(out, INTEGER, number as u64),
            (_, Value::Boolean(truth)) => out.push(if *truth { TRUE } else { FALSE }),
            (_, Value::Number(real)) if !real.is_nan() => put_word(out, FLOAT, real.to_bits()),
            (_, Value::String(text)) => {
                let text = text.as_bytes();
                self.budget.check(COPIES * (out.len() + text.len()))?;
                put_word(out, STRING, text.len() as u64);
                out.extend_from_slice(&text);
            }
            (_, Value::Table(table)) if depth < DEEPEST => {
                self.put_table(&self.contents(table)?, out, depth + 1)?;
                self.budget.check(COPIES * out.len())?;
            }
            _ => return unfit("nil, NaN, a function, a coroutine or a table nested too deep"),
        }
        Ok(())
    }

    fn put_table(&self, table: &Table, out: &mut Vec<u8>, depth: usize) -> Result<()> {
        let (start, mut items, mut pairs) = (out.len(), 0, Vec::new());
        out.extend([TABLE, 0, 0]);
        for item in table.sequence_values() {
            self.put(&item?, out, depth)?;
            items += 1;
        }
        out.push(END);
        let first_pair = out.len();
        table.for_each(|key: Value, value: Value| {
            if key.is_table() {
                return unfit("a table as a key");
            }
            if !whole(&key).is_some_and(|index| (1..=items).contains(&index)) {
                let from = out.len() - first_pair;
                self.put(&key, out, depth).and_then(|()| self.put(&value, out, depth))?;
                pairs.push(from..out.len() - first_pair);
            }
            Ok(())
        })?;
        (out[start + 1], out[start + 2]) = (items.min(255) as u8, pairs.len().min(255) as u8);
        let unsorted = out.split_off(first_pair);
        pairs.sort_unstable_by_key(|pair| &unsorted[pair.clone()]);
        pairs.into_iter().for_each(|pair| out.extend_from_slice(&unsorted[pair]));
        out.push(END);
        Ok(())
    }

    /// The next value, with every table made anew. `END` is `nil`.
    pub fn decode(&self, bytes: &mut &[u8]) -> Result<Value> {
        let tag = take(bytes, 1)[0];
        let mut word = || take(bytes, 8).iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
        Ok(match tag {
            ..FALSE => Value::Integer(tag.into()),
            FALSE | TRUE => Value::Boolean(tag == TRUE),
            INTEGER => Value::Integer(word() as i64),
            FLOAT => Value::Number(f64::from_bits(word())),
            STRING => {
                let length = word() as usize;
                Value::String(self.lua.create_string(take(bytes, length))?)
            }
            TABLE => Value::Table(self.decode_table(bytes)?),
            END => Value::Nil,
        })
    }

    fn decode_table(&self, bytes: &mut &[u8]) -> Result<Table> {
        // What `#` says of a list with holes depends on its room, so that is as in the solver.
        let room = take(bytes, 2);
        let table = self.lua.create_table_with_capacity(room[0].into(), room[1].into())?;
        for index in 1.. {
            match self.decode(bytes)? {
                Value::Nil => break,
                item => table.raw_seti(index, item)?,
            }
        }
        loop {
            match self.decode(bytes)? {
                Value::Nil => return Ok(table),
                key => table.raw_set(key, self.decode(bytes)?)?,
            }
        }
    }
}
