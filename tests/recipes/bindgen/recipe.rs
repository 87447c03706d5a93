use std::collections::{BTreeMap, HashMap};
use std::{env, error::Error, fs};

use quote::{ToTokens, quote};
use syn::{Expr, File, ImplItem, Item, ItemImpl, Type, parse_quote};

fn main() -> Result<(), Box<dyn Error>> {
    let bindings = bindgen::builder().header("wrapper.h").newtype_enum(".*");
    let file: File = syn::parse_str(&bindings.generate()?.to_string())?;

    // Each C enum is a tuple struct around an integer, and an `impl` of constants.
    // An anonymous enum has free constants instead, so collect those into an `impl`.
    let (mut integers, mut anonymous) = (HashMap::new(), BTreeMap::<_, Vec<_>>::new());
    for item in &file.items {
        match item {
            Item::Struct(item) => {
                let unnamed = item.fields.iter().find(|field| field.ident.is_none());
                integers.extend(unnamed.map(|field| (text(&item.ident), &field.ty)));
            }
            Item::Const(item) if text(&item.ty).starts_with("_bindgen_ty_") => {
                anonymous.entry(text(&item.ty)).or_default().push(item);
            }
            _ => {}
        }
    }
    let collected = Vec::from_iter(anonymous.values().map(|constants| {
        let name = &constants[0].ty;
        parse_quote!(impl #name { #(#constants)* })
    }));

    let mut source = String::new();
    for item in file.items.iter().chain(&collected) {
        let named = match item {
            Item::Impl(block) if block.trait_.is_none() => with_names(block, &integers),
            _ => None,
        };
        source += &named.unwrap_or_else(|| text(item));
    }
    Ok(fs::write(env::var("OUT_DIR")? + "/bindings.rs", source)?)
}

fn with_names(block: &ItemImpl, integers: &HashMap<String, &Type>) -> Option<String> {
    let name = &block.self_ty;
    let integer = integers.get(&text(name))?;
    // In Vulkan, flags are called `FlagBits`, and end in a `MAX_ENUM` that has every bit.
    if !text(name).contains("FlagBits") {
        return Some(text(quote!(#[enumstr::constants(repr = #integer)] #block)));
    }
    let flags = block.items.iter().filter_map(|item| {
        let ImplItem::Const(flag) = item else {
            return None;
        };
        let Expr::Call(value) = &flag.expr else {
            return None;
        };
        let (ident, bits) = (&flag.ident, &value.args);
        let skip = ident
            .to_string()
            .contains("_MAX_ENUM")
            .then(|| quote!(#[enumstr(skip)]));
        Some(quote!(#skip const #ident = #bits;))
    });
    Some(text(quote!(
        enumstr::flags! { impl #name: #integer { #(#flags)* } }
    )))
}

fn text(tokens: impl ToTokens) -> String {
    tokens.to_token_stream().to_string()
}
