use std::cell::OnceCell;

use glib::clone;
use gtk::{prelude::*, subclass::prelude::*};
use strum::IntoEnumIterator;
use xo_core::play::{Contender, Face, PeopleRefusal, PlayerId};

use super::moving::destinations;
use crate::ui::{
    action::BACK,
    compat,
    models::{Models, Portrait, face_icon},
    pages::{Page, PageExt, PageImpl},
    text,
    widgets::{Avatar, NameEntry, Picker, TileGrid},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "player.ui")]
    pub struct PlayerPage {
        #[template_child]
        pub(super) avatar: TemplateChild<Avatar>,
        #[template_child]
        pub(super) name: TemplateChild<NameEntry>,
        #[template_child]
        pub(super) refusal: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) personal: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) full_name: TemplateChild<NameEntry>,
        #[template_child]
        pub(super) class: TemplateChild<Picker>,
        #[template_child]
        pub(super) class_row: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) faces: TemplateChild<TileGrid>,
        #[template_child]
        pub(super) threats: TemplateChild<gtk::Switch>,
        #[template_child]
        pub(super) remove: TemplateChild<gtk::Button>,
        pub(super) contender: OnceCell<Contender>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayerPage {
        const NAME: &str = "XoPlayerPage";
        type Type = super::PlayerPage;
        type ParentType = Page;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    impl ObjectImpl for PlayerPage {}

    impl WidgetImpl for PlayerPage {}
    impl PageImpl for PlayerPage {}
}

glib::wrapper! {
    /// One player's names, class, face and settings. A computer has only a name.
    pub struct PlayerPage(ObjectSubclass<imp::PlayerPage>)
        @extends Page, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl PlayerPage {
    pub fn new(models: &Models, contender: Contender) -> Self {
        let roster = models.roster();
        let page: Self = glib::Object::builder().property("models", models).build();
        let imp = page.imp();
        imp.contender.get_or_init(|| contender);
        imp.name.set_settled(roster.typed_name(contender));
        imp.name.set_placeholder_text(Some(&match contender {
            Contender::Person(id) => text::default_name(id),
            Contender::Computer(computer) => text::computer_name(computer, ""),
        }));
        imp.name.connect_settled_notify(clone!(
            #[weak]
            page,
            move |entry| {
                page.tell(page.models().roster().rename(contender, &entry.settled()));
            }
        ));
        if let Contender::Person(id) = contender {
            page.show_settings(id);
        }
        models.shared().follow(&page, |page| {
            if let Some(&contender) = page.imp().contender.get() {
                let shared = page.models().shared();
                let portrait = shared.read(|state| Portrait::of(contender, state));
                page.imp().avatar.portray(&portrait);
                page.imp()
                    .full_name
                    .set_placeholder_text(Some(&portrait.name));
                let roster = page.models().roster().clone();
                let class = contender.person().and_then(|id| roster.class_of(id));
                page.imp().class.set_title(roster.title_of(class));
            }
        });
        page
    }

    fn show_settings(&self, id: PlayerId) {
        let imp = self.imp();
        let roster = self.models().roster().clone();
        let Some(player) = roster
            .shared()
            .read(|state| state.people().get(id).cloned())
        else {
            return;
        };
        imp.personal.set_visible(true);
        imp.remove.set_visible(player.is_present());
        imp.full_name.set_settled(player.full_name);
        imp.full_name.connect_settled_notify(clone!(
            #[weak]
            roster,
            move |entry| roster.set_full_name(id, &entry.settled())
        ));
        imp.class_row.set_visible(roster.has_classes());
        imp.class.let_shrink();
        imp.class.set_up(
            text::people::chosen_class,
            clone!(
                #[strong]
                roster,
                move || {
                    let choose = clone!(
                        #[weak]
                        roster,
                        move |class: &str| _ = roster.move_players(&[id], class)
                    );
                    destinations(&roster, roster.class_of(id), choose)
                }
            ),
        );
        imp.threats.set_active(player.shows_threats);
        imp.threats.connect_active_notify(clone!(
            #[weak]
            roster,
            move |switch| roster.set_shows_threats(id, switch.is_active())
        ));
        let mut group: Option<gtk::ToggleButton> = None;
        for face in Face::iter() {
            let avatar: Avatar = glib::Object::builder()
                .property("face", face_icon(face))
                .build();
            let button = compat::checkable_button(gtk::AccessibleRole::Radio);
            button.set_child(Some(&avatar));
            button.set_css_classes(&["face-choice"]);
            button.set_active(face == player.face);
            button.set_group(group.as_ref());
            compat::set_name(&button, &text::people::face(face));
            button.connect_clicked(clone!(
                #[weak]
                roster,
                move |_| roster.set_face(id, face)
            ));
            imp.faces.append(&button);
            group.get_or_insert(button);
        }
    }

    fn tell(&self, outcome: Result<(), PeopleRefusal>) {
        let words = outcome.err().map(|refusal| text::people::refusal(&refusal));
        self.imp().refusal.set_visible(words.is_some());
        match words {
            // A name is also settled as the player leaves the page.
            Some(words) if !self.is_mapped() => self.models().feedback().add_notice(&words),
            Some(words) => {
                self.imp().refusal.set_text(&words);
                self.models().feedback().announce(&words);
            }
            None => (),
        }
    }

    #[template_callback]
    fn on_name_entered(&self) {
        self.imp().name.settle();
        if !self.imp().refusal.is_visible() {
            BACK.activate_from(self);
        }
    }

    #[template_callback]
    fn on_remove(&self) {
        let Some(&Contender::Person(id)) = self.imp().contender.get() else {
            return;
        };
        let models = self.models();
        match models.roster().remove_player(id) {
            Ok(()) => {
                BACK.activate_from(self);
                models.roster().offer_to_undo_removal();
            }
            refused => self.tell(refused),
        }
    }
}
