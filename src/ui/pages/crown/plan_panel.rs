use std::cell::{Cell, RefCell};

use adw::{prelude::*, subclass::prelude::*};
use glib::clone;
use strum::IntoEnumIterator;
use xo_core::play::{Format, MatchLength, RoundsPlan};

use crate::{
    platform::i18n::{gettext, ngettext_f},
    ui::{
        board::variant_list,
        compat,
        models::{Choices, ModelExt, Plan},
        pages::PlayerGrid,
        text::{self, Phrase},
        tree,
        widgets::{ChoicePopover, ChoiceRow, Picker, wrapping_label},
    },
};

const MINUTES: [u32; 7] = [2, 3, 4, 5, 7, 10, 15];

/// One of the options beside the players: a number that is chosen from a list.
struct Setting {
    label: fn() -> String,
    words: fn(u32) -> String,
    choices: fn(&Plan) -> Vec<u32>,
    value: fn(&Plan) -> u32,
    set: fn(&mut Choices, u32),
    is_for_knock_out: bool,
}

const SETTINGS: [Setting; 4] = [
    Setting {
        label: || gettext("Rounds"),
        words: |rounds| rounds.to_string(),
        choices: |plan| RoundsPlan::possible_rounds(plan.count()).collect(),
        value: |plan| plan.rounds().rounds,
        set: |choices, rounds| choices.rounds.rounds = rounds,
        is_for_knock_out: false,
    },
    Setting {
        label: || gettext("Minutes a round"),
        words: |minutes| minutes.to_string(),
        choices: |_| MINUTES.to_vec(),
        value: |plan| plan.rounds().minutes,
        set: |choices, minutes| choices.rounds.minutes = minutes,
        is_for_knock_out: false,
    },
    Setting {
        // Translators: the matches that the best players play on the screen after the rounds.
        label: || gettext("Finals"),
        words: |finalists| match finalists {
            // Translators: there are no finals, and the leader is crowned.
            1 => gettext("None"),
            // Translators: how many players reach the finals: 2, 4 or 8.
            _ => ngettext_f("Best {count}", "Best {count}", finalists, &[]),
        },
        choices: Plan::possible_finalists,
        value: |plan| plan.rounds().finalists,
        set: |choices, finalists| choices.rounds.finalists = finalists,
        is_for_knock_out: false,
    },
    Setting {
        // Translators: how many games a player must win to win a match on the screen.
        label: || gettext("Wins needed"),
        words: |wins| wins.to_string(),
        choices: |_| MatchLength::iter().map(MatchLength::wins).collect(),
        value: |plan| plan.terms().length.wins(),
        set: |choices, wins| {
            choices.length = MatchLength::iter()
                .find(|length| length.wins() == wins)
                .unwrap_or_default();
        },
        is_for_knock_out: true,
    },
];

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::PlanPanel)]
    #[template(file = "plan_panel.ui")]
    pub struct PlanPanel {
        #[template_child]
        pub(super) halves: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) grid: TemplateChild<PlayerGrid>,
        #[template_child]
        pub(super) formats: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) options: TemplateChild<gtk::Box>,
        #[property(get, set, nullable)]
        pub(super) plan: RefCell<Option<Plan>>,
        #[property(get, set = Self::set_is_narrow)]
        pub(super) is_narrow: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlanPanel {
        const NAME: &str = "XoPlanPanel";
        type Type = super::PlanPanel;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PlanPanel {}

    impl WidgetImpl for PlanPanel {}
    impl BinImpl for PlanPanel {}

    impl PlanPanel {
        /// In a narrow window the options stand under the players, and both scroll together.
        fn set_is_narrow(&self, is_narrow: bool) {
            self.is_narrow.set(is_narrow);
            self.halves.set_orientation(tree::stacked_if(is_narrow));
            self.grid.set_is_narrow(is_narrow);
            self.grid.let_scroll(!is_narrow);
        }
    }
}

glib::wrapper! {
    /// Who is here, the format and its options, and about how long it will take.
    pub struct PlanPanel(ObjectSubclass<imp::PlanPanel>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PlanPanel {
    pub fn set_up(&self, plan: &Plan) {
        let imp = self.imp();
        self.set_plan(Some(plan));
        imp.grid.set_up_ticks(&plan.entrants());
        let everyone = format_button(
            plan,
            true,
            // Translators: a format of tournament, with rounds in which all play at once.
            &gettext("Everyone Plays"),
            &gettext("In pairs on paper, all at once. The best then meet on the screen."),
        );
        let knock_out = format_button(
            plan,
            false,
            // Translators: a format of tournament.
            &gettext("Knock-Out"),
            &gettext("One pair at a time, on the screen. The winner goes on."),
        );
        knock_out.set_group(Some(&everyone));
        imp.formats.append(&everyone);
        imp.formats.append(&knock_out);
        imp.options.append(&game_row(plan));
        for setting in &SETTINGS {
            imp.options.append(&setting_row(plan, setting));
        }
    }
}

fn everyone_plays(plan: &Plan) -> bool {
    plan.terms().format != Format::KnockOut
}

/// Calls `respond` for `widget` now, and after each change of the plan.
fn follow<W: IsA<glib::Object>>(plan: &Plan, widget: &W, respond: impl Fn(&W, &Plan) + 'static) {
    respond(widget, plan);
    plan.connect_changed(
        widget,
        clone!(
            #[weak]
            plan,
            move |widget| respond(widget, &plan)
        ),
    );
}

fn format_button(plan: &Plan, is_for_everyone: bool, title: &str, line: &str) -> gtk::ToggleButton {
    let words = gtk::Box::new(gtk::Orientation::Vertical, 0);
    words.append(
        &wrapping_label(title)
            .xalign(0.0)
            .css_classes(["instruction"])
            .build(),
    );
    words.append(
        &wrapping_label(line)
            .xalign(0.0)
            .max_width_chars(1)
            .css_classes(["remark"])
            .build(),
    );
    let button = compat::checkable_button(gtk::AccessibleRole::Radio);
    button.set_child(Some(&words));
    button.add_css_class("format");
    compat::set_name(&button, title);
    compat::set_description(&button, line);
    button.connect_clicked(clone!(
        #[weak]
        plan,
        move |_| plan.choose(|choices| choices.everyone_plays = Some(is_for_everyone))
    ));
    follow(plan, &button, move |button, plan| {
        button.set_active(everyone_plays(plan) == is_for_everyone);
    });
    button
}

fn option_row(label: &str, picker: &Picker) -> gtk::Box {
    let row = gtk::Box::default();
    row.append(&wrapping_label(label).xalign(0.0).hexpand(true).build());
    picker.set_valign(gtk::Align::Center);
    row.append(picker);
    row
}

fn game_row(plan: &Plan) -> gtk::Box {
    let picker: Picker = glib::Object::new();
    picker.set_up(
        variant_list::wording,
        clone!(
            #[strong]
            plan,
            move || {
                let list = variant_list::empty(gtk::Align::End);
                let choose = clone!(
                    #[weak]
                    plan,
                    move |_: &ChoicePopover, variant| plan
                        .choose(|choices| choices.variant = variant)
                );
                variant_list::add_variants(&list, Some(plan.terms().variant), choose);
                list
            }
        ),
    );
    follow(plan, &picker, |picker, plan| {
        picker.set_title(text::variant(plan.terms().variant).title);
    });
    // Translators: which of the games, such as Classic, a tournament is played in.
    option_row(&gettext("Game"), &picker)
}

fn setting_row(plan: &Plan, setting: &'static Setting) -> gtk::Box {
    let label = (setting.label)();
    let picker: Picker = glib::Object::new();
    picker.set_up(
        move |title| format!("{}: {title}", (setting.label)()),
        clone!(
            #[strong]
            plan,
            move || {
                let list = ChoicePopover::new(&(setting.label)(), gtk::Align::End);
                for choice in (setting.choices)(&plan) {
                    let is_present = choice == (setting.value)(&plan);
                    let row = ChoiceRow::new(
                        &adw::Bin::new(),
                        &(setting.words)(choice),
                        &Phrase::default(),
                        is_present,
                    );
                    list.add_choice(
                        &row,
                        clone!(
                            #[weak]
                            plan,
                            move |_| plan.choose(|choices| (setting.set)(choices, choice))
                        ),
                    );
                }
                list
            }
        ),
    );
    follow(plan, &picker, |picker, plan| {
        picker.set_title((setting.words)((setting.value)(plan)));
    });
    let row = option_row(&label, &picker);
    follow(plan, &row, |row, plan| {
        row.set_visible(setting.is_for_knock_out || everyone_plays(plan));
    });
    row
}
