//! `minpoints generate`

use crate::harness::{Ran, minpoints};

fn generate(flags: &str) -> Ran {
    let args: Vec<_> = ["generate"].into_iter().chain(flags.split_whitespace()).collect();
    minpoints(&args, "")
}

#[test]
fn each_form_is_exactly_as_documented() {
    for (form, text) in [
        (
            "rows",
            "# minpoints generate --rows 1 --cols 3 --min -5 --max -5 --kind uniform --seed 1\n-5 -5 -5\n",
        ),
        ("csv", "-5,-5,-5\n"),
        ("json", "[[-5,-5,-5]]\n"),
        ("sized", "1 3\n-5 -5 -5\n"),
        ("multi", "1\n1 3\n-5 -5 -5\n"),
    ] {
        let flags = "--rows 1 --cols 3 --min -5 --max -5 --kind uniform --seed 1";
        let ran = generate(&format!("{flags} --format {form}"));
        assert_eq!((&*ran.stdout, &*ran.stderr), (text, ""));
    }
}

#[test]
fn several_grids_read_back_alike_in_each_form() {
    let solved = ["rows", "json", "multi"].map(|form| {
        let grids = generate(&format!("--count 9 --cols 2 --seed 5 --format {form}")).stdout;
        minpoints(&["solve", "--json"], grids).stdout
    });
    assert_eq!(solved[0].lines().count(), 9);
    assert!(solved.iter().all(|json| *json == solved[0]));
}

#[test]
fn the_comment_above_each_grid_repeats_it() {
    for kind in ["--kind greedy", "--level medium"] {
        let all = generate(&format!("--count 2 {kind} --seed {}", u64::MAX)).stdout;
        let commands = all.lines().filter_map(|line| line.strip_prefix("# minpoints generate"));
        let repeated: Vec<_> = commands.map(|flags| generate(flags).stdout).collect();
        assert_eq!(repeated.len(), 2);
        assert_eq!(repeated.concat(), all);
    }
}

#[test]
fn a_level_gives_the_size_and_range_that_no_flag_does() {
    for (flags, recipe) in [
        ("--level easy", "--rows 3 --cols 3 --min -9 --max 9 --level easy"),
        ("--level easy --cols 5 --min -20", "--rows 3 --cols 5 --min -20 --max 9 --level easy"),
        ("", "--rows 4 --cols 4 --min -10 --max 10 --kind puzzle"),
    ] {
        let ran = generate(flags);
        assert!(ran.stdout.contains(recipe), "{ran:?}");
    }
}

#[test]
fn a_random_seed_is_shown_even_where_the_form_has_no_comments() {
    let ran = generate("--format json");
    let seed = ran.stderr.strip_prefix("minpoints: seed ").unwrap();
    assert_eq!(generate(&format!("--format json --seed {seed}")).stdout, ran.stdout);
}

#[test]
fn surprises_are_noted_once_on_stderr() {
    for (flags, note) in [
        ("--min 1 --count 3", "so the grid is uniform"),
        ("--cols 2 --format sized", "--input-format sized"),
    ] {
        let ran = generate(&format!("--seed 1 {flags}"));
        assert_eq!((ran.code, ran.stderr.matches(note).count()), (Some(0), 1), "{ran:?}");
    }
}

#[test]
fn impossible_requests_print_nothing_and_exit_2() {
    for (flags, cause) in [
        ("--count 2 --format csv", "holds one grid"),
        ("--count 2 --format sized", "holds one grid"),
        ("--count 0", "--count"),
        ("--rows 0", "at least 1 row"),
        ("--rows 5001 --cols 5000", "at most 25000000 cells"),
        ("--min 3 --max -3", "swap them"),
        ("--min -1000000001", "between -1000000000 and"),
        ("--rows 1 --kind forward --format multi", "found no 1×4 grid"),
        ("--level hard --rows 1", "try from 5×5"),
        ("--level easy --min 0", "with values such as -9 to 9"),
        ("--level easy --kind uniform", "cannot be used with"),
    ] {
        let ran = generate(flags);
        assert_eq!((ran.code, &*ran.stdout), (Some(2), ""), "{flags}");
        assert!(ran.stderr.contains(cause), "{ran:?}");
    }
}

#[test]
fn the_daily_is_that_of_its_date_or_of_today() {
    let monday = generate("--daily 2027-01-04").stdout;
    assert!(monday.contains("--level medium --seed"), "{monday}");
    assert_ne!(monday, generate("--daily 2027-01-05").stdout);

    let of_today = || generate(&format!("--daily {}", jiff::ZonedDateTime::now().date())).stdout;
    // Midnight may pass meanwhile.
    let [before, daily, after] = [of_today(), generate("--daily").stdout, of_today()];
    assert!(!daily.is_empty() && (daily == before || daily == after));

    assert!(generate("--daily 2027-02-30").stderr.contains("such as 2027-01-04"));
    assert!(generate("--daily --seed 1").stderr.contains("cannot be used with"));
}
