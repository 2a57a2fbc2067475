project(
  'xo-duel',
  version: '0.3.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['buildtype=release'],
)

i18n = import('i18n')
gnome = import('gnome')

dependency('gtk4', version: '>= 4.8')
dependency('libadwaita-1', version: '>= 1.2')
dependency('sqlite3', version: '>= 3.37')

app_id = 'io.github.xoduel.XoDuel'
datadir = get_option('datadir')

cargo = find_program('cargo')
cargo_target = meson.project_build_root() / 'cargo'
cargo_options = ['--locked', '--target-dir', cargo_target]

# A release tarball carries its crates.
if import('fs').is_dir('vendor')
  cargo_options += [
    '--offline',
    '--config', 'source.crates-io.replace-with = "vendored"',
    '--config', 'source.vendored.directory = "@0@"'.format(meson.project_source_root() / 'vendor'),
  ]
endif

cargo_env = environment({'XO_DUEL_LOCALE_DIR': get_option('prefix') / get_option('localedir')})
# A distribution wants the symbols, to split them off by itself.
if get_option('buildtype') not in ['release', 'minsize']
  cargo_env.set('CARGO_PROFILE_RELEASE_STRIP', 'none')
endif
if get_option('debug')
  cargo_env.set('CARGO_PROFILE_RELEASE_DEBUG', 'true')
endif

# Unlike `cargo build`, this leaves the program in one place whether or not a Rust target is set.
cargo_build = custom_target(
  'cargo-build',
  output: 'cargo-build',
  command: [
    # Or cargo would advise adding this folder to the PATH.
    'sh', '-c', 'PATH=$PATH:$0 exec "$@"', cargo_target / 'bin',
    cargo, 'install', cargo_options,
    '--path', meson.project_source_root(),
    '--profile', get_option('buildtype') == 'debug' ? 'dev' : 'release',
    '--root', cargo_target, '--no-track', '--force',
  ],
  env: cargo_env,
  build_always_stale: true,
  console: true,
)

custom_target(
  'xo-duel',
  output: 'xo-duel',
  command: ['cp', cargo_target / 'bin/xo-duel', '@OUTPUT@'],
  depends: cargo_build,
  build_by_default: true,
  build_always_stale: true,
  install: true,
  install_dir: get_option('bindir'),
)

test(
  'cargo',
  cargo,
  args: ['test', cargo_options],
  workdir: meson.project_source_root(),
  suite: 'program',
  timeout: 0,
  verbose: true,
)

install_data('LICENSE', install_dir: datadir / 'licenses' / meson.project_name())

subdir('data')
subdir('po')

meson.add_dist_script('build-aux/vendor')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
)
