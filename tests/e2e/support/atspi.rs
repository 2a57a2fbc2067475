//! Just enough of AT-SPI, the protocol between programs and screen readers.

use std::sync::{Arc, Mutex};

use glib::{
    Variant,
    variant::{FromVariant, ObjectPath},
};
use gtk::{gio, prelude::*};

const REGISTRY: &str = "org.a11y.atspi.Registry";
const TIMEOUT_MILLISECONDS: i32 = 20_000;

fn connect(address: &str) -> gio::DBusConnection {
    let flags = gio::DBusConnectionFlags::AUTHENTICATION_CLIENT
        | gio::DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
    gio::DBusConnection::for_address_sync(address, flags, None, gio::Cancellable::NONE).unwrap()
}

pub struct Bus {
    pub address: String,
    /// What has been announced to screen readers.
    pub heard: Arc<Mutex<Vec<String>>>,
    connection: gio::DBusConnection,
}

impl Bus {
    pub fn join(session_address: &str) -> Self {
        let session = connect(session_address);
        let launcher = Node::at(&session, "org.a11y.Bus", "/org/a11y/bus");
        let (address,): (String,) = launcher.call("org.a11y.Bus.GetAddress", ()).unwrap();
        let bus = Self {
            connection: connect(&address),
            address,
            heard: Arc::default(),
        };

        let heard = bus.heard.clone();
        bus.connection.add_filter(move |_, message, _| {
            heard.lock().unwrap().extend(announcement(message));
            Some(message.clone())
        });
        let rule = "type='signal',interface='org.a11y.atspi.Event.Object'";
        bus.daemon()
            .call::<()>("org.freedesktop.DBus.AddMatch", (rule,))
            .unwrap();
        let registry = Node::at(&bus.connection, REGISTRY, "/org/a11y/atspi/registry");
        registry
            .call::<()>("org.a11y.atspi.Registry.RegisterEvent", ("object:",))
            .unwrap();
        bus
    }

    fn daemon(&self) -> Node {
        Node::at(
            &self.connection,
            "org.freedesktop.DBus",
            "/org/freedesktop/DBus",
        )
    }

    /// The top of a process's tree.
    pub fn application(&self, process: u32) -> Option<Node> {
        let desktop = Node::at(
            &self.connection,
            REGISTRY,
            "/org/a11y/atspi/accessible/root",
        );
        desktop.children().into_iter().find(|application| {
            let method = "org.freedesktop.DBus.GetConnectionUnixProcessID";
            self.daemon().call(method, (&application.owner,)) == Some((process,))
        })
    }
}

/// Before GTK 4.14, the program announces by changing a description.
fn announcement(message: &gio::DBusMessage) -> Option<String> {
    let body = message.body()?;
    let text = body.try_child_value(3)?.as_variant()?.get::<String>()?;
    let is_announcement = message.member()? == "Announcement"
        || body.child_value(0).str()? == "accessible-description";
    is_announcement.then(|| text.trim().to_owned())
}

#[derive(Clone, Copy)]
pub enum State {
    Active = 1,
    Checked = 4,
    Focusable = 11,
    Focused = 12,
    Pressed = 20,
    Sensitive = 24,
}

/// An object on a bus. Asking one that has gone gives empty answers.
#[derive(Clone, PartialEq)]
pub struct Node {
    connection: gio::DBusConnection,
    pub owner: String,
    path: String,
}

impl Node {
    pub fn at(connection: &gio::DBusConnection, owner: &str, path: &str) -> Self {
        Self {
            connection: connection.clone(),
            owner: owner.to_owned(),
            path: path.to_owned(),
        }
    }

    pub fn call<T: FromVariant>(&self, method: &str, arguments: impl ToVariant) -> Option<T> {
        let (interface, method) = method.rsplit_once('.')?;
        let reply = self.connection.call_sync(
            Some(&self.owner),
            &self.path,
            interface,
            method,
            Some(&arguments.to_variant()),
            None,
            gio::DBusCallFlags::NONE,
            TIMEOUT_MILLISECONDS,
            gio::Cancellable::NONE,
        );
        reply.ok()?.get()
    }

    fn text(&self, property: &str) -> String {
        let reply = self.call(
            "org.freedesktop.DBus.Properties.Get",
            ("org.a11y.atspi.Accessible", property),
        );
        reply
            .and_then(|(value,): (Variant,)| value.get())
            .unwrap_or_default()
    }

    pub fn name(&self) -> String {
        self.text("Name")
    }

    pub fn description(&self) -> String {
        self.text("Description")
    }

    /// The first thousand characters in an entry. GTK 4.8 does not take -1 for the end.
    pub fn typed(&self) -> String {
        let (text,) = self
            .call("org.a11y.atspi.Text.GetText", (0, 1000))
            .unwrap_or_default();
        text
    }

    pub fn role(&self) -> String {
        let (role,) = self
            .call("org.a11y.atspi.Accessible.GetRoleName", ())
            .unwrap_or_default();
        role
    }

    pub fn is(&self, state: State) -> bool {
        let (bits,): (Vec<u32>,) = self
            .call("org.a11y.atspi.Accessible.GetState", ())
            .unwrap_or_default();
        bits.first()
            .is_some_and(|bits| bits >> state as u32 & 1 == 1)
    }

    /// Left, top, width and height, within the window.
    pub fn extents(&self) -> (i32, i32, i32, i32) {
        let (extents,) = self
            .call("org.a11y.atspi.Component.GetExtents", (1_u32,))
            .unwrap_or_default();
        extents
    }

    /// Does the action of this name, as a screen reader would. Returns whether it was there and enabled.
    pub fn act(&self, action: &str) -> bool {
        let name = |index: i32| self.call::<(String,)>("org.a11y.atspi.Action.GetName", (index,));
        let index = (0..).map_while(name).position(|(name,)| name == action);
        if let Some(index) = index {
            self.call::<(bool,)>("org.a11y.atspi.Action.DoAction", (index as i32,));
        }
        index.is_some()
    }

    pub fn children(&self) -> Vec<Self> {
        let (children,): (Vec<(String, ObjectPath)>,) = self
            .call("org.a11y.atspi.Accessible.GetChildren", ())
            .unwrap_or_default();
        children
            .iter()
            .map(|(owner, path)| Self::at(&self.connection, owner, path))
            .collect()
    }

    /// This node and all under it, in reading order.
    pub fn tree(&self) -> impl Iterator<Item = Self> + use<> {
        let mut pending = vec![self.clone()];
        std::iter::from_fn(move || {
            let node = pending.pop()?;
            pending.extend(node.children().into_iter().rev());
            Some(node)
        })
    }
}
