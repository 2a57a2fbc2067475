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

pub use announce::announce;
pub use colors::{foreground, named_color};
pub use files::choose_file;
pub use flow_box::move_from_focus;
pub use motion::{is_motion_reduced, timed_animation};
pub use names::{fill_in_names, name_list_item, set_description, set_name};
pub use toast::add_toast;
pub use toggles::checkable_button;
pub use window::{
    forget_default_application, is_out_of_sight, maximize_once_mapped, on_sight_changed,
    set_parent_window,
};
