/* The limits that the manual states. Whatever passes one is refused at once, by name. */
#ifndef RMRUN_BASE_BOUNDS_H
#define RMRUN_BASE_BOUNDS_H

enum {
    MEBIBYTE = 1024 * 1024,
    LIMIT_FILE_MIB = 64,
    LIMIT_LUA_MIB = 256,
    LIMIT_MAP_SIDE = 2000,
    LIMIT_TILE_SIDE = 512,
    LIMIT_MAP_EVENTS = 100'000,
    LIMIT_IMAGE_SIDE = 8192,
    LIMIT_CALL_DEPTH = 150,
    LIMIT_ID = 99999, /* Of variables, switches and pictures. */
    LIMIT_PATH = 512,
    /* Subpixels. With these two, no sum of a position, a size and a move overflows 32 bits. */
    LIMIT_POSITION = 200'000'000,
    LIMIT_SIZE = 100'000,
};

#endif
