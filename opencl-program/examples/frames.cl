// Turns a frame into its negative, and counts its bright pixels in each row.
kernel void negate(read_only image2d_t in, write_only image2d_t out) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(out, at, 1.0f - read_imagef(in, at));
}

kernel void count_bright(read_only image2d_t in, global int *counts) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    if (read_imagef(in, at).x > 0.5f) {
        atomic_inc(&counts[at.y]);
    }
}
