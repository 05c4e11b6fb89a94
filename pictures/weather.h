/* Rain, snow, fog and sand. They have no state: each drop's place follows from the frame. */
#ifndef RMRUN_PICTURES_WEATHER_H
#define RMRUN_PICTURES_WEATHER_H
#include "pictures/scene.h"

enum { STRONGEST_WEATHER = 3 };

typedef enum WeatherKind {
    WEATHER_NONE,
    WEATHER_RAIN,
    WEATHER_SNOW,
    WEATHER_FOG,
    WEATHER_SAND
} WeatherKind;

/* By WeatherKind; ends with null. */
extern const char *const weather_names[];

typedef struct Weather {
    WeatherKind kind;
    int strength; /* From 1. */
} Weather;

/* `weather` must last until scene_paint. */
void weather_add(Scene *scene, const Weather *weather);

#endif
