/* order - arrange a hierarchy of groups round the circle. */
#ifndef ORDER_H
#define ORDER_H

#include "groups.h"

/* The finest level's nodes in their order; to free. */
Node *order_on_circle(const Level *finest, Random *random);

#endif
