#pragma once
typedef REAL real;

// Clang takes the first branch when it generates, and a test has the device take the second.
#ifndef OTHER_BRANCH
#include "offset_one.h"
#else
#include <offset_two.h>
#endif
