//! Fits our copy of a solution to its harness. No edit changes a line's number, so that errors point
//! at the user's own lines.

use forcedwin::testing::Problem;

use super::source::{Mention, SourceCode, pattern};

/// Edits the source, and returns the words that tell the harness what to call.
pub type Adapt = fn(&mut SourceCode, &Problem, &Mention) -> Vec<String>;

/// They go on the first line.
pub const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.util.concurrent.*; \
    import java.util.concurrent.atomic.*; import java.io.*; import java.math.*; \
    import forcedwin.Harness.*; ";

/// They begin the function's body, which is a block or an expression. An example call could only
/// be slow, or leave state behind for the first case.
pub const JAVASCRIPT_GUARDS: [&str; 2] =
    ["if (forcedwinLoading) return;", "forcedwinLoading ? 0 :"];

/// The harness finds the function by itself.
pub fn python(_: &mut SourceCode, problem: &Problem, _: &Mention) -> Vec<String> {
    problem.facts().function_names.map(str::to_owned).into()
}

/// Turns a module into a script, and makes example calls do nothing.
pub fn javascript(source: &mut SourceCode, problem: &Problem, _: &Mention) -> Vec<String> {
    let names = problem.facts().function_names;
    source.blank(r"\A#!.*");
    source.blank(r"\bexport\s*\{[^}]*\}");
    source.replace(r"\bexport\s+default\s*\{", |_| "module.exports = {".to_owned());
    source.blank(r"(?m)(?:^|[ \t])export\s+(?:default\b)?");
    source.replace(r"\bimport\.meta\b", |_| "({})".to_owned());
    source.replace(r"(?m)^import\b[^;(]*?\bfrom\b.*", |import| {
        let parts = pattern(r#"(?s)import\s*(?:\*\s*as\b)?(.*?)\bfrom\s*(['"].*?['"])(.*)"#);
        // A module that only the user's project has is most often there for TreeNode.
        let Some(parts) = parts.captures(import).filter(|parts| !parts[2].contains("./")) else {
            return String::new();
        };
        format!("const {} = require({}){}", parts[1].replace(" as ", ": "), &parts[2], &parts[3])
    });
    let head = format!(r"\b(?:{})\s*(?:[=:]\s*(?:function\b\s*\w*\s*)?)?", names.join("|"));
    source.replace(&format!(r"{head}\([^()]*\)\s*(?:\{{|=>\s*\{{?)"), |head| {
        head.to_owned() + JAVASCRIPT_GUARDS[usize::from(!head.ends_with('{'))]
    });
    names.map(str::to_owned).into()
}

/// Adds the judge's imports, and lets the classes live in a file of any name and no package.
pub fn java(source: &mut SourceCode, _: &Problem, entry: &Mention) -> Vec<String> {
    source.blank(r"\bpackage\s+[\w.]+\s*;");
    source.blank(r"\bimport\s+(?:javafx\.util\.\S+|[\w.]+\.(?:TreeNode|ListNode))\s*;");
    source.replace(
        r"\bpublic\s+(?:(?:final|abstract|static)\s+)*(?:class|interface|enum|record)\b",
        |declaration| declaration.replacen("public", "      ", 1),
    );
    let mut class = entry.path("$");
    if class.is_empty() {
        class = "Solution".to_owned();
        source
            .replace(r"\A(?:\s*import\b[^;]*;)*", |imports| format!("{imports}class Solution {{ "));
        source.text += "\n}";
    }
    source.text.insert_str(0, JAVA_IMPORTS);
    vec![class, entry.name.to_owned()]
}

pub fn cpp(source: &mut SourceCode, problem: &Problem, entry: &Mention) -> Vec<String> {
    // The harness has included all that this header would, and not every compiler has it.
    source.blank(r"#\s*include\s*<bits/stdc\+\+\.h>");
    let path = entry.path("::");
    let is_class = |name| source.has(&format!(r"\b(?:class|struct)\s+{name}\b[^;(){{]*\{{"));
    let mut macros = match entry.innermost().filter(|&name| is_class(name)) {
        Some(_) => vec![format!("CLASS={path}"), format!("FUNCTION={}", entry.name)],
        None => vec![format!("FUNCTION={path}::{}", entry.name)],
    };
    let [tree, list] = ["TreeNode", "ListNode"].map(|name| cpp_definition(source, name));
    // One in a namespace or a class does not clash with ours.
    let global = [&tree, &list].into_iter().flatten().filter(|own| own.innermost().is_none());
    macros.extend(global.map(|own| format!("OWN_{}", own.name)));
    if problem.facts().takes_tree {
        let path = tree.map(|tree| tree.path("::")).unwrap_or_default();
        macros.push(format!("TREE={path}::TreeNode"));
    }
    macros.iter().map(|definition| format!("-DFORCEDWIN_{definition}")).collect()
}

/// Where the file defines this type, unless that is under an `#ifdef` for the user's own builds.
fn cpp_definition(source: &SourceCode, name: &'static str) -> Option<Mention> {
    let is_off = |place| {
        let blocks = pattern(r"#\s*if(?:def|\s+defined)\W+(\w+)(?s:.*?)#\s*(?:else|endif)");
        blocks.captures_iter(&source.code).any(|block| {
            block.get(0).is_some_and(|whole| whole.range().contains(&place))
                && !source.has(&format!(r"#\s*define\s+{}\b", &block[1]))
        })
    };
    source.mentions(&[name]).into_iter().find(|mention| {
        let before = source.code[..mention.end - name.len()].trim_end();
        (before.ends_with("struct") || before.ends_with("class"))
            && pattern(r"\A[^;(){]*\{").is_match(&source.code[mention.end..])
            && !is_off(mention.end)
    })
}

/// Ends the file with the judge's items and the call.
pub fn rust(source: &mut SourceCode, problem: &Problem, entry: &Mention) -> Vec<String> {
    let facts = problem.facts();
    let kind = if facts.takes_tree { "tree" } else { "numbers" };
    let values =
        Vec::from_iter((0..facts.arguments).map(|index| format!("value{index}"))).join(", ");
    let (path, name) = (entry.path("::"), entry.name);
    let takes_self =
        pattern(r"\A\s*\(\s*&?\s*(?:mut\s+)?self\b").is_match(&source.code[entry.end..]);
    let function = if path.is_empty() {
        name.to_owned()
    } else if !takes_self {
        format!("{path}::{name}")
    } else if source.has(r"\bfn\s+new\s*\(\s*\)") {
        format!("|{values}| {path}::new().{name}({values})")
    } else if source.has(r"\bDefault\b") {
        format!("|{values}| {path}::default().{name}({values})")
    } else {
        format!("|{values}| ({path} {{}}).{name}({values})")
    };
    // The file is a module here, and may have been written as a crate or as part of one.
    source.replace(r"\bcrate::", |_| "crate::solution::".to_owned());
    source.blank(r"(?m)^use\s+crate::[^;]*(?:\bTreeNode\b|\bSolution\b|solution::\*)[^;]*;");
    source.text +=
        &format!("\npub use crate::supplied::*; forcedwin_entry!({kind}, {function});\n");
    Vec::new()
}
