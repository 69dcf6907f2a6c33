//! Programs that hang, flood or leave children behind.

use std::fs::{self, File};
use std::io::Read;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Stdio};
use std::thread::{self, JoinHandle};

use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

use super::{NO_TIME_LIMITS, ONE_GRID, TestDir, assert_says};
use crate::harness::{has_tool, run, say_skipped};
use crate::pty::eventually;

/// Makes the named pipe `fifo`. Opening it waits for a writer, and reading it ends only when
/// every process that inherited it is gone: so a survivor stalls the test, and no clock is needed.
fn make_fifo(dir: &TestDir) -> JoinHandle<File> {
    let path = dir.folder.path().join("fifo");
    let made = Command::new("mkfifo").arg(&path).status().unwrap();
    assert!(made.success());
    thread::spawn(|| File::open(path).unwrap())
}

fn assert_no_survivor(mut fifo: File) {
    let mut written = String::new();
    fifo.read_to_string(&mut written).unwrap();
    assert_eq!(written, "");
}

/// Leaves a child that writes to the pipe if it is allowed to live.
const LEAVE_CHILD: &str = "(sleep 60; echo survived >&3) &";

#[test]
fn sleeping_and_flooding_end_in_a_short_report() {
    for script in ["sleep 600", "exec >&- 2>&-; sleep 600", "yes", "cat /dev/zero >&2"] {
        let ran = TestDir::new().check("--timeout 0.1", &["--", "sh", "-c", script]);
        assert_says(&ran, 1, &["Time-out", "over 100ms on this 1×1 grid"]);
        assert!(ran.stdout.len() < 4000, "{script}");
    }
}

#[test]
fn one_slow_run_is_forgiven() {
    let script = "if mkdir stalled; then sleep 600; fi; echo 1";
    let ran =
        TestDir::new().check(&format!("{ONE_GRID} --format sized"), &["--", "sh", "-c", script]);
    assert_says(&ran, 0, &["Passed"]);
}

#[test]
fn a_time_out_with_little_cpu_time_says_so() {
    let flags = format!("{ONE_GRID} --format sized --timeout 1");
    let ran = TestDir::new().check(&flags, &["--", "sleep", "600"]);
    assert_says(&ran, 1, &["Time-out", "the machine was busy"]);
}

#[test]
fn memory_is_limited_while_loading_in_a_call_and_for_children() {
    if !has_tool("python3") {
        return;
    }
    let hog = "held = b'x' * (200 << 20); __import__('time').sleep(600)";
    for source in [
        format!("{hog}\ndef minPoints(g): return 1"),
        format!("def minPoints(g): {hog}"),
        format!("import os, time\ninput()\nif os.fork(): time.sleep(600)\nif not os.fork(): {hog}"),
    ] {
        let dir = TestDir::new();
        dir.write("a.py", &source);
        let form = if source.contains("input") { "--format sized" } else { "" };
        let ran = dir.check(&format!("{NO_TIME_LIMITS} {ONE_GRID} --memory 100 {form}"), &["a.py"]);
        assert_says(&ran, 1, &["Crash", "over 100 MB of memory"]);
    }
}

#[test]
fn a_program_need_not_read_its_input() {
    let flags = format!("{NO_TIME_LIMITS} --min 0");
    let ran = TestDir::new().check(&flags, &["--", "echo", "1"]);
    assert_says(&ran, 0, &["200×200"]);
}

#[test]
fn children_do_not_outlive_an_answer_or_a_time_out() {
    for (ending, timeout, code) in [("echo 1", 120.0, 0), ("sleep 600", 0.3, 1)] {
        let dir = TestDir::new();
        let reader = make_fifo(&dir);
        // Ours keeps the pipe from ending between one run and the next.
        let writer = File::create(dir.folder.path().join("fifo")).unwrap();
        let script = format!("exec 3>fifo; {LEAVE_CHILD} {ending}");
        let flags = format!("{ONE_GRID} --timeout {timeout}");
        let ran = dir.check(&flags, &["--", "sh", "-c", &script]);
        assert_eq!(ran.code, Some(code));
        drop(writer);
        assert_no_survivor(reader.join().unwrap());
    }
}

/// `command`, as the last arguments of `wrapper`.
fn wrap(wrapper: &str, args: &[&str], command: &Command) -> Command {
    let mut wrapped = Command::new(wrapper);
    wrapped.args(args).arg(command.get_program()).args(command.get_args());
    wrapped.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    wrapped.current_dir(command.get_current_dir().unwrap());
    wrapped
}

/// `command`, with `SIGHUP` not ignored even if the tests run under `nohup`. A shell cannot undo
/// that, so Python does.
fn with_default_hangup(command: &Command) -> Command {
    let script = "import os, signal, sys\n\
        signal.signal(signal.SIGHUP, signal.SIG_DFL)\n\
        os.execv(sys.argv[1], sys.argv[1:])";
    wrap("python3", &["-c", script], command)
}

#[test]
fn a_signal_takes_children_and_temporary_files_with_it() {
    if !has_tool("python3") {
        return;
    }
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let dir = TestDir::new();
        let reader = make_fifo(&dir);
        let script = format!("exec 3>\"$FIFO\"; {LEAVE_CHILD} sleep 600");
        let source = format!("import os\nif __name__: os.system('{script}')");
        dir.write("a.py", &source);
        let mut command = with_default_hangup(&dir.command(NO_TIME_LIMITS, &["a.py"]));
        command.env("FIFO", dir.folder.path().join("fifo"));
        let mut check = command.spawn().unwrap();
        let fifo = reader.join().unwrap();
        kill_process(Pid::from_child(&check), signal).unwrap();
        assert_eq!(check.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_no_survivor(fifo);
        dir.assert_tidy();
    }
}

#[test]
fn nohup_keeps_a_check_alive() {
    let dir = TestDir::new();
    let script = "kill -HUP $PPID; echo 1";
    let check = dir.command(&format!("{NO_TIME_LIMITS} {ONE_GRID}"), &["--", "sh", "-c", script]);
    let ran = run(&mut wrap("nohup", &[], &check), "");
    assert_says(&ran, 0, &["Passed"]);
}

#[test]
fn ctrl_z_stops_the_program_too_and_fg_continues_it() {
    let dir = TestDir::new();
    let started = make_fifo(&dir);
    let script = "echo $$ > fifo; until [ -e go ]; do sleep 0.1; done; echo 1";
    let flags = format!("{NO_TIME_LIMITS} {ONE_GRID} --format sized");
    let mut command = dir.command(&flags, &["--", "sh", "-c", script]);
    // As a shell starts a job.
    let check = command.process_group(0).stdout(Stdio::piped()).spawn().unwrap();
    let mut program = String::new();
    started.join().unwrap().read_to_string(&mut program).unwrap();

    let pid = Pid::from_child(&check);
    kill_process(pid, Signal::TSTP).unwrap();
    let (_, status) = waitpid(Some(pid), WaitOptions::UNTRACED).unwrap().unwrap();
    assert!(status.stopped());
    eventually(|| {
        let state = Command::new("ps").args(["-o", "stat=", "-p", program.trim()]).output();
        state.unwrap().stdout.trim_ascii().starts_with(b"T")
    });

    fs::write(dir.folder.path().join("go"), "").unwrap();
    kill_process(pid, Signal::CONT).unwrap();
    assert!(check.wait_with_output().unwrap().stdout.starts_with(b"Passed"));
}

/// In a new PID namespace, as in some containers, the session and the process group have id 0.
#[test]
fn a_check_runs_where_its_session_has_no_id() {
    let new_namespace = ["--map-root-user", "--pid", "--fork"];
    let probe = Command::new("unshare").args(new_namespace).arg("true").output();
    if !probe.is_ok_and(|ran| ran.status.success()) {
        say_skipped("this system gives no PID namespace");
        return;
    }
    let dir = TestDir::new();
    let check = dir.command(&format!("{NO_TIME_LIMITS} {ONE_GRID}"), &["--", "echo", "1"]);
    let ran = run(&mut wrap("unshare", &new_namespace, &check), "");
    assert_says(&ran, 0, &["Passed"]);
}
