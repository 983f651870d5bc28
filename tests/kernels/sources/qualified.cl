// With a qualifier, clang does not give a typedef's name to its struct.
typedef const struct {
    char tag;
#ifdef INTEGER_STEPS
    struct { int by[2]; } steps;
#else
    struct { float by[2]; } steps;
#endif
} Table, SameTable;
typedef global volatile union { int whole; uchar bytes[4]; } Counter;
typedef struct { int low, high; } const Bounds;
typedef const enum { KEEP, NEGATE } Sign;
typedef constant struct { short tag; Bounds bounds; } Holder;

kernel void add_up(constant SameTable* table, const Holder* holder, Bounds bounds, Sign sign,
                   Counter* counter) {
    int sum = table->tag + (int)table->steps.by[1] + holder->bounds.high + bounds.low;
    counter->whole = sign == NEGATE ? -sum : sum;
}
