//! The widgets that several pages share.

mod animation;
mod avatar;
mod button_caption;
mod choice_popover;
mod choice_row;
mod clock_label;
mod computer_list;
mod confetti;
mod crowns;
mod emblem;
mod gauge;
mod label;
mod length_chooser;
mod mark_icon;
mod move_list;
mod name_entry;
mod notice;
pub mod paint;
mod phrase_label;
mod picker;
mod player_lists;
pub mod scale;
mod skill_graph;
mod stars;
mod stepper;
mod tab_stop;
mod tiles;
mod wall;

pub use self::{
    animation::Animation,
    avatar::Avatar,
    button_caption::ButtonCaption,
    choice_popover::ChoicePopover,
    choice_row::ChoiceRow,
    clock_label::ClockLabel,
    computer_list::add_computers,
    confetti::Confetti,
    crowns::Crowns,
    emblem::{Emblem, EmblemShape},
    gauge::Gauge,
    label::{hide_when_empty, short_label, wrapping_label},
    length_chooser::length_chooser,
    mark_icon::MarkIcon,
    move_list::{MoveList, MovesButton},
    name_entry::NameEntry,
    notice::Notice,
    phrase_label::PhraseLabel,
    picker::Picker,
    player_lists::{choose_class_with, class_rows, list_remark, player_popover, search_field},
    skill_graph::SkillGraph,
    stars::Stars,
    stepper::Stepper,
    tab_stop::TabStop,
    tiles::{TileGrid, person_tile},
    wall::Wall,
};
