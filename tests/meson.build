cmocka = dependency('cmocka', include_type: 'system')
foreach file : run_command('sh', '-c', 'ls unit | grep "_test.c$"', check: true).stdout().split()
  executable(file.split('.')[0], 'unit' / file, dependencies: [engine, cmocka])
endforeach

# tests/fuzz/run sets up a build with libFuzzer. Every build can replay its inputs.
harness = declare_dependency(
  link_whole: static_library('harness', 'fuzz/harness.c', dependencies: engine),
  dependencies: engine,
)
executable('fuzz_replay', 'fuzz/replay.c', dependencies: harness)
executable(
  'fuzzer', 'fuzz/mutator.c', dependencies: harness, link_args: '-fsanitize=fuzzer', build_by_default: false,
)

executable('timeline_bench', 'bench/timeline_bench.c', dependencies: engine)
