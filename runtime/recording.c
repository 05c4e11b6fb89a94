#include "runtime/recording.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/system.h"

static uLong add_files(uLong checksum, const Files *files, const char *folder)
{
    PathList list = files_list_deep(files, folder, "");
    for (int i = 0; i < list.count; i++) {
        Bytes bytes;
        Error unreadable = {};
        if (path_ends_with(list.paths[i], "~") ||
            !files_read(files, list.paths[i], &bytes, &unreadable)) {
            continue;
        }
        checksum = crc32_z(checksum, (const Bytef *)bytes.data, bytes.size);
        free(bytes.data);
    }
    path_list_free(&list);
    return checksum;
}

Path recording_maker(const Library *library)
{
    static const char *const folders[] = {"scripts", "events", "maps"};
    char *settings = cJSON_PrintUnformatted(library->project.tree);
    uLong checksum = crc32_z(0, (const Bytef *)settings, strlen(settings));
    cJSON_free(settings);
    for (int i = 0; i < COUNT_OF(folders); i++) {
        checksum = add_files(checksum, library->files, folders[i]);
    }
    const char *id = library->project.id;
    return path_format("rmrun %s, project %.*s %08lx", RMRUN_VERSION, (int)strcspn(id, "#\r\n"), id,
                       checksum);
}

static bool fail_to_write(const Recording *recording, Error *error)
{
    return fail(error, "%s: cannot write the recording: %s", recording->path, strerror(errno));
}

bool recording_open(Recording *recording, const char *path, const Library *library, uint64_t seed,
                    const char *stored, Error *error)
{
    *recording = (Recording){.stream = fopen(path, "wb"), .path = path};
    if (!recording->stream) {
        return fail_to_write(recording, error);
    }
    recording->header_size = fprintf(recording->stream, "made-by %s\nseed %" PRIu64 "\n",
                                     recording_maker(library).text, seed);
    if (stored) {
        recording->header_size += fprintf(recording->stream, "stored %s\n", stored);
    }
    recording->settled_size = recording->header_size;
    return true;
}

void recording_follow(Recording *recording, const InputFile *played, const Input *input)
{
    FILE *stream = recording->stream;
    if (!stream) {
        return;
    }
    /* The last line is written again as its count grows, and never gets shorter. */
    fseek(stream, recording->settled_size, SEEK_SET);
    for (int i = recording->settled; i < played->count; i++) {
        recording->settled = i;
        recording->settled_size = ftell(stream);
        input_line_write(&played->lines[i], input, stream);
    }
    fflush(stream);
}

void recording_start_over(Recording *recording)
{
    if (!recording->stream) {
        return;
    }
    recording->settled = 0;
    recording->settled_size = recording->header_size;
    system_cut_file(recording->stream, recording->header_size);
}

bool recording_close(Recording *recording, Error *error)
{
    if (!recording->stream) {
        return true;
    }
    bool written = !ferror(recording->stream);
    written &= fclose(recording->stream) == 0;
    recording->stream = nullptr;
    return written || fail_to_write(recording, error);
}
