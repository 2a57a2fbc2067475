//! The options of `xo-duel`.

use std::ffi::OsString;

use gtk::{gio, prelude::*};
use strum::IntoEnumIterator;
use xo_core::{play::Opponent, rules::Variant};

use crate::platform::i18n::{gettext, gettext_f};

const FIFTEEN: &str = "fifteen";
/// GLib's `G_OPTION_REMAINING`, which collects the arguments that are not options.
const FILES: &str = "";

/// What a launch asks for.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub is_fifteen: bool,
    pub variant: Option<Variant>,
    pub opponent: Option<Opponent>,
    /// The file's name as it was typed.
    pub file: Option<OsString>,
}

pub fn declare(application: &gio::Application) {
    use glib::OptionArg;

    let add = |name, argument, description: &str, placeholder: Option<&str>| {
        let no_short_name = glib::Char::from(0);
        let flags = glib::OptionFlags::NONE;
        application.add_main_option(
            name,
            no_short_name,
            flags,
            argument,
            description,
            placeholder,
        );
    };
    let games = gettext_f("The game to play: {choices}", &[("choices", &game_names())]);
    let opponents = gettext_f(
        "Who to play against: {choices}",
        &[("choices", &opponent_names())],
    );
    add("game", OptionArg::String, &games, Some(&gettext("GAME")));
    add(
        "opponent",
        OptionArg::String,
        &opponents,
        Some(&gettext("OPPONENT")),
    );
    let version = gettext("Show the version and exit");
    add("version", OptionArg::None, &version, None);
    add(
        FILES,
        OptionArg::FilenameArray,
        "",
        Some(&gettext("[FILE]")),
    );
    application.set_option_context_summary(Some(&gettext(
        "Play tic-tac-toe against a friend or the computer",
    )));
}

impl Request {
    /// The request, or a sentence that lists the right values.
    pub fn read(options: &glib::VariantDict) -> Result<Self, String> {
        let value = |name| options.lookup::<String>(name).ok().flatten();
        let mut files = options
            .lookup::<Vec<OsString>>(FILES)
            .ok()
            .flatten()
            .unwrap_or_default();
        if files.len() > 1 {
            return Err(gettext(
                "Only one file can be opened at a time. Run xo-duel --help to see the options.",
            ));
        }
        let is_fifteen = value("game").is_some_and(|name| name == FIFTEEN);
        let mut request = Self {
            is_fifteen,
            file: files.pop(),
            ..Self::default()
        };
        if let Some(name) = value("game").filter(|_| !is_fifteen) {
            request.variant = Some(name.parse().map_err(|_| {
                gettext_f(
                    "There is no game “{name}”. Choose one of: {choices}",
                    &[("name", &name), ("choices", &game_names())],
                )
            })?);
        }
        if let Some(name) = value("opponent") {
            request.opponent = Some(name.parse().map_err(|_| {
                gettext_f(
                    "There is no opponent “{name}”. Choose one of: {choices}",
                    &[("name", &name), ("choices", &opponent_names())],
                )
            })?);
        }
        Ok(request)
    }

    /// Fails if the file does not exist. Only the launched process can resolve a relative name.
    pub fn check_file(self) -> Result<(), String> {
        let exists = |name: &OsString| {
            gio::File::for_commandline_arg(name)
                .path()
                .is_some_and(|path| path.exists())
        };
        match self.file {
            Some(name) if !exists(&name) => Err(gettext_f(
                "“{name}” is not a file or an option. Run xo-duel --help to see the options.",
                &[("name", &name.display())],
            )),
            _ => Ok(()),
        }
    }
}

fn game_names() -> String {
    let names: Vec<_> = Variant::iter().map(<&str>::from).chain([FIFTEEN]).collect();
    names.join(", ")
}

fn opponent_names() -> String {
    Opponent::ALL.map(Opponent::into_str).join(", ")
}
