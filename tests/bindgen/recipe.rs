use std::collections::{HashMap, HashSet};
use std::{env, error::Error, fs};

use quote::{ToTokens, format_ident};
use syn::visit_mut::{self, VisitMut};
use syn::{Expr, File, ImplItem, Item, ItemEnum, ItemImpl, Type, parse_quote};

fn main() -> Result<(), Box<dyn Error>> {
    let bindings = bindgen::builder()
        .header("/usr/include/vulkan/vulkan_core.h")
        .rustified_enum(".*")
        .generate()?;
    let mut file: File = syn::parse_str(&bindings.to_string())?;

    let mut rewrite = Rewrite::default();
    file.items.iter().for_each(|item| rewrite.note(item));
    rewrite.visit_file_mut(&mut file);
    let path = env::var("OUT_DIR")? + "/bindings.rs";
    Ok(fs::write(path, file.into_token_stream().to_string())?)
}

#[derive(Default)]
struct Rewrite {
    enums: HashSet<String>,
    aliases_of: HashMap<String, Vec<String>>,
}

impl Rewrite {
    fn note(&mut self, item: &Item) {
        match item {
            Item::Enum(item) => _ = self.enums.insert(item.ident.to_string()),
            // An alias is `impl E { const ALIAS: E = E::VARIANT; }`.
            Item::Impl(block) => {
                let [ImplItem::Const(alias)] = &block.items[..] else {
                    return;
                };
                let Expr::Path(variant) = &alias.expr else {
                    return;
                };
                let variant = variant.path.segments[1].ident.to_string();
                self.aliases_of
                    .entry(variant)
                    .or_default()
                    .push(alias.ident.to_string());
            }
            _ => {}
        }
    }
}

impl VisitMut for Rewrite {
    fn visit_item_enum_mut(&mut self, item: &mut ItemEnum) {
        item.attrs.push(parse_quote!(#[derive(enumstr::EnumStr)]));
        let name = item.ident.to_string();
        if name.contains("FlagBits") {
            let set = format_ident!("{}", name.replace("FlagBits", "FlagSet"));
            item.attrs
                .push(parse_quote!(#[enumstr(flags = #set, open)]));
        }
        let is_sentinel = |name: &String| name.contains("_MAX_ENUM");
        for variant in &mut item.variants {
            let name = variant.ident.to_string();
            let aliases = self.aliases_of.remove(&name).unwrap_or_default();
            let aliases = aliases.iter().filter(|alias| !is_sentinel(alias));
            variant.attrs.push(match is_sentinel(&name) {
                true => parse_quote!(#[enumstr(skip)]),
                false => parse_quote!(#[enumstr(#(alias = #aliases),*)]),
            });
        }
    }

    // The aliases stay constants of the enum.
    fn visit_item_impl_mut(&mut self, _: &mut ItemImpl) {}

    // C may hand over any number, and a Rust enum must never hold one that it does not list.
    fn visit_type_mut(&mut self, ty: &mut Type) {
        match ty {
            Type::Path(path) if self.enums.contains(&path.to_token_stream().to_string()) => {
                *ty = parse_quote!(enumstr::Open<#path>);
            }
            _ => visit_mut::visit_type_mut(self, ty),
        }
    }
}
