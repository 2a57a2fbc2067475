//! The options of `xo-duel`.

use gtk::{gio, prelude::*};

use crate::{
    platform::i18n::{gettext, gettext_f},
    play::Opponent,
    rules::Variant,
};

const FIFTEEN: &str = "fifteen";
/// `G_OPTION_REMAINING`.
const STRAY_WORDS: &str = "";

/// What a launch asks for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    pub is_fifteen: bool,
    pub variant: Option<Variant>,
    pub opponent: Option<Opponent>,
}

pub fn declare(application: &gio::Application) {
    let add = |name, short, argument, description: String, placeholder: Option<String>| {
        let (short, flags) = (glib::Char::from(short), glib::OptionFlags::NONE);
        application.add_main_option(
            name,
            short,
            flags,
            argument,
            &description,
            placeholder.as_deref(),
        );
    };
    let games = gettext_f("The game to play: {choices}", &[("choices", &game_names())]);
    let opponents = gettext_f(
        "Who to play against: {choices}",
        &[("choices", &opponent_names())],
    );
    add(
        "game",
        0,
        glib::OptionArg::String,
        games,
        Some(gettext("GAME")),
    );
    add(
        "opponent",
        0,
        glib::OptionArg::String,
        opponents,
        Some(gettext("OPPONENT")),
    );
    add(
        "version",
        0,
        glib::OptionArg::None,
        gettext("Show the version and exit"),
        None,
    );
    // Collects the words that follow no option, so that they can be refused.
    application.add_main_option(
        STRAY_WORDS,
        0.into(),
        glib::OptionFlags::HIDDEN,
        glib::OptionArg::StringArray,
        "",
        None,
    );
    application.set_option_context_summary(Some(&gettext(
        "Play tic-tac-toe against a friend or the computer",
    )));
}

impl Request {
    /// The request, or a sentence that lists the right values.
    pub fn read(options: &glib::VariantDict) -> Result<Self, String> {
        let value = |name| options.lookup::<String>(name).ok().flatten();
        if let Ok(Some(words)) = options.lookup::<Vec<String>>(STRAY_WORDS) {
            return Err(gettext_f(
                "“{name}” is not an option. Run xo-duel --help to see them.",
                &[("name", &words.join(" "))],
            ));
        }
        let is_fifteen = value("game").is_some_and(|name| name == FIFTEEN);
        let mut request = Self {
            is_fifteen,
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
}

fn game_names() -> String {
    [&Variant::ALL.map(Variant::name)[..], &[FIFTEEN]]
        .concat()
        .join(", ")
}

fn opponent_names() -> String {
    Opponent::ALL.map(Opponent::name).join(", ")
}
