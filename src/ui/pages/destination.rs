use super::Page;
use crate::ui::{action::Command, models::Models};

/// A page that can be opened with nothing more to go on. Its module declares it with
/// `inventory::submit!`, and the window then has `command` as an action that leads there.
pub struct Destination {
    pub command: Command,
    pub make: fn(&Models) -> Page,
    /// Only the views in the switcher have one.
    pub tab: Option<Tab>,
}

#[derive(Clone, Copy)]
pub struct Tab {
    /// Its place in the switcher, from the left.
    pub position: u8,
    pub icon: &'static str,
    pub title: fn() -> String,
}

inventory::collect!(Destination);

impl Destination {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        inventory::iter::<Self>()
    }

    /// The commands that lead to the views, in the order of the switcher.
    pub fn views() -> Vec<Command> {
        Self::tabs()
            .into_iter()
            .map(|(command, _)| command)
            .collect()
    }

    /// In the order of the switcher.
    pub(super) fn tabs() -> Vec<(Command, Tab)> {
        let with_tab = |destination: &Self| Some((destination.command, destination.tab?));
        let mut tabs: Vec<_> = Self::all().filter_map(with_tab).collect();
        tabs.sort_by_key(|(_, tab)| tab.position);
        tabs
    }
}
