#pragma once
#include "../common.h"
value scale(value x) { return 2 * x; }
