//! The little that we need to know about a source file, found without parsing it.

use std::ops::Range;

use super::Language;
use super::tokens::{Token, tokens};

/// What LeetCode calls the method, and what GeeksforGeeks does.
const METHODS: [&str; 2] = ["calculateMinimumHP", "minPoints"];

pub struct Outline<'a> {
    pub source: &'a str,
    language: Language,
    tokens: Vec<Token<'a>>,
}

impl<'a> Outline<'a> {
    pub fn new(source: &'a str, language: Language) -> Self {
        Self { source, language, tokens: tokens(source, language) }
    }

    /// The method that a judge would call, if there is a class `Solution` to call it on.
    pub fn method(&self) -> Option<&'static str> {
        self.classes().find(|class| class.text == "Solution")?;
        let mut methods = METHODS.into_iter();
        methods.find(|name| self.has(&format!("{name} (")))
    }

    pub fn has_main(&self) -> bool {
        match self.language {
            // Any script is its own main, but one with a `Solution` has to use it.
            Language::Python => {
                (self.reads_stdin() || self.has("__name__")) && self.find("Solution").count() != 1
            }
            Language::Cpp => self.has("main ("),
            Language::Java => self.main_class().is_some(),
        }
    }

    pub fn reads_stdin(&self) -> bool {
        let signs: &[_] = match self.language {
            Language::Python => &["input (", "stdin", "fileinput", "open ( 0", "read ( 0"],
            Language::Java => &["System . in", "FileDescriptor . in"],
            Language::Cpp => &[
                "cin >",
                "( cin",
                ": cin )",
                ": cin ,",
                "cin . get",
                "cin . getline",
                "scanf",
                "getchar",
                "getchar_unlocked",
                "stdin",
                "read ( 0",
            ],
        };
        signs.iter().any(|sign| self.has(sign))
    }

    /// GeeksforGeeks marks its own `main` with this comment.
    pub fn has_judges_driver(&self) -> bool {
        self.source.contains("Driver Code Starts")
    }

    /// In Java, the outermost class around `main`.
    pub fn main_class(&self) -> Option<&'a str> {
        let main = self.find("void main (").next()?[0];
        let before = self.classes().filter(|class| class.offset < main.offset);
        before.last().map(|class| class.text)
    }

    /// In Java, the class after which the file must be named.
    pub fn public_class(&self) -> Option<&'a str> {
        let public = self.find("public").find(|found| found[0].depth == 0)?[0];
        let class = self.classes().find(|class| class.offset > public.offset)?;
        Some(class.text)
    }

    /// In Java, the bytes of the `package` statement.
    pub fn package(&self) -> Option<Range<usize>> {
        let start = self.tokens.first().filter(|t| t.text == "package")?.offset;
        Some(start..self.find(";").next()?[0].offset + 1)
    }

    /// The names of the outermost classes.
    fn classes(&self) -> impl Iterator<Item = Token<'a>> {
        self.tokens.windows(2).filter_map(|pair| {
            let declares = matches!(pair[0].text, "class" | "struct") && pair[0].depth == 0;
            (declares && pair[1].text.starts_with(char::is_alphabetic)).then_some(pair[1])
        })
    }

    fn has(&self, phrase: &str) -> bool {
        self.find(phrase).next().is_some()
    }

    /// Each run of tokens that reads as `phrase`, which has a space between one and the next.
    fn find(&self, phrase: &str) -> impl Iterator<Item = &[Token<'a>]> {
        let words = phrase.split(' ');
        let runs = self.tokens.windows(words.clone().count());
        runs.filter(move |run| run.iter().map(|token| token.text).eq(words.clone()))
    }
}
