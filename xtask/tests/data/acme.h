#ifndef CL_ACME_TURBO_H
#define CL_ACME_TURBO_H

#include <CL/cl.h>
#include <stdlib.h>

#define cl_acme_turbo 1
#define CL_ACME_TURBO_EXTENSION_NAME "cl_acme_turbo"
#define CL_ACME_TURBO_EXTENSION_VERSION CL_MAKE_VERSION(1, 2, 3)

typedef cl_bitfield cl_turbo_flags_acme;
typedef struct _cl_engine_acme* cl_engine_acme;
typedef enum { CL_FUEL_PETROL_ACME = 1, CL_FUEL_DIESEL_ACME } cl_fuel_acme;

typedef struct _cl_turbo_desc_acme {
    cl_uint type;
    char name[16];
    cl_float4 axis;
    union { cl_mem buffer; size_t offset; };
    struct _cl_turbo_desc_acme* next;
} cl_turbo_desc_acme;

typedef struct { cl_uint low : 4, high : 4; } cl_bits_acme;
typedef struct __attribute__((packed)) { cl_uchar tag; cl_uint value; } cl_packed_acme;

/* cl_device_info */
#define CL_DEVICE_TURBO_LEVELS_ACME 0x7001
#define CL_DEVICE_DOUBLE_FP_CONFIG 0x1032
#define CL_DEVICE_HALF_FP_CONFIG 0x9999

/* cl_turbo_flags_acme */
#define CL_TURBO_QUIET_ACME (1 << 3)

/* Error codes */
#define CL_TURBO_STALLED_ACME -7001

#define CL_TURBO_ALL_ACME ((cl_ulong) 0xFFFFFFFFFFFFFFFFULL)
#define CL_TURBO_WHOLE_ACME ((size_t)-1)
#define CL_TURBO_HALF_ACME (CL_TURBO_QUIET_ACME / 2)
#define CL_TURBO_RATIO_ACME 1.5f
#define CL_TURBO_NO_ENGINE_ACME ((cl_engine_acme)0)
#define CL_TURBO_BEGIN_ACME do {
#define CL_TURBO_DOUBLE_ACME(x) ((x) * 2)

extern CL_API_ENTRY cl_engine_acme CL_API_CALL
clCreateEngineACME(cl_context context, const cl_turbo_desc_acme* desc, cl_fuel_acme fuel,
                   void (CL_CALLBACK* notify)(cl_engine_acme engine, void* data), cl_int* status);

typedef cl_int (CL_API_CALL* clSetTurboACME_fn)(cl_device_id device, const size_t origin[3]);

extern cl_int clLogACME(const char* format, ...);
extern cl_int clPackACME(cl_packed_acme packed);

#endif
