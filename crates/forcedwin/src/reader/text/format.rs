//! Tells the format of an input from its start.

/// The bytes that show the format.
const SAMPLE: usize = 1 << 14;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    /// Typed values, rows, a statement or source code.
    #[default]
    Text,
    /// One value, or one after another as in JSON Lines.
    Json,
    Yaml,
    Workbook,
}

impl Format {
    pub fn is_structured(self) -> bool {
        matches!(self, Self::Json | Self::Yaml)
    }
}

/// Whether an object, or a list of objects, begins here with a name in double quotes.
pub fn begins_json(text: &[u8]) -> bool {
    let signs = text.iter().take(SAMPLE).filter(|byte| !byte.is_ascii_whitespace());
    signs.skip_while(|&&byte| byte == b'[').take(2).eq(b"{\"")
}

/// `None` while more text could change the verdict.
pub fn recognise(start: &[u8], is_all: bool) -> Option<Format> {
    let is_all = is_all || start.len() >= SAMPLE;
    let text = String::from_utf8_lossy(&start[..start.len().min(SAMPLE)]);
    let mut rest = text.trim_start();
    while rest.starts_with('#') {
        rest = rest.trim_start_matches(|letter| !"\r\n".contains(letter)).trim_start();
    }
    if rest.starts_with(['[', '{']) {
        let is_open = rest.trim_start_matches(['[', '{', ' ', '\t', '\r', '\n']).is_empty();
        let format = if begins_json(rest.as_bytes()) { Format::Json } else { Format::Text };
        return (is_all || !is_open).then_some(format);
    }
    let is_whole = is_all && start.len() < SAMPLE;
    let lines = if is_whole { rest } else { &rest[..rest.rfind(['\r', '\n']).unwrap_or(0)] };
    match yaml_nests(lines) {
        None => Some(Format::Text),
        Some(nests) => is_all.then_some(if nests { Format::Yaml } else { Format::Text }),
    }
}

/// Whether the lines have a structure that only YAML gives a meaning. `None` if they are not YAML.
/// Flat lines such as `max: 10` are typed values, which may repeat a name to begin the next case.
fn yaml_nests(text: &str) -> Option<bool> {
    let (mut nests, mut after_bare_name, mut after_item, mut after_rule) =
        (false, false, false, false);
    for line in text.split(['\r', '\n']) {
        let body = line.trim();
        if body.is_empty() || body.starts_with(['#', '%']) {
            continue;
        }
        let item = body.strip_prefix("- ").map(str::trim_start).or((body == "-").then_some(""));
        let (content, is_indented) = (item.unwrap_or(body), line.starts_with(' '));
        let (value, is_rule) = (yaml_value(content), body == "---" || body == "...");
        // A statement's own labels show that its lists and colons are Markdown's.
        let is_statement =
            !nests && ["Output", "**", "输出"].iter().any(|label| content.starts_with(label));
        if is_statement
            || line.starts_with("Example ")
            || !(value.is_some() || item.is_some() || is_indented || is_rule)
        {
            return None;
        }
        let is_one_value = value.is_some()
            || !content.contains([' ', '='])
            || content.starts_with(['[', '"', '\'', '-']);
        nests |= after_item && item.is_some_and(|item| item.parse::<u64>().is_ok())
            || item.is_some() && (content.starts_with('{') || after_bare_name && is_one_value)
            || value.is_some() && (after_rule || is_indented && (after_bare_name || after_item))
            || value.is_some_and(|value| value.starts_with(['|', '>', '&']));
        (after_bare_name, after_item, after_rule) = (value == Some(""), item.is_some(), is_rule);
    }
    Some(nests)
}

/// What follows the colon, if the line begins with a name and a colon as in YAML.
fn yaml_value(line: &str) -> Option<&str> {
    let (name, value) = line.split_once(": ").or_else(|| Some((line.strip_suffix(':')?, "")))?;
    let is_name = !name.contains(['(', '=', ',', '*', '[']) && !name.starts_with("class ");
    is_name.then(|| value.split('#').next().unwrap_or_default().trim())
}
