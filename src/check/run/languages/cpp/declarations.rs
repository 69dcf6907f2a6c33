//! Reads the headers of C++ functions and classes.

use crate::check::run::source::outline::{
    BlockKind, Container, Function, Outline, Parameter, ParameterKind,
};
use crate::check::run::source::tokens::{self, Token, spaced};

const INTEGERS: [&str; 9] =
    ["int", "long", "short", "unsigned", "signed", "size_t", "int32_t", "int64_t", "ll"];
const NOT_NUMBERS: [&str; 7] = ["void", "bool", "char", "string", "vector", "pair", "*"];

pub fn read_header(outline: &Outline, header: &[Token], _: &[Token]) -> Option<(usize, BlockKind)> {
    let is_label = |pair: &[Token]| {
        matches!(pair[0].text, "public" | "private" | "protected") && pair[1].text == ":"
    };
    let start = header.windows(2).rposition(is_label).map_or(0, |label| label + 2);
    let header = &header[start..];
    let outermost = tokens::outermost(header);
    let find_last = |texts: &[&str]| {
        outermost.iter().copied().rfind(|&index| texts.contains(&header[index].text))
    };
    let open = outermost.iter().copied().find(|&index| header[index].text == "(");
    if find_last(&["=", "enum"]).is_some() {
        return None;
    }
    if let Some(open) = open.filter(|&open| open > 0 && header[open - 1].is_name()) {
        return Some((start, BlockKind::Function(function(outline, header, open))));
    }
    let kind = match &header[find_last(&["class", "struct", "namespace", "extern"])?..] {
        [keyword, name, ..] if name.is_name() => BlockKind::Container(Container {
            name: name.text.into(),
            is_class: keyword.text != "namespace",
        }),
        [keyword] if matches!(keyword.text, "namespace" | "extern") => BlockKind::Transparent,
        _ => return None,
    };
    Some((start, kind))
}

/// `open` is the bracket after the name.
fn function(outline: &Outline, header: &[Token], open: usize) -> Function {
    let mut returned = &header[..open - 1];
    let mut scopes = Vec::new();
    while let [before @ .., owner, colons] = returned
        && colons.text == "::"
    {
        let is_class = !tokens::has(&outline.tokens, &format!("namespace {}", owner.text));
        scopes.insert(0, Container { name: owner.text.into(), is_class });
        returned = before;
    }
    let mut items = tokens::items(header, open);
    items.retain(|item| !tokens::has(item, "="));
    Function {
        name: header[open - 1].text.into(),
        scopes,
        parameters: items.into_iter().map(parameter).collect(),
        may_return_number: !returned.is_empty() && !tokens::has_any(returned, &NOT_NUMBERS),
        is_static: tokens::has(returned, "static"),
        line: outline.line_of(&header[open - 1]),
        ..Function::default()
    }
}

fn parameter(item: &[Token]) -> Parameter {
    let (before_bounds, _) = tokens::split_at(item, "[");
    let name = before_bounds.iter().rposition(Token::is_name).filter(|&name| name > 0);
    let declared = match name {
        Some(name) if !INTEGERS.contains(&item[name].text) => {
            [&item[..name], &item[name + 1..]].concat()
        }
        _ => item.to_vec(),
    };
    Parameter::new(name.map_or("", |name| item[name].text), kind_of(&declared), &declared)
}

fn kind_of(declared: &[Token]) -> ParameterKind {
    if tokens::has_any(declared, &["char", "string", "bool", "pair", "map"]) {
        return ParameterKind::Other;
    }
    let depth = declared.iter().filter(|token| matches!(token.text, "<" | "*" | "[")).count();
    match depth {
        0 if tokens::has_any(declared, &INTEGERS) => ParameterKind::Integer,
        // An alias may hide one level or both.
        0 | 1 if !tokens::has_any(declared, &INTEGERS) => ParameterKind::Unknown,
        2 if tokens::has_any(declared, &["*", "["]) => ParameterKind::BareGrid,
        2 => ParameterKind::Grid,
        _ => ParameterKind::Other,
    }
}

/// The source, with the class of `entry` declared if the file only defines its members.
/// The declaration shares a line with the first of them, so that line numbers stay true.
pub fn with_missing_class(outline: &Outline, entry: &Function) -> String {
    let mut text = outline.text.to_owned();
    let [Container { name: class, is_class: true }] = entry.scopes.as_slice() else {
        return text;
    };
    let includes_own_header = super::quoted_includes(outline.text)
        .any(|(name, _)| name.to_lowercase().contains(&class.to_lowercase()));
    if includes_own_header || outline.classes.iter().any(|other| other.name == *class) {
        return text;
    }
    let members: Vec<_> =
        outline.functions.iter().filter(|member| member.scopes == entry.scopes).collect();
    let mut declarations = String::new();
    for member in &members {
        let (header, _) = tokens::split_at(outline.tokens_in(&member.span), "{");
        declarations += &spaced(header).replacen(&format!("{class} :: "), "", 1);
        declarations += "; ";
    }
    let start = members.first().map_or(0, |first| first.span.start);
    text.insert_str(start, &format!("struct {class} {{ {declarations}}}; "));
    text
}
