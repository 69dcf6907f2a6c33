//! Turns a source file, as it was sent to a judge, into a command that reads stdin.

mod cpp;
mod java;
mod outline;
mod python;
mod tokens;
mod workshop;

use std::fs;
use std::path::Path;
use std::process::Command;

pub use workshop::Workshop;

use self::outline::Outline;
use super::{Error, Feed, Interrupt};
use crate::format::Form;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Language {
    Python,
    Cpp,
    Java,
}

impl Language {
    fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "py" | "py3" => Some(Self::Python),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            _ => None,
        }
    }
}

/// The command works for as long as the workshop is kept.
pub fn build<'a>(
    path: &Path,
    form: Option<Form>,
    interrupt: &'a Interrupt,
) -> Result<(Command, Feed, Workshop<'a>), Error> {
    let language = Language::of(path).ok_or_else(|| Error::UnknownLanguage(path.into()))?;
    let bytes = fs::read(path).map_err(|cause| Error::Read(path.into(), cause))?;
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start_matches('\u{feff}');
    let outline = Outline::new(text, language);
    let feed = choose_feed(&outline, form, path)?;
    let method = match feed {
        Feed::Call(method) => Some(method),
        Feed::Stdin(_) => None,
    };
    let mut workshop = Workshop::new(path, interrupt)?;
    let command = match language {
        Language::Python => python::build(&workshop, method),
        Language::Cpp => cpp::build(&mut workshop, method),
        Language::Java => java::build(&mut workshop, method, &outline),
    }?;
    Ok((command, feed, workshop))
}

/// A `main` is run if it is the way in. One that only shows an example off is not, and neither is
/// the judge's own, whose input differs from one year and language to the next.
fn choose_feed(outline: &Outline, form: Option<Form>, path: &Path) -> Result<Feed, Error> {
    let main_reads = outline.has_main() && outline.reads_stdin();
    match (outline.method(), form) {
        (Some(method), None) if !main_reads || outline.has_judges_driver() => {
            Ok(Feed::Call(method))
        }
        _ if outline.has_main() => Ok(Feed::stdin(form)),
        (Some(_), _) => Err(Error::NeedlessFormat(path.into())),
        (None, _) => Err(Error::NothingToRun(path.into())),
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{Cpp, Java, Python};
    use super::*;

    const CALL: Option<Feed> = Some(Feed::Call("minPoints"));
    const STDIN: Option<Feed> = Some(Feed::Stdin(Form::Sized));

    #[test]
    fn a_main_is_run_only_if_it_is_the_way_in() {
        for (language, rest, feed) in [
            (Python, "", CALL),
            (Python, "input = sys.stdin.readline", CALL),
            (Python, "print(Solution().minPoints([[1]])) # input()", CALL),
            (Python, "'''\nSolution().minPoints(input())\n'''", CALL),
            (Python, "print(Solution().minPoints(eval(input())))", STDIN),
            (Cpp, "// int main() { cin >> n; }", CALL),
            (Cpp, "/* int main() {\n cin >> n; } */", CALL),
            (Cpp, "int main() { cin.tie(0); puts(\"cin >> n\"); }", CALL),
            (Cpp, "int n = 1'000, c = '{'; int main() { cin>>n; }", STDIN),
            (Cpp, "// Driver Code Starts\nint main() { cin >> t; }", CALL),
            (Java, "class A { void main(String[] a) { } }", CALL),
            (Java, "class A { void main() { f(System.in); } }", STDIN),
        ] {
            let class = match language {
                Python => "class Solution:\n  def minPoints(self, grid): return 1",
                Cpp | Java => "class Solution { int minPoints(Grid grid) { return 1; } };",
            };
            let text = format!("{class}\n{rest}");
            let chosen = choose_feed(&Outline::new(&text, language), None, Path::new("a"));
            assert_eq!(chosen.ok(), feed, "{rest}");
        }
    }
}
