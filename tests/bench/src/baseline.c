/* What a C program pays for a scalar query through the system's loader. */
#include <stddef.h>
#include <stdint.h>

#define MAX_COMPUTE_UNITS 0x1002

int32_t clGetDeviceInfo(void *device, uint32_t query, size_t size, void *value, size_t *size_ret);

uint64_t sum_compute_units(void *device, uint64_t calls) {
    uint64_t sum = 0;
    while (calls--) {
        uint32_t units = 0;
        if (clGetDeviceInfo(device, MAX_COMPUTE_UNITS, sizeof units, &units, NULL) != 0) {
            return 0;
        }
        sum += units;
    }
    return sum;
}
