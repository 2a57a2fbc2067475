//! The controls above and below the Crown's view. Each is there only while it has something to do.

use glib::clone;
use gtk::{prelude::*, subclass::prelude::*};
use xo_core::play::Tournament;

use super::{CrownPage, print};
use crate::{
    platform::i18n::gettext,
    ui::{
        compat,
        models::{Crown, ModelExt, View},
        text::Form,
        tree::{self, set_class},
        widgets::{
            ChoicePopover, ChoiceRow, Emblem, EmblemShape, choose_class_with, hide_when_empty,
        },
    },
};

impl CrownPage {
    pub(super) fn set_up_toolbar(&self) {
        let imp = self.imp();
        let crown = self.crown();
        hide_when_empty(&imp.details);
        choose_class_with(&imp.class, &crown.roster());
        imp.past.set_create_popup_func(clone!(
            #[weak]
            crown,
            move |button| button.set_popover(Some(&tournament_list(&crown)))
        ));
        crown.timer().connect_changed(self, Self::follow_timer);
        self.follow_timer();
    }

    pub(super) fn follow_toolbar(&self) {
        let imp = self.imp();
        let crown = self.crown();
        let is_planning = crown.view() == View::Plan;
        let has_round = matches!(crown.view(), View::Tables(_));
        let is_under_way = crown.allows(Tournament::is_under_way);
        let is_wide = !crown.is_narrow();
        imp.heading
            .set_orientation(tree::stacked_if(!is_wide && !is_planning));
        imp.pager
            .set_visible(crown.view_beside(-1).or(crown.view_beside(1)).is_some());
        imp.class
            .set_visible(!is_planning && crown.roster().has_classes());
        imp.add.set_visible(is_planning);
        imp.by_name.set_visible(has_round);
        imp.timer
            .set_visible(has_round && is_under_way && crown.is_at_present());
        imp.past
            .set_visible(crown.summaries().len() > usize::from(!is_planning));
        imp.print
            .set_visible(is_wide && !print::documents(&crown).is_empty());
        imp.players.set_visible(is_wide && is_under_way);
        imp.menu.set_visible(!is_planning);
    }

    fn follow_timer(&self) {
        let imp = self.imp();
        let timer = self.crown().timer();
        let (icon, name) = if timer.is_running() {
            ("xo-pause-symbolic", gettext("Pause the Timer"))
        } else {
            ("xo-start-symbolic", gettext("Start the Timer"))
        };
        // Nothing is set while it ticks, since a screen reader would speak each second.
        if imp.timer.tooltip_text().as_deref() != Some(&name) || !timer.is_running() {
            imp.timer_icon.set_icon_name(Some(icon));
            imp.timer.set_tooltip_text(Some(&name));
            compat::set_name(&*imp.timer, &name);
            let left = (!timer.is_running()).then(|| Form::Spoken.duration(timer.seconds_left()));
            compat::set_description(&*imp.timer, &left.unwrap_or_default());
        }
        set_class(&*imp.timer, "rung", timer.seconds_left() == 0);
    }
}

fn tournament_list(crown: &Crown) -> ChoicePopover {
    let list = ChoicePopover::new(&gettext("Past Tournaments"), gtk::Align::End);
    for (id, outcome, terms) in crown.summaries() {
        let is_shown = crown.tournament_id() == Some(id);
        let row = ChoiceRow::new(
            &Emblem::new(EmblemShape::Crown),
            &outcome,
            &terms.into(),
            is_shown,
        );
        list.add_choice(
            &row,
            clone!(
                #[weak]
                crown,
                move |_| crown.show(Some(id))
            ),
        );
    }
    list
}
