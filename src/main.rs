fn main() -> std::process::ExitCode {
    // SAFETY: no other thread has been started.
    unsafe { xo_duel::run() }
}
