#include "common.h"
value extra(void) { return 1; }
