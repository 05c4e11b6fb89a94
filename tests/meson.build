cmocka = dependency('cmocka', required: false, include_type: 'system')
if cmocka.found()
  foreach file : run_command('sh', '-c', 'ls unit | grep "_test.c$" || true', check: true).stdout().split()
    executable(file.split('.')[0], 'unit' / file, dependencies: [engine, cmocka])
  endforeach
endif
