//! Compiles the resources and the catalogues, for the binary to carry.

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=po");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    run(Command::new("glib-compile-resources")
        .args([
            "--sourcedir=data",
            "data/resources.gresource.xml",
            "--target",
        ])
        .arg(out.join("resources.gresource")))?;
    compile_catalogues(&out)
}

/// Writes `catalogues.rs`, an array of each language's code and compiled catalogue.
fn compile_catalogues(out: &Path) -> Result<()> {
    let linguas = fs::read_to_string("po/LINGUAS")?;
    let mut entries = Vec::new();
    for code in linguas.split_whitespace() {
        let (source, compiled) = (format!("po/{code}.po"), format!("{code}.mo"));
        let target = out.join(&compiled);
        run(Command::new("msgfmt").arg(source).arg("-o").arg(target))?;
        entries.push(format!("({code:?}, include_bytes!({compiled:?}))"));
    }
    Ok(fs::write(
        out.join("catalogues.rs"),
        format!("[{}]", entries.join(", ")),
    )?)
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("{program} failed: {status}").into()),
        Err(error) => {
            Err(format!("{program} is needed; build-aux/run installs it: {error}").into())
        }
    }
}
