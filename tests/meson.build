cmocka = dependency('cmocka', include_type: 'system')
units = [
  'arena', 'body', 'canvas', 'debugger', 'image', 'machines', 'patterns', 'project_edit',
  'reload', 'sheet', 'text', 'timeline', 'walls', 'window', 'zones',
]
foreach unit : units
  executable(unit + '_test', 'unit' / unit + '_test.c', dependencies: [engine, cmocka])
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
