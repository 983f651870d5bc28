typedef uint u32;
typedef uint u64;
typedef int Result;
enum mode { None, queue };
struct blur { int type, self, _padding_0; char fn; long Some; };

/** A comment that must stay text: */ /* ``` */
/// ```
/// panic!("this is no doc test");
/// ```
///     assert!(false);
/// SAFETY: [a link] <b>markup</b> "quotes" \ and https://example.org
kernel void blur(struct blur match, enum mode mode, u32 queue, u64 Ok, global Result* launch) {
    *launch = match.type + match.self + match._padding_0 + match.fn + match.Some + mode + queue + Ok;
}

kernel void builder(global int* super) { *super = 5; }
kernel void loop(global int* in) { *in = 6; }
kernel void Loop(global int* crate) { *crate = 7; }
kernel void Ok(global int* rustfmt) { *rustfmt = 8; }

// PoCL gives these the names `_cl_step`, `_cl_min` and `_cl_max`.
#ifdef SWAPPED
kernel void step(int max, int min, global int* out) { *out = max - min; }
#else
kernel void step(int min, int max, global int* out) { *out = max - min; }
#endif

typedef struct { int N; } my_image2d_t;
kernel void no_image(global my_image2d_t* pixels) { pixels->N = 9; }
#define N 16
