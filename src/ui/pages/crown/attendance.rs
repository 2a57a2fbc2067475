//! The page on which players join and leave a tournament that is under way.

use glib::clone;
use gtk::prelude::*;
use xo_core::play::PlayerId;

use crate::{
    platform::i18n::gettext,
    ui::{
        compat,
        models::{Crown, ModelExt, Models, PlayerList},
        pages::{Page, PlayerGrid},
        text,
        widgets::NameEntry,
    },
};

pub fn page(models: &Models) -> Page {
    let crown = models.crown();
    let entrants = crown
        .tournament()
        .map(|tournament| tournament.entrants)
        .unwrap_or_default();
    let list = PlayerList::with_guests(models.roster(), entrants);
    let grid: PlayerGrid = glib::Object::new();
    grid.show_list(
        &list,
        clone!(
            #[strong]
            crown,
            move |portrait| tick(&crown, portrait.contender.person()).upcast()
        ),
    );
    let count = clone!(
        #[weak]
        crown,
        move |grid: &PlayerGrid| {
            let players = list.players();
            let here = players.iter().filter(|&&id| is_here(&crown, id)).count();
            grid.set_summary(text::crown::attendance(here, players.len()));
        }
    );
    count(&grid);
    crown.connect_changed(&grid, count);

    let newcomer = NameEntry::for_new(
        &gettext("New player’s name"),
        clone!(
            #[weak]
            crown,
            move |typed| {
                if let Some(id) = crown.roster().add_latecomer(typed) {
                    crown.set_here(id, true);
                }
            }
        ),
    );
    newcomer.connect_activate(|entry| entry.set_text(""));
    newcomer.set_halign(gtk::Align::Center);
    newcomer.set_width_chars(24);
    newcomer.add_css_class("footer");
    let page = Page::plain(
        models,
        "attendance",
        // Translators: the page on which a late child joins a tournament, or a child leaves it.
        &gettext("Who Is Here"),
        &[grid.clone().upcast(), newcomer.upcast()],
    );
    page.bind_property("is-narrow", &grid, "is-narrow").build();
    page
}

fn is_here(crown: &Crown, id: PlayerId) -> bool {
    crown.shared().read(|state| {
        state
            .tournament()
            .is_some_and(|tournament| tournament.is_here(id))
    })
}

fn tick(crown: &Crown, player: Option<PlayerId>) -> gtk::ToggleButton {
    let tile = compat::checkable_button(gtk::AccessibleRole::Checkbox);
    if let Some(id) = player {
        let follow = clone!(
            #[weak]
            crown,
            move |tile: &gtk::ToggleButton| tile.set_active(is_here(&crown, id))
        );
        follow(&tile);
        crown.connect_changed(&tile, follow);
        tile.connect_clicked(clone!(
            #[weak]
            crown,
            move |_| crown.set_here(id, !is_here(&crown, id))
        ));
    }
    tile
}
