use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

use glib::clone;
use gtk::{prelude::*, subclass::prelude::*};
use xo_core::{
    play::{Seat, Verdict},
    storage::GameId,
};

use crate::{
    platform::i18n::gettext,
    ui::{
        board::Illustration,
        compat,
        models::{GameList, History, HistoryEntry, Task},
        text::{self, crown, history},
        tree::set_class,
        widgets::Avatar,
    },
};

/// A jump of the scroll bar rebinds 200 rows at once. Those out of view update this far apart.
const TURN: Duration = Duration::from_millis(4);
const TURNS: std::ops::Range<u32> = 50..250;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "game_row.ui")]
    pub struct GameRow {
        #[template_child]
        pub(super) day: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) match_heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) picture: TemplateChild<Illustration>,
        #[template_child]
        pub(super) pairing: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) result: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) early_end: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) details: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) first: TemplateChild<Avatar>,
        #[template_child]
        pub(super) second: TemplateChild<Avatar>,
        #[template_child]
        pub(super) delete: TemplateChild<gtk::Button>,
        pub(super) item: glib::WeakRef<gtk::ListItem>,
        pub(super) id: Cell<Option<GameId>>,
        /// The list whose game this row has yet to show.
        pub(super) due: RefCell<Option<GameList>>,
        pub(super) turn: RefCell<Option<Task>>,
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

    impl WidgetImpl for GameRow {
        fn map(&self) {
            self.parent_map();
            // A list maps its rows in mid-layout, when their text may not change.
            self.obj().catch_up_after(Duration::ZERO);
        }
    }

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
                let row = Self::new(&history);
                row.imp().item.set(item.downcast_ref());
                item.set_property("child", row);
            }
        ));
        factory.connect_bind(clone!(
            #[weak]
            history,
            move |_, item| {
                if let Some(item) = item.downcast_ref::<gtk::ListItem>()
                    && let Some(row) = item.child().and_downcast::<Self>()
                {
                    row.bind(history.games(), item.position());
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
                if let Some(id) = row.id() {
                    history.delete_game(id);
                }
            }
        ));
        row
    }

    pub fn id(&self) -> Option<GameId> {
        self.imp().id.get()
    }

    fn bind(&self, games: GameList, index: u32) {
        let is_new = self.imp().id.replace(games.id(index)).is_none();
        self.imp().due.replace(Some(games));
        if is_new || self.is_mapped() {
            self.catch_up();
        } else {
            self.catch_up_after(TURN * (TURNS.start + index % TURNS.len() as u32));
        }
    }

    fn catch_up_after(&self, delay: Duration) {
        let catch_up = clone!(
            #[weak(rename_to = row)]
            self,
            move || row.catch_up()
        );
        self.imp().turn.replace(Some(Task::after(delay, catch_up)));
    }

    fn catch_up(&self) {
        // A deletion may have moved the row since it was bound.
        if let Some((games, item)) = self.imp().due.take().zip(self.imp().item.upgrade()) {
            self.show_entry(games.entry(item.position()));
        }
    }

    fn show_entry(&self, entry: Option<HistoryEntry>) {
        let imp = self.imp();
        let Some(entry) = entry else {
            for label in [
                &imp.day,
                &imp.match_heading,
                &imp.result,
                &imp.early_end,
                &imp.details,
            ] {
                label.set_text("");
            }
            let apology = gettext("This game cannot be read.");
            imp.pairing.set_text(&apology);
            return self.set_spoken(&apology, "");
        };
        let game = &entry.game;
        let players = &entry.players;
        let mut pairing = crown::pairing(&Seat::ALL.map(|seat| entry.name(seat)));
        if let Some(strength) = game.notes.strength {
            pairing = format!("{pairing} · {}", text::strength(strength));
        }
        let verdict = game.verdict();
        let winner = Seat::ALL
            .into_iter()
            .find(|&seat| verdict == Some(Verdict::Won(seat)));
        let result = history::result(winner.map(|seat| entry.name(seat)));
        let standing = game.standing.map(history::match_heading);
        imp.match_heading
            .set_visible(standing.is_some() && !entry.is_continued);
        imp.match_heading
            .set_text(standing.as_deref().unwrap_or_default());
        set_class(self, "in-match", standing.is_some());
        let title = text::variant(game.position.variant()).title;
        let time = history::time_of_day(game.finished_at);
        imp.day.set_visible(entry.day.is_some());
        imp.day.set_text(entry.day.as_deref().unwrap_or_default());
        imp.pairing.set_text(&pairing);
        imp.result.set_text(&result);
        let early_end = game.notes.early_end.map(|end| players.early_end(end));
        imp.early_end.set_visible(early_end.is_some());
        imp.early_end.set_text(&early_end.unwrap_or_default());
        let result = players.after_early_end(game.notes.early_end, result);
        imp.details.set_text(&format!("{title} · {time}"));
        for (seat, avatar) in Seat::ALL.into_iter().zip([&imp.first, &imp.second]) {
            avatar.portray(&entry.portraits[seat as usize]);
            set_class(
                &**avatar,
                "lost",
                verdict == Some(Verdict::Won(seat.other())),
            );
        }
        let mut description = vec![history::day(game.finished_at), time];
        description.extend(standing);
        self.set_spoken(
            &[title, pairing, result].join(", "),
            &description.join(", "),
        );
        imp.picture.show_position(entry.game.position);
    }

    fn set_spoken(&self, name: &str, description: &str) {
        if let Some(item) = self.imp().item.upgrade() {
            compat::name_list_item(&item, name, description);
        }
    }
}
