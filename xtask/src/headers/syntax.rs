//! Reads Rust bindings with syn. What it cannot read is an error, since it would go uncompared.

use quote::ToTokens;
use syn::ext::IdentExt;
use syn::punctuated::Punctuated;
use syn::{BinOp, Expr, Item, Lit, Stmt, UnOp};

use super::api::{Api, Record, SAMPLE_ARGUMENTS, Signature, Type, anonymous};
use crate::generator::{Number, PointerWidth, field_name};

type Parse<T> = Result<T, String>;

/// Adds the items that exist where pointers have this width.
pub(super) fn read(api: &mut Api, file: &syn::File, width: PointerWidth) -> Parse<()> {
    for item in &file.items {
        match item {
            Item::Type(item) => _ = api.aliases.insert(name(&item.ident), rust_type(&item.ty)?),
            // bindgen's form of a typedef of an enum.
            Item::Use(item) => api.aliases.extend(renaming(&item.tree)),
            Item::Struct(item) => {
                api.records.insert(name(&item.ident), record(&item.attrs, &item.fields, false)?);
            }
            Item::Union(item) => {
                let union = record(&item.attrs, &item.fields.named, true)?;
                api.records.insert(name(&item.ident), union);
            }
            Item::Const(item) if item.ident == "_" => note_layout(api, &item.expr),
            Item::Const(item) if matches!(*item.ty, syn::Type::Reference(_)) => {
                api.variables.push(name(&item.ident));
            }
            Item::Const(item) if exists(&item.attrs, width) => {
                let constant = (rust_type(&item.ty)?, evaluate(&item.expr, &[])?);
                api.constants.insert(name(&item.ident), constant);
            }
            Item::Fn(item) if name(&item.sig.ident).starts_with("CL_") => {
                api.macros.insert(name(&item.sig.ident), sample(item)?);
            }
            Item::ForeignMod(block) => externs(api, block)?,
            _ => {}
        }
    }
    Ok(())
}

fn name(ident: &syn::Ident) -> String {
    ident.unraw().to_string()
}

fn compact(tokens: &impl ToTokens) -> String {
    tokens.to_token_stream().to_string().replace(' ', "")
}

fn unreadable<T>(tokens: &impl ToTokens) -> Parse<T> {
    Err(format!("cannot read `{}`", tokens.to_token_stream()))
}

fn exists(attributes: &[syn::Attribute], width: PointerWidth) -> bool {
    let other_width = match width {
        PointerWidth::Wide => "cfg(not(target_pointer_width=\"64\"))",
        PointerWidth::Narrow => "cfg(target_pointer_width=\"64\")",
    };
    let mut conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    !conditions.any(|attribute| compact(&attribute.meta) == other_width)
}

fn renaming(tree: &syn::UseTree) -> Option<(String, Type)> {
    match tree {
        syn::UseTree::Path(path) => renaming(&path.tree),
        syn::UseTree::Rename(pair) => Some((name(&pair.rename), Type::Named(name(&pair.ident)))),
        _ => None,
    }
}

/// Undoes what bindgen does to keywords and anonymous members.
fn member_name(spelled: &str) -> String {
    match (spelled.strip_prefix("__bindgen_anon_"), spelled.strip_suffix('_')) {
        (Some(number), _) => anonymous(number),
        (_, Some(keyword)) if field_name(keyword).starts_with("r#") => keyword.to_owned(),
        _ => spelled.to_owned(),
    }
}

fn record<'a>(
    attributes: &[syn::Attribute],
    fields: impl IntoIterator<Item = &'a syn::Field>,
    is_union: bool,
) -> Parse<Record> {
    let mut record = Record { is_union, ..Record::default() };
    for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("repr")) {
        let words =
            attribute.parse_args_with(Punctuated::<syn::Meta, syn::Token![,]>::parse_terminated);
        record.representation.extend(words.map_err(|cause| cause.to_string())?.iter().map(compact));
    }
    // Opaque types and function tables have only private fields.
    for field in fields.into_iter().filter(|field| matches!(field.vis, syn::Visibility::Public(_)))
    {
        let field_name = field.ident.as_ref().map(name).unwrap_or_default();
        if !field_name.starts_with("__bindgen_padding_") {
            record.fields.push((member_name(&field_name), rust_type(&field.ty)?));
        }
    }
    Ok(record)
}

/// Reads assertions such as `["Size of T"][size_of::<T>() - 8usize];`.
fn note_layout(api: &mut Api, assertions: &Expr) {
    let Expr::Block(assertions) = assertions else { return };
    for statement in &assertions.block.stmts {
        if let Stmt::Expr(Expr::Index(assertion), _) = statement
            && let (Expr::Array(label), Expr::Binary(difference)) =
                (&*assertion.expr, &*assertion.index)
            && let Some(Expr::Lit(syn::ExprLit { lit: Lit::Str(label), .. })) = label.elems.first()
            && let Ok(bytes) = length(&difference.right)
            && let Some((fact, subject)) = label.value().rsplit_once(' ')
            && let (owner, field) = subject.split_once("::").unwrap_or((subject, ""))
            && let Some(record) = api.records.get_mut(owner)
        {
            let measured = record.measured.get_or_insert_default();
            match fact {
                "Size of" => measured.size = bytes,
                "Alignment of" => measured.alignment = bytes,
                _ => _ = measured.offsets.insert(member_name(field), bytes),
            }
        }
    }
}

fn convention(abi: Option<&syn::Abi>) -> String {
    abi.map_or("Rust".to_owned(), |abi| {
        abi.name.as_ref().map_or("C".to_owned(), syn::LitStr::value)
    })
}

fn result(output: &syn::ReturnType) -> Parse<Type> {
    match output {
        syn::ReturnType::Default => Ok(Type::Named("c_void".to_owned())),
        syn::ReturnType::Type(_, returns) => rust_type(returns),
    }
}

fn parameters(function: &syn::Signature) -> Parse<Vec<(Option<String>, Type)>> {
    let params = function.inputs.iter().map(|param| match param {
        syn::FnArg::Typed(param) => Ok((
            Some(member_name(compact(&param.pat).trim_start_matches("r#"))),
            rust_type(&param.ty)?,
        )),
        receiver => unreadable(receiver),
    });
    params.collect()
}

fn externs(api: &mut Api, block: &syn::ItemForeignMod) -> Parse<()> {
    for item in &block.items {
        match item {
            syn::ForeignItem::Fn(function) => {
                let signature = Signature {
                    convention: convention(Some(&block.abi)),
                    params: parameters(&function.sig)?,
                    is_variadic: function.sig.variadic.is_some(),
                    returns: result(&function.sig.output)?,
                };
                api.functions.insert(name(&function.sig.ident), signature);
            }
            syn::ForeignItem::Static(variable) => api.variables.push(name(&variable.ident)),
            other => return unreadable(other),
        }
    }
    Ok(())
}

fn rust_type(spelled: &syn::Type) -> Parse<Type> {
    Ok(match spelled {
        syn::Type::Ptr(pointer) => Type::Pointer {
            pointee: Box::new(rust_type(&pointer.elem)?),
            to_const: matches!(pointer.mutability, syn::PointerMutability::Const(_)),
        },
        syn::Type::Array(array) => {
            Type::Array(Box::new(rust_type(&array.elem)?), length(&array.len)?)
        }
        syn::Type::Never(_) => Type::Named("c_void".to_owned()),
        syn::Type::FnPtr(function) => {
            let params = function.inputs.iter().map(|param| {
                let param_name = param.name.as_ref().map(|(ident, _)| member_name(&name(ident)));
                Ok((param_name, rust_type(&param.ty)?))
            });
            Type::Function(Box::new(Signature {
                convention: convention(function.abi.as_ref()),
                params: params.collect::<Parse<_>>()?,
                is_variadic: function.variadic.is_some(),
                returns: result(&function.output)?,
            }))
        }
        syn::Type::Path(path) => {
            let Some(last) = path.path.segments.last() else { return unreadable(spelled) };
            // An optional function pointer is C's nullable one.
            if let syn::PathArguments::AngleBracketed(arguments) = &last.arguments
                && let Some(syn::GenericArgument::Type(inner @ syn::Type::FnPtr(_))) =
                    arguments.args.first()
                && last.ident == "Option"
            {
                return rust_type(inner);
            }
            Type::Named(name(&last.ident))
        }
        other => return unreadable(other),
    })
}

fn length(expression: &Expr) -> Parse<u64> {
    match evaluate(expression, &[])? {
        Number::Integer(length, _) => u64::try_from(length).or_else(|_| unreadable(expression)),
        Number::Float(_) => unreadable(expression),
    }
}

fn sample(function: &syn::ItemFn) -> Parse<Number> {
    let names: Vec<String> =
        parameters(&function.sig)?.into_iter().filter_map(|(name, _)| name).collect();
    match &function.block.stmts[..] {
        [Stmt::Expr(body, None)] => evaluate(body, &names),
        _ => unreadable(&function.sig),
    }
}

/// `params` take the values of `SAMPLE_ARGUMENTS`. Only macros compute, and Khronos's do so in 32 bits.
fn evaluate(expression: &Expr, params: &[String]) -> Parse<Number> {
    let operand = |part: &Expr| -> Parse<u32> {
        match evaluate(part, params)? {
            Number::Integer(value, _) => Ok(value as u32),
            Number::Float(_) => unreadable(part),
        }
    };
    let computed = |value: u32| -> Option<Number> { Some(Number::Integer(value.into(), None)) };
    let value = match expression {
        Expr::Paren(inner) => Some(evaluate(&inner.expr, params)?),
        // bindgen writes `f64::INFINITY as _`.
        Expr::Cast(cast) if matches!(*cast.ty, syn::Type::Infer(_)) => {
            Some(evaluate(&cast.expr, params)?)
        }
        Expr::Lit(literal) => match &literal.lit {
            Lit::Int(number) => {
                number.base10_parse().ok().map(|value| Number::Integer(value, None))
            }
            Lit::Float(number) => number.base10_parse().ok().map(Number::Float),
            Lit::Bool(flag) => computed(flag.value.into()),
            _ => None,
        },
        Expr::Path(path) => match compact(path).rsplit("::").next().unwrap_or_default() {
            "NAN" => Some(Number::Float(f64::NAN)),
            "INFINITY" => Some(Number::Float(f64::INFINITY)),
            "NEG_INFINITY" => Some(Number::Float(f64::NEG_INFINITY)),
            word => (params.iter().zip(SAMPLE_ARGUMENTS.iter().cycle()))
                .find(|(param, _)| *param == word)
                .and_then(|(_, argument)| computed(*argument)),
        },
        Expr::Unary(unary) => match (&unary.op, evaluate(&unary.expr, params)?) {
            (UnOp::Neg(_), Number::Integer(value, _)) => Some(Number::Integer(-value, None)),
            (UnOp::Neg(_), Number::Float(value)) => Some(Number::Float(-value)),
            (UnOp::Not(_), Number::Integer(value, _)) => computed(!(value as u32)),
            _ => None,
        },
        Expr::Binary(binary) => {
            let (left, right) = (operand(&binary.left)?, operand(&binary.right)?);
            match binary.op {
                BinOp::BitAnd(_) => computed(left & right),
                BinOp::BitOr(_) => computed(left | right),
                BinOp::BitXor(_) => computed(left ^ right),
                BinOp::Shl(_) => computed(left.unbounded_shl(right)),
                BinOp::Shr(_) => computed(left.unbounded_shr(right)),
                _ => None,
            }
        }
        Expr::Call(call) if call.args.len() == 2 => {
            let (left, right) = (operand(&call.args[0])?, operand(&call.args[1])?);
            match compact(&call.func).rsplit("::").next() {
                Some("wrapping_add") => computed(left.wrapping_add(right)),
                Some("wrapping_sub") => computed(left.wrapping_sub(right)),
                Some("wrapping_mul") => computed(left.wrapping_mul(right)),
                _ => None,
            }
        }
        _ => None,
    };
    value.map_or_else(|| unreadable(expression), Ok)
}
