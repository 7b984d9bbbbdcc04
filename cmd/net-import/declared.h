/* declared - formats that announce themselves. */
#ifndef DECLARED_H
#define DECLARED_H

#include "core/input.h"

#include "settings.h"

Format declared_format(Input *in); /* AUTO if none; takes nothing from the input */

#endif
