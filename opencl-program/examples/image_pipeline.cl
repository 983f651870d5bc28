// Each kernel reads one image and writes another of the same size.

kernel void grey(read_only image2d_t from, write_only image2d_t to, sampler_t edge) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float4 colour = read_imagef(from, edge, at);
    write_imagef(to, at, (float4)((colour.x + colour.y + colour.z) / 3));
}

kernel void blur(read_only image2d_t from, write_only image2d_t to, sampler_t edge) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float4 sum = 0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            sum += read_imagef(from, edge, at + (int2)(x, y));
        }
    }
    write_imagef(to, at, sum / 9);
}

kernel void slope(read_only image2d_t from, write_only image2d_t to, sampler_t edge) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(to, at, fabs(read_imagef(from, edge, at + (int2)(1, 0)) - read_imagef(from, edge, at)));
}
