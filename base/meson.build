sources += files(
  'arena.c',
  'error.c',
  'files.c',
  'json.c',
  'memory.c',
  'path.c',
  'spelling.c',
  'system.c',
)
