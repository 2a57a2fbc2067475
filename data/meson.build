po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')
install_data('icons/apps' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  'icons/apps' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)

test('desktop file', find_program('desktop-file-validate'), args: desktop_file, suite: 'data')
# The project has no home page yet, which newer validators count as a fault.
appstreamcli = find_program('appstreamcli')
tolerated = []
if appstreamcli.version().version_compare('>= 1.0')
  tolerated = ['--override', 'url-homepage-missing=info']
endif
test('metainfo', appstreamcli, args: ['validate', '--no-net', tolerated, metainfo], suite: 'data')
test(
  'schema',
  find_program('glib-compile-schemas'),
  args: ['--strict', '--dry-run', meson.current_source_dir()],
  suite: 'data',
)
