//! Gathers types, constants, macros and functions from all files, and says who provides each.

use std::collections::HashSet;

use super::layered::{Layered, Layers, apply_overlays, define};
use super::names::{Namespace, check_identifier};
use super::providers::header;
use super::{Function, Inputs, Model, constants, roles, types};
use crate::c::{CType, Declaration, Signature};
use crate::error::Result;
use crate::spec::{ConstantSpec, Entries, FunctionSpec, ItemSpec, Parsed, Spec};

pub(super) fn resolve<'a>(
    model: &mut Model,
    inputs: &'a Inputs,
    known_providers: &HashSet<&str>,
    names: &mut Namespace<'a>,
) -> Result<()> {
    let mut type_layers = gather(inputs, |spec| &spec.types, names)?;
    let mut constant_layers = gather(inputs, |spec| &spec.constants, names)?;
    gather_additions(model, inputs, &mut constant_layers, names)?;
    let mut macro_layers = gather(inputs, |spec| &spec.macros, names)?;
    let mut function_layers = gather(inputs, |spec| &spec.functions, names)?;

    for file in &inputs.specs {
        let Some((provider, header)) = header(file)? else { continue };
        for shared in header.also_provides.iter().flatten() {
            let name = shared.get_ref().as_str();
            let providers = (type_layers.get_mut(name).map(|item| &mut item.providers))
                .or(constant_layers.get_mut(name).map(|item| &mut item.providers))
                .or(macro_layers.get_mut(name).map(|item| &mut item.providers))
                .or(function_layers.get_mut(name).map(|item| &mut item.providers))
                .ok_or_else(|| file.source.error(shared, format!("no spec defines `{name}`")))?;
            if !providers.contains(provider.get_ref()) {
                providers.push(provider.to_string());
            }
        }
    }

    apply_overlays(&mut type_layers, inputs, |overlay| &overlay.types)?;
    apply_overlays(&mut constant_layers, inputs, |overlay| &overlay.constants)?;
    apply_overlays(&mut macro_layers, inputs, |overlay| &overlay.macros)?;
    apply_overlays(&mut function_layers, inputs, |overlay| &overlay.functions)?;

    // Constants need their types, and the arrays in types need constants.
    model.types = define(&type_layers, known_providers, |layer| types::read(layer, names))?;
    types::check_nesting(model, &type_layers)?;
    types::read_vectors(model, inputs, names)?;
    (model.constants, model.macros) =
        constants::resolve(model, &constant_layers, &macro_layers, known_providers)?;
    type_layers.values().try_for_each(|layer| types::check(model, layer))?;
    model.functions =
        define(&function_layers, known_providers, |layer| function(model, layer, names))?;

    for (name, function) in &model.functions {
        for provider in &function.providers {
            if let Some(provider) = model.providers.get_mut(provider) {
                provider.functions.push(name.clone());
            }
        }
    }
    Ok(())
}

fn gather<'a, T: ItemSpec>(
    inputs: &'a Inputs,
    section: fn(&Spec) -> &Entries<T>,
    names: &mut Namespace<'a>,
) -> Result<Layers<'a, T>> {
    let mut layers = Layers::new();
    if let Some(core) = &inputs.core {
        for (name, spec) in section(&core.content) {
            let layer = Layered { external: true, ..Layered::new(name, &core.source, spec) };
            layers.insert(name.get_ref().as_str(), layer);
        }
    }
    for file in &inputs.specs {
        let provider = header(file)?.map(|(name, _)| name.to_string());
        for (name, spec) in section(&file.content) {
            names.claim(name.get_ref(), &file.source, name)?;
            let providers = Vec::from_iter(provider.clone());
            let layer = Layered { providers, ..Layered::new(name, &file.source, spec) };
            layers.insert(name.get_ref().as_str(), layer);
        }
    }
    Ok(layers)
}

fn gather_additions<'a>(
    model: &Model,
    inputs: &'a Inputs,
    layers: &mut Layers<'a, ConstantSpec>,
    names: &mut Namespace<'a>,
) -> Result<()> {
    for Parsed { source, content } in &inputs.overlays {
        for (extension, constants) in &content.additions {
            if !model.providers.contains_key(extension.get_ref()) {
                return Err(source.error(extension, format!("unknown extension `{extension}`")));
            }
            for (name, spec) in constants {
                names.claim(name.get_ref(), source, name)?;
                let providers = vec![extension.to_string()];
                let layer = Layered { providers, ..Layered::new(name, source, spec) };
                layers.insert(name.get_ref().as_str(), layer);
            }
        }
    }
    Ok(())
}

fn function<'a>(
    model: &Model,
    layer: &Layered<'a, FunctionSpec>,
    names: &mut Namespace<'a>,
) -> Result<Function> {
    names.claim(&format!("{}_fn", layer.name), layer.source, layer.name)?;
    let (source, text) = layer.require("returns", |spec| spec.returns.as_ref())?;
    let returns = CType::parse(text.get_ref())
        .and_then(|returns| types::check_result(model, &returns).map(|()| returns))
        .map_err(|cause| source.error(text, cause))?;
    let params = match layer.get(|spec| spec.params.as_ref()) {
        Some((source, texts)) => {
            let params = types::members(source, texts, Declaration::parse_parameter)?;
            types::check_members(source, texts, &params, |param| {
                types::check_passed(model, param)
            })?;
            params
        }
        None => Vec::new(),
    };
    let (source, symbol) =
        layer.get(|spec| spec.symbol.as_ref()).unwrap_or((layer.source, layer.name));
    check_identifier(symbol.get_ref(), source, symbol)?;
    let signature = Signature { returns, params };
    let roles = roles::resolve(model, &signature, layer.get(|spec| spec.roles.as_ref()))?;
    Ok(Function { symbol: symbol.to_string(), signature, roles })
}
