//! Asking the accessibility bus what the screen reader listens for.
//!
//! This is needed until Orca 45.

use std::{cell::RefCell, env};

use gtk::{gio, prelude::*};

const TIMEOUT_MILLISECONDS: i32 = 500;

thread_local! {
    static BUS: RefCell<Option<gio::DBusConnection>> = const { RefCell::new(None) };
}

/// A listener's name on the bus, and one event that it has asked for.
type Registration = (String, String);

/// Whether a screen reader listens that knows no announcements, as Orca before version 45.
pub async fn miss_announcements() -> bool {
    registered_events()
        .await
        .is_some_and(|registrations| has_old_reader(&registrations))
}

fn has_old_reader(registrations: &[Registration]) -> bool {
    // A registration names an event, or only its first parts.
    let hears = |listener: &str, event: &str| {
        let mut own = registrations.iter().filter(|(name, _)| name == listener);
        own.any(|(_, asked)| event.starts_with(asked.trim_end_matches(':')))
    };
    registrations.iter().any(|(listener, _)| {
        hears(listener, "Object:PropertyChange:AccessibleDescription")
            && !hears(listener, "Object:Announcement")
    })
}

async fn registered_events() -> Option<Vec<Registration>> {
    const REGISTRY: &str = "org.a11y.atspi.Registry";
    let bus = match BUS.with_borrow(Clone::clone) {
        Some(bus) => bus,
        None => connect().await?,
    };
    BUS.set(Some(bus.clone()));
    let reply = ask(
        &bus,
        REGISTRY,
        "/org/a11y/atspi/registry",
        "GetRegisteredEvents",
    )
    .await?;
    reply.try_child_value(0)?.get()
}

/// Connects to the accessibility bus. Inside Flatpak, `AT_SPI_BUS_ADDRESS` gives its address.
async fn connect() -> Option<gio::DBusConnection> {
    let address = if let Ok(address) = env::var("AT_SPI_BUS_ADDRESS") {
        address
    } else {
        let session = gio::Application::default()?.dbus_connection()?;
        let reply = ask(&session, "org.a11y.Bus", "/org/a11y/bus", "GetAddress").await?;
        reply.get::<(String,)>()?.0
    };
    let flags = gio::DBusConnectionFlags::AUTHENTICATION_CLIENT
        | gio::DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
    gio::DBusConnection::for_address_future(&address, flags, None)
        .await
        .ok()
}

/// Calls a method of a service whose interface has the service's own name.
async fn ask(
    bus: &gio::DBusConnection,
    service: &str,
    path: &str,
    method: &str,
) -> Option<glib::Variant> {
    let flags = gio::DBusCallFlags::NO_AUTO_START;
    let reply = bus.call_future(
        Some(service),
        path,
        service,
        method,
        None,
        None,
        flags,
        TIMEOUT_MILLISECONDS,
    );
    reply.await.ok()
}

#[test]
fn an_old_reader_hears_descriptions_but_no_announcements() {
    let has_old = |registrations: &[(&str, &str)]| {
        let owned = registrations
            .iter()
            .map(|&(name, event)| (name.into(), event.into()));
        has_old_reader(&owned.collect::<Vec<_>>())
    };
    let descriptions = (":1.1", "Object:PropertyChange:AccessibleDescription");
    assert!(has_old(&[descriptions]));
    assert!(has_old(&[descriptions, (":1.2", "Object::")]));
    assert!(!has_old(&[descriptions, (":1.1", "Object:Announcement:")]));
    assert!(!has_old(&[
        (":1.2", "Object::"),
        (":1.3", "Window:Activate:")
    ]));
    assert!(!has_old(&[]));
}
