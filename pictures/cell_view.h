/* Draws the cells of a tile layer. */
#ifndef RMRUN_PICTURES_CELL_VIEW_H
#define RMRUN_PICTURES_CELL_VIEW_H
#include "pictures/layer_view.h"

/* What is left to paint of a layer once its sorted tiles are in the scene. */
typedef struct CellsLeft {
    bool under, over;
    bool covers; /* The tiles under the actors replace every pixel of the canvas. */
} CellsLeft;

CellsLeft cell_view_add_sorted(const LayerView *view);
void cell_view_paint(const LayerView *view, MapLevel level);

#endif
