//! The functions and classes of a source file, found without parsing it.

use std::ops::Range;

use super::tokens::{self, Token};

/// No solution nests deeper, and a file of nothing but braces must not exhaust the stack.
const MAX_DEPTH: usize = 16;

pub struct Outline<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// In the order of the file. A function inside a function is not listed.
    pub functions: Vec<Function>,
    pub classes: Vec<ClassDefinition>,
}

#[derive(Clone, Debug, Default)]
pub struct Function {
    pub name: String,
    /// What it is inside of, from the outside in.
    pub scopes: Vec<Container>,
    /// Those that a call must supply.
    pub parameters: Vec<Parameter>,
    /// False if it plainly gives something else, or nothing.
    pub may_return_number: bool,
    /// Whether it needs no object, even if it is in a class.
    pub is_static: bool,
    /// The bytes of the whole definition.
    pub span: Range<usize>,
    /// The line of its name, from 1.
    pub line: usize,
}

#[derive(Clone, Debug)]
pub struct ClassDefinition {
    pub scopes: Vec<Container>,
    pub name: String,
    pub span: Range<usize>,
}

/// A class, namespace or module that a definition is inside of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Container {
    pub name: String,
    /// False for a namespace, a module and the like.
    pub is_class: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub name: String,
    pub kind: ParameterKind,
    /// Its type, with a space between one token and the next. Empty if it has none.
    pub declared: String,
}

/// What a parameter's type, or else its use, says that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParameterKind {
    Grid,
    /// A grid that does not know its size, such as `int**`.
    BareGrid,
    Integer,
    Other,
    Unknown,
}

impl Container {
    pub fn class(name: &str) -> Self {
        Self { name: name.into(), is_class: true }
    }

    pub fn module(name: &str) -> Self {
        Self { name: name.into(), is_class: false }
    }
}

impl Parameter {
    pub fn new(name: &str, kind: ParameterKind, declared: &[Token]) -> Self {
        Self { name: name.into(), kind, declared: tokens::spaced(declared) }
    }
}

impl Function {
    /// Its name after those of its scopes.
    pub fn path(&self, separator: &str) -> String {
        let names = self.scopes.iter().map(|scope| scope.name.as_str());
        names.chain([self.name.as_str()]).collect::<Vec<_>>().join(separator)
    }

    /// Whether a call has to make an object first.
    pub fn is_method(&self) -> bool {
        !self.is_static && self.scopes.last().is_some_and(|scope| scope.is_class)
    }

    pub fn scope_path(&self, separator: &str) -> String {
        let names: Vec<_> = self.scopes.iter().map(|scope| scope.name.as_str()).collect();
        names.join(separator)
    }
}

/// What the tokens before a `{` say that the block is.
pub enum BlockKind {
    /// Its scopes are only those that the header itself names, as in `int A::f()`.
    Function(Function),
    Container(Container),
    /// A block whose functions belong to this scope, and which may be one of several.
    Extension(Container),
    /// A block whose definitions count as if they stood outside it.
    Transparent,
}

/// Reads the tokens since the last statement or block, given those of the block that follows.
/// Also gives the index in the header at which the definition starts. `None` for any other block.
pub type HeaderReader =
    fn(&Outline, header: &[Token], body: &[Token]) -> Option<(usize, BlockKind)>;

impl<'a> Outline<'a> {
    pub fn empty(text: &'a str, tokens: Vec<Token<'a>>) -> Self {
        Self { text, tokens, functions: Vec::new(), classes: Vec::new() }
    }

    /// Outlines a language whose blocks are in braces.
    pub fn of_braces(text: &'a str, tokens: Vec<Token<'a>>, read_header: HeaderReader) -> Self {
        let mut outline = Self::empty(text, tokens.clone());
        outline.scan(&tokens, &[], 0, read_header);
        outline
    }

    fn scan(
        &mut self,
        tokens: &[Token],
        scopes: &[Container],
        depth: usize,
        read_header: HeaderReader,
    ) {
        let mut start = 0;
        for index in tokens::outermost(tokens) {
            if tokens[index].text == ";" {
                start = index + 1;
            }
            if tokens[index].text != "{" || depth > MAX_DEPTH {
                continue;
            }
            let close = tokens::closing(tokens, index);
            let body = tokens.get(index + 1..close).unwrap_or_default();
            let block = &tokens[start..=close];
            let header = &tokens[start..index];
            start = close + 1;
            let Some((skipped, kind)) = read_header(self, header, body) else { continue };
            let span = tokens::span(&block[skipped..]);
            match kind {
                BlockKind::Function(mut function) => {
                    function.scopes.splice(..0, scopes.iter().cloned());
                    self.functions.push(Function { span, ..function });
                }
                BlockKind::Container(scope) => {
                    if scope.is_class {
                        let name = scope.name.clone();
                        self.classes.push(ClassDefinition { scopes: scopes.to_vec(), name, span });
                    }
                    self.scan(body, &[scopes, &[scope]].concat(), depth + 1, read_header);
                }
                BlockKind::Extension(scope) => {
                    self.scan(body, &[scopes, &[scope]].concat(), depth + 1, read_header);
                }
                BlockKind::Transparent => self.scan(body, scopes, depth + 1, read_header),
            }
        }
    }

    pub fn line_of(&self, token: &Token) -> usize {
        1 + self.text[..token.offset].matches('\n').count()
    }

    pub fn tokens_in(&self, span: &Range<usize>) -> &[Token<'a>] {
        let index = |offset| self.tokens.partition_point(|token| token.offset < offset);
        &self.tokens[index(span.start)..index(span.end)]
    }

    /// Whether `caller` has the name of `callee` before a bracket, its own header aside.
    pub fn calls(&self, caller: &Function, callee: &Function) -> bool {
        let call = format!("{} (", callee.name);
        let tokens = self.tokens_in(&caller.span);
        let body = tokens.iter().position(|token| token.text == "(").unwrap_or(0);
        tokens::has(&tokens[body..], &call)
    }

    pub fn main(&self) -> Option<&Function> {
        self.functions.iter().rfind(|function| function.name == "main")
    }
}

/// `text` with spaces in place of `spans`. Every other byte keeps its offset and its line.
pub fn blanked(text: &str, spans: impl IntoIterator<Item = Range<usize>>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for span in spans {
        for byte in bytes[span].iter_mut().filter(|byte| **byte != b'\n') {
            *byte = b' ';
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
