/* declared - formats that announce themselves. */
#ifndef DECLARED_H
#define DECLARED_H

#include "core/input.h"

#include "settings.h"

Format declared_format(Input *in); /* AUTO if none; takes nothing from the input */
/* That of --encoding, or else of an XML declaration; NULL for UTF-8. */
const char *declared_encoding(Input *in);

#endif
