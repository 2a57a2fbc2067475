# This compiles and installs the catalogues. build-aux/update-po refreshes them.
i18n.gettext(meson.project_name(), preset: 'glib')
