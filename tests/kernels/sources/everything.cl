#define HEADER "include/offset_two.h"
#include HEADER

#define SIDE 4
#define AREA (SIDE * SIDE)
#define MASK 0xFFFFFFFFu
#define BELOW (-3L)
#define LETTER 'a'
#define NO_INTEGER 1.5f
#define NOT_PLAIN __OPENCL_VERSION__
#define KERNEL __kernel

typedef enum { MODE_ADD = 1, MODE_SUBTRACT = -1 } Mode;
enum { UNNAMED = 12 };
typedef float row[3];
typedef global float* floats;

typedef union { uint bits; float number; uchar bytes[6]; } Word;

typedef struct __attribute__((packed)) { uchar tag; float2 point; } Packed;

typedef struct image_facts {
    char flag;
    struct { short low, high; } range[2];
    union { int whole; float part; };
    row rows[2];
    Word word;
    Packed packed;
    Mode mode;
} image_facts_t;

KERNEL void unpack(global const image_facts_t* facts, uchar tag, floats out) {
    out[0] = facts->flag;
    out[1] = facts->range[1].high;
    out[2] = facts->whole;
    out[3] = facts->rows[1][2];
    out[4] = facts->word.number;
    out[5] = facts->packed.point.y;
    out[6] = facts->mode * tag * GAIN / 2;
    out[7] = OFFSET();
}

kernel void by_value(Packed copy, global float* out) { *out = copy.tag + copy.point.y; }

__attribute__((reqd_work_group_size(SIDE, 1, 1)))
kernel void total(constant int values[], local int* shared, Mode mode, global void* out) {
    shared[get_local_id(0)] = values[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0) {
        ((global int*)out)[get_group_id(0)] = mode * (shared[0] + shared[1] + shared[2] + shared[3]);
    }
}

kernel void shift(read_only image2d_t from, sampler_t how, int2 by, write_only image2d_t to) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(to, at, read_imagef(from, how, at + by));
}

kernel void halve(global half* numbers, volatile global int* count) {
    vstore_half(vload_half(0, numbers) / 2, 0, numbers);
    atomic_inc(count);
}

kernel void nothing(void) {}
