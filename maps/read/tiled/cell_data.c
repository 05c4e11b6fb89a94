#include "maps/read/tiled/cell_data.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#include "base/memory.h"

typedef enum Compression { UNCOMPRESSED, ZLIB, GZIP, ZSTD } Compression;

static bool check_count(Json data, size_t found, size_t count)
{
    return found == count ||
           json_fail(data, "holds %zu cells, where its width and height make %zu", found, count);
}

static bool is_space(char character)
{
    return character == ' ' || character == '\n' || character == '\r' || character == '\t';
}

static bool read_csv(Json data, uint32_t *gids, size_t count)
{
    size_t found = 0;
    for (const char *text = json_text(data); *text;) {
        if (*text == ',' || is_space(*text)) {
            text++;
            continue;
        }
        const char *start = text;
        uint64_t gid = 0;
        for (; *text >= '0' && *text <= '9' && gid <= UINT32_MAX; text++) {
            gid = gid * 10 + (uint64_t)(*text - '0');
        }
        if (text == start || gid > UINT32_MAX) {
            return json_fail(data, "cell %zu is not the number of a tile", found);
        }
        if (found < count) {
            gids[found] = (uint32_t)gid;
        }
        found++;
    }
    return check_count(data, found, count);
}

static bool read_list(Json data, uint32_t *gids, size_t count)
{
    if (!check_count(data, (size_t)json_count(data), count)) {
        return false;
    }
    for (Json cell = json_first(data); cell.node && !data.error->failed; cell = json_next(cell)) {
        *gids++ = (uint32_t)json_number(cell, 0, UINT32_MAX);
    }
    return !data.error->failed;
}

/* The caller frees `bytes->data`, whatever the result. */
static bool read_base64(Json data, Bytes *bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[256] = {}; /* One more than each digit is worth. */
    for (uint8_t i = 0; i < 64; i++) {
        values[(uint8_t)digits[i]] = i + 1;
    }
    const char *text = json_text(data);
    *bytes = (Bytes){memory_new(strlen(text), 1), 0};
    uint32_t bits = 0;
    for (int bit_count = 0; *text; text++) {
        if (values[(uint8_t)*text]) {
            bits = bits << 6 | (values[(uint8_t)*text] - 1U);
            bit_count += 6;
        } else if (*text != '=' && !is_space(*text)) {
            return json_fail(data, "this is not base64");
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes->data[bytes->size++] = (char)(bits >> bit_count);
        }
    }
    return true;
}

static bool inflate_exactly(Bytes packed, void *target, size_t size)
{
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = (Bytef *)packed.data,
                       .avail_in = (uInt)packed.size,
                       .next_out = target,
                       .avail_out = (uInt)size};
    bool whole = inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK &&
                 inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

static bool unpack(Compression compression, Bytes packed, void *target, size_t size)
{
    if (compression == UNCOMPRESSED) {
        return packed.size == size && memcpy(target, packed.data, size);
    }
    return compression == ZSTD ? ZSTD_decompress(target, size, packed.data, packed.size) == size
                               : inflate_exactly(packed, target, size);
}

bool cell_data_read(Json layer, Json data, uint32_t *gids, size_t count)
{
    static const char *const encodings[] = {"csv", "base64", nullptr};
    static const char *const compressions[] = {"", "zlib", "gzip", "zstd", nullptr};
    bool is_base64 = json_choice_or(json_get(layer, "encoding"), 0, encodings);
    Compression compression =
        (Compression)json_choice_or(json_get(layer, "compression"), UNCOMPRESSED, compressions);
    if (!is_base64) {
        return cJSON_IsArray(data.node) ? read_list(data, gids, count)
                                        : read_csv(data, gids, count);
    }
    Bytes packed;
    bool read =
        read_base64(data, &packed) && (unpack(compression, packed, gids, count * sizeof *gids) ||
                                       json_fail(data,
                                                 "is damaged, or does not unpack to the %zu cells "
                                                 "that are the limit of its width and height",
                                                 count));
    free(packed.data);
    for (size_t i = 0; read && i < count; i++) {
        const uint8_t *byte = (const uint8_t *)&gids[i];
        gids[i] =
            byte[0] | (uint32_t)byte[1] << 8 | (uint32_t)byte[2] << 16 | (uint32_t)byte[3] << 24;
    }
    return read;
}
