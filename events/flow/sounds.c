#include "events/flow/sounds.h"

#include <stdlib.h>
#include <string.h>

typedef struct Sounds {
    struct SoundFile {
        const char *name, *path;
    } * files;
    int count, capacity;
    Pool texts;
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
    static const char *const endings[] = {".ogg", ".wav", ".mp3", ".flac", ".mid", ".midi", NULL};
    Error in_project = {0};
    Error built_in = {0};
    return files_find(files, path_format("audio/%s", name).text, endings, path, &in_project) ||
           files_find(files, path_format(BUILTIN "assets/audio/%s", name).text, endings, path,
                      &built_in) ||
           fail(error, "%s", in_project.text);
}

static bool check_file(const Files *files, const char *path, Error *error)
{
    Bytes bytes;
    if (!files_read(files, path, &bytes, error)) {
        return false;
    }
    bool is_audio = looks_like_audio(bytes);
    free(bytes.data);
    return is_audio || fail(error, "%s: this is not an OGG, WAV, MP3, FLAC or MIDI file", path);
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
    Path path;
    if (!find_file(library->files, name, &path, error) ||
        !check_file(library->files, path.text, error)) {
        return 0;
    }
    sounds->files =
        memory_reserve(sounds->files, &sounds->capacity, sounds->count + 1, sizeof *sounds->files);
    sounds->files[sounds->count] = (struct SoundFile){pool_copy_text(&sounds->texts, name),
                                                      pool_copy_text(&sounds->texts, path.text)};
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

void sounds_release(Library *library)
{
    if (library->sounds) {
        pool_free(&library->sounds->texts);
        free(library->sounds->files);
        free(library->sounds);
        library->sounds = NULL;
    }
}
