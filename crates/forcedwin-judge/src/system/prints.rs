//! What a process printed, in bounded memory.

const KEPT_BYTES: usize = 4000;
/// A harness prints this before each case, and what came earlier is dropped.
const NEXT_CASE: u8 = 0x1e;

/// The beginning and the end of the output.
#[derive(Clone, Default)]
pub struct Prints {
    head: Vec<u8>,
    tail: Vec<u8>,
    /// The count of bytes between them.
    left_out: u64,
}

impl Prints {
    pub fn add(&mut self, mut bytes: &[u8]) {
        if let Some(mark) = bytes.iter().rposition(|&byte| byte == NEXT_CASE) {
            (*self, bytes) = (Self::default(), &bytes[mark + 1..]);
        }
        let (first, rest) = bytes.split_at(bytes.len().min(KEPT_BYTES - self.head.len()));
        self.head.extend(first);
        self.tail.extend(rest);
        let excess = self.tail.len().saturating_sub(KEPT_BYTES);
        self.tail.drain(..excess);
        self.left_out += excess as u64;
    }

    /// Whole lines from the start.
    pub fn beginning(&self) -> String {
        let text = String::from_utf8_lossy(&self.head);
        match text.rsplit_once('\n').filter(|_| !self.tail.is_empty()) {
            Some((lines, _)) => format!("{lines}\n[and more]"),
            None => text.into_owned(),
        }
    }

    pub fn text(&self) -> String {
        let gap = match self.left_out {
            0 => String::new(),
            bytes => format!("\n[{} left out]\n", bytesize::ByteSize(bytes)),
        };
        String::from_utf8_lossy(&[&self.head, gap.as_bytes(), &self.tail].concat()).into_owned()
    }
}
