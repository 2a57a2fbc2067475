//! Choosing the language, on machines that may have neither its locale nor its catalogue.

use std::{env, ffi::OsString, fs, io, path::Path, process::Command, sync::OnceLock};

use gettextrs::{LocaleCategory, setlocale};
use tempfile::TempDir;

use super::settings::{self, SettingsFile};
use crate::config::{LOCALE_DIR, PACKAGE};

/// Each language's code, and its name in its own script.
pub const LANGUAGES: [(&str, &str); 5] = [
    ("en", "English"),
    ("it", "Italiano"),
    ("ru", "Русский"),
    ("uk", "Українська"),
    ("th", "ไทย"),
];

const CATALOGUES: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// The choice of language as the program started.
struct Start {
    preference: String,
    variable: Option<OsString>,
}

static START: OnceLock<Start> = OnceLock::new();

/// Sets up gettext for the preferred language, or else the desktop's.
///
/// # Safety
///
/// It changes the environment and the locale, so no other thread may be using them.
pub unsafe fn init() {
    let start = START.get_or_init(|| Start {
        preference: preference().unwrap_or_default(),
        variable: env::var_os("LANGUAGE"),
    });
    let desktop = glib::language_names();
    let mut wanted = [start.preference.as_str()]
        .into_iter()
        .chain(desktop.iter().map(glib::GString::as_str));
    let code = wanted.find(|&name| LANGUAGES.iter().any(|&(code, _)| code == name));

    gtk::disable_setlocale();
    // SAFETY: the caller promises that no other thread uses the locale or the environment.
    unsafe {
        set_locale(code.is_some());
        if let Some(code) = code {
            env::set_var("LANGUAGE", code);
        }
    }
    if let Some(&(code, catalogue)) = CATALOGUES.iter().find(|&&(known, _)| Some(known) == code)
        && let Err(error) = load_catalogue(code, catalogue)
    {
        eprintln!("The translation could not be loaded: {error}");
    }
}

/// Reads the language straight from the file, because loading `Preferences` would start a thread.
fn preference() -> Option<String> {
    let (values, _) = SettingsFile::default().read();
    settings::parse(values.get("language")?, glib::VariantTy::STRING)?.get()
}

/// Whether `preference` differs from the one that this run started with.
pub fn needs_restart(preference: &str) -> bool {
    START
        .get()
        .is_some_and(|start| start.preference != preference)
}

/// Gives `command` the desktop's language, not the one chosen for this run.
pub fn restore_environment(command: &mut Command) {
    match START.get().and_then(|start| start.variable.as_ref()) {
        Some(variable) => command.env("LANGUAGE", variable),
        None => command.env_remove("LANGUAGE"),
    };
}

/// # Safety
///
/// No other thread may be using the locale.
unsafe fn set_locale(is_translated: bool) {
    // SAFETY: the caller promises that no other thread uses the locale or the environment.
    let set = |category, name: &str| unsafe { setlocale(category, name) };
    let is_plain =
        |name: Option<Vec<u8>>| name.is_none_or(|name| name == b"C" || name.starts_with(b"C."));

    set(LocaleCategory::LcAll, "");
    if is_plain(set(LocaleCategory::LcCType, "")) {
        set(LocaleCategory::LcCType, "C.UTF-8");
    }
    if is_translated && is_plain(set(LocaleCategory::LcMessages, "")) {
        // gettext ignores LANGUAGE in the C locale, and since glibc 2.39 in C.UTF-8 too. Loading
        // C.UTF-8 by its path gives it another name, which gettext accepts.
        let stand_ins = ["en_US.UTF-8", "/C.utf8", "C.UTF-8"];
        for name in stand_ins {
            if set(LocaleCategory::LcMessages, name).is_some() {
                break;
            }
        }
    }
}

fn load_catalogue(code: &str, catalogue: &[u8]) -> io::Result<()> {
    let file = format!("{code}/LC_MESSAGES/{PACKAGE}.mo");
    let installed = LOCALE_DIR
        .map(Path::new)
        .filter(|folder| folder.join(&file).exists());
    let unpacked;
    let folder = if let Some(installed) = installed {
        installed
    } else {
        unpacked = unpack(&file, catalogue).ok_or(io::ErrorKind::StorageFull)?;
        unpacked.path()
    };
    gettextrs::bindtextdomain(PACKAGE, folder)?;
    gettextrs::bind_textdomain_codeset(PACKAGE, "UTF-8")?;
    gettextrs::textdomain(PACKAGE)?;
    // The first look-up maps the file, which must happen while it is still there.
    gettextrs::dgettext(PACKAGE, PACKAGE);
    Ok(())
}

/// A private folder that holds `bytes` at `path` until it is dropped. gettext reads only from a
/// folder, and this way no catalogue of an older version is ever left behind.
fn unpack(path: &str, bytes: &[u8]) -> Option<TempDir> {
    let places = [glib::user_runtime_dir(), glib::tmp_dir(), "/dev/shm".into()];
    let unpack_in = |place: &Path| -> io::Result<TempDir> {
        let folder = TempDir::new_in(place)?;
        let file = folder.path().join(path);
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(file, bytes)?;
        Ok(folder)
    };
    places.iter().find_map(|place| unpack_in(place).ok())
}
