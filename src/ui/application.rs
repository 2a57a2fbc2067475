use std::{
    cell::{Cell, OnceCell},
    env,
    io::{self, Write},
    ops::ControlFlow,
    os::unix::process::CommandExt,
    path::Path,
    process::{Command, ExitCode},
    rc::Rc,
};

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;

use super::{
    accessible,
    action::command,
    command_line::{self, Request},
    fifteen::FifteenWindow,
    look, shortcuts,
    window::Window,
};
use crate::{
    config::{APP_ID, APP_NAME, PACKAGE, VERSION},
    platform::{
        Preferences,
        i18n::{gettext, gettext_f},
        language, signals,
    },
    storage::Folder,
};

pub fn run() -> ExitCode {
    glib::set_application_name(APP_NAME);
    look::register_icons();
    // Once an upgrade has replaced the program, the system no longer knows where it was.
    let program = env::current_exe().unwrap_or_else(|_| PACKAGE.into());
    let application: Application = glib::Object::builder()
        .property("application-id", APP_ID)
        .property("flags", gio::ApplicationFlags::HANDLES_COMMAND_LINE)
        .build();
    command_line::declare(application.upcast_ref());
    let arguments = env::args_os().map(|it| it.to_string_lossy().into_owned());
    let status = application.run_with_args(&arguments.collect::<Vec<_>>());
    if application.imp().is_restarting.get() {
        let error = restart(&program);
        eprintln!(
            "{}",
            gettext_f("XO Duel could not restart: {reason}", &[("reason", &error)])
        );
        return ExitCode::FAILURE;
    }
    status.into()
}

/// Becomes a fresh run of the program. Returns only if that fails.
fn restart(program: &Path) -> io::Error {
    let mut command = Command::new(program);
    language::restore_environment(&mut command);
    command.exec()
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Application {
        pub(super) preferences: OnceCell<Preferences>,
        pub(super) folder: OnceCell<Rc<Folder>>,
        pub(super) is_restarting: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Application {
        const NAME: &str = "XoApplication";
        type Type = super::Application;
        type ParentType = adw::Application;
    }

    impl ObjectImpl for Application {}

    impl ApplicationImpl for Application {
        /// Runs in the process that was launched, so mistakes show in the terminal that made them.
        fn handle_local_options(&self, options: &glib::VariantDict) -> ControlFlow<glib::ExitCode> {
            if options.contains("version") {
                let is_written = writeln!(io::stdout(), "{APP_NAME} {VERSION}").is_ok();
                return ControlFlow::Break(u8::from(!is_written).into());
            }
            let problem = Request::read(options).err().or_else(|| {
                gtk::init()
                    .err()
                    .map(|_| gettext("XO Duel needs a graphical display, and none was found."))
            });
            if let Some(problem) = problem {
                eprintln!("{problem}");
                return ControlFlow::Break(glib::ExitCode::FAILURE);
            }
            self.parent_handle_local_options(options)
        }

        fn startup(&self) {
            let application = self.obj();
            if application.dbus_connection().is_none() {
                // GTK 4.8 puts its accessible objects under the default application's path on the
                // session bus, and fails where there is no such bus.
                // SAFETY: null is how GIO is told that there is no default.
                unsafe { gio::ffi::g_application_set_default(std::ptr::null_mut()) };
            }
            self.parent_startup();
            look::install();
            look::follow(application.preferences());
            application.add_actions();
            application.connect_window_added(|application, window| {
                accessible::report_first_focus(application.upcast_ref(), window);
            });
            shortcuts::install(application.upcast_ref());
            signals::on_request_to_end(glib::clone!(
                #[weak]
                application,
                move || application.close_windows()
            ));
        }

        fn shutdown(&self) {
            self.obj().preferences().finish_saving();
            self.parent_shutdown();
        }

        fn command_line(&self, command_line: &gio::ApplicationCommandLine) -> glib::ExitCode {
            self.obj()
                .serve(Request::read(&command_line.options_dict()).unwrap_or_default());
            glib::ExitCode::SUCCESS
        }

        fn activate(&self) {
            self.obj().serve(Request::default());
        }
    }

    impl GtkApplicationImpl for Application {}
    impl AdwApplicationImpl for Application {}
}

glib::wrapper! {
    pub struct Application(ObjectSubclass<imp::Application>)
        @extends adw::Application, gtk::Application, gio::Application,
        @implements gio::ActionGroup, gio::ActionMap;
}

impl Application {
    fn preferences(&self) -> &Preferences {
        self.imp().preferences.get_or_init(Preferences::load)
    }

    fn folder(&self) -> &Rc<Folder> {
        let claim = || Rc::new(Folder::claim(&glib::user_data_dir().join(PACKAGE)));
        self.imp().folder.get_or_init(claim)
    }

    /// Brings the open window of its kind to the front, or a `new` one.
    fn present<W: IsA<gtk::Window>>(&self, new: impl FnOnce() -> W) -> W {
        let open = self
            .windows()
            .into_iter()
            .find_map(|window| window.downcast().ok());
        let window = open.unwrap_or_else(new);
        window.set_application(Some(self));
        window.present();
        window
    }

    fn serve(&self, request: Request) {
        if request.is_fifteen {
            self.open_fifteen();
        } else {
            let window = self.present(|| Window::new(self.folder().clone(), self.preferences()));
            window.turn_to(request.variant, request.opponent);
        }
    }

    fn open_fifteen(&self) {
        self.present(|| FifteenWindow::new(self.folder(), self.preferences()));
    }

    fn add_actions(&self) {
        self.add_action_entries([
            command("tic-tac-toe", |application: &Self| {
                application.serve(Request::default());
            }),
            command("fifteen", Self::open_fifteen),
            command("quit", Self::close_windows),
            command("restart", |application: &Self| {
                application.imp().is_restarting.set(true);
                application.close_windows();
            }),
        ]);
    }

    /// Closing, unlike quitting outright, lets each window save its clock and size.
    fn close_windows(&self) {
        self.windows().iter().for_each(gtk::Window::close);
    }
}
