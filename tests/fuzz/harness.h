/* libFuzzer's entry points. The current folder is a scratch project that tests/fuzz/readers.py has
 * made, and the environment's FUZZ_FILE names the file in it that each input stands for. */
#ifndef RMRUN_TESTS_FUZZ_HARNESS_H
#define RMRUN_TESTS_FUZZ_HARNESS_H
#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);
/* libFuzzer's own mutations. */
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

#endif
