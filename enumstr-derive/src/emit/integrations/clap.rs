//! clap's `ValueEnum`, or its `ValueParserFactory` around a parser of the runtime.

use std::iter;

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use crate::emit::builder::Code;
use crate::emit::conversions::parser;
use crate::emit::emitter::Emitter;
use crate::emit::needs::Need;
use crate::model::{Clap, Help, Parsing, Shape};

impl Emitter<'_> {
    pub fn clap(&self, clap: &Clap, parsing: &Parsing, code: &mut Code) {
        declare_names(clap, parsing, code);
        if clap.is_value_enum {
            return self.value_enum(code);
        }
        self.need(Need::Derived);
        let parse = match (&self.model.shape, parsing.fallback.capture()) {
            (Shape::Flags(_), _) => quote!(__e::set_argument),
            (Shape::AnyNumber(_), _) => {
                code.owner.need_numbered();
                quote!(__e::number_argument)
            }
            (_, Some(_)) => {
                let from_str = self.need(parser(parsing));
                quote!(|__text, __settings| __e::text_argument(__text, __settings, Self::#from_str))
            }
            (_, None) => quote!(__e::name_argument),
        };
        declare_parser(code);
        // Filling a generic field needs its `Default`.
        let bounded = self.declared.that_parses(self.model);
        let mut impls = Code::new(&bounded);
        parser_factory(&parse, &mut impls);
        code.add(impls.finish());
    }

    fn value_enum(&self, code: &mut Code) {
        let is_generic = !self.declared.parameters.is_empty();
        let bounds = if is_generic {
            quote!(Self: __e::Clone,)
        } else {
            quote!()
        };
        let variants = self.listed();
        let index = self.own_index();
        code.implement(quote!(__clap::ValueEnum))
            .with_bounds(bounds)
            .body(quote! {
                fn value_variants<'__a>() -> &'__a [Self] { const { &[#(#variants),*] } }
                fn to_possible_value(&self) -> __e::Option<__clap::builder::PossibleValue> {
                    __ARGUMENT_NAMES.get(#index).map(__possible_value)
                }
            });
    }
}

/// It shares what its enum has declared.
pub fn clap_of_derived_set(clap: &Clap, code: &mut Code) {
    if clap.is_value_enum {
        declare_parser(code);
    }
    parser_factory(&quote!(__e::set_argument), code);
}

fn declare_names(clap: &Clap, parsing: &Parsing, code: &mut Code) {
    let mut names = Vec::new();
    for (spellings, Help { text, is_hidden }) in
        iter::zip(parsing.spellings.iter(), clap.help.iter())
    {
        names.push(quote!(__e::ArgumentName { spellings: &[#(#spellings),*], help: #text, is_hidden: #is_hidden }));
    }
    // A missing dependency is reported once, at the option.
    code.add(quote_spanned!(clap.key=> use ::clap as __clap;));
    code.add(quote! {
        const __ARGUMENT_NAMES: &[__e::ArgumentName] = &[#(#names),*];
        fn __possible_value(__name: &__e::ArgumentName) -> __clap::builder::PossibleValue {
            let __value = __clap::builder::PossibleValue::new(__name.spellings[0]);
            let __value = __value.aliases(&__name.spellings[1..]).hide(__name.is_hidden);
            if __name.help.is_empty() { __value } else { __value.help(__name.help) }
        }
    });
}

/// clap's trait needs a type of the user's crate.
fn declare_parser(code: &mut Code) {
    code.add(quote! {
        extern crate std as __std;

        #[derive(__e::Clone)]
        struct __Parser<__T>(fn(&__e::str, __e::ArgumentSettings) -> __e::Result<__T, __e::ArgumentError>);

        #[automatically_derived]
        impl<__T: __e::Clone + __e::Send + __e::Sync + 'static> __clap::builder::TypedValueParser for __Parser<__T> {
            type Value = __T;

            fn parse_ref(&self, __command: &__clap::Command, __arg: __e::Option<&__clap::Arg>, __value: &__std::ffi::OsStr) -> __e::Result<__T, __clap::Error> {
                let __settings = __e::ArgumentSettings {
                    ignore_case: __arg.is_some_and(__clap::Arg::is_ignore_case_set),
                    drops_values: __arg.is_some_and(|__arg| {
                        let __is_split = __arg.get_value_delimiter().is_some()
                            || __arg.get_num_args().is_some_and(|__range| __range.max_values() > 1);
                        if let __clap::ArgAction::Set = __arg.get_action() { __is_split } else { false }
                    }),
                    names: __ARGUMENT_NAMES,
                };
                // Given a function, clap puts the argument and the text into the error.
                let __parse = self.0;
                let __parse = move |__text: &__e::str| __parse(__text, __settings);
                __clap::builder::TypedValueParser::parse_ref(&__parse, __command, __arg, __value)
            }

            fn possible_values(&self) -> __e::Option<__std::boxed::Box<dyn __e::Iterator<Item = __clap::builder::PossibleValue> + '_>> {
                __e::Some(__std::boxed::Box::new(__e::Iterator::map(__ARGUMENT_NAMES.iter(), __possible_value)))
            }
        }
    });
}

fn parser_factory(parse: &TokenStream, code: &mut Code) {
    // With `for`, rustc checks this only where the type is an argument. An enum whose skipped variant
    // is not `Send` can then still have the option.
    let bounds = quote!(for<'__any> Self: __e::Clone + __e::Send + __e::Sync + 'static,);
    code.implement(quote!(__clap::builder::ValueParserFactory)).with_bounds(bounds).body(quote! {
        type Parser = __clap::builder::ValueParser;
        fn value_parser() -> __clap::builder::ValueParser { __clap::builder::ValueParser::new(__Parser::<Self>(#parse)) }
    });
}
