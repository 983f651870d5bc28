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
