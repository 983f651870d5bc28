#include "body.h"

// Moves each body on by `dt`, under the pull of all the others.
kernel void advance(global const Body* before, global Body* after, float dt) {
    Body body = before[get_global_id(0)];
    for (int i = 0; i < BODIES; i++) {
        float3 to = before[i].motion.position - body.motion.position;
        float squared = dot(to, to) + 0.01f;
        body.motion.velocity += to * (dt * before[i].mass / (squared * sqrt(squared)));
    }
    body.motion.position += dt * body.motion.velocity;
    after[get_global_id(0)] = body;
}
