use std::cell::Cell;

use glib::clone;
use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    platform::i18n::gettext,
    play::Seat,
    storage::GameId,
    ui::{
        board::Illustration,
        compat,
        models::{History, HistoryEntry},
        text::{self, crown, history},
        widgets::Avatar,
    },
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "game_row.ui")]
    pub struct GameRow {
        #[template_child]
        pub(super) day: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) picture: TemplateChild<Illustration>,
        #[template_child]
        pub(super) pairing: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) result: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) details: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) first: TemplateChild<Avatar>,
        #[template_child]
        pub(super) second: TemplateChild<Avatar>,
        #[template_child]
        pub(super) delete: TemplateChild<gtk::Button>,
        pub(super) id: Cell<Option<GameId>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameRow {
        const NAME: &str = "XoGameRow";
        type Type = super::GameRow;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    impl ObjectImpl for GameRow {
        fn dispose(&self) {
            self.dispose_template();
        }
    }

    impl WidgetImpl for GameRow {}
    impl BoxImpl for GameRow {}
}

glib::wrapper! {
    /// A finished game: its board, its players and its result, under its day if it is the first.
    pub struct GameRow(ObjectSubclass<imp::GameRow>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl GameRow {
    pub fn factory(history: &History) -> gtk::SignalListItemFactory {
        let factory = gtk::SignalListItemFactory::new();
        factory.connect_setup(clone!(
            #[weak]
            history,
            move |_, item| {
                item.set_property("child", Self::new(&history));
            }
        ));
        factory.connect_bind(clone!(
            #[weak]
            history,
            move |_, item| {
                if let Some(item) = item.downcast_ref::<gtk::ListItem>()
                    && let Some(row) = item.child().and_downcast::<Self>()
                {
                    row.show_entry(history.games().entry(item.position()));
                }
            }
        ));
        factory
    }

    fn new(history: &History) -> Self {
        let row: Self = glib::Object::new();
        row.imp().delete.connect_clicked(clone!(
            #[weak]
            row,
            #[weak]
            history,
            move |_| {
                row.id().inspect(|&id| history.delete_game(id));
            }
        ));
        row
    }

    pub fn id(&self) -> Option<GameId> {
        self.imp().id.get()
    }

    fn show_entry(&self, entry: Option<HistoryEntry>) {
        let imp = self.imp();
        imp.id.set(entry.as_ref().map(|it| it.id));
        let Some(entry) = entry else {
            for label in [&imp.day, &imp.result, &imp.details] {
                label.set_text("");
            }
            return imp.pairing.set_text(&gettext("This game cannot be read."));
        };
        let (game, players) = (&entry.game, &entry.players);
        let pairing = crown::pairing(&Seat::ALL.map(|seat| entry.name(seat)));
        let result = game
            .position
            .outcome()
            .map(|it| players.result(game.seating.verdict(it)))
            .unwrap_or_default();
        let (title, time) = (
            text::variant(game.position.variant()).title,
            history::time_of_day(game.finished_at),
        );
        imp.day.set_visible(entry.day.is_some());
        imp.day.set_text(entry.day.as_deref().unwrap_or_default());
        imp.pairing.set_text(&pairing);
        imp.result.set_text(&result);
        imp.details.set_text(&format!("{title} · {time}"));
        imp.first.portray(&entry.portraits[0]);
        imp.second.portray(&entry.portraits[1]);
        // The list gives the focus to the widget around this one.
        if let Some(holder) = self.parent() {
            compat::set_name(&holder, &[title, pairing, result].join(", "));
            compat::set_description(&holder, &history::day(game.finished_at));
        }
        imp.picture.show_position(entry.game.position);
    }
}
