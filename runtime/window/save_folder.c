#include "runtime/window/save_folder.h"

void save_folder_choose(Library *library, const Options *options)
{
    library->save_folder = options->save_dir;
}
