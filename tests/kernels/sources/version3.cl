#if __OPENCL_C_VERSION__ != 300
#error the language version was lost
#endif

kernel void count(volatile global atomic_int* total) {
    atomic_fetch_add_explicit(total, 1, memory_order_relaxed, memory_scope_work_group);
}
