/* A driver of one platform and two devices, which does on the host what the doctor's kernel does.
 * Macros inject faults:
 *   AT, FAULT    Runs the statement FAULT at the place AT; in a context, only for the first device.
 *   PLATFORM     Its name.
 *   EXTENSIONS   The platform's.
 *   TABLE_ONLY   It has clGetPlatformInfo only in its dispatch table.
 *   NEEDS        A function of another library, which it calls. */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { NOWHERE, LOAD, PLATFORMS, DEVICES, DEVICE_INFO, CONTEXT, BUILD, RUN, EXIT };
#ifndef AT
#define AT NOWHERE
#define FAULT
#endif
#ifndef PLATFORM
#define PLATFORM "Acme"
#endif
#ifndef EXTENSIONS
#define EXTENSIONS "cl_khr_icd"
#endif
#define REACH(place) if (AT == place && is_faulty) { FAULT; }

typedef struct { void **dispatch; } object;
static void *table[256];
static object platform = {table}, devices[2] = {{table}, {table}}, other = {table};
static int is_faulty = 1, numbers[1024], context_status;

__attribute__((unused)) static void hang(void) { for (;;) pause(); }

/* Leaves a process that holds the pipes, and its number in a file. */
__attribute__((unused)) static void start_helper(void) {
    pid_t helper = fork();
    if (helper == 0) hang();
    FILE *file = fopen(getenv("HELPERS"), "a");
    fprintf(file, "%d\n", helper);
    fclose(file);
}

static int reply(const void *value, size_t size, size_t room, void *out, size_t *size_out) {
    if (out && room < size) return -30;
    if (out) memcpy(out, value, size);
    if (size_out) *size_out = size;
    return 0;
}
#define TEXT(text) reply(text, sizeof text, room, out, size)

static int platform_ids(uint32_t room, object **out, uint32_t *count) {
    REACH(PLATFORMS)
    if (room) *out = &platform;
    if (count) *count = 1;
    return 0;
}

static int platform_info(object *of, uint32_t query, size_t room, void *out, size_t *size) {
    switch (query) {
    case 0x901: return TEXT("OpenCL 1.2");
    case 0x902: return TEXT(PLATFORM);
    case 0x904: return TEXT(EXTENSIONS);
    case 0x920: return TEXT("ACME");
    default: return -30;
    }
}

static int device_ids(object *of, uint64_t kinds, uint32_t room, object **out, uint32_t *count) {
    REACH(DEVICES)
    for (uint32_t index = 0; index < room && index < 2; index++) out[index] = &devices[index];
    if (count) *count = 2;
    return 0;
}

static int device_info(object *of, uint32_t query, size_t room, void *out, size_t *size) {
    REACH(DEVICE_INFO)
    switch (query) {
    case 0x102B: return of == devices ? TEXT("First") : TEXT("Second");
    case 0x102F: return TEXT("OpenCL 1.2");
    default: return -30;
    }
}

static object *made(int *status) { *status = 0; return &other; }
static int succeed(void) { return 0; }

static object *context(void *properties, uint32_t count, object **list, void *notify, void *data, int *status) {
    is_faulty = *list == devices;
    context_status = 0;
    REACH(CONTEXT)
    *status = context_status;
    return &other;
}

static object *queue(object *in, object *device, uint64_t properties, int *status) { return made(status); }
static object *program(object *in, uint32_t count, char **texts, size_t *sizes, int *status) { return made(status); }
static object *kernel(object *of, char *name, int *status) { return made(status); }
static int build(void) { REACH(BUILD) return 0; }

static int build_info(object *of, object *device, uint32_t query, size_t room, void *out, size_t *size) {
    return TEXT("cannot find libclc");
}

static object *buffer(object *in, uint64_t flags, size_t size, void *host, int *status) {
    memcpy(numbers, host, size);
    return made(status);
}

static int run(object *on, object *kernel, uint32_t dimensions, size_t *offset, size_t *count) {
    REACH(RUN)
    for (size_t index = 0; index < *count; index++) numbers[index] = 3 * numbers[index] + 1;
    return 0;
}

static int read_buffer(object *on, object *buffer, uint32_t blocks, size_t offset, size_t size, void *out) {
    memcpy(out, numbers, size);
    return 0;
}

void *clGetExtensionFunctionAddress(const char *name) {
    if (!strcmp(name, "clIcdGetPlatformIDsKHR")) return platform_ids;
#ifdef TABLE_ONLY
    return NULL;
#endif
    return strcmp(name, "clGetPlatformInfo") ? NULL : platform_info;
}

static int stop(void) { is_faulty = 1; REACH(EXIT) return 0; }
__attribute__((destructor)) static void at_exit(void) { stop(); }

static int start(void) {
#ifdef NEEDS
    void NEEDS(void);
    NEEDS();
#endif
    table[1] = platform_info; table[2] = device_ids; table[3] = device_info; table[4] = context;
    table[9] = queue; table[14] = buffer; table[26] = program; table[30] = build;
    table[33] = build_info; table[34] = kernel; table[48] = read_buffer; table[59] = run;
    table[7] = table[11] = table[18] = table[29] = table[37] = table[38] = succeed;
    REACH(LOAD)
    return 0;
}
__attribute__((constructor)) static void at_load(void) { start(); }
