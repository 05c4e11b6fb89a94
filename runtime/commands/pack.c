/* rmrun pack */
#include <stdio.h>

#include "events/library.h"
#include "runtime/commands/commands.h"
#include "runtime/pack/packed_game.h"

Status command_pack(const Options *options)
{
    Status status = command_check(options);
    if (status != STATUS_SUCCESS) {
        return status;
    }
    Error error = {};
    Library *library = library_open(options->operands[0], &error);
    if (!library) {
        return command_failed(&error, STATUS_FAULT);
    }
    Json id = project_setting(&library->project, "id", &error);
    if (!id.node) {
        json_fail(id, "missing; a packed game needs one, to name the folder of its players' saves");
    } else if (packed_game_write(options->operands[1], library->files, &error)) {
        printf("Packed %s into %s\n", library->project.title, options->operands[1]);
    }
    library_close(library);
    return command_failed(&error, error.failed ? STATUS_FAULT : STATUS_SUCCESS);
}
