//! Modules made from the grammar, in which each opcode, enumerant and extended instruction occurs.

use enumstr::spirv::grammar::{Category, Operand, OperandKind as Kind, Quantifier};
use enumstr::spirv::{Decoration, FPEncoding, InstructionSet, Opcode};
use fastrand::Rng;

/// The IDs that each module starts with.
const INTEGER: u32 = 1;
const SELECTOR: u32 = 2;
const IMPORT: u32 = 3;

pub struct Builder {
    pub words: Vec<u32>,
    next_id: u32,
}

impl Builder {
    pub fn new(generator: u32, import: &str) -> Self {
        let mut builder = Self {
            words: vec![0x0723_0203, 0x0001_0600, generator, u32::MAX, 0],
            next_id: IMPORT + 1,
        };
        builder.push(Opcode::OpTypeInt, &[INTEGER, 32, 1]);
        builder.push(Opcode::OpUndef, &[INTEGER, SELECTOR]);
        builder.push(
            Opcode::OpExtInstImport,
            &[vec![IMPORT], string(import.as_bytes())].concat(),
        );
        builder
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.words
            .iter()
            .flat_map(|word| word.to_le_bytes())
            .collect()
    }

    fn push(&mut self, opcode: Opcode, operands: &[u32]) {
        self.words
            .push((operands.len() as u32 + 1) << 16 | opcode.to_u32());
        self.words.extend(operands);
    }

    fn id(&mut self) -> u32 {
        self.next_id += 1;
        self.next_id
    }

    /// Pushes the instruction with and without what is optional, and with each value of each enum.
    fn variations(&mut self, opcode: Opcode, start: &[u32], operands: &[Operand]) {
        let mut choices = vec![Vec::new()];
        for kind in operands.iter().map(Operand::kind) {
            add_choices(kind, &mut Vec::new(), &mut choices);
        }
        for (repeats, choice) in [(0, &Vec::new())]
            .into_iter()
            .chain(choices.iter().map(|choice| (2, choice)))
        {
            let mut words = if start.is_empty() {
                vec![]
            } else {
                [&[INTEGER, self.id()], start].concat()
            };
            self.fill(operands.iter().copied(), repeats, choice, &mut words);
            self.push(opcode, &words);
        }
    }

    fn fill(
        &mut self,
        operands: impl Iterator<Item = Operand>,
        repeats: usize,
        choice: &[(Kind, u32)],
        words: &mut Vec<u32>,
    ) {
        for operand in operands {
            let count = match operand.quantifier() {
                Quantifier::One => 1,
                Quantifier::Optional => repeats.min(1),
                Quantifier::Any => repeats,
            };
            (0..count).for_each(|_| self.operand(operand.kind(), choice, words));
        }
    }

    fn operand(&mut self, kind: Kind, choice: &[(Kind, u32)], words: &mut Vec<u32>) {
        match (kind, kind.category()) {
            (Kind::IdResult, _) => words.push(self.id()),
            (Kind::IdResultType, _) => words.push(INTEGER),
            (_, Category::Id) => words.push(SELECTOR),
            (Kind::LiteralString, _) => words.extend(string(b"NonSemantic.\"\\\n\xff{}")),
            (_, Category::Literal) => words.push(0xc2f6_e979),
            (_, Category::Composite) => kind
                .bases()
                .iter()
                .for_each(|&base| self.operand(base, choice, words)),
            _ => {
                let chosen = choice.iter().find(|chosen| chosen.0 == kind);
                let word = chosen.map_or_else(|| values(kind)[0], |chosen| chosen.1);
                words.push(word);
                self.fill(kind.parameters(word), 2, choice, words);
            }
        }
    }

    fn constants(&mut self, opcode: Opcode, layout: &[u32], values: impl IntoIterator<Item = u64>) {
        let (ty, selector) = (self.id(), self.id());
        self.push(opcode, &[&[ty], layout].concat());
        self.push(Opcode::OpUndef, &[ty, selector]);
        for value in values {
            let words = &[value as u32, (value >> 32) as u32][..layout[0].div_ceil(32) as usize];
            let id = self.id();
            self.push(Opcode::OpConstant, &[&[ty, id], words].concat());
            if opcode == Opcode::OpTypeInt {
                self.push(
                    Opcode::OpSwitch,
                    &[&[selector, id], words, &[id], words, &[id]].concat(),
                );
            }
        }
    }
}

/// The words of a string operand, with its NUL.
pub fn string(bytes: &[u8]) -> Vec<u32> {
    let padded = [bytes, &[0; 4]].concat();
    padded
        .chunks_exact(4)
        .map(|word| u32::from_le_bytes(word.try_into().unwrap()))
        .collect()
}

/// Each value of a kind, and for a mask also all bits and none.
fn values(kind: Kind) -> Vec<u32> {
    let entries = kind.table().into_iter().flat_map(|table| table.entries());
    let mut values = Vec::from_iter(entries.map(|entry| entry.value() as u32));
    if kind.category() == Category::BitEnum {
        values.extend([0, values.iter().fold(0, |all, bit| all | bit)]);
    }
    values
}

/// A choice fixes a value, and the values that it is a parameter of.
fn add_choices(kind: Kind, path: &mut Vec<(Kind, u32)>, choices: &mut Vec<Vec<(Kind, u32)>>) {
    // spirv-dis 2026.4 stops with an internal error on the parameter of this one.
    let is_known =
        |&value: &u32| (kind, value) != (Kind::Decoration, Decoration::InitModeALTERA.to_u32());
    for value in values(kind).into_iter().filter(is_known) {
        path.push((kind, value));
        choices.push(path.clone());
        kind.parameters(value)
            .for_each(|parameter| add_choices(parameter.kind(), path, choices));
        path.pop();
    }
}

pub fn of_opcodes() -> Builder {
    let mut builder = Builder::new(0, "GLSL.std.450");
    for opcode in Opcode::iter() {
        match opcode {
            Opcode::OpExtInst | Opcode::OpExtInstWithForwardRefsKHR => {
                builder.variations(
                    opcode,
                    &[IMPORT, 31],
                    InstructionSet::GlslStd450.operands(31).unwrap(),
                );
            }
            Opcode::OpSpecConstantOp => {
                for operation in [
                    Opcode::OpIAdd,
                    Opcode::OpVectorShuffle,
                    Opcode::OpCompositeInsert,
                    Opcode::OpAccessChain,
                ] {
                    builder.variations(opcode, &[operation.to_u32()], &operation.operands()[2..]);
                }
            }
            _ => builder.variations(opcode, &[], opcode.operands()),
        }
    }
    builder
}

pub fn of_extended_sets() -> Vec<Builder> {
    let mut modules = Vec::new();
    for set in InstructionSet::iter() {
        let versioned = format!("{set}.100");
        let import = if InstructionSet::from_import(&versioned).is_some() {
            &versioned
        } else {
            set.to_str()
        };
        let mut builder = Builder::new(0, import);
        for number in set.table().entries().map(|entry| entry.value() as u32) {
            builder.variations(
                Opcode::OpExtInst,
                &[IMPORT, number],
                set.operands(number).unwrap(),
            );
        }
        modules.push(builder);
    }
    for import in [
        "NonSemantic.Unheard.Of",
        "NonSemantic.DebugPrintf",
        "NonSemantic.Shader.DebugInfo",
    ] {
        let mut builder = Builder::new(0, import);
        builder.push(Opcode::OpExtInst, &[INTEGER, 9, IMPORT, 1, 5, 6, 7]);
        builder.push(Opcode::OpExtInst, &[INTEGER, 10, IMPORT, 999, 5]);
        modules.push(builder);
    }
    modules
}

/// Every float of up to 16 bits, and the edges and a random choice of wider numbers.
pub fn of_numbers() -> Builder {
    let (mut builder, mut rng) = (Builder::new(0, "OpenCL.std"), Rng::with_seed(12));
    builder.constants(Opcode::OpTypeFloat, &[16], 0..1 << 16);
    for encoding in FPEncoding::iter() {
        let width = if encoding == FPEncoding::BFloat16KHR {
            16
        } else {
            8
        };
        builder.constants(
            Opcode::OpTypeFloat,
            &[width, encoding.to_u32()],
            0..1 << width,
        );
    }
    let edges = Vec::from_iter((0..64).flat_map(|bit| {
        [
            1 << bit,
            (1 << bit) - 1,
            u64::MAX << bit,
            !0 >> 1 << bit & !0 >> 1,
            0xff << bit,
        ]
    }));
    let powers = || {
        (-320..310)
            .flat_map(|power| [1.0, 1.5, 0.999_999_999_9].map(|factor| factor * 10_f64.powi(power)))
    };
    let mut random = Vec::from_iter((0..5000).map(|_| rng.u64(..)));
    random.extend(&edges);
    builder.constants(
        Opcode::OpTypeFloat,
        &[64],
        powers().map(f64::to_bits).chain(random.clone()),
    );
    builder.constants(
        Opcode::OpTypeFloat,
        &[32],
        powers()
            .map(|power| (power as f32).to_bits().into())
            .chain(random),
    );
    // As IDs, and as literals of no type.
    for number in (0..32)
        .flat_map(|bit| [1 << bit, rng.u32(..) >> bit | 1])
        .chain((1..10).flat_map(|power| [10_u32.pow(power) - 1, 10_u32.pow(power)]))
    {
        builder.push(Opcode::OpLine, &[number, number - 1, number]);
    }
    for width in [8, 16, 32, 64] {
        builder.constants(Opcode::OpTypeInt, &[width, 0], edges.clone());
        builder.constants(Opcode::OpTypeInt, &[width, 1], edges.clone());
    }
    builder
}

const HEADER: [u32; 5] = [0x0723_0203, 0x0001_0300, 0x0008_000b, 20, 0];

/// Each instruction is its opcode and its operands.
pub fn module(instructions: &[&[u32]]) -> Vec<u32> {
    let mut words = HEADER.to_vec();
    for instruction in instructions {
        words.push((instruction.len() as u32) << 16 | instruction[0]);
        words.extend(&instruction[1..]);
    }
    words
}

pub fn little_endian(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}
