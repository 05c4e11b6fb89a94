#include "events/flow/sounds.h"

#include <stdlib.h>
#include <string.h>

typedef struct Sounds {
    struct SoundFile {
        const char *name, *path;
        Bytes bytes;
    } *files;
    int count, capacity;
    Pool pool;
} Sounds;

/* Decoding is the host's business, so this only looks at how the file begins. */
static bool looks_like_audio(Bytes bytes)
{
    static const char *const marks[] = {"OggS", "RIFF", "fLaC", "MThd", "ID3"};
    enum { SHORTEST_FILE = 22 };
    if (bytes.size < SHORTEST_FILE) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (path_starts_with(bytes.data, marks[i])) {
            return true;
        }
    }
    const unsigned char *mp3_frame = (const unsigned char *)bytes.data;
    return mp3_frame[0] == 0xff && mp3_frame[1] >= 0xe0;
}

static bool find_file(const Files *files, const char *name, Path *path, Error *error)
{
    static const char *const endings[] = {".ogg", ".wav",  ".mp3", ".flac",
                                          ".mid", ".midi", nullptr};
    Error in_project = {};
    Error built_in = {};
    return files_find(files, path_format("audio/%s", name).text, endings, path, &in_project) ||
           files_find(files, path_format(BUILTIN "assets/audio/%s", name).text, endings, path,
                      &built_in) ||
           fail(error, "%s", in_project.text);
}

/* Fills in the path and the bytes of `file`, or leaves them as they are. */
static bool read_file(Library *library, const char *name, struct SoundFile *file, Error *error)
{
    Path path;
    Bytes bytes;
    if (!find_file(library->files, name, &path, error) ||
        !files_read(library->files, path.text, &bytes, error)) {
        return false;
    }
    bool is_audio = looks_like_audio(bytes);
    if (is_audio) {
        Pool *pool = &library->sounds->pool;
        file->path = pool_copy_text(pool, path.text);
        file->bytes =
            (Bytes){memcpy(pool_new(pool, bytes.size, 1), bytes.data, bytes.size), bytes.size};
    }
    free(bytes.data);
    return is_audio ||
           fail(error, "%s: this is not an OGG, WAV, MP3, FLAC or MIDI file", path.text);
}

int sounds_find(Library *library, const char *name, Error *error)
{
    if (!library->sounds) {
        library->sounds = memory_new(1, sizeof(Sounds));
    }
    Sounds *sounds = library->sounds;
    for (int i = 0; i < sounds->count; i++) {
        if (strcmp(sounds->files[i].name, name) == 0) {
            return i + 1;
        }
    }
    struct SoundFile file;
    if (!read_file(library, name, &file, error)) {
        return 0;
    }
    sounds->files =
        memory_reserve(sounds->files, &sounds->capacity, sounds->count + 1, sizeof *sounds->files);
    file.name = pool_copy_text(&sounds->pool, name);
    sounds->files[sounds->count] = file;
    return ++sounds->count;
}

const char *sounds_name(const Library *library, int id)
{
    return library->sounds->files[id - 1].name;
}

const char *sounds_path(const Library *library, int id)
{
    return library->sounds->files[id - 1].path;
}

Bytes sounds_bytes(const Library *library, int id)
{
    return library->sounds->files[id - 1].bytes;
}

bool sounds_reload(Library *library, const char *path, Error *error)
{
    for (int i = 0; library->sounds && i < library->sounds->count; i++) {
        struct SoundFile *file = &library->sounds->files[i];
        if (path_starts_with(path, path_format("audio/%s.", file->name).text) &&
            !read_file(library, file->name, file, error)) {
            return false;
        }
    }
    return true;
}

void sounds_release(Library *library)
{
    if (library->sounds) {
        pool_free(&library->sounds->pool);
        free(library->sounds->files);
        free(library->sounds);
        library->sounds = nullptr;
    }
}
