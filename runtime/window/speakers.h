/* Makes the sound device follow a game's audio state. */
#ifndef RMRUN_RUNTIME_WINDOW_SPEAKERS_H
#define RMRUN_RUNTIME_WINDOW_SPEAKERS_H
#include "events/game.h"

/* Null if there is no device. Every function accepts null, and then the game is silent. */
typedef struct Speakers Speakers;

Speakers *speakers_open();
void speakers_close(Speakers *speakers);
/* Call after each step: plays the sounds of that step. */
void speakers_play_cues(Speakers *speakers, const Game *game);
/* Call once per frame: brings music, ambient loops and volumes in line. */
void speakers_follow(Speakers *speakers, const Game *game);

#endif
