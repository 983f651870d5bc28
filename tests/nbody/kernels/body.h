#define BODIES 64

typedef struct {
    float3 position;
    float3 velocity;
} Motion;

typedef struct {
    Motion motion;
    float mass;
} Body;
