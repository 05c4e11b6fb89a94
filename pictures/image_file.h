/* Decodes PNG, BMP and JPEG files, whatever their names end in. */
#ifndef RMRUN_PICTURES_IMAGE_FILE_H
#define RMRUN_PICTURES_IMAGE_FILE_H
#include "pictures/image.h"

/* Refuses an image past LIMIT_IMAGE_SIDE from its header. Release with image_free. */
bool image_read(const Files *files, const char *path, int key, Image *image, Error *error);
void image_free(Image *image);

#endif
