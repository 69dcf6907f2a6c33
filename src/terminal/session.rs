//! Sets the terminal up for the app, and restores it: on quit, on an error and on a panic.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::Sender;

use crossterm::cursor::{MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::{Print, Stylize};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

use super::events::LoopEvent;
use super::output::FrameWriter;
use super::profile::Profile;
use crate::ui;

/// Whether the terminal is set up. Global, because the panic hook must restore the terminal before
/// the message is printed.
static ACTIVE: AtomicBool = AtomicBool::new(false);

/// A shell may have left the keypad sending sequences in place of digits.
const NUMERIC_KEYPAD: &str = "\x1b>";
/// Buttons, drags and the wheel, at any column. crossterm's own command asks for every motion too.
const REPORT_CLICKS: &str = "\x1b[?1000h\x1b[?1002h\x1b[?1006h";
/// The reply comes among the keys. Crates that ask also read it, and drop what is typed meanwhile.
const REPORT_BACKGROUND: &str = "\x1b]11;?\x07";

pub struct Session {
    profile: Profile,
    terminal: Option<Terminal<CrosstermBackend<FrameWriter>>>,
}

impl Session {
    /// Leaves the terminal as it is for now.
    pub fn new(profile: Profile) -> Self {
        Self { profile, terminal: None }
    }

    /// Enters raw mode and the alternate screen.
    pub fn enter(&mut self) -> io::Result<()> {
        ACTIVE.store(true, SeqCst);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
        execute!(io::stdout(), Print(NUMERIC_KEYPAD))?;
        if self.profile.mouse && cfg!(windows) {
            execute!(io::stdout(), EnableMouseCapture)?;
        } else if self.profile.mouse {
            execute!(io::stdout(), Print(REPORT_CLICKS))?;
        }
        // Some consoles have no bracketed paste; there a paste arrives as keys.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        if self.profile.asks_for_background() {
            execute!(io::stdout(), Print(REPORT_BACKGROUND))?;
        }
        let out = FrameWriter::new(self.profile.colours);
        self.terminal = Some(Terminal::new(CrosstermBackend::new(out))?);
        Ok(())
    }

    fn leave(&mut self) {
        // On drop, ratatui shows the cursor if it is hidden, and panics if that fails.
        if let Some(mut terminal) = self.terminal.take()
            && terminal.show_cursor().is_err()
        {
            std::mem::forget(terminal);
        }
        restore();
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        if ACTIVE.load(SeqCst)
            && let Some(terminal) = &mut self.terminal
        {
            terminal.draw(|frame| {
                render(frame.buffer_mut());
                if self.profile.ascii {
                    ui::to_ascii(frame.buffer_mut());
                }
            })?;
        }
        Ok(())
    }

    /// Writes over the footer, from any thread, while no frame is being drawn.
    pub fn show_busy() {
        if ACTIVE.load(SeqCst)
            && let Ok((_, rows)) = terminal::size()
        {
            let footer = MoveTo(0, rows.saturating_sub(1));
            let notice = " Working... ".reverse();
            let _ = execute!(io::stdout(), footer, Clear(ClearType::CurrentLine), Print(notice));
        }
    }

    /// Makes the next frame redraw every cell, as something else has written to the screen.
    pub fn invalidate(&mut self) -> io::Result<()> {
        let Some(terminal) = &mut self.terminal else { return Ok(()) };
        terminal.resize(terminal.size()?.into())
    }

    /// Restores the terminal and stops the whole job, as `Ctrl-Z` would outside raw mode.
    pub fn suspend(&mut self) -> io::Result<()> {
        self.leave();
        #[cfg(unix)]
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        Ok(())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.leave();
    }
}

/// Makes a panic on any thread restore the terminal, and end the event loop.
pub fn set_panic_hook(events: Sender<LoopEvent>) {
    let print_message = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        print_message(panic);
        let _ = events.send(LoopEvent::Fatal("stopped by an internal error"));
    }));
}

/// Tries every step, whatever fails: the terminal may be gone.
fn restore() {
    if ACTIVE.swap(false, SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const IN_PTY: &str = "MINPOINTS_TEST_IN_PTY";

    /// Runs itself again in a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        if std::env::var_os(IN_PTY).is_some() {
            let mut session = Session::new(Profile::detect().unwrap());
            let (sender, _) = std::sync::mpsc::channel();
            set_panic_hook(sender);
            session.enter().unwrap();
            session.draw(|_| {}).unwrap();
            session.draw(|_| panic!("a bug in drawing")).unwrap();
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env(IN_PTY, "1");
        command.env("RUST_BACKTRACE", "0");
        command.env("TERM", "xterm");
        let modes = pty.master.get_termios();
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);

        let mut terminal = vt100::Parser::default();
        io::copy(&mut pty.master.try_clone_reader().unwrap(), &mut terminal).unwrap();
        assert!(!child.wait().unwrap().success());
        let screen = terminal.screen();
        assert!(screen.contents().contains("a bug in drawing"), "{}", screen.contents());
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(pty.master.get_termios(), modes);
    }
}
