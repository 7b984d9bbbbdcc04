/* settings - those that hold if no option is given. */
#include "settings.h"

Settings settings = {.space = -1};
