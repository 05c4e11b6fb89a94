#include "runtime/window/pacer.h"

enum { STEP = (1'000'000'000 + STEPS_PER_SECOND / 2) / STEPS_PER_SECOND };

int pacer_take_steps(Pacer *pacer, int64_t now)
{
    int64_t due = now < pacer->next ? 0 : (now - pacer->next) / STEP + 1;
    pacer->next += due * STEP;
    return due < MAX_CATCH_UP ? (int)due : MAX_CATCH_UP;
}
