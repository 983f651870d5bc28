// Keeps the least number of this round whose hash, with the key, is below the target.
kernel void search(constant uint *job, global uint *best) {
    uint number = get_global_id(0);
    uint hash = (number ^ job[0]) * 0x9E3779B1u;
    hash = (hash ^ (hash >> 15)) * 0x85EBCA77u;
    if (hash < job[1]) {
        atomic_min(best, number);
    }
}
