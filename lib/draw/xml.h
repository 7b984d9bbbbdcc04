/* xml - users' text inside markup, where it must stay text. */
#ifndef XML_H
#define XML_H

#include "core/text.h"

/* Appends an encoded name or value, fit for content or a quoted attribute.  With `ascii`, all
 * else is written by number, as GML wants.  What XML cannot hold at all becomes U+FFFD. */
void xml_text(Text *text, Span encoded, bool ascii);

#endif
