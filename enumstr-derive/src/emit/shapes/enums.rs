//! The two shapes of enum.

use std::iter;

use proc_macro2::TokenStream;

use crate::emit::block::Block;
use crate::emit::builder::Code;
use crate::emit::conversions::{own_number_error, own_text_error};
use crate::emit::emitter::{Emitter, Output};
use crate::emit::names::Naming;
use crate::emit::parsing::bytes_parsing;
use crate::emit::set::emitter::SetEmitter;
use crate::model::{Dialect, NumberedEnum, Numbering, Parsing, TextEnum};

impl Emitter<'_> {
    pub fn text_enum(&self, text_enum: &TextEnum) -> Output {
        let TextEnum { extras, parsing } = text_enum;
        let mut code = Code::new(&self.declared);
        self.index_by_match(&mut code);
        self.names(
            text_enum.capture().map_or(Naming::Always, Naming::OrText),
            &extras.dialects,
            &mut code,
        );
        self.display(&extras.displays, None, &mut code);
        self.docs(&mut code);
        let apart = parsing
            .as_ref()
            .and_then(|parsing| self.text_enum_parsing(parsing, &extras.dialects, &mut code));
        if let Some(kind) = &extras.kind {
            self.kind(kind, &mut code);
        }
        if let Some(parsing) = parsing {
            self.enum_integrations(parsing, None, &mut code);
        }

        let mut user_code = Code::new(&self.declared);
        self.properties(&extras.properties, &mut user_code);
        if let Some(parsing) = parsing {
            own_text_error(parsing, &mut user_code);
        }
        Output {
            declarations: extras
                .kind
                .iter()
                .map(|kind| self.kind_declaration(kind))
                .collect(),
            generated: iter::once(code.into_block()).chain(apart).collect(),
            user_code: user_code.finish(),
        }
    }

    /// Returns a block of its own if parsing needs more bounds than printing does.
    fn text_enum_parsing(
        &self,
        parsing: &Parsing,
        dialects: &[Dialect],
        code: &mut Code,
    ) -> Option<Block> {
        let write = |code: &mut Code| {
            self.variant_at_index(None, code);
            self.description(parsing, None, dialects, code);
            self.parsing(parsing, None, code);
            self.iter("variants by value", code);
        };
        if self.model.listed_fields().next().is_none() {
            write(code);
            return None;
        }

        let bounded = self.declared.that_parses(self.model);
        let mut apart = Code::new(&bounded);
        write(&mut apart);
        Some(apart.into_block())
    }

    pub fn numbered_enum(&self, numbered: &NumberedEnum) -> Output {
        let NumberedEnum {
            extras,
            parsing,
            numbers,
            set,
        } = numbered;
        let holds_any_number = numbers.fallback.capture().is_some();
        let any_number = holds_any_number.then_some(numbers);
        let naming = if holds_any_number {
            Naming::OrNumber
        } else {
            Naming::Always
        };

        let mut code = Code::new(&self.declared);
        self.index_of_variant(numbers, &mut code);
        self.names(naming, &extras.dialects, &mut code);
        self.display(&extras.displays, any_number, &mut code);
        self.docs(&mut code);
        self.variant_at_index(Some(numbers), &mut code);
        self.description(parsing, Some(numbers), &extras.dialects, &mut code);
        self.parsing(parsing, any_number, &mut code);
        self.iter("variants by value", &mut code);
        bytes_parsing(any_number, &mut code);
        self.numbers(numbers, &mut code);
        self.lists(numbers, &mut code);
        if let Some(kind) = &extras.kind {
            self.kind(kind, &mut code);
        }
        self.enum_integrations(parsing, Some(numbers), &mut code);

        let mut user_code = Code::new(&self.declared);
        self.properties(&extras.properties, &mut user_code);
        own_text_error(parsing, &mut user_code);
        own_number_error(numbers, &mut user_code);
        self.deferred_values(numbers, &mut user_code);
        self.assertions(numbers, &mut user_code);

        let mut declarations = TokenStream::new();
        let mut generated = vec![code.into_block()];
        if let Some(set) = set {
            let set_emitter = SetEmitter::derived(self, numbered, set);
            declarations = set_emitter.declaration(set);
            generated.push(set_emitter.derived_set(set, &extras.dialects));
            set_emitter.unnamed_bits(set, &mut user_code);
        }
        declarations.extend(extras.kind.as_ref().map(|kind| self.kind_declaration(kind)));
        Output {
            declarations,
            generated,
            user_code: user_code.finish(),
        }
    }

    fn enum_integrations(&self, parsing: &Parsing, numbers: Option<&Numbering>, code: &mut Code) {
        if let Some(serde) = &parsing.serde {
            self.serde(serde, parsing, numbers, code);
            if let Some(schema) = &serde.schema {
                self.schema(schema, serde.form, parsing, numbers, code);
            }
        }
        if let Some(clap) = &parsing.clap {
            self.clap_of_enum(clap, parsing, numbers, code);
        }
    }
}
