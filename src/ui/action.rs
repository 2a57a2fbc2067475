//! How an object declares its actions, and the commands that mean the same on every page.

use std::cell::RefCell;

use gtk::{gio, prelude::*};

use crate::platform::i18n::{gettext, pgettext};

pub const NEW_GAME: Command =
    Command::new("page.new-game").with_key("<Control>n", || gettext("New Game"));
pub const UNDO: Command =
    Command::new("page.undo").with_key("<Control>z", || pgettext("move", "Undo"));
pub const REDO: Command =
    Command::new("page.redo").with_key("<Shift><Control>z", || gettext("Redo"));
pub const BRING_BACK: Command = Command::new("page.bring-back");
pub const HINT: Command = Command::new("page.hint").with_key("<Control>h", || gettext("Hint"));
pub const SHOW_ME: Command =
    Command::new("page.show-me").with_key("<Control>m", || gettext("Show Me"));
pub const REVIEW: Command =
    Command::new("page.review").with_key("<Control>r", || gettext("Review Game"));
pub const STEP_BACK: Command =
    Command::new("page.step-back").with_key("Page_Up", || gettext("Previous Move"));
pub const STEP_FORWARD: Command =
    Command::new("page.step-forward").with_key("Page_Down", || gettext("Next Move"));
pub const PLAY_FROM_HERE: Command = Command::new("page.play-from-here");
pub const COPY_GAME: Command = Command::new("page.copy-game");
pub const SAVE_GAME: Command =
    Command::new("page.save-game").with_key("<Control>s", || gettext("Save the Game"));
// Translators: leaves a page, such as Review.
pub const BACK: Command = Command::new("win.back").with_key("<Alt>Left", || gettext("Back"));
pub const QUIT: Command = Command::new("app.quit").with_key("<Control>q", || gettext("Quit"));

/// The name of an action as a template gives it, such as `page.undo`, and its key if it has one.
#[derive(Clone, Copy)]
pub struct Command {
    pub name: &'static str,
    pub shortcut: Option<Shortcut>,
}

#[derive(Clone, Copy)]
pub struct Shortcut {
    /// As GTK spells an accelerator, such as `<Control>z`.
    pub key: &'static str,
    /// What the list of shortcuts calls it.
    pub title: fn() -> String,
}

impl Command {
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            shortcut: None,
        }
    }

    pub const fn with_key(self, key: &'static str, title: fn() -> String) -> Self {
        Self {
            shortcut: Some(Shortcut { key, title }),
            ..self
        }
    }

    /// The name without its group.
    pub fn short_name(self) -> &'static str {
        self.name
            .split_once('.')
            .map_or(self.name, |(_, name)| name)
    }

    /// Does nothing if `widget` has no such action within reach, or that is disabled.
    pub fn activate_from(self, widget: &impl IsA<gtk::Widget>) {
        widget.activate_action(self.name, None).ok();
    }

    /// From now on its key activates it, in any window that has such an action.
    pub fn bind_key(self, application: &impl IsA<gtk::Application>) {
        if let Some(shortcut) = self.shortcut {
            application.set_accels_for_action(self.name, &[shortcut.key]);
        }
    }
}

/// What a command does for an owner of type `O`, and when.
pub struct Action<O> {
    command: Command,
    perform: Box<dyn Fn(&O)>,
    is_enabled: fn(&O) -> bool,
    is_on: Option<fn(&O) -> bool>,
}

impl<O> Action<O> {
    pub fn new(command: Command, perform: impl Fn(&O) + 'static) -> Self {
        Self {
            command,
            perform: Box::new(perform),
            is_enabled: |_| true,
            is_on: None,
        }
    }

    pub fn when(self, is_enabled: fn(&O) -> bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Makes it a toggle, whose button is pressed or whose menu item is ticked while `is_on`.
    pub fn on_while(self, is_on: fn(&O) -> bool) -> Self {
        Self {
            is_on: Some(is_on),
            ..self
        }
    }
}

/// The actions that have been added to a map, with closures that refresh their state.
#[derive(Default)]
pub struct Actions {
    commands: RefCell<Vec<Command>>,
    updates: RefCell<Vec<Box<dyn Fn()>>>,
}

impl Actions {
    pub fn add<O: IsA<glib::Object>>(
        &self,
        map: &impl IsA<gio::ActionMap>,
        owner: &O,
        actions: impl IntoIterator<Item = Action<O>>,
    ) {
        for Action {
            command,
            perform,
            is_enabled,
            is_on,
        } in actions
        {
            let action = match is_on {
                Some(_) => {
                    gio::SimpleAction::new_stateful(command.short_name(), None, &false.to_variant())
                }
                None => gio::SimpleAction::new(command.short_name(), None),
            };
            let weak = owner.downgrade();
            action.connect_activate(move |_, _| {
                if let Some(owner) = weak.upgrade() {
                    perform(&owner);
                }
            });
            map.add_action(&action);

            let weak = owner.downgrade();
            self.commands.borrow_mut().push(command);
            self.updates.borrow_mut().push(Box::new(move || {
                if let Some(owner) = weak.upgrade() {
                    action.set_enabled(is_enabled(&owner));
                    if let Some(is_on) = is_on {
                        action.set_state(&is_on(&owner).to_variant());
                    }
                }
            }));
        }
        self.update();
    }

    /// Asks again of each action whether it is enabled, and whether it is on.
    pub fn update(&self) {
        for update in self.updates.borrow().iter() {
            update();
        }
    }

    pub fn commands(&self) -> Vec<Command> {
        self.commands.borrow().clone()
    }
}
