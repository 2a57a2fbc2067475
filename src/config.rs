//! What the program is called, and where it was installed.

pub const APP_ID: &str = "io.github.xoduel.XoDuel";
pub const APP_NAME: &str = "XO Duel";
/// The name of the command, the gettext domain and the data folder.
pub const PACKAGE: &str = env!("CARGO_PKG_NAME");
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Where meson installs the catalogues. A plain cargo build uses those embedded in the program.
pub const LOCALE_DIR: Option<&str> = option_env!("XO_DUEL_LOCALE_DIR");
