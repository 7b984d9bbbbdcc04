/* degree - the model's mean degree at its finite size. */
#ifndef DEGREE_H
#define DEGREE_H

#include "models/disk.h"

double expected_degree(const Disk *disk);
/* The radius that gives the disk's own mean degree; NaN if none does. */
double radius_for_degree(Disk disk);

#endif
