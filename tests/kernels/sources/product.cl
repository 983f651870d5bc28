// C = A × B for square matrices, in tiles whose size the program chooses at run time.
#define TILE_AREA (TILE * TILE)

__attribute__((reqd_work_group_size(TILE, TILE, 1)))
kernel void product(int size, global const float* a, global const float* b, global float* c) {
    local float of_a[TILE_AREA], of_b[TILE_AREA];
    int x = get_local_id(0), y = get_local_id(1), column = get_global_id(0), row = get_global_id(1);
    float sum = 0;
    for (int start = 0; start < size; start += TILE) {
        of_a[y * TILE + x] = a[row * size + start + x];
        of_b[y * TILE + x] = b[(start + y) * size + column];
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int k = 0; k < TILE; k++) sum += of_a[y * TILE + k] * of_b[k * TILE + x];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    c[row * size + column] = sum;
}
