//! Makes random procedures, each written both in Cmm and in C.

/// The same thing in the two languages.
#[derive(Default)]
pub struct Both {
    pub cmm: String,
    pub c: String,
}

impl Both {
    fn same(text: String) -> Self {
        Self { cmm: text.clone(), c: text }
    }

    /// Replaces `$0`, `$1` and so on in each template.
    fn fill(cmm: &str, c: &str, parts: &[Both]) -> Self {
        let fill = |template: &str, side: fn(&Both) -> &str| {
            let mut pieces = template.split('$');
            let first = pieces.next().unwrap().to_string();
            pieces.fold(first, |text, piece| text + side(&parts[piece[..1].parse::<usize>().unwrap()]) + &piece[1..])
        };
        Self { cmm: fill(cmm, |both| &both.cmm), c: fill(c, |both| &both.c) }
    }

    pub fn push(&mut self, other: Both) {
        self.cmm += &other.cmm;
        self.c += &other.c;
    }
}

pub struct Generator {
    state: u64,
    words: usize,
    doubles: usize,
    loops: usize,
}

/// `$0` to `$2` are words, and `$3` and `$4` are doubles.
const WORDS: &[(&str, &str)] = &[
    ("($0 + $1)", ""),
    ("($0 - $1)", ""),
    ("($0 * $1)", ""),
    ("($0 & $1)", ""),
    ("($0 | $1)", ""),
    ("($0 ^ $1)", ""),
    ("($0 + ($1 << 3) + 40)", ""),
    ("($0 << ($1 & 63))", ""),
    ("shru($0, $1 & 63)", "($0 >> ($1 & 63))"),
    ("($0 >> ($1 & 63))", "(uint64_t)((int64_t)$0 >> ($1 & 63))"),
    ("(-$0)", ""),
    ("(~$0)", ""),
    ("u8($0)", "(uint64_t)(uint8_t)$0"),
    ("i16($0)", "(uint64_t)(int16_t)$0"),
    ("u32($0)", "(uint64_t)(uint32_t)$0"),
    ("mulhiu($0, $1)", "(uint64_t)((unsigned __int128)$0 * $1 >> 64)"),
    ("mulhi($0, $1)", "(uint64_t)((__int128)(int64_t)$0 * (int64_t)$1 >> 64)"),
    ("popcount($0)", "(uint64_t)__builtin_popcountl($0)"),
    ("clz($0 | 1)", "(uint64_t)__builtin_clzl($0 | 1)"),
    ("byteswap($0)", "__builtin_bswap64($0)"),
    ("word[memory + ($0 & 7) * 8]", "memory[$0 & 7]"),
    ("i8[memory + ($0 & 63)]", "(uint64_t)((int8_t *)memory)[$0 & 63]"),
];

const TESTS: &[(&str, &str)] = &[
    ("($0 < $1)", "(uint64_t)((int64_t)$0 < (int64_t)$1)"),
    ("($0 >= $1)", "(uint64_t)((int64_t)$0 >= (int64_t)$1)"),
    ("leu($0, $1)", "(uint64_t)($0 <= $1)"),
    ("(($0 & 3) == 0)", "(uint64_t)(($0 & 3) == 0)"),
    ("add_overflows($0, $1)", "(uint64_t)__builtin_add_overflow((int64_t)$0, (int64_t)$1, &(int64_t){0})"),
    ("mul_overflows($0, $1)", "(uint64_t)__builtin_mul_overflow((int64_t)$0, (int64_t)$1, &(int64_t){0})"),
    ("($3 < $4)", "(uint64_t)($3 < $4)"),
    ("!($3 >= $4)", "(uint64_t)!($3 >= $4)"),
    ("($3 == $4)", "(uint64_t)($3 == $4)"),
    ("($3 != $4)", "(uint64_t)($3 != $4)"),
];

const DOUBLES: &[(&str, &str)] = &[
    ("($3 + $4)", ""),
    ("($3 - $4)", ""),
    ("($3 * $4)", ""),
    ("($3 / $4)", ""),
    ("(-$3)", ""),
    ("abs($3)", "__builtin_fabs($3)"),
    ("sqrt($3)", "__builtin_sqrt($3)"),
    ("to_double(i16($0))", "(double)(int16_t)$0"),
    ("to_double(to_float($3))", "(double)(float)$3"),
];

/// `$5` and `$6` are word variables, `$7` is a double variable, and `$8` and `$9` are blocks.
const STATEMENTS: &[(&str, &str)] = &[
    ("$5 = $0;\n", ""),
    ("$5 = $0 + $1;\n", ""),
    ("$5 = $6;\n", ""),
    ("$7 = $3;\n", ""),
    ("t = $5; $5 = $6; $6 = t;\n", ""),
    ("word[memory + ($0 & 7) * 8] = $1;\n", "memory[$0 & 7] = $1;\n"),
    ("u8[memory + ($0 & 63)] = $1;\n", "((uint8_t *)memory)[$0 & 63] = $1;\n"),
    ("(t, $5) = divideu($0, $1 | 1); $6 = t;\n", "{ uint64_t a = $0, b = $1 | 1; $5 = a % b; $6 = t = a / b; }\n"),
    ("$5 = ccall c_mix($0, $3, $1, $6, 4, $2, $5, $6, $0);\n", "$5 = c_mix($0, $3, $1, $6, 4, $2, $5, $6, $0);\n"),
    (
        "($5, $7) = call cmm_mix($0, $3, $1, $6, 4, $2, $5, $6, $0);\n",
        "{ double x = $3; $5 = c_mix($0, x, $1, $6, 4, $2, $5, $6, $0); $7 = x + 1.0; }\n",
    ),
    ("if rarely ($0 & 1) { $5 = call thunk successor($5); }\n", "if ($0 & 1) { $5 += 1; }\n"),
];

const COMPOUND: &[(&str, &str)] = &[
    ("if (($0 & 1) && ($1 & 6)) {\n$8} else {\n$9}\n", ""),
    ("if rarely ($0 & 1) {\n$8}\n", "if ($0 & 1) {\n$8}\n"),
    (
        "switch ($0 & 15) { case 1, 2, 4, 5, 9: {\n$8} case 3, 7, 100: { $5 = 1; } default: {\n$9} }\n",
        "switch ($0 & 15) { case 1: case 2: case 4: case 5: case 9: {\n$8} break; case 3: case 7: $5 = 1; break; default: {\n$9} }\n",
    ),
    ("@ = $0 & 3; while (@ != 0) {\n$8@ = @ - 1; }\n", ""),
];

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self { state: seed, words: 0, doubles: 0, loops: 0 }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.state = self.state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.state >> 33) as usize % bound
    }

    fn choose(&mut self, table: &[(&str, &str)], depth: usize) -> Both {
        let (cmm, c) = table[self.below(table.len())];
        let counter = format!("i{}", self.loops);
        self.loops += usize::from(cmm.contains('@'));
        let part = |index: usize| match index {
            _ if !cmm.contains(&format!("${index}")) => Both::default(),
            0..=2 => self.word(depth.min(2)),
            3 | 4 => self.double(depth.min(2)),
            5 | 6 => Both::same(format!("w{}", self.below(self.words))),
            7 => Both::same(format!("d{}", self.below(self.doubles))),
            _ => self.block(depth, 4),
        };
        let parts: Vec<Both> = (0..10).map(part).collect();
        Both::fill(&cmm.replace('@', &counter), &if c.is_empty() { cmm } else { c }.replace('@', &counter), &parts)
    }

    fn word(&mut self, depth: usize) -> Both {
        match self.below(if depth == 0 { 4 } else { 9 }) {
            0 => {
                let constant = [0u64, 1, 5, 8, 200, 70000, 0xffff_ffff, 1 << 40, u64::MAX][self.below(9)];
                Both { cmm: constant.to_string(), c: format!("{constant}UL") }
            }
            1..=3 => Both::same(format!("w{}", self.below(self.words))),
            4 => self.choose(TESTS, depth - 1),
            _ => self.choose(WORDS, depth - 1),
        }
    }

    fn double(&mut self, depth: usize) -> Both {
        match self.below(if depth == 0 { 4 } else { 8 }) {
            // gcc folds `0.0 - fabs(x)` to a zero of the wrong sign, so it must not see the constant.
            0 => Both::fill("$0", "(volatile double){$0}", &[Both::same(["0.0", "1.0", "2.5"][self.below(3)].into())]),
            1..=3 => Both::same(format!("d{}", self.below(self.doubles))),
            _ => self.choose(DOUBLES, depth - 1),
        }
    }

    fn block(&mut self, depth: usize, longest: usize) -> Both {
        let mut block = Both::default();
        for _ in 0..=self.below(longest) {
            let is_compound = depth > 0 && self.below(3) == 0;
            block.push(if is_compound { self.choose(COMPOUND, depth - 1) } else { self.choose(STATEMENTS, 2) });
        }
        block
    }

    /// `cmm_NAME` and `c_NAME`, from a word to a word.
    pub fn procedure(&mut self, name: &str) -> Both {
        (self.words, self.doubles, self.loops) = ([2, 5, 9, 14, 26, 130][self.below(6)], [1, 3, 18][self.below(3)], 0);
        let body = self.block(3, 14);
        let (mut start, mut end) = (Both::default(), Both::default());
        let mut declare = |text: String| start.push(Both { c: text.replace("word", "uint64_t"), cmm: text });
        (0..self.loops).for_each(|index| declare(format!("word i{index};\n")));
        (0..self.words).for_each(|index| declare(format!("word w{index} = n * {index} + {index};\n")));
        for index in 0..self.doubles {
            let (cmm, c) =
                (format!("double d{index} = to_double(n & {index});\n"), format!("double d{index} = n & {index};\n"));
            start.push(Both { cmm, c });
            // The bits of a NaN depend on the order of operands.
            end.push(Both::same(format!("if (d{index} == d{index}) {{ t = t * 31 + bits_of(d{index}); }}\n")));
        }
        (0..self.words)
            .step_by(1 + self.below(2))
            .for_each(|index| end.push(Both::same(format!("t = t * 31 + w{index};\n"))));
        Both::fill(
            &format!("proc cmm_{name}(word n) {{\nword t = 0;\n$0$1$2return (t);\n}}\n"),
            &format!("static uint64_t c_{name}(uint64_t n) {{\nuint64_t t = 0;\n$0$1$2return t;\n}}\n"),
            &[start, body, end],
        )
    }
}
