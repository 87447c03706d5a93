//! `display = "{0} px"`: which fields a format string names. rustc checks the rest of it.

use syn::Member;
use syn::ext::IdentExt;

use super::draft::{TypeDraft, VariantDraft};
use crate::errors::{Errors, suggest};
use crate::model::{Api, Displays, Field, Item, PrintedField, Template};
use crate::syntax::{ItemWord, Keyed, Text, TypeOptions};

pub fn templates(ty: &TypeDraft, api: &Api, errors: &mut Errors) -> Displays {
    let drafts = &ty.variants;
    let has_fields = drafts.iter().any(|draft| draft.input.has_fields());
    let mut displays = Displays::default();
    for VariantDraft { input, index, .. } in drafts {
        let Some(Keyed {
            key,
            argument: Text { text, span },
            ..
        }) = &input.options.display
        else {
            continue;
        };
        let mut rewriter = Rewriter {
            fields: &input.fields,
            ..Rewriter::default()
        };
        if !has_fields {
            errors.add(
                *key,
                "`display` is for an enum with fields; write `rename`, which parses back",
            );
        } else if !api.has(Item::ImplDisplay) {
            errors.add(*key, why_display_is_left_out(&ty.input.options));
        } else if let Err(message) = rewriter.rewrite(text) {
            errors.add(*span, message);
        } else {
            displays.printed.extend(rewriter.printed);
            displays.templates.push(Template {
                index: *index,
                format: rewriter.format,
                span: *span,
                fields: rewriter.used,
            });
        }
    }
    displays
}

fn why_display_is_left_out(options: &TypeOptions) -> &'static str {
    let leaves_out = |word| ItemWord::find(&options.without, word).is_some();
    if leaves_out("Display") || leaves_out("text") {
        "`display` has no effect, as `without` leaves `Display` out; remove one"
    } else {
        "`display` has no effect, as `only` leaves `Display` out; add `Display` to `only`, or remove `display`"
    }
}

/// Copies a format string, with a number for each argument.
#[derive(Default)]
struct Rewriter<'a> {
    fields: &'a [Field],
    format: String,
    used: Vec<usize>,
    printed: Vec<PrintedField>,
    /// The field that the next `{}` stands for.
    next: usize,
}

impl Rewriter<'_> {
    fn rewrite(&mut self, mut text: &str) -> Result<(), String> {
        while let Some(at) = text.find(['{', '}']) {
            let (plain, rest) = text.split_at(at);
            self.format += plain;
            text = if rest.starts_with("{{") || rest.starts_with("}}") {
                self.format += &rest[..2];
                &rest[2..]
            } else {
                let (inside, rest) = split_placeholder(rest)
                    .ok_or("a brace is unmatched; write `{{` or `}}` to print one")?;
                self.placeholder(inside)?;
                rest
            };
        }
        self.format += text;
        Ok(())
    }

    fn placeholder(&mut self, inside: &str) -> Result<(), String> {
        let (name, spec) = inside.split_once(':').unwrap_or((inside, ""));
        // First, as `.*` takes its argument before the value does.
        let spec = self.spec(spec.trim_end())?;
        let argument = self.argument(name.trim())?;
        self.printed.push(PrintedField {
            ty: self.fields[self.used[argument]].ty.clone(),
            format_trait: format_trait(&spec),
        });
        let colon = if spec.is_empty() { "" } else { ":" };
        self.format += &format!("{{{argument}{colon}{spec}}}");
        Ok(())
    }

    /// A width or a precision may be a field too.
    fn spec(&mut self, spec: &str) -> Result<String, String> {
        let (fill, mut rest) = spec.split_at(fill_len(spec));
        let mut rewritten = String::from(fill);
        while let Some(at) = rest.find(['$', '*']) {
            let mut start = rest[..at]
                .trim_end_matches(|letter: char| letter.is_alphanumeric() || letter == '_')
                .len();
            // The flag that pads with zeros.
            if rest[start..at].starts_with('0') && at - start > 1 {
                start += 1;
            }
            let argument = self.argument(&rest[start..at])?;
            rewritten += &format!("{}{argument}$", &rest[..start]);
            rest = &rest[at + 1..];
        }
        Ok(rewritten + rest)
    }

    fn argument(&mut self, name: &str) -> Result<usize, String> {
        let mut name = String::from(name.strip_prefix("r#").unwrap_or(name));
        if name.is_empty() {
            name = self.next.to_string();
            self.next += 1;
        }
        let names: Vec<_> = self
            .fields
            .iter()
            .map(|field| match &field.member {
                Member::Named(ident) => ident.unraw().to_string(),
                Member::Unnamed(position) => position.index.to_string(),
            })
            .collect();
        let Some(field) = names.iter().position(|own| *own == name) else {
            let advice = if names.is_empty() {
                "write `{{` and `}}` to print braces".into()
            } else {
                suggest(&name, &names)
            };
            return Err(format!("this variant has no field {name:?}; {advice}"));
        };
        Ok(self
            .used
            .iter()
            .position(|&used| used == field)
            .unwrap_or_else(|| {
                self.used.push(field);
                self.used.len() - 1
            }))
    }
}

/// The inside of the braces that start `text`, and what follows them.
fn split_placeholder(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('{')?;
    let mut end = text.find([':', '}'])?;
    if let Some(spec) = text[end..].strip_prefix(':') {
        let fill = fill_len(spec);
        end += 1 + fill + spec[fill..].find('}')?;
    }
    Some((&text[..end], &text[end + 1..]))
}

/// The bytes of the fill character, which may be any, even a brace.
fn fill_len(spec: &str) -> usize {
    let mut letters = spec.chars();
    match (letters.next(), letters.next()) {
        (Some(fill), Some('<' | '^' | '>')) => fill.len_utf8(),
        _ => 0,
    }
}

fn format_trait(spec: &str) -> &'static str {
    match spec.chars().next_back() {
        Some('?') => "Debug",
        Some('x') => "LowerHex",
        Some('X') => "UpperHex",
        Some('o') => "Octal",
        Some('b') => "Binary",
        Some('e') => "LowerExp",
        Some('E') => "UpperExp",
        Some('p') => "Pointer",
        _ => "Display",
    }
}
