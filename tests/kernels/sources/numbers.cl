kernel void report(global float* out) {
    float numbers[] = {BIG, LOW, TINY, WIDE_BIG, WIDE_LOW, NONE, WIDE_NONE};
    out[get_global_id(0)] = numbers[get_global_id(0)];
}
