/* What an object's class makes of it: an event, a zone, the start, contents or a wall. */
#ifndef RMRUN_MAPS_READ_TILED_ROLES_H
#define RMRUN_MAPS_READ_TILED_ROLES_H
#include "maps/read/tiled/import.h"
#include "maps/read/tiled/shape.h"

typedef enum Role {
    ROLE_EVENT,
    ROLE_ZONE,
    ROLE_START,
    ROLE_CONTENTS,
    ROLE_COLLISION,
    ROLE_NONE
} Role;

/* An object, with what it takes from its template and its tile filled in. */
typedef struct Object {
    Json json;
    int id;
    const char *name;
    Json properties;
    uint32_t tile;      /* A cell value, or 0. */
    const Shape *shape; /* Where it shows on the map. */
    int terrain;        /* Its layer's. */
} Object;

Role role_of_class(const char *class);
void role_add(Import *import, Role role, const Object *object);

#endif
