//! A disk that fails when it is told to, by way of `failing_disk.c`. The storage tests use this file too.

use std::{
    fs::{self, File},
    ops::Range,
    os::unix::fs::FileExt,
    path::{Path, PathBuf},
    process::Command,
};

/// Only calls on files whose path holds this are affected.
pub const WATCHED_FOLDER: &str = ".local/share/xo-duel";
pub const ALWAYS: Range<i32> = 0..i32::MAX;

/// The kinds of call, numbered as in the C file.
#[allow(dead_code, reason = "each test program uses some of them")]
#[derive(Clone, Copy, Debug)]
pub enum Calls {
    All,
    Flushes,
    Reads,
    Locks,
}

pub struct Disk {
    pub plan: PathBuf,
}

impl Disk {
    /// Builds the library in `folder`, and preloads it into `program`.
    pub fn under(program: &mut Command, folder: &Path) -> Self {
        let source = folder.join("failing_disk.c");
        let library = folder.join("failing_disk.so");
        fs::write(&source, include_str!("failing_disk.c")).unwrap();
        let mut compiler = Command::new("cc");
        compiler.args(["-shared", "-fPIC", "-fno-delete-null-pointer-checks"]);
        assert!(
            compiler
                .arg(source)
                .arg("-o")
                .arg(&library)
                .status()
                .unwrap()
                .success()
        );

        let plan = folder.join("disk-plan");
        fs::write(&plan, [0; 24]).unwrap();
        program
            .env("LD_PRELOAD", library)
            .env("DISK_PLAN", &plan)
            .env("DISK_FOLDER", WATCHED_FOLDER);
        Self { plan }
    }

    /// Counts `calls` from 0, and has those with these `numbers` fail with the errno `error`.
    pub fn fail(&self, calls: Calls, numbers: Range<i32>, error: i32) {
        self.set([calls as i32, error, numbers.start, numbers.end, 0, 0]);
    }

    /// Lets every call succeed, and counts `calls` from 0. Each of those takes `milliseconds`.
    pub fn watch(&self, calls: Calls, milliseconds: i32) {
        self.set([calls as i32, 0, 0, 0, milliseconds, 0]);
    }

    pub fn mend(&self) {
        self.watch(Calls::All, 0);
    }

    pub fn calls_seen(&self) -> i32 {
        i32::from_ne_bytes(fs::read(&self.plan).unwrap()[20..].try_into().unwrap())
    }

    fn set(&self, plan: [i32; 6]) {
        let file = File::options().write(true).open(&self.plan).unwrap();
        file.write_all_at(&plan.map(i32::to_ne_bytes).concat(), 0)
            .unwrap();
    }
}
