project(
  'rmrun', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release'],
)

compiler = meson.get_compiler('c')
add_project_arguments(
  compiler.get_supported_arguments(
    '-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wformat=2', '-Wvla',
    '-Wundef', '-Wwrite-strings', '-Wno-format-truncation', '-Wno-psabi', '-fno-plt',
  ),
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
    output: 'builtin.c',
    depfile: 'builtin.d',
    command: [
      find_program('tools/embed.py'), '@OUTPUT@', '@DEPFILE@', meson.project_source_root(),
      'scripts', 'assets', 'api', 'examples',
    ],
  ),
  c_args: '-Wno-overlength-strings',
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
