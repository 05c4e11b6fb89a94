/* Gives the harness each file on the command line, in a build that has no libFuzzer. */
#include <stdio.h>
#include <stdlib.h>

#include "base/bounds.h"
#include "base/memory.h"
#include "tests/fuzz/harness.h"

int main(int argc, char **argv)
{
    uint8_t *data = memory_new(MEBIBYTE, 1);
    int replayed = 0;
    for (FILE *stream; replayed + 1 < argc && (stream = fopen(argv[replayed + 1], "rb"));) {
        LLVMFuzzerTestOneInput(data, fread(data, 1, MEBIBYTE, stream));
        fclose(stream);
        replayed++;
    }
    free(data);
    return replayed + 1 == argc ? EXIT_SUCCESS : EXIT_FAILURE;
}
