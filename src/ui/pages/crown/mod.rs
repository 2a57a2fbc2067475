//! The Battle for the Crown: choosing who plays, and then the bracket.

mod actions;
mod bracket;
mod match_card;
mod plan_panel;
mod podium;

use std::cell::RefCell;

use glib::clone;
use gtk::{prelude::*, subclass::prelude::*};

use self::{bracket::Bracket, plan_panel::PlanPanel};
use super::{Destination, Page, PageImpl, Tab};
use crate::{
    platform::i18n::{gettext, pgettext},
    ui::{
        action::Command,
        compat,
        models::{Crown, ModelExt, Models},
        text,
        widgets::{ChoicePopover, ChoiceRow, Emblem, EmblemShape},
    },
};

pub const CROWN: Command = Command::new("win.crown");

inventory::submit! {
    Destination {
        command: CROWN,
        make: |models| CrownPage::new(models).upcast(),
        tab: Some(Tab {
            position: 2,
            icon: "xo-crown-symbolic",
            // Translators: one of the views in the header bar: the tournament
            title: || pgettext("view", "Crown"),
        }),
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::CrownPage)]
    #[template(file = "crown.ui")]
    pub struct CrownPage {
        #[template_child]
        pub(super) past: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) plan: TemplateChild<PlanPanel>,
        #[template_child]
        pub(super) bracket: TemplateChild<Bracket>,
        #[template_child]
        pub(super) next: TemplateChild<gtk::Button>,
        #[property(get, construct_only)]
        pub(super) model: RefCell<Option<Crown>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CrownPage {
        const NAME: &str = "XoCrownPage";
        type Type = super::CrownPage;
        type ParentType = Page;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for CrownPage {}

    impl WidgetImpl for CrownPage {}
    impl PageImpl for CrownPage {}
}

glib::wrapper! {
    /// The plan for a tournament, or the bracket of one.
    pub struct CrownPage(ObjectSubclass<imp::CrownPage>)
        @extends Page, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl CrownPage {
    fn new(models: &Models) -> Self {
        let crown = models.crown();
        let page: Self = glib::Object::builder()
            .property("models", models)
            .property("model", crown)
            .build();
        let imp = page.imp();
        page.set_up_actions();
        imp.plan.set_up(crown);
        imp.past.set_create_popup_func(clone!(
            #[weak]
            crown,
            move |button| button.set_popover(Some(&tournament_list(&crown)))
        ));
        page.follow();
        crown.connect_changed(&page, |page| {
            // Wait until the template's bindings have been updated too.
            glib::idle_add_local_once(clone!(
                #[weak]
                page,
                move || page.follow()
            ));
        });
        page
    }

    pub fn crown(&self) -> Crown {
        self.model().expect("`new` gives the page its model")
    }

    /// Focuses the button for what comes next, which a screen reader then speaks with its round.
    fn follow(&self) {
        let crown = self.crown();
        let imp = self.imp();
        let page = self.upcast_ref::<Page>();
        let home = match crown.bracket().next() {
            Some(next) => {
                compat::set_name(&*imp.next, &text::crown::pairing(&next.names()));
                compat::set_description(&*imp.next, &text::crown::round(next.round));
                Some(imp.next.get().upcast())
            }
            None if crown.is_planning() => Some(imp.plan.first_step()),
            None => imp.bracket.current_card(),
        };
        if page.home() != home {
            page.set_home(home);
            if page.is_mapped() {
                page.grab_focus();
            }
        }
    }

    #[template_callback]
    fn on_new_tournament(&self) {
        self.crown().show(None);
    }
}

fn tournament_list(crown: &Crown) -> ChoicePopover {
    let list = ChoicePopover::new(&gettext("Past Tournaments"), gtk::Align::End);
    for (index, (outcome, terms)) in crown.summaries().into_iter().enumerate().rev() {
        let row = ChoiceRow::new(
            &Emblem::new(EmblemShape::Crown),
            &outcome,
            &terms.into(),
            crown.shown() == Some(index),
        );
        list.add_choice(
            &row,
            clone!(
                #[weak]
                crown,
                move |_| crown.show(Some(index))
            ),
        );
    }
    list
}

/// Lets the keyboard come to `content`, so that a screen reader says `words`.
fn readable(content: &impl IsA<gtk::Widget>, words: &str) -> gtk::Widget {
    let holder = adw::Bin::builder()
        .child(content)
        .focusable(true)
        .css_classes(["readable"])
        .accessible_role(gtk::AccessibleRole::ListItem)
        .build();
    compat::set_name(&holder, words);
    holder.upcast()
}
