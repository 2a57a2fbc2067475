//! The signals that would end the program, as at a log-out or Ctrl+C.

use libc::{SIG_IGN, SIGHUP, SIGINT, SIGTERM, SIGXFSZ, c_int};

/// Calls `quit` in the main loop. The same signal a second time ends the program at once.
pub fn on_request_to_end(quit: impl Fn() + Clone + 'static) {
    for signal in [SIGTERM, SIGHUP, SIGINT] {
        if !is_ignored(signal) {
            glib::unix_signal_add_local_once(signal, quit.clone());
        }
    }
}

/// Makes a write past `ulimit -f` fail as on a full disk, instead of killing the program.
pub fn survive_file_size_limit() {
    // SAFETY: ignoring a signal installs no handler.
    unsafe { libc::signal(SIGXFSZ, SIG_IGN) };
}

/// Whether the parent process has set `signal` to be ignored, as `nohup` does.
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only reads.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action);
        action.sa_sigaction == SIG_IGN
    }
}
