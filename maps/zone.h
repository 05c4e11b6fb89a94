/* Zones: named polygons on a map, and what they carry. Immutable, like the map that owns them. */
#ifndef RMRUN_MAPS_ZONE_H
#define RMRUN_MAPS_ZONE_H
#include "maps/map.h"

enum {
    LIMIT_MAP_ZONES = 100'000,
    LIMIT_ZONE_CORNERS = 1000,
    LIMIT_ZONE_NESTING = 100, /* Zones whose bounds hold those of one other. */
    FULL_BRIGHTNESS = 100,
};

typedef enum ZoneKind { ZONE_PLAIN, ZONE_TELEPORT, ZONE_EXIT } ZoneKind;

/* Where a teleport or an exit leads. */
typedef struct ZoneTarget {
    const char *map; /* The zone's own if the file names none. Null if `common` is set. */
    Point tile;
    Direction direction; /* 0 leaves it as it is. */
    const char *common;  /* An exit may run this common event instead. */
    const char *sound;   /* Null for the stock one, empty for none. */
    bool flash;
} ZoneTarget;

/* One node of the tree in maps/zone_search.c, which has as many nodes as the map has zones. */
typedef struct ZoneNode {
    const struct Zone *zone;
    Box bounds; /* Of this node's zone, and of all below it. */
} ZoneNode;

typedef struct Zone {
    const char *name;     /* Empty if it has none. Several zones may share one. */
    const Point *corners; /* Subpixels. */
    int corner_count;
    Box bounds;
    const struct Zone *outer; /* The smallest zone that it lies wholly inside, or null. */
    int depth;                /* The length of the chain of `outer`. */
    /* Where the file leaves out one of these five, it is that of `outer`. */
    int floor, roof;      /* Subpixels. With no roof, `roof` is LIMIT_POSITION. */
    int brightness;       /* Per cent. */
    const char *ambient;  /* A sound's name, or null. */
    const char *footstep; /* The same. */
    ZoneKind kind;
    ZoneTarget target;
    const cJSON *properties; /* An object, or null. */
    ZoneNode node;
} Zone;

/* Fills in `map->zones` from `list`, which may be absent; the map's name and size are already set.
 * What a zone carries may also stand among its `properties`, with `teleport_x` for `teleport.x`,
 * which is how Tiled can say it. Failures are recorded in `list.error`. */
void zones_read(Map *map, Json list);
/* "zone", "teleport" or "exit". */
const char *zone_kind_name(ZoneKind kind);

#endif
