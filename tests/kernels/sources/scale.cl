// Each macro that is not defined here lets a test make the device read the source otherwise.
#include "real.h"

#ifndef TILE
#define TILE 4
#endif
#ifndef COUNT_TYPE
#define COUNT_TYPE uint
#endif

typedef struct {
    uchar tag;
#ifdef EXTRA_FIELD
    long extra;
#endif
#ifdef INTEGER_GAIN
    int gain;
#else
    float gain;
#endif
#ifdef LONGER
    int tail;
#endif
} Settings;

#ifdef SWAPPED
kernel void scale(global real* values, Settings settings, COUNT_TYPE last, COUNT_TYPE first) {
#else
kernel void scale(global real* values, Settings settings, COUNT_TYPE first, COUNT_TYPE last
#ifdef EXTRA_PARAMETER
    , int more
#endif
) {
#endif
    uint i = get_global_id(0);
    if (i >= first && i <= last) values[i] = values[i] * settings.gain + OFFSET() + TILE;
}

#ifndef WITHOUT_OPTIONAL
typedef struct { int value; } Optional;
enum { SEVEN = 7 };
kernel void optional(global Optional* out) { out->value = SEVEN; }
#endif
