//! Random structs, with a kernel that reports their layouts and the same questions in Rust.

use fastrand::Rng;

const STRUCTS: usize = 200;
/// Not every driver has `double` or `half`.
const SCALARS: [&str; 9] =
    ["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "float"];

/// The OpenCL C, and a Rust array of each question with its answer.
pub(crate) fn generate(seed: u64) -> (String, String) {
    let mut random = Rng::with_seed(seed);
    let mut source = "enum colour { RED, GREEN };\ntypedef short3 triple;\n".to_owned();
    let (mut questions, mut answers) = (Vec::new(), String::new());
    let mut ask = |in_c: String, in_rust: String| {
        answers += &format!("({in_c:?}, {in_rust}),\n");
        questions.push(in_c);
    };
    // Structs that others may hold. Only those that hold none, so that sizes stay small.
    let mut leaves: Vec<String> = Vec::new();
    for index in 0..STRUCTS {
        let name = format!("S{index}");
        let (keyword, attribute) = match random.u8(..10) {
            0 => ("union", String::new()),
            1 => ("struct", "__attribute__((packed))".to_owned()),
            2 => ("struct", format!("__attribute__((aligned({})))", 1 << random.u8(..8))),
            _ => ("struct", String::new()),
        };
        let may_nest = !attribute.contains("packed") && !leaves.is_empty();
        let (mut fields, mut is_leaf) = (String::new(), true);
        for field in 0..random.usize(1..8) {
            let scalar = SCALARS[random.usize(..SCALARS.len())];
            let of = match random.u8(..12) {
                0..3 => format!("{scalar}{}", [2, 3, 3, 4, 8, 16][random.usize(..6)]),
                3..5 if may_nest => {
                    is_leaf &= random.u8(..4) == 0;
                    leaves[random.usize(..leaves.len())].clone()
                }
                5 => ["enum colour", "triple"][random.usize(..2)].to_owned(),
                _ => scalar.to_owned(),
            };
            let suffix = match random.u8(..10) {
                0 | 1 => format!("[{}]", random.u8(1..6)),
                2 => format!("[{}][{}]", random.u8(1..4), random.u8(1..4)),
                3 if may_nest => format!(" __attribute__((aligned({})))", 1 << random.u8(..7)),
                _ => String::new(),
            };
            fields += &format!("    {of} f{field}{suffix};\n");
            if keyword == "struct" {
                let question = format!("({name}, f{field})");
                ask(format!("__builtin_offsetof{question}"), format!("offset_of!{question}"));
            }
        }
        source += &format!("typedef {keyword} {attribute} {{\n{fields}}} {name};\n");
        ask(format!("sizeof({name})"), format!("size_of::<{name}>()"));
        leaves.extend(is_leaf.then_some(name));
    }
    // A struct is bound only if a kernel takes it.
    for (group, first) in (0..STRUCTS).step_by(50).enumerate() {
        let taken = Vec::from_iter((first..first + 50).map(|at| format!("global S{at}* s{at}")));
        source += &format!("kernel void take{group}({}) {{}}\n", taken.join(", "));
    }
    source += &format!("constant uint ANSWERS[] = {{\n{}\n}};\n", questions.join(",\n"));
    source += "kernel void report(global uint* out) {\n";
    source += "    out[get_global_id(0)] = ANSWERS[get_global_id(0)];\n}\n";
    (source, format!("[\n{answers}]"))
}
