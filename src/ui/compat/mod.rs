//! Everything that is here only because of some version of GTK, libadwaita or Orca.
//!
//! Each workaround says until when it is needed. "Until GTK 4.8 is gone" means that the fault was
//! seen there, and that later versions were not tried without the workaround.

mod announce;
mod colors;
mod files;
mod flow_box;
pub mod focus;
pub mod keyboard;
mod listeners;
mod motion;
mod names;
mod toast;
mod toggles;
mod window;

pub use self::{
    announce::{announce, let_reader_catch_up, let_reader_find_page},
    colors::{foreground, named_color},
    files::choose_file,
    flow_box::move_from_focus,
    motion::{is_motion_reduced, timed_animation},
    names::{describe_by, fill_in_names, name_list_item, set_collapsed, set_description, set_name},
    toast::add_toast,
    toggles::checkable_button,
    window::{
        forget_default_application, is_out_of_sight, on_sight_changed, once_mapped,
        set_parent_window,
    },
};
