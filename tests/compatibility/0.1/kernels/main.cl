// An ordinary program: guarded headers, a conditional include, and defines of each kind.
#include "common.h"
#include <scale.h>
#ifdef WITH_EXTRAS
#include "extras.h"
#endif

kernel void fill(global value *out) { out[get_global_id(0)] = scale(N + SUM + HEADER); }
