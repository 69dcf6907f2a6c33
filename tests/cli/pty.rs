//! A pseudo-terminal with a shell command in it, and its screen.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::harness::BINARY;

/// Only a bound on how long a failing test hangs.
const TIMEOUT: Duration = Duration::from_secs(60);

const SPLIT_GAP: Duration = Duration::from_millis(20);
const MAX_SPLIT_GAP: Duration = Duration::from_millis(50);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    terminal: vt100::Parser,
    written: Vec<u8>,
    modes_before: String,
}

impl Pty {
    /// Runs `script` in `folder`, with the binary as `$MINPOINTS` and the state folder in `state`.
    pub fn run(folder: &Path, script: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script]);
        command.cwd(folder);
        command.env("MINPOINTS", BINARY);
        command.env("XDG_STATE_HOME", folder.join("state"));
        command.env("TERM", "xterm-256color");
        // As if remote, so that no test writes to the clipboard of whoever runs it.
        command.env("SSH_CONNECTION", "test");
        for name in ["COLORTERM", "MINPOINTS_THEME", "NO_COLOR", "LC_ALL", "LC_CTYPE", "LANG"] {
            command.env_remove(name);
        }
        let modes_before = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();

        let output = read_in_background(pair.master.try_clone_reader().unwrap());
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            master: pair.master,
            child,
            keyboard,
            output,
            terminal: vt100::Parser::default(),
            written: Vec::new(),
            modes_before,
        }
    }

    /// Starts the app, and waits for its first frame.
    pub fn app(folder: &Path, args: &str) -> Self {
        let mut pty = Self::run(folder, &format!(r#"exec "$MINPOINTS" {args}"#));
        pty.expect("Minimum points required");
        pty
    }

    pub fn send(&mut self, bytes: &str) -> &mut Self {
        self.keyboard.write_all(bytes.as_bytes()).unwrap();
        self
    }

    /// Sends the pieces a moment apart. False if a busy machine made the gap too long.
    pub fn send_split(&mut self, first: &str, second: &str) -> bool {
        let start = Instant::now();
        self.send(first);
        std::thread::sleep(SPLIT_GAP);
        self.send(second);
        start.elapsed() <= MAX_SPLIT_GAP
    }

    pub fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.terminal.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(&format!("\x1b[200~{text}\x1b[201~"))
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !holds(self.terminal.screen()) {
            let Ok(chunk) = self.output.recv_timeout(TIMEOUT) else {
                panic!("no {what:?} in\n{}", self.screen());
            };
            self.receive(&chunk);
        }
        self
    }

    fn receive(&mut self, chunk: &[u8]) {
        self.terminal.process(chunk);
        self.written.extend(chunk);
    }

    /// All the output so far, escape sequences included.
    pub fn written(&self) -> String {
        String::from_utf8_lossy(&self.written).into_owned()
    }

    pub fn screen(&self) -> String {
        self.terminal.screen().contents()
    }

    pub fn terminal(&self) -> &vt100::Screen {
        self.terminal.screen()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let pid = Pid::from_raw(self.child.process_id().unwrap().try_into().unwrap());
        kill_process(pid.unwrap(), signal).unwrap();
        self
    }

    /// Waits for the end, and returns the exit status.
    pub fn finish(&mut self) -> portable_pty::ExitStatus {
        eventually(|| self.child.try_wait().unwrap().is_some());
        while let Ok(chunk) = self.output.recv_timeout(TIMEOUT) {
            self.receive(&chunk);
        }
        self.child.wait().unwrap()
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.terminal.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.modes_before);
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, chunks) = mpsc::channel();
    std::thread::spawn(move || {
        let mut chunk = [0; 4096];
        while let Ok(length @ 1..) = reader.read(&mut chunk) {
            if sender.send(chunk[..length].to_vec()).is_err() {
                break;
            }
        }
    });
    chunks
}

#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < TIMEOUT, "timed out");
        std::thread::sleep(Duration::from_millis(10));
    }
}
