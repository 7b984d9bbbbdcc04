/* list - report the paths themselves. */
#ifndef LIST_H
#define LIST_H

#include "core/cli.h"

/* Lists the simple paths of `hops` hops or, if that is 0, the shortest ones.  With no limit on
 * the paths of a pair, `most` is infinite, and a huge number of them is an error. */
void list_all_paths(const Cli *cli, Node hops, double most);

#endif
