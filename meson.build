project(
  'rmrun', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=0.61',
  # Before 1.4, meson knows C23 only as c2x.
  default_options: ['c_std=c2x', 'warning_level=3', 'buildtype=release'],
)

compiler = meson.get_compiler('c')
oldest = {'gcc': '16', 'clang': '22'}.get(compiler.get_id(), '')
if oldest == '' or compiler.version().version_compare('<' + oldest)
  error('rmrun needs GCC 16 or Clang 22, or newer, and this is @0@ @1@. Name another with CC=.'.format(
    compiler.get_id(), compiler.version()))
endif
add_project_arguments(
  '-Wconversion', '-Wshadow', '-Wmissing-prototypes', '-Wformat=2', '-Wvla', '-Wundef', '-Wwrite-strings',
  '-Wzero-as-null-pointer-constant', '-Wno-format-truncation', '-Wno-psabi', '-fno-plt',
  compiler.get_id() == 'clang' ? ['-Wno-enum-float-conversion'] : [],
  '-D_DEFAULT_SOURCE',
  '-DRMRUN_VERSION="@0@"'.format(meson.project_version()),
  get_option('b_sanitize').contains('address') ? ['-DRMRUN_ASAN'] : [],
  language: 'c',
)

libraries = [compiler.find_library('m', required: false)]
foreach name : ['sdl2', 'SDL2_image', 'SDL2_mixer', 'SDL2_ttf', 'libcjson', 'physfs']
  libraries += dependency(name, include_type: 'system')
endforeach
# Linked in, so that a packed game asks less of its player's system.
foreach names : [['lua5.4', 'lua-5.4', 'lua54'], 'zlib', 'libzstd', 'expat']
  libraries += dependency(names, include_type: 'system', static: true)
endforeach

builtin = static_library(
  'builtin',
  custom_target(
    output: ['builtin.c', 'builtin.zip'],
    depfile: 'builtin.d',
    command: [
      find_program('tools/zip_builtin.py'), '@OUTPUT@', '@DEPFILE@', meson.project_source_root(),
      'scripts', 'assets', 'api', 'examples',
    ],
  ),
)

sources = []
foreach folder : ['base', 'maps', 'pictures', 'events', 'runtime']
  subdir(folder)
endforeach
engine = declare_dependency(
  link_with: static_library('engine', sources, dependencies: libraries, link_with: builtin),
  include_directories: '.',
  dependencies: libraries,
)
rmrun = executable('rmrun', 'runtime/main.c', dependencies: engine, install: true)

subdir('install')
if get_option('tests')
  subdir('tests')
endif
