// What real kernels do, each in a few lines. The build script adds a header and a text.
#ifndef __OPENCL_VERSION__
#include <stdint.h>
#endif

#ifdef __x86_64__
#define LANES 4
#else
#define LANES 1
#endif

#ifndef TILE
#define TILE 16
#endif
#define AREA (TILE * TILE)
enum { CORNER = TILE - 1, AFTER_CORNER, BASE = 4 };

typedef ushort count;
#define LIMIT (BASE * 2)
#define MOST ((count)-1)
#define THIRD (1.0f / 3)
#define TENTH 0.1
#define WHOLE ((int)(2.5f * 2))

typedef struct { bool on; int n; } Switch;
typedef union { global int* address; ulong bits; } Pointer;

typedef struct {
    char a;
#ifdef EXTRA
    char b;
#endif
    float2 c[2];
    struct {
        char d;
#ifdef EXTRA_ANONYMOUS
        char e;
#endif
        int f;
    };
    struct {
        int g;
        char h;
#ifdef EXTRA_INNER
        char i;
#endif
    } inner;
} Padded;

#if __OPENCL_VERSION__ >= 110
kernel void add_up(global int* out, global Switch* s, global Pointer* p, global Padded* padded) {
    *out = (s->on ? s->n : 0) + (int)p->bits + padded->f + AREA + FROM_HEADER;
}

kernel void of_vendors(global int* out) {
#ifdef cl_intel_subgroups
    out[1] = intel_sub_group_shuffle(LANES, 0u);
#endif
#ifdef cl_amd_media_ops
    out[1] = amd_bitalign(1u, 2u, 3u);
#endif
}
#endif

typedef union { float real; int bits; } Either;
kernel void by_value(Either p, global int* out) { *out = p.bits; }
