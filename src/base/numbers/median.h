#ifndef JARI_BASE_NUMBERS_MEDIAN_H
#define JARI_BASE_NUMBERS_MEDIAN_H

#include <stddef.h>

/* Sorts `values`, at least one, and returns the middle one, or the higher of the middle two. */
double jari_median(double *values, size_t count);

#endif
