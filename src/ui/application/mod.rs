//! The application, which owns the models and answers the command line.

mod command_line;

use std::{
    cell::{Cell, OnceCell},
    env,
    io::{self, Write},
    ops::ControlFlow,
    os::unix::process::CommandExt,
    path::Path,
    process::{self, ExitCode},
};

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;
use xo_core::storage::StorageError;

use self::command_line::Request;
use super::{
    action::{Action, Actions, Command, QUIT},
    compat, dialogs,
    models::Models,
    pages::{FIFTEEN, PLAY},
    style, text,
    window::Window,
};
use crate::{
    config::{APP_ID, APP_NAME, PACKAGE, VERSION},
    platform::{
        i18n::{gettext, gettext_f, pgettext},
        language, signals,
    },
};

/// How long a second copy shows that the game is already open.
const REFUSAL_SECONDS: u32 = 6;

pub fn run() -> ExitCode {
    glib::set_application_name(APP_NAME);
    style::register_icons();
    // Read the path now, because the system forgets it if an upgrade replaces the program.
    let program = env::current_exe().unwrap_or_else(|_| PACKAGE.into());
    let application: Application = glib::Object::builder()
        .property("application-id", APP_ID)
        .property("flags", gio::ApplicationFlags::HANDLES_COMMAND_LINE)
        .build();
    // GTK would add this path to its icon search path, which is slow; see `register_icons`.
    application.set_resource_base_path(None);
    command_line::declare(application.upcast_ref());
    // A file's name need not be UTF-8, and its URI always is.
    let arguments = env::args_os().map(|argument| {
        argument
            .into_string()
            .unwrap_or_else(|path| gio::File::for_path(path).uri().into())
    });
    let status = application.run_with_args(&arguments.collect::<Vec<_>>());
    // The last writes come after the name on D-Bus is free, so that no launch is handed to this run.
    match application.imp().models.get() {
        Some(Ok(models)) => models.finish_saving(),
        Some(Err(_)) => return ExitCode::FAILURE,
        None => (),
    }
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

/// Replaces this process with a fresh run of the program. Returns only if that fails.
fn restart(program: &Path) -> io::Error {
    let mut command = process::Command::new(program);
    language::restore_environment(&mut command);
    command.exec()
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Application {
        pub(super) models: OnceCell<Result<Models, StorageError>>,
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
            let problem = Request::read(options)
                .and_then(Request::check_file)
                .err()
                .or_else(|| {
                    gtk::init()
                        .err()
                        .map(|_| gettext("XO Duel needs a graphical display, and none was found."))
                });
            if let Some(problem) = problem {
                eprintln!("{problem}");
                return ControlFlow::Break(glib::ExitCode::FAILURE);
            }
            // Registering fails if a running copy ends before it has answered. GApplication then
            // registers once more, which finds that copy gone, and reports any other failure.
            self.obj().register(gio::Cancellable::NONE).ok();
            self.parent_handle_local_options(options)
        }

        fn startup(&self) {
            let application = self.obj();
            if application.dbus_connection().is_none() {
                compat::forget_default_application();
            }
            self.parent_startup();
            style::install();
            let actions = [
                Action::new(QUIT, |application: &super::Application| {
                    application.close_windows(Window::close);
                }),
                Action::new(
                    Command::new("app.restart"),
                    super::Application::restart_if_agreed,
                ),
            ];
            Actions::default().add(&*application, &*application, actions);
            application.connect_window_added(|application, window| {
                compat::focus::report_first_focus(application.upcast_ref(), window);
                window.add_controller(compat::keyboard::shortcut_fallback());
            });
            signals::on_request_to_end(glib::clone!(
                #[weak]
                application,
                move || application.close_windows(Window::close_unsaved)
            ));
            match self.models.get_or_init(Models::load) {
                Ok(models) => style::follow(&models.preferences()),
                Err(problem) => application.refuse_to_start(problem),
            }
        }

        /// Once this has run, the name on D-Bus is given up and a launch starts a new run.
        fn shutdown(&self) {
            if let Some(Ok(models)) = self.models.get() {
                models.begin_quitting();
            }
            self.parent_shutdown();
        }

        fn command_line(&self, command_line: &gio::ApplicationCommandLine) -> glib::ExitCode {
            let request = Request::read(&command_line.options_dict()).unwrap_or_default();
            if let Some(window) = self.obj().serve(&request)
                && let Some(name) = request.file
            {
                window.open_file(command_line.create_file_for_arg(name));
            }
            glib::ExitCode::SUCCESS
        }

        fn activate(&self) {
            self.obj().serve(&Request::default());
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
    fn window(&self) -> Option<Window> {
        self.windows()
            .into_iter()
            .find_map(|window| window.downcast().ok())
    }

    /// Prints the problem and shows it in a dialog. The program ends when the dialog closes.
    fn refuse_to_start(&self, problem: &StorageError) {
        let reason = text::storage::cause(problem);
        writeln!(io::stderr(), "{reason}").ok();
        let message = dialogs::message(APP_NAME, &reason, &pgettext("answer", "_Close"));
        message.set_application(Some(self));
        message.present();
        glib::timeout_add_seconds_local_once(REFUSAL_SECONDS, move || message.close());
    }

    /// Brings the window to the front, with the game that `request` asks for.
    fn serve(&self, request: &Request) -> Option<Window> {
        let models = self.imp().models.get()?.as_ref().ok()?;
        let first_page = if request.is_fifteen { FIFTEEN } else { PLAY };
        let is_launch = self.window().is_none();
        let window = self
            .window()
            .unwrap_or_else(|| Window::new(models, first_page));
        window.set_application(Some(self));
        window.present();
        if request.is_fifteen {
            window.navigator().go_to(FIFTEEN);
            return Some(window);
        }
        let setting = || (models.session().title(), models.session().game().lineup());
        let before = setting();
        if let Some(variant) = request.variant {
            window.navigator().go_to_board();
            models.session().choose_variant(variant);
        }
        if let Some(opponent) = request.opponent {
            window.navigator().go_to_board();
            models.session().choose_opponent(opponent);
        }
        // A change of game or of opponent has introduced the game already.
        if is_launch && request.file.is_none() && setting() == before {
            models.session().introduce();
        }
        Some(window)
    }

    fn restart_if_agreed(&self) {
        let application = self.clone();
        let restart = move |_: &Window| {
            application.imp().is_restarting.set(true);
            application.close_windows(Window::close_unsaved);
        };
        match self.window() {
            Some(window) if window.models().storage().make_sure() => restart(&window),
            Some(window) => window.ask_to_quit_unsaved(restart),
            None => (),
        }
    }

    /// Closing, unlike quitting outright, lets the main window save its clock and size.
    fn close_windows(&self, close_main: fn(&Window)) {
        for window in self.windows() {
            match window.downcast_ref() {
                Some(main) => close_main(main),
                None => window.close(),
            }
        }
    }
}
