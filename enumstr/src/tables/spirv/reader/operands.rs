//! From the words of an instruction to its operands.

use core::fmt::{self, Debug, Formatter};
use core::iter::FusedIterator;

use super::instruction::Context;
use super::{Error, ErrorKind, Instruction, LiteralString, Number, Operand};

use crate::spirv::Opcode;
use crate::spirv::grammar::{self, Category, OperandKind as Kind, Quantifier};

/// The iterator that [`Instruction::operands`] returns.
///
/// It fails where the words do not fit the grammar, and ends after that error. The module's other
/// instructions can still be read.
#[derive(Clone)]
#[must_use]
pub struct Operands<'a> {
    instruction: Instruction<'a>,
    /// The index of the next word.
    next: usize,
    /// The operands of the instruction that are still to come.
    expected: &'static [grammar::Operand],
    /// What comes before those, if anything.
    pending: Option<Pending>,
    surplus: Surplus,
}

/// The rest of an operand that has been started.
#[derive(Clone, Copy)]
enum Pending {
    SecondOfPair(Kind),
    /// The parameters of one enum value, and then those of each bit in `later_bits`. No parameter is
    /// a pair or has parameters itself, so one level is enough.
    Parameters {
        own: &'static [grammar::Operand],
        kind: Kind,
        later_bits: u32,
    },
}

/// What the words are that remain after the expected operands.
#[derive(Clone, Copy)]
enum Surplus {
    Refused,
    Unknown,
    Ids,
}

impl<'a> Instruction<'a> {
    /// The operands after the result type and the result.
    #[inline]
    pub fn operands(&self) -> Operands<'a> {
        Operands::new(
            *self,
            1 + usize::from(self.has_type) + usize::from(self.has_result),
        )
    }
}

impl<'a> Operands<'a> {
    #[inline]
    fn new(instruction: Instruction<'a>, next: usize) -> Self {
        let mut operands = Self {
            instruction,
            next,
            expected: &[],
            pending: None,
            surplus: Surplus::Refused,
        };
        operands.expect(instruction.grammar);
        operands
    }

    /// `None` stands for operands that the grammar does not have.
    #[inline]
    fn expect(&mut self, operands: Option<&'static [grammar::Operand]>) {
        self.expected = operands.unwrap_or_default();
        if operands.is_none() {
            self.surplus = Surplus::Unknown;
        }
    }

    /// Gives all further words as `Unknown`.
    fn lose_track(&mut self) {
        self.pending = None;
        self.expect(None);
    }

    #[inline]
    fn end_with(&mut self, error: Error) -> Error {
        self.next = self.instruction.words.len();
        self.expected = &[];
        self.pending = None;
        error
    }

    /// The kind of the next operand. Where no word is left, only one that must be there counts.
    #[inline(always)]
    fn next_kind(&mut self, has_word: bool) -> Option<Kind> {
        while let Some(pending) = &mut self.pending {
            match pending {
                &mut Pending::SecondOfPair(kind) => {
                    self.pending = None;
                    return Some(kind);
                }
                Pending::Parameters {
                    own,
                    kind,
                    later_bits,
                } => match take_kind(own, has_word) {
                    Some(kind) => return Some(kind),
                    None if *later_bits == 0 => self.pending = None,
                    None => {
                        let bit = 1 << later_bits.trailing_zeros();
                        *later_bits ^= bit;
                        match kind.parameters_of(bit) {
                            Some(parameters) => *own = parameters,
                            // The bit may have parameters too, so no later word has a known place.
                            None if kind.has_parameters() => self.lose_track(),
                            None => self.surplus = Surplus::Unknown,
                        }
                    }
                },
            }
        }
        take_kind(&mut self.expected, has_word)
    }

    /// Reads an operand that starts with `word`, which has been counted.
    #[inline(always)]
    fn read(&mut self, mut kind: Kind, word: u32) -> Result<Operand<'a>, Error> {
        if let &[first, second] = kind.bases() {
            self.pending = Some(Pending::SecondOfPair(second));
            // The grammar gives a case of `OpSwitch` one word, though it has the selector's type.
            let is_case = kind == Kind::PairLiteralIntegerIdRef;
            kind = if is_case {
                Kind::LiteralContextDependentNumber
            } else {
                first
            };
        }
        let words = self.instruction.words;
        let start = self.next - 1;
        Ok(match (kind, self.instruction.context) {
            (Kind::LiteralString, _) => {
                let string = LiteralString::starting_at(words, start)
                    .ok_or(self.instruction.error(ErrorKind::UnterminatedString))?;
                self.next = start + string.words.len();
                Operand::String(string)
            }
            (Kind::LiteralContextDependentNumber, Context::Number(ty)) => {
                let cut = Error {
                    count: ty.width,
                    ..self.instruction.error(ErrorKind::CutNumber)
                };
                let words = words
                    .part(start, ty.width.div_ceil(32) as usize)
                    .ok_or(cut)?;
                self.next = start + words.len();
                Operand::Number(Number { ty, words })
            }
            (Kind::LiteralExtInstInteger, Context::Import(import)) => {
                self.expect(import.set.and_then(|set| set.operands(word)));
                if import.is_non_semantic {
                    self.surplus = Surplus::Ids;
                }
                Operand::ExtendedInstruction(import.set, word)
            }
            (
                Kind::LiteralContextDependentNumber | Kind::LiteralExtInstInteger,
                Context::Unknown,
            ) => {
                self.lose_track();
                Operand::Unknown(word)
            }
            (Kind::LiteralContextDependentNumber | Kind::LiteralExtInstInteger, context) => {
                return Err(self.instruction.error(match context {
                    Context::Missing(cause) => cause,
                    _ if kind == Kind::LiteralExtInstInteger => ErrorKind::UndeclaredSet,
                    _ => ErrorKind::UndeclaredNumberType,
                }));
            }
            (Kind::LiteralSpecConstantOpInteger, _) => {
                // Its result type and its result came before.
                self.expect(grammar::operands_of(word).and_then(|all| all.get(2..)));
                Operand::Opcode(Opcode::open(word))
            }
            (Kind::LiteralFloat, _) => Operand::Float(f32::from_bits(word)),
            _ => match kind.category() {
                Category::Id => Operand::Id(kind, word),
                Category::ValueEnum | Category::BitEnum => self.enumerant(kind, word),
                Category::Literal | Category::Composite => Operand::Integer(word),
            },
        })
    }

    #[inline(always)]
    fn enumerant(&mut self, kind: Kind, word: u32) -> Operand<'a> {
        let is_mask = kind.category() == Category::BitEnum;
        let own = if is_mask {
            Some(&[][..])
        } else {
            kind.parameters_of(word)
        };
        let later_bits = if is_mask { word } else { 0 };
        let is_parameter = self.pending.is_some();
        match own {
            None => self.surplus = Surplus::Unknown,
            Some(own) if !is_parameter => {
                self.pending = Some(Pending::Parameters {
                    own,
                    kind,
                    later_bits,
                })
            }
            Some(_) if has_unknown_bit(kind, later_bits) => self.surplus = Surplus::Unknown,
            Some(_) => {}
        }
        Operand::Enum(kind, word)
    }
}

fn has_unknown_bit(kind: Kind, bits: u32) -> bool {
    (0..u32::BITS - bits.leading_zeros())
        .any(|bit| bits >> bit & 1 == 1 && kind.parameters_of(1 << bit).is_none())
}

#[inline(always)]
fn take_kind(operands: &mut &'static [grammar::Operand], has_word: bool) -> Option<Kind> {
    while let [first, rest @ ..] = *operands {
        if !has_word || first.quantifier() != Quantifier::Any {
            *operands = rest;
        }
        if has_word || first.quantifier() == Quantifier::One {
            return Some(first.kind());
        }
    }
    None
}

impl<'a> Iterator for Operands<'a> {
    type Item = Result<Operand<'a>, Error>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let word = self.instruction.words.get(self.next);
        let len = self.instruction.words.len();
        let kind = self.next_kind(word.is_some());
        let Some(word) = word else {
            // Past the end, even the result is missing.
            if kind.is_none() && self.next == len {
                return None;
            }
            return Some(Err(
                self.end_with(self.instruction.error(ErrorKind::TooFewOperands))
            ));
        };
        self.next += 1;
        let operand = match (kind, self.surplus) {
            (Some(Kind::IdRef), _) | (None, Surplus::Ids) => Ok(Operand::Id(Kind::IdRef, word)),
            (Some(kind), _) => self.read(kind, word),
            (None, Surplus::Unknown) => Ok(Operand::Unknown(word)),
            (None, Surplus::Refused) => Err(self.instruction.error(ErrorKind::TooManyOperands)),
        };
        Some(operand.map_err(|error| self.end_with(error)))
    }
}

impl FusedIterator for Operands<'_> {}

impl Debug for Operands<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
