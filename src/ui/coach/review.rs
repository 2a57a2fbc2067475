use std::cell::{Cell, OnceCell, RefCell};

use adw::{prelude::*, subclass::prelude::*};
use glib::clone;
use gtk::gdk::{Key, ModifierType};

use super::{
    exercise::{Exercise, Goal},
    search::Search,
};
use crate::{
    engine::coach::{self, Mistake},
    platform::{
        Preferences,
        i18n::{gettext, ngettext_f},
    },
    rules::{Mark, Outcome, Position},
    ui::{
        accessible,
        board::Board,
        text::{self, Form, Phrase, Players},
        widgets::{MoveList, StatusLine, set_class},
    },
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "review.ui")]
    pub struct ReviewWindow {
        #[template_child]
        pub(super) exercise: TemplateChild<Exercise>,
        #[template_child]
        pub(super) flap: TemplateChild<adw::Flap>,
        #[template_child]
        pub(super) move_list: TemplateChild<MoveList>,
        #[template_child]
        pub(super) progress: TemplateChild<gtk::ProgressBar>,
        #[template_child]
        pub(super) findings: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) summary: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) next_mistake: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) board: TemplateChild<Board>,
        #[template_child]
        pub(super) status: TemplateChild<StatusLine>,
        #[template_child]
        pub(super) try_again: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) forward: TemplateChild<gtk::Button>,

        pub(super) game: RefCell<Position>,
        pub(super) players: OnceCell<Players>,
        pub(super) mistakes: RefCell<Vec<Mistake>>,
        /// How many of the game's moves are on the board.
        pub(super) plies: Cell<usize>,
        pub(super) search: RefCell<Option<Search>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ReviewWindow {
        const NAME: &str = "XoReviewWindow";
        type Type = super::ReviewWindow;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("review.back", None, |window, _, _| window.step(-1));
            class.install_action("review.forward", None, |window, _, _| window.step(1));
            class.install_action("review.next-mistake", None, |window, _, _| {
                window.go_to_next_mistake();
            });
            class.install_action("review.try-again", None, |window, _, _| window.try_again());
            class.install_action("review.return", None, |window, _, _| {
                window.return_from_exercise();
            });
            class.install_action("review.cancel", None, |window, _, _| {
                window.conclude(&gettext("The search was canceled"));
            });
            class.add_binding_action(Key::Page_Up, ModifierType::empty(), "review.back");
            class.add_binding_action(Key::Page_Down, ModifierType::empty(), "review.forward");
        }

        fn instance_init(window: &glib::subclass::InitializingObject<Self>) {
            window.init_template();
        }
    }

    impl ObjectImpl for ReviewWindow {}

    impl WidgetImpl for ReviewWindow {
        fn unmap(&self) {
            self.search.take();
            self.parent_unmap();
        }
    }

    impl WindowImpl for ReviewWindow {}
    impl AdwWindowImpl for ReviewWindow {}
}

glib::wrapper! {
    /// Steps through a finished game, with its mistakes marked.
    pub struct ReviewWindow(ObjectSubclass<imp::ReviewWindow>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl ReviewWindow {
    pub fn new(game: &Position, players: Players, preferences: &Preferences) -> Self {
        let window: Self = glib::Object::new();
        let imp = window.imp();
        imp.game.replace(game.clone());
        imp.players.get_or_init(|| players);
        imp.exercise.set_preferences(preferences);
        imp.exercise.button().set_label(&gettext("_Back to Review"));
        imp.exercise.button().set_action_name(Some("review.return"));
        imp.board.take_keys_from(&*imp.flap);
        imp.move_list.show_game(game, &[]);
        imp.move_list.connect_selected(clone!(
            #[weak]
            window,
            move |plies| {
                if plies != window.imp().plies.get() {
                    window.go_to(plies);
                }
            }
        ));
        window.show_step(game.moves().len());
        imp.status.set_text(gettext("Looking for mistakes…"));
        imp.forward.grab_focus();
        let found = clone!(
            #[weak]
            window,
            move |mistakes| window.show_findings(mistakes)
        );
        let search = Search::start(game.clone(), imp.progress.get(), found);
        imp.search.replace(Some(search));
        window
    }

    fn show_findings(&self, mistakes: Vec<Mistake>) {
        let imp = self.imp();
        let game = imp.game.borrow().clone();
        let plies: Vec<_> = mistakes.iter().map(|mistake| mistake.ply).collect();
        imp.mistakes.replace(mistakes);
        imp.move_list.show_game(&game, &plies);
        // The loser's last mistake is the one that lost the game.
        let is_losers =
            |&&ply: &&usize| game.outcome() == Some(Outcome::Win(game.mover_at(ply).other()));
        if let Some(turning_point) = plies.iter().rfind(is_losers).or(plies.first()) {
            imp.plies.set(turning_point + 1);
        }
        self.conclude(&match plies.len() {
            0 if coach::is_solved(game.variant()) => gettext("No mistakes in this game"),
            0 => gettext("No mistakes found"),
            count => ngettext_f("{count} mistake", "{count} mistakes", count as u32, &[]),
        });
    }

    fn conclude(&self, summary: &str) {
        let imp = self.imp();
        imp.search.take();
        imp.forward.grab_focus();
        imp.summary.set_text(summary);
        imp.next_mistake
            .set_visible(!imp.mistakes.borrow().is_empty());
        imp.findings.set_visible(true);
        let comment = self.show_step(imp.plies.get());
        accessible::announce(self, &format!("{summary}\n{comment}"));
    }

    fn step(&self, by: isize) {
        let imp = self.imp();
        let plies = imp.plies.get().checked_add_signed(by);
        if let Some(plies) =
            plies.filter(|&it| imp.flap.is_visible() && it <= imp.game.borrow().moves().len())
        {
            self.go_to(plies);
        }
    }

    fn go_to_next_mistake(&self) {
        let imp = self.imp();
        let stops: Vec<_> = imp
            .mistakes
            .borrow()
            .iter()
            .map(|mistake| mistake.ply + 1)
            .collect();
        if let Some(&plies) = stops
            .iter()
            .find(|&&it| it > imp.plies.get())
            .or(stops.first())
        {
            self.go_to(plies);
        }
    }

    fn go_to(&self, plies: usize) {
        accessible::announce(self, &self.show_step(plies));
    }

    /// Shows the game after `plies` moves, and returns what to say about the last of them.
    fn show_step(&self, plies: usize) -> String {
        let imp = self.imp();
        imp.plies.set(plies);
        let game = imp.game.borrow().clone();
        let (position, mistake) = (game.rewound(plies), self.present_mistake());
        imp.board.show_move(&position, false);
        imp.move_list.select(plies);
        self.action_set_enabled("review.try-again", mistake.is_some());
        set_class(&*imp.try_again, "suggested-action", mistake.is_some());
        if GtkWindowExt::focus(self).is_none_or(|focus| !focus.is_sensitive()) {
            imp.forward.grab_focus();
        }
        let comment = if let Some(mistake) = mistake {
            imp.board.show_advice(&mistake.better, position.last_move());
            Phrase::new(|form| text::advice::mistake(form, &game, &mistake))
        } else {
            imp.board.highlight_lines();
            Phrase::new(|form| self.narrate(form, &position))
        };
        imp.status.set_text(comment.clone());
        comment.spoken
    }

    fn narrate(&self, form: Form, position: &Position) -> String {
        let (Some(cell), Some(players)) = (position.last_move(), self.imp().players.get()) else {
            return text::board::read(position);
        };
        let played = players.played(
            form,
            players.seating.seat_of(position.mover().other()),
            cell,
        );
        let result = position
            .outcome()
            .map(|it| players.result(players.seating.verdict(it)));
        form.sentences([played].into_iter().chain(result))
    }

    fn present_mistake(&self) -> Option<Mistake> {
        let imp = self.imp();
        imp.mistakes
            .borrow()
            .iter()
            .find(|mistake| mistake.ply + 1 == imp.plies.get())
            .cloned()
    }

    fn try_again(&self) {
        let imp = self.imp();
        let Some((mistake, played)) = self.present_mistake().zip(imp.board.position().last_move())
        else {
            return;
        };
        let position = imp.game.borrow().rewound(mistake.ply);
        let task = match position.mover() {
            Mark::X => gettext("Find a better move for X."),
            Mark::O => gettext("Find a better move for O."),
        };
        imp.flap.set_visible(false);
        imp.exercise.begin(
            &position,
            Goal::BetterThan(played),
            &gettext("Against Master. The score does not change."),
            task,
        );
    }

    fn return_from_exercise(&self) {
        let imp = self.imp();
        imp.flap.set_visible(true);
        imp.forward.grab_focus();
        self.go_to(imp.plies.get());
    }
}
