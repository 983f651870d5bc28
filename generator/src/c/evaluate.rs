use std::collections::HashMap;
use std::fmt;

use super::{Expression, MAX_DEPTH, PointerWidth, Scalar};

#[derive(Clone, Copy, Debug)]
pub enum Number {
    /// The value is exact, unless it comes with the bits of an unsigned type that C wraps it to.
    Integer(i128, Option<u32>),
    Float(f64),
}

/// What an expression may refer to.
pub struct Symbols<'a> {
    /// For wide pointers, and for narrow ones where that differs.
    pub constants: HashMap<&'a str, (Expression, Option<Expression>)>,
    pub scalar: &'a dyn Fn(&str) -> Option<Scalar>,
}

/// Evaluates constant expressions for one pointer width, each named constant once.
pub struct Evaluator<'a> {
    symbols: &'a Symbols<'a>,
    width: PointerWidth,
    known: HashMap<String, Number>,
    pending: Vec<String>,
}

impl<'a> Evaluator<'a> {
    pub fn new(symbols: &'a Symbols<'a>, width: PointerWidth) -> Self {
        Self { symbols, width, known: HashMap::new(), pending: Vec::new() }
    }

    pub fn constant(&mut self, name: &str) -> Result<Number, String> {
        if name == "SIZE_MAX" {
            return Ok(Number::integer(-1, Some(self.width as u32)));
        }
        if let Some(known) = self.known.get(name) {
            return Ok(*known);
        }
        if self.pending.iter().any(|pending| pending == name) {
            return Err(format!("circular definition: {} -> {name}", self.pending.join(" -> ")));
        }
        if self.pending.len() == MAX_DEPTH {
            return Err(format!("constants nest deeper than the limit of {MAX_DEPTH}"));
        }
        let (wide, narrow) =
            self.symbols.constants.get(name).ok_or(format!("unknown constant `{name}`"))?;
        let expression =
            narrow.as_ref().filter(|_| self.width == PointerWidth::Narrow).unwrap_or(wide);
        self.pending.push(name.to_owned());
        let number = self.evaluate(expression);
        self.pending.pop();
        number.inspect(|number| _ = self.known.insert(name.to_owned(), *number))
    }

    pub fn evaluate(&mut self, expression: &Expression) -> Result<Number, String> {
        // A chain of operators leans left; walking it in a loop keeps the stack shallow.
        let mut steps = Vec::new();
        let mut first = expression;
        let mut number = loop {
            match first {
                Expression::Binary(left, operator, right) => {
                    steps.push((*operator, right));
                    first = left;
                }
                Expression::Literal(text) => {
                    break Number::parse(text).ok_or(format!("`{text}` is not a number"))?;
                }
                Expression::Name(name) => break self.constant(name)?,
                Expression::Cast(target, inner) => break self.cast(target, inner)?,
                Expression::Unary(operator, inner) => {
                    break unary(operator, self.evaluate(inner)?)?;
                }
            }
        };
        for (operator, right) in steps.into_iter().rev() {
            number = binary(number, operator, self.evaluate(right)?)
                .ok_or_else(|| format!("cannot evaluate `{operator}` in `{expression}`"))?;
        }
        Ok(number)
    }

    fn cast(&mut self, target: &str, inner: &Expression) -> Result<Number, String> {
        let scalar =
            (self.symbols.scalar)(target).ok_or(format!("unknown number type `{target}`"))?;
        let bits = scalar.bits(self.width);
        match self.evaluate(inner)? {
            number if scalar.is_float() && bits == 32 => {
                Ok(Number::Float(f64::from(number.to_f64() as f32)))
            }
            number if scalar.is_float() => Ok(Number::Float(number.to_f64())),
            Number::Integer(value, _) => Ok(Number::integer(
                scalar.wrap(value, self.width),
                (!scalar.is_signed()).then_some(bits),
            )),
            Number::Float(value) => Err(format!("{value} is not an integer")),
        }
    }
}

impl Number {
    /// Reads a C literal.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let digits = text.trim_end_matches(['u', 'l']);
        let suffix = &text[digits.len()..];
        let (digits, radix) = match digits.strip_prefix("0x") {
            Some(hex) => (hex, 16),
            None if digits.contains(['.', 'e']) => {
                return Some(Self::Float(match text.strip_suffix('f') {
                    Some(single) => f64::from(single.parse::<f32>().ok()?),
                    None => text.parse().ok()?,
                }));
            }
            None => (digits, if digits.starts_with('0') { 8 } else { 10 }),
        };
        let value = u64::from_str_radix(digits, radix).ok()?;
        let bits = if suffix.contains('l') || value > u64::from(u32::MAX) { 64 } else { 32 };
        Some(Self::integer(value.into(), suffix.contains('u').then_some(bits)))
    }

    fn integer(value: i128, unsigned_bits: Option<u32>) -> Self {
        let value = unsigned_bits.map_or(value, |bits| value & ((1 << bits) - 1));
        Self::Integer(value, unsigned_bits)
    }

    pub fn to_integer(self) -> Option<i128> {
        match self {
            Self::Integer(value, _) => Some(value),
            Self::Float(_) => None,
        }
    }

    pub fn to_f64(self) -> f64 {
        match self {
            Self::Integer(value, _) => value as f64,
            Self::Float(value) => value,
        }
    }

    pub fn fits(self, scalar: Scalar, width: PointerWidth) -> bool {
        match self {
            _ if scalar.is_float() => {
                let value = self.to_f64();
                scalar.bits(width) == 64 || !value.is_finite() || (value as f32).is_finite()
            }
            Self::Integer(value, _) => scalar.wrap(value, width) == value,
            Self::Float(_) => false,
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Integer(value, _) if value > 255 => write!(f, "0x{value:04X}"),
            Self::Integer(value, _) => write!(f, "{value}"),
            Self::Float(value) => write!(f, "{value:?}"),
        }
    }
}

fn unary(operator: &str, operand: Number) -> Result<Number, String> {
    match (operator, operand) {
        ("+", number) => Ok(number),
        ("-", Number::Float(value)) => Ok(Number::Float(-value)),
        ("-", Number::Integer(value, unsigned_bits)) => {
            Ok(Number::integer(value.wrapping_neg(), unsigned_bits))
        }
        (_, Number::Integer(value, unsigned_bits)) => Ok(Number::integer(!value, unsigned_bits)),
        (_, Number::Float(value)) => Err(format!("cannot apply `{operator}` to {value}")),
    }
}

fn binary(left: Number, operator: &str, right: Number) -> Option<Number> {
    let (Number::Integer(a, left_bits), Number::Integer(b, right_bits)) = (left, right) else {
        let (a, b) = (left.to_f64(), right.to_f64());
        return match operator {
            "+" => Some(Number::Float(a + b)),
            "-" => Some(Number::Float(a - b)),
            "*" => Some(Number::Float(a * b)),
            _ => None,
        };
    };
    let shift = u32::try_from(b).ok().filter(|shift| *shift < left_bits.unwrap_or(64));
    let value = match operator {
        "<<" => return Some(Number::integer(a.checked_mul(1 << shift?)?, left_bits)),
        ">>" => return Some(Number::integer(a >> shift?, left_bits)),
        "+" => a.checked_add(b)?,
        "-" => a.checked_sub(b)?,
        "*" => a.checked_mul(b)?,
        "&" => a & b,
        "|" => a | b,
        "^" => a ^ b,
        _ => return None,
    };
    // A wider signed operand makes the result signed, as in C.
    let is_wide =
        |value: i128| -> bool { i32::try_from(value).is_err() && u32::try_from(value).is_err() };
    let bits = left_bits.max(right_bits).filter(|bits| *bits == 64 || !(is_wide(a) || is_wide(b)));
    Some(Number::integer(value, bits))
}
