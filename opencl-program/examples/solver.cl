// Jacobi's method for 4 x[i] - x[i - 1] - x[i + 1] = b[i], with zeros beyond both ends.

float neighbours(global const float *x, int i, int count) {
    return (i > 0 ? x[i - 1] : 0) + (i + 1 < count ? x[i + 1] : 0);
}

kernel void improve(global const float *b, global const float *x, global float *next) {
    int i = get_global_id(0);
    next[i] = (b[i] + neighbours(x, i, get_global_size(0))) / 4;
}

// Each work-group adds up the squares of its part of the residual.
kernel __attribute__((reqd_work_group_size(GROUP, 1, 1)))
void residual(global const float *b, global const float *x, global float *sums, local float *room) {
    int i = get_global_id(0), own = get_local_id(0);
    float miss = b[i] - 4 * x[i] + neighbours(x, i, get_global_size(0));
    room[own] = miss * miss;
    for (int half_size = GROUP / 2; half_size > 0; half_size /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (own < half_size) {
            room[own] += room[own + half_size];
        }
    }
    if (own == 0) {
        sums[get_group_id(0)] = room[0];
    }
}
