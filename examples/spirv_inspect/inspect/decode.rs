//! From the words of an instruction to its operands.

use anyhow::{Result, anyhow, bail, ensure};
use enumstr::spirv::Opcode;
use enumstr::spirv::grammar::{self, Category, OperandKind as Kind, Quantifier};

use super::context::{Definition, Definitions, Import, NumberKind, NumberType};
use super::layout::{Layout, layouts};
use super::module::{Instruction, Module};

pub enum Operand<'a> {
    Ids(&'a [u32]),
    /// A literal integer, or a word whose kind is unknown.
    Word(u32),
    Number(NumberType, &'a [u32]),
    /// With the word that holds its NUL.
    String(&'a [u32]),
    Enum(Kind, u32),
    ExtendedInstruction(Import, u32),
    /// The operation of an `OpSpecConstantOp`.
    Operation(u32),
}

#[derive(Default)]
pub struct Decoded<'a> {
    pub result: Option<u32>,
    pub result_type: Option<u32>,
    /// All but those two.
    pub operands: Vec<Operand<'a>>,
    /// What is wrong with it, though its enum operands could be read.
    pub inconsistency: Option<String>,
}

impl Decoded<'_> {
    pub fn ensure_consistent(&self, instruction: &Instruction<'_>) -> Result<()> {
        self.inconsistency
            .as_ref()
            .map_or(Ok(()), |problem| Err(anyhow!("{instruction} {problem}")))
    }
}

/// Calls `visit` with each instruction, until one fails.
pub fn decode<'a>(
    module: &'a Module<'_>,
    mut visit: impl FnMut(&Instruction<'a>, &Decoded<'a>) -> Result<()>,
) -> Result<()> {
    let mut decoder = Decoder {
        definitions: Definitions::new(module.word_count() / 2),
        layouts: layouts(),
        decoded: Decoded::default(),
        words: &[],
        expected: Vec::new(),
        surplus: Surplus::Refused,
    };
    for instruction in module.instructions() {
        let instruction = instruction?;
        decoder
            .read(&instruction)
            .map_err(|problem| anyhow!("{instruction} {problem}"))?;
        visit(&instruction, &decoder.decoded)?;
    }
    Ok(())
}

pub fn bytes_of(string: &[u32]) -> impl Iterator<Item = u8> {
    string
        .iter()
        .flat_map(|word| word.to_le_bytes())
        .take_while(|&byte| byte != 0)
}

/// What the words are that remain once the expected operands are read.
#[derive(Clone, Copy)]
enum Surplus {
    Refused,
    /// Something that the grammar lacks came before.
    Words,
    Ids,
}

struct Decoder<'a> {
    definitions: Definitions,
    layouts: Vec<Option<Layout>>,
    decoded: Decoded<'a>,
    words: &'a [u32],
    /// The next one last.
    expected: Vec<(Kind, Quantifier)>,
    surplus: Surplus,
}

/// Each error completes "OpName at offset 20 ...".
impl<'a> Decoder<'a> {
    fn read(&mut self, instruction: &Instruction<'a>) -> Result<()> {
        self.decoded.operands.clear();
        (
            self.decoded.result,
            self.decoded.result_type,
            self.decoded.inconsistency,
        ) = (None, None, None);
        (self.words, self.surplus) = (instruction.operands, Surplus::Refused);
        match self.layouts.get(instruction.opcode as usize) {
            Some(&Some(layout)) => self.start(layout)?,
            _ => self.give_up(),
        }
        while let Some((kind, quantifier)) = self.expected.pop() {
            match (self.words, quantifier) {
                ([], Quantifier::One) => bail!("has too few operands"),
                ([], _) => continue,
                (words, Quantifier::Any) if kind == Kind::IdRef => {
                    self.ids(0, words.len());
                    continue;
                }
                (_, Quantifier::Any) => self.expected.push((kind, quantifier)),
                _ => {}
            }
            self.operand(kind)?;
        }
        if !self.words.is_empty() {
            self.read_surplus();
        }
        self.define(instruction.opcode);
        Ok(())
    }

    fn start(&mut self, layout: Layout) -> Result<()> {
        ensure!(layout.ids <= self.words.len(), "has too few operands");
        let (before_result, before_others) = (
            usize::from(layout.has_type),
            usize::from(layout.has_type) + usize::from(layout.has_result),
        );
        self.decoded.result_type = self.words.first().copied().filter(|_| layout.has_type);
        self.decoded.result = self
            .words
            .get(before_result)
            .copied()
            .filter(|_| layout.has_result);
        self.ids(before_others, layout.ids);
        self.expect_or_give_up(Some(layout.rest));
        Ok(())
    }

    fn read_surplus(&mut self) {
        match self.surplus {
            Surplus::Ids => return self.ids(0, self.words.len()),
            Surplus::Refused => self.note("has too many operands".into()),
            Surplus::Words => {}
        }
        self.decoded
            .operands
            .extend(self.words.iter().copied().map(Operand::Word));
    }

    /// A word is left.
    fn operand(&mut self, kind: Kind) -> Result<()> {
        let word = self.words[0];
        let (operand, len) = match (kind, kind.category()) {
            (_, Category::Id) => {
                self.ids(0, 1);
                return Ok(());
            }
            (Kind::PairLiteralIntegerIdRef, _) => {
                // A case of `OpSwitch`, whose literal has the type of the selector.
                self.expected.extend(
                    [Kind::IdRef, Kind::LiteralContextDependentNumber]
                        .map(|kind| (kind, Quantifier::One)),
                );
                return Ok(());
            }
            (_, Category::Composite) => {
                self.expected.extend(
                    kind.bases()
                        .iter()
                        .rev()
                        .map(|&base| (base, Quantifier::One)),
                );
                return Ok(());
            }
            (_, Category::ValueEnum | Category::BitEnum) => (self.enumerant(kind, word), 1),
            (Kind::LiteralString, _) => {
                let last = self
                    .words
                    .iter()
                    .position(|word| word.to_le_bytes().contains(&0));
                let len = 1 + last.ok_or_else(|| anyhow!("has a string without an end"))?;
                (Operand::String(&self.words[..len]), len)
            }
            (Kind::LiteralFloat, _) => (
                Operand::Number(
                    NumberType {
                        width: 32,
                        kind: NumberKind::Float,
                    },
                    &self.words[..1],
                ),
                1,
            ),
            (Kind::LiteralContextDependentNumber, _) => self.number()?,
            (Kind::LiteralExtInstInteger, _) => (self.extended_instruction(word), 1),
            (Kind::LiteralSpecConstantOpInteger, _) => {
                let operands = Opcode::from_u32(word).map(|opcode| opcode.operands());
                // Its result type and its result came before.
                self.expect_or_give_up(operands.and_then(|operands| operands.get(2..)));
                (Operand::Operation(word), 1)
            }
            _ => (Operand::Word(word), 1),
        };
        self.decoded.operands.push(operand);
        self.words = &self.words[len..];
        Ok(())
    }

    /// Takes `len` IDs, of which those from `start` on are operands.
    fn ids(&mut self, start: usize, len: usize) {
        let (ids, rest) = self.words.split_at(len);
        self.words = rest;
        if ids.contains(&0) {
            self.note("has the ID 0".into());
        }
        if start < len {
            self.decoded.operands.push(Operand::Ids(&ids[start..]));
        }
    }

    fn enumerant(&mut self, kind: Kind, word: u32) -> Operand<'a> {
        if values_in(kind, word).any(|value| kind.availability(value).is_none()) {
            self.surplus = Surplus::Words;
        }
        let start = self.expected.len();
        self.expected.extend(
            kind.parameters(word)
                .map(|operand| (operand.kind(), operand.quantifier())),
        );
        self.expected[start..].reverse();
        Operand::Enum(kind, word)
    }

    /// A constant has its result type, and a case the type of the first operand.
    fn number(&mut self) -> Result<(Operand<'a>, usize)> {
        let ty = self
            .decoded
            .result_type
            .or_else(|| match self.decoded.operands.first()? {
                &Operand::Ids(&[selector, ..]) => match self.definitions.get(selector) {
                    Definition::Value(ty) => Some(ty),
                    _ => None,
                },
                _ => None,
            });
        let Some(Definition::NumberType(ty @ NumberType { width: 1.., .. })) =
            ty.map(|ty| self.definitions.get(ty))
        else {
            self.note(
                "has a number whose type is no integer or float that was declared before".into(),
            );
            self.give_up();
            return Ok((Operand::Word(self.words[0]), 1));
        };
        let len = ty.width.div_ceil(32) as usize;
        ensure!(
            len <= self.words.len(),
            "has too few words for a number of {} bits",
            ty.width
        );
        Ok((Operand::Number(ty, &self.words[..len]), len))
    }

    /// The set is the operand before.
    fn extended_instruction(&mut self, number: u32) -> Operand<'a> {
        let definition = match self.decoded.operands.last() {
            Some(&Operand::Ids(&[.., id])) => self.definitions.get(id),
            _ => Definition::Missing,
        };
        let Definition::Import(import) = definition else {
            self.note("names a set that no `OpExtInstImport` before it imports".into());
            self.give_up();
            return Operand::Word(number);
        };
        self.expected.clear();
        let set = import.set.filter(|_| import.is_named_by_spirv_dis);
        self.expect_or_give_up(set.and_then(|set| set.operands(number)));
        if import.is_non_semantic {
            self.surplus = Surplus::Ids;
        }
        Operand::ExtendedInstruction(import, number)
    }

    fn expect_or_give_up(&mut self, operands: Option<&[grammar::Operand]>) {
        match operands {
            Some(operands) => self.expected.extend(
                operands
                    .iter()
                    .rev()
                    .map(|operand| (operand.kind(), operand.quantifier())),
            ),
            None => self.give_up(),
        }
    }

    fn give_up(&mut self) {
        self.expected.clear();
        self.surplus = Surplus::Words;
    }

    fn note(&mut self, inconsistency: String) {
        self.decoded.inconsistency.get_or_insert(inconsistency);
    }

    fn define(&mut self, opcode: u32) {
        let Some(id) = self.decoded.result else {
            return;
        };
        let definition = self.decoded.result_type.map_or_else(
            || without_type(opcode, &self.decoded.operands),
            Definition::Value,
        );
        if !matches!(
            std::mem::replace(self.definitions.slot(id), definition),
            Definition::Missing
        ) {
            self.note(format!("defines %{id} a second time"));
        }
    }
}

/// What an instruction without a result type defines.
fn without_type(opcode: u32, operands: &[Operand<'_>]) -> Definition {
    let number_type = |width, kind| Definition::NumberType(NumberType { width, kind });
    match (Opcode::from_u32(opcode), operands) {
        (Some(Opcode::OpTypeInt), &[Operand::Word(width), Operand::Word(0), ..]) => {
            number_type(width, NumberKind::Unsigned)
        }
        (Some(Opcode::OpTypeInt), &[Operand::Word(width), ..]) => {
            number_type(width, NumberKind::Signed)
        }
        (Some(Opcode::OpTypeFloat), &[Operand::Word(width), Operand::Enum(_, encoding), ..]) => {
            number_type(
                width,
                NumberKind::EncodedFloat(encoding.try_into().unwrap_or(u16::MAX)),
            )
        }
        (Some(Opcode::OpTypeFloat), &[Operand::Word(width), ..]) => {
            number_type(width, NumberKind::Float)
        }
        (Some(Opcode::OpExtInstImport), &[Operand::String(name), ..]) => Definition::Import(
            Import::new(&String::from_utf8_lossy(&Vec::from_iter(bytes_of(name)))),
        ),
        _ => Definition::Other,
    }
}

/// Each bit of a mask, or the one value of an enum.
pub fn values_in(kind: Kind, word: u32) -> impl Iterator<Item = u32> {
    let is_mask = kind.category() == Category::BitEnum;
    let bits = (0..if is_mask {
        u32::BITS - word.leading_zeros()
    } else {
        0
    })
        .map(move |bit| word & 1 << bit);
    bits.filter(|&bit| bit != 0)
        .chain((!is_mask).then_some(word))
}
