#include "runtime/pack/zip_writer.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/memory.h"

enum {
    LOCAL_HEADER = 0x04034b50,
    DIRECTORY_HEADER = 0x02014b50,
    DIRECTORY_END = 0x06054b50,
    FORMAT_VERSION = 20,
    UTF8_NAMES = 0x800,
    STORED = 0,
    FIRST_OF_1980 = 0x21,
    MOST_FILES = 0xfffe,
    MOST_MIB = 2000,
    /* A zlib stream is the raw one that zip wants, between these. */
    ZLIB_HEAD = 2,
    ZLIB_TAIL = 4,
};

typedef struct Entry {
    const char *name;
    uint32_t method, checksum, packed_size, size, offset;
} Entry;

static void put(FILE *stream, uint64_t value, int bytes)
{
    for (int i = 0; i < bytes; i++) {
        fputc((int)(value >> (8 * i) & 0xff), stream);
    }
}

/* The fields that an entry's two headers share. */
static void put_description(FILE *stream, const Entry *entry)
{
    put(stream, FORMAT_VERSION, 2);
    put(stream, UTF8_NAMES, 2);
    put(stream, entry->method, 2);
    put(stream, 0, 2); /* Time. */
    put(stream, FIRST_OF_1980, 2);
    put(stream, entry->checksum, 4);
    put(stream, entry->packed_size, 4);
    put(stream, entry->size, 4);
    put(stream, strlen(entry->name), 2);
    put(stream, 0, 2); /* Extra fields. */
}

static Entry put_file(FILE *stream, const char *name, Bytes bytes)
{
    const Bytef *data = (const Bytef *)bytes.data;
    Entry entry = {name,
                   STORED,
                   (uint32_t)crc32_z(0, data, bytes.size),
                   (uint32_t)bytes.size,
                   (uint32_t)bytes.size,
                   (uint32_t)ftell(stream)};
    uLong size = compressBound(bytes.size);
    Bytef *packed = memory_new(size, 1);
    if (compress(packed, &size, data, bytes.size) == Z_OK && size < bytes.size) {
        entry.method = Z_DEFLATED;
        entry.packed_size = (uint32_t)(size - ZLIB_HEAD - ZLIB_TAIL);
        data = packed + ZLIB_HEAD;
    }
    put(stream, LOCAL_HEADER, 4);
    put_description(stream, &entry);
    fputs(name, stream);
    fwrite(data, 1, entry.packed_size, stream);
    free(packed);
    return entry;
}

static void put_directory(FILE *stream, const Entry *entries, int count, const char *comment)
{
    uint64_t start = (uint64_t)ftell(stream);
    for (int i = 0; i < count; i++) {
        put(stream, DIRECTORY_HEADER, 4);
        put(stream, FORMAT_VERSION, 2);
        put_description(stream, &entries[i]);
        put(stream, 0, 4); /* Comment and disk. */
        put(stream, 0, 6); /* Attributes. */
        put(stream, entries[i].offset, 4);
        fputs(entries[i].name, stream);
    }
    uint64_t size = (uint64_t)ftell(stream) - start;
    put(stream, DIRECTORY_END, 4);
    put(stream, 0, 4); /* Disks. */
    put(stream, (uint64_t)count, 2);
    put(stream, (uint64_t)count, 2);
    put(stream, size, 4);
    put(stream, start, 4);
    put(stream, strlen(comment), 2);
    fputs(comment, stream);
}

bool zip_write(FILE *stream, const Files *files, const PathList *paths, const char *comment,
               Error *error)
{
    if (paths->count > MOST_FILES) {
        return fail(error, "the project passes the limit of %d files for a packed game",
                    MOST_FILES);
    }
    Entry *entries = memory_new((size_t)paths->count + 1, sizeof *entries);
    Bytes bytes;
    for (int i = 0;
         i < paths->count && !error->failed && files_read(files, paths->paths[i], &bytes, error);
         i++) {
        entries[i] = put_file(stream, paths->paths[i], bytes);
        free(bytes.data);
        if (ftell(stream) > (long)MOST_MIB * MEBIBYTE) {
            fail(error, "the project passes the limit of %d MiB for a packed game", MOST_MIB);
        }
    }
    if (!error->failed) {
        put_directory(stream, entries, paths->count, comment);
    }
    free(entries);
    return !error->failed;
}
