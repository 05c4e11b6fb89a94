/* ccache:disable, since older ones do not see that an embedded file has changed. */
#include "base/builtin.h"

const unsigned char builtin_archive[] = {
#embed "builtin.zip"
};
const size_t builtin_archive_size = sizeof builtin_archive;
