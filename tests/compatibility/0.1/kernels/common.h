#ifndef COMMON_H
#define COMMON_H
typedef int value;
#endif
