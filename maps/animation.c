#include "maps/animation.h"

Progress playhead_advance(Playhead *playhead)
{
    const Clip *animation = playhead->animation;
    if (!animation || playhead->held || ++playhead->time < playhead_frame(playhead)->time) {
        return PROGRESS_NONE;
    }
    playhead->time = 0;
    if (playhead->index + 1 < animation->count) {
        playhead->index++;
        return PROGRESS_NEXT_FRAME;
    }
    playhead->held = !animation->loops;
    if (animation->loops) {
        playhead->index = 0;
    }
    return PROGRESS_ENDED;
}
