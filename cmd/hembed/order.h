/* order - arrange a hierarchy of groups round the circle. */
#ifndef ORDER_H
#define ORDER_H

#include "groups.h"

/* The finest level's nodes in their order; to free.  To be thorough takes four times as long. */
Node *order_on_circle(const Level *finest, bool thorough, Random *random);

#endif
