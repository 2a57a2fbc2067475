//! Every action, and the one way to declare them. Other programs can use those under `app` and
//! `win` over D-Bus, so their names never change, and they stay even if no widget uses them.

use std::{fmt::Display, str::FromStr};

use gtk::{gio, prelude::*};
use strum::{Display, EnumIter, EnumString, IntoStaticStr};
use xo_core::{
    learn::Lesson,
    named::UnknownName,
    play::{Contender, Opponent},
    rules::{Cell, Variant},
    storage::GameId,
};

/// Actions with no parameter.
pub trait Command: Copy + Display + 'static {
    const GROUP: &str;

    /// Whether it has a state of on or off.
    fn is_toggle(self) -> bool {
        false
    }

    fn detailed_name(self) -> String {
        format!("{}.{self}", Self::GROUP)
    }

    /// Activates the action from a widget inside the window.
    fn activate_from(self, widget: &impl IsA<gtk::Widget>) {
        widget.activate_action(&self.detailed_name(), None).ok();
    }
}

/// The values of an action that picks one of them.
pub trait Choice: Copy + Display + FromStr + 'static {
    const GROUP: &str;
    const NAME: &str;

    fn action_name() -> String {
        format!("{}.{}", Self::GROUP, Self::NAME)
    }

    /// Activates the action from a widget inside the window.
    fn choose_from(self, widget: &impl IsA<gtk::Widget>) {
        widget
            .activate_action(&Self::action_name(), Some(&self.to_string().to_variant()))
            .ok();
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum AppAction {
    TicTacToe,
    Fifteen,
    Quit,
    Restart,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum WindowAction {
    Start,
    NewGame,
    Undo,
    Redo,
    BringBack,
    Hint,
    ShowMoveValues,
    Review,
    Practice,
    Statistics,
    Preferences,
    HowToPlay,
    Shortcuts,
    About,
}

/// The window's own business. Unlike the others, these are not exported, and may change.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum ShellAction {
    Back,
    Fifteen,
    TryAgain,
    Hint,
    ShowMe,
    TakeBack,
    Explore,
    CopyGame,
    PasteGame,
    OpenGame,
    SaveGame,
    FullScreen,
    People,
    ClassList,
    UndoRemoval,
    NextMatch,
    FreePlay,
    AwardMatch,
    ReplayMatch,
    GiveUp,
    RestoreGame,
    ClearHistory,
}

/// What the switcher in the header bar offers.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum View {
    #[default]
    Play,
    Learn,
    Crown,
    History,
}

impl Command for AppAction {
    const GROUP: &str = "app";
}

impl Command for WindowAction {
    const GROUP: &str = "win";

    fn is_toggle(self) -> bool {
        self == Self::ShowMoveValues
    }
}

impl Command for ShellAction {
    const GROUP: &str = "shell";

    fn is_toggle(self) -> bool {
        self == Self::ShowMe
    }
}

impl Choice for Variant {
    const GROUP: &str = "win";
    const NAME: &str = "game";
}

impl Choice for Opponent {
    const GROUP: &str = "win";
    const NAME: &str = "opponent";
}

impl Choice for View {
    const GROUP: &str = "shell";
    const NAME: &str = "view";
}

impl Choice for Contender {
    const GROUP: &str = "shell";
    const NAME: &str = "edit-player";
}

impl Choice for GameId {
    const GROUP: &str = "shell";
    const NAME: &str = "review-game";
}

impl Choice for Lesson {
    const GROUP: &str = "shell";
    const NAME: &str = "lesson";
}

impl Choice for Cell {
    const GROUP: &str = "shell";
    const NAME: &str = "try-move";
}

/// Adds `commands` to `map`, each of which calls `perform`.
pub fn add_commands<C: Command, O: IsA<glib::Object>>(
    map: &impl IsA<gio::ActionMap>,
    commands: impl Iterator<Item = C>,
    owner: &O,
    perform: fn(&O, C),
) {
    for command in commands {
        let name = command.to_string();
        let action = if command.is_toggle() {
            gio::SimpleAction::new_stateful(&name, None, &false.to_variant())
        } else {
            gio::SimpleAction::new(&name, None)
        };
        let owner = owner.downgrade();
        action.connect_activate(move |_, _| {
            if let Some(owner) = owner.upgrade() {
                perform(&owner, command);
            }
        });
        map.add_action(&action);
    }
}

/// Adds the action for `C` to `map`. A word that is no `C` does nothing.
pub fn add_choice<C: Choice, O: IsA<glib::Object>>(
    map: &impl IsA<gio::ActionMap>,
    owner: &O,
    choose: fn(&O, C),
) {
    let action =
        gio::SimpleAction::new_stateful(C::NAME, Some(glib::VariantTy::STRING), &"".to_variant());
    let owner = owner.downgrade();
    action.connect_activate(move |_, word| {
        let choice = word
            .and_then(glib::Variant::str)
            .and_then(|it| it.parse().ok());
        if let Some((owner, choice)) = owner.upgrade().zip(choice) {
            choose(&owner, choice);
        }
    });
    map.add_action(&action);
}

pub fn find(map: &impl IsA<gio::ActionMap>, name: impl Display) -> gio::SimpleAction {
    let action = map.lookup_action(&name.to_string()).and_downcast();
    action.expect("every action is added with its owner")
}

pub fn set_chosen<C: Choice>(map: &impl IsA<gio::ActionMap>, choice: C) {
    find(map, C::NAME).set_state(&choice.to_string().to_variant());
}
