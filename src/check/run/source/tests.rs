//! Finding how to run a file, which needs no compiler.

use super::*;

fn submission(name: &str, text: &str) -> Submission {
    let language = SourceLanguage::of(Path::new(name)).unwrap();
    Submission { path: name.into(), text: text.into(), language, swaps_python: false }
}

/// Such as `A.f(grid), main`.
fn run_modes(name: &str, text: &str) -> String {
    let show = |mode: &RunMode| match mode {
        RunMode::Main => "main".to_owned(),
        RunMode::Call(entry) => {
            format!("{}({})", entry.function.path("."), entry.arguments.join(" "))
        }
    };
    submission(name, text).run_modes().iter().map(show).collect::<Vec<_>>().join(", ")
}

#[track_caller]
fn assert_run_modes(name: &str, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(run_modes(name, text), *expected, "in:\n{text}");
    }
}

#[test]
fn a_main_counts_only_if_it_reads() {
    for (name, rest, reads) in [
        ("a.py", "print(S().minPoints([[1]])) # input()", false),
        ("a.py", "'''\nS().minPoints(input())\n'''", false),
        ("a.py", "print(S().minPoints(eval(input())))", true),
        ("a.cpp", "// int main() { cin >> n; }", false),
        ("a.cpp", "/* int main() {\n cin >> n; } */", false),
        ("a.cpp", "int main() { cin.tie(0); puts(\"cin >> n\"); }", false),
        ("a.cpp", "int n = 1'000, c = '{'; int main() { cin>>n; }", true),
        ("a.cpp", "#define get(n) scanf(\"%d\", &n)\nint main() { get(n); }", true),
        ("a.java", "class A { void main(String[] a) { } }", false),
        ("a.java", "class A { void main() { f(System.in); } }", true),
    ] {
        let class = match name {
            "a.py" => "class S:\n  def minPoints(self, grid): return 1",
            _ => "class S { int minPoints(vector<vector<int>> grid) { return 1; } };",
        };
        let expected = if reads { "S.minPoints(grid), main" } else { "S.minPoints(grid)" };
        assert_run_modes(name, &[(&format!("{class}\n{rest}"), expected)]);
    }
}

#[test]
fn python_entries() {
    assert_run_modes(
        "a.py",
        &[
            ("def show(g): print(g[0])\ndef f(g): return 1\ndef flip(g): return [g[0]]", "f(grid)"),
            ("def fill(g): return g[0]\ndef f(g): return fill(g)\n", "f(grid)"),
            ("def f(g):\n  def minPoints(h): return 1\n  return 1", "f(grid)"),
            ("class A:\n class B:\n  @staticmethod\n  def f(g): return 1", "A.B.f(grid)"),
            ("class A:\n x = 1\ndef f(\n g,\nk=2): return 1", "f(grid)"),
            ("def f(cols, rows, g): return g[0]", "f(cols rows grid)"),
            ("def f(g, i, j): return g[i]\nprint(f([[1]], 0, 0))", "main"),
            ("def f(g): return 1\nprint(f(input()))", "main, f(grid)"),
            ("def calculate_minimum_hp(g): pass\ndef f(g): return 1", "calculate_minimum_hp(grid)"),
            ("# def minPoints(g): return 1", ""),
        ],
    );
}

#[test]
fn cpp_entries() {
    assert_run_modes(
        "a.cpp",
        &[
            ("namespace n { struct A { public: int f(vvi& g) const {} }; }", "n.A.f(grid)"),
            ("namespace { int f(int** g, int n, int m) {} }", "f(grid rows cols)"),
            ("int f(int m, int n, int g[][99]) {} void show(vvi g) {}", "f(rows cols grid)"),
            ("int minInitialPoints(int points[][C]) {}", ""),
            ("int minInitialPoints(int points[R][C]) {} int main() {}", "main"),
            ("template <class T> T f(vector<vector<T>>& g) {}", "f(grid)"),
            ("int A::f(vector<vector<int> > &) {}", "A.f(grid)"),
            ("int f(int n) {} int g(vector<int>& row) {} int h(string s) {}", ""),
            ("int f(vvi& g, int i, int j) { f(g, i + 1, j); } int main() {}", "main"),
            ("#if 0\nint f(vvi g) {}\n#endif\nauto x = [](vvi g) {};", ""),
        ],
    );
}

#[test]
fn java_entries() {
    assert_run_modes(
        "a.java",
        &[
            ("class A { class B { @X(1) int f(final int g[][]) throws E {} } }", "A.B.f(grid)"),
            ("class A { int f(List<List<Integer>> g, int m, int n) {} }", "A.f(grid rows cols)"),
            ("class A { int[][] g = {{1}}; A(int[][] g) {} void f(int[][] g) {} }", ""),
            ("class A { int f(int[][] g) { h(g); } int h(int[][] g) {} }", "A.f(grid)"),
        ],
    );
}

#[test]
fn javascript_entries() {
    assert_run_modes(
        "a.js",
        &[
            ("let n = 1\nconst f = (g) => { return 1 }", "f(grid)"),
            ("export default function f(g) { return `}` }", "f(grid)"),
            ("const f = g => walk(g, 0, 0)\nf([[1]])", "f(grid)"),
            ("class A { minPoints(g, m, n) { } }", "A.minPoints(grid rows cols)"),
            ("module.exports = { f : function(A) { return 1 } }", "module.exports.f(grid)"),
            ("A.prototype.f = function (g) { return 1 }", "A.f(grid)"),
            ("if (g) { return 1 }", ""),
        ],
    );
}

#[test]
fn rust_entries() {
    assert_run_modes(
        "a.rs",
        &[
            ("mod m { impl A { fn f(mut g: Vec<Vec<i32>>) -> i32 {} } }", "m.A.f(grid)"),
            ("fn f<'a>(g: &'a [Vec<i64>], m: usize, n: usize) -> i64 {}", "f(grid rows cols)"),
            ("#[cfg(test)] mod t { fn f(g: Vec<Vec<i32>>) -> i32 {} }", ""),
            ("fn main() { let c = '{'; stdin(); }", "main"),
        ],
    );
}

#[test]
fn a_function_is_chosen_by_name_class_or_line() {
    let text = "class A { int f(vvi g) {} int h(vvi g) {} };\n\
        class B { int f(vvi g) {} };\nclass B { int f(vvi g) {} };";
    let file = submission("a.cpp", text);
    for (choice, line) in [("h", 1), ("f", 3), ("A.f", 1), ("A::f", 1), ("f:2", 2), ("B.f:2", 2)] {
        assert_eq!(file.function(choice).unwrap().function.line, line, "{choice}");
    }
    let refusal = file.function("g").unwrap_err().to_string();
    assert!(refusal.ends_with("choose from A.f, h, f:2, f:3"), "{refusal}");
}

#[test]
fn other_versions_are_left_out_and_overloads_are_kept() {
    let text = "int walk(int i) { 1; }\nint f(vvi g) { 2; }\n\
        int walk(int j) { 3; }\nint walk() { 4; }\nint f(vvi h) { 5; }";
    let file = submission("a.cpp", text);
    for (choice, kept) in [("f:2", "124"), ("f:5", "345")] {
        let entry = file.function(choice).unwrap();
        let rest = blanked(text, extras::other_versions(&file.outline(), &entry.function));
        assert_eq!(rest.matches(char::is_numeric).collect::<String>(), kept);
    }
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    /// A file is often saved half-written.
    #[test]
    fn every_span_of_any_jumble_lies_in_the_text(
        words in proptest::collection::vec(proptest::sample::select(JUMBLE.split(' ').collect::<Vec<_>>()), 0..30)
    ) {
        let text = words.join(" ");
        for name in ["a.py", "a.cpp", "a.java", "a.js", "a.rs"] {
            let file = submission(name, &text);
            file.run_modes();
            for function in file.outline().functions {
                assert!(text.get(function.span).is_some_and(|own| own.contains(&function.name)));
            }
        }
    }
}

const JUMBLE: &str = "( ) ( ) { } { } [ ] < > , ; : :: = => . ' \" \n \n\t @ # é f( g minPoints( \
    def class fn impl mod function int public: namespace static return";
