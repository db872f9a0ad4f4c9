// What the platforms' files share.
#ifndef FEELKIT_APP_PLATFORM_INTERNAL_H
#define FEELKIT_APP_PLATFORM_INTERNAL_H

#include "app/platform.h"

// The folder that holds the running program. The caller frees it.
char *platform_base_path(void);

#endif
