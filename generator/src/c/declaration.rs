use std::fmt;

use super::tokens::Tokens;
use super::{Expression, MAX_DEPTH};

#[derive(Clone, Debug, PartialEq)]
pub enum CType {
    Void,
    Named(String),
    Pointer {
        pointee: Box<CType>,
        to_const: bool,
    },
    /// `None` is the length of `T[]`.
    Array {
        element: Box<CType>,
        length: Option<Expression>,
    },
    /// A pointer to a function.
    Callback(Box<Signature>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub returns: CType,
    pub params: Vec<Declaration>,
}

/// A type with an optional name, such as `const size_t* origin`.
#[derive(Clone, Debug, PartialEq)]
pub struct Declaration {
    pub name: Option<String>,
    pub c_type: CType,
}

impl Declaration {
    pub fn parse(text: &str) -> Result<Self, String> {
        Tokens::parse_all(text, |tokens| declaration(tokens, false))
    }

    /// Like `parse`, but an array decays to a pointer, as a C parameter does.
    pub fn parse_parameter(text: &str) -> Result<Self, String> {
        Tokens::parse_all(text, |tokens| declaration(tokens, true))
    }
}

impl CType {
    pub fn parse(text: &str) -> Result<Self, String> {
        match Declaration::parse(text)? {
            Declaration { name: None, c_type } => Ok(c_type),
            Declaration { name: Some(name), .. } => {
                Err(format!("expected only a type, found the name `{name}` in `{text}`"))
            }
        }
    }
}

fn declaration(tokens: &mut Tokens<'_>, decay: bool) -> Result<Declaration, String> {
    let mut is_const = tokens.eat("const");
    let mut c_type = match tokens.type_name()? {
        name if name == "void" => CType::Void,
        name => CType::Named(name),
    };
    is_const |= tokens.eat("const");
    let mut levels = 0;
    while tokens.eat("*") {
        c_type = CType::Pointer { pointee: Box::new(c_type), to_const: is_const };
        is_const = tokens.eat("const");
        levels += 1;
    }
    if levels > MAX_DEPTH {
        return Err(format!("pointers nest deeper than the limit of {MAX_DEPTH}"));
    }
    if tokens.eat("(") {
        return tokens.nested(|tokens| callback(tokens, c_type));
    }
    let name = tokens.eat_identifier();
    let mut lengths = Vec::new();
    while tokens.eat("[") {
        lengths.push((tokens.peek(0) != "]").then(|| Expression::read(tokens)).transpose()?);
        tokens.expect("]")?;
    }
    for length in lengths.into_iter().rev() {
        c_type = CType::Array { element: Box::new(c_type), length };
    }
    let c_type = match c_type {
        CType::Array { element, .. } if decay => {
            CType::Pointer { pointee: element, to_const: is_const }
        }
        other => other,
    };
    Ok(Declaration { name, c_type })
}

fn callback(tokens: &mut Tokens<'_>, returns: CType) -> Result<Declaration, String> {
    let _calling_convention = tokens.eat("CL_CALLBACK") || tokens.eat("CL_API_CALL");
    tokens.expect("*")?;
    let name = tokens.eat_identifier();
    tokens.expect(")")?;
    tokens.expect("(")?;
    let mut params = Vec::new();
    if tokens.peek(0) == "void" && tokens.peek(1) == ")" {
        tokens.take();
    }
    while !tokens.eat(")") {
        if !params.is_empty() {
            tokens.expect(",")?;
        }
        params.push(declaration(tokens, true)?);
    }
    Ok(Declaration { name, c_type: CType::Callback(Box::new(Signature { returns, params })) })
}

fn spell(c_type: &CType, name: &str) -> String {
    let gap = if name.is_empty() || name.starts_with('[') { "" } else { " " };
    match c_type {
        CType::Void => format!("void{gap}{name}"),
        CType::Named(base) => format!("{base}{gap}{name}"),
        CType::Pointer { pointee, to_const } => match (&**pointee, to_const) {
            (CType::Pointer { .. }, true) => format!("{pointee} const*{gap}{name}"),
            (_, true) => format!("const {pointee}*{gap}{name}"),
            (_, false) => format!("{pointee}*{gap}{name}"),
        },
        CType::Array { element, length } => {
            let length = length.as_ref().map(Expression::to_string).unwrap_or_default();
            spell(element, &format!("{name}[{length}]"))
        }
        CType::Callback(signature) => {
            let params: Vec<String> = signature.params.iter().map(Declaration::to_string).collect();
            format!("{} (*{name})({})", signature.returns, params.join(", "))
        }
    }
}

impl fmt::Display for CType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spell(self, ""))
    }
}

impl fmt::Display for Declaration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spell(&self.c_type, self.name.as_deref().unwrap_or("")))
    }
}
