//! Safe views of libclang's declarations and types. Each borrows its unit, and libclang answers a
//! question that does not apply with an empty or invalid value.

use std::ffi::CStr;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::path::Path;
use std::ptr;

use clang_sys::*;

use crate::error::Error;

#[derive(Clone, Copy)]
pub(super) struct Cursor<'unit>(CXCursor, PhantomData<&'unit ()>);

#[derive(Clone, Copy)]
pub(super) struct ClangType<'unit>(CXType, PhantomData<&'unit ()>);

/// Where something is written. The file is empty for what is built in or comes from an option.
pub(super) struct Place {
    pub(super) file: String,
    line: usize,
}

impl Place {
    pub(super) fn error(&self, cause: impl fmt::Display) -> Error {
        match self.file.trim_start_matches("./") {
            "" => Error::new(cause),
            file => Error::at_line(Path::new(file), self.line, cause),
        }
    }
}

/// # Safety
///
/// libclang has just returned `string`, which this releases.
pub(super) unsafe fn text(string: CXString) -> String {
    // SAFETY: it is null or ends in a NUL, and is copied before it is released.
    unsafe {
        let start = clang_getCString(string);
        let bytes = if start.is_null() { c"" } else { CStr::from_ptr(start) };
        let text = bytes.to_string_lossy().into_owned();
        clang_disposeString(string);
        text
    }
}

/// # Safety
///
/// `location` is of a unit that lives.
pub(super) unsafe fn place(location: CXSourceLocation) -> Place {
    let (mut file, mut line) = (ptr::null_mut(), 0);
    // SAFETY: the caller vouches for the location, and the results that are not wanted may be null.
    unsafe {
        clang_getExpansionLocation(
            location,
            &mut file,
            &mut line,
            ptr::null_mut(),
            ptr::null_mut(),
        );
        Place { file: text(clang_getFileName(file)), line: line as usize }
    }
}

/// Methods whose bodies only pass the wrapped value, and what libclang returns, to libclang.
macro_rules! questions {
    ($($(#[$doc:meta])* fn $name:ident($raw:ident) -> $answer:ty = $body:expr;)*) => {$(
        $(#[$doc])*
        pub(super) fn $name(self) -> $answer {
            let $raw = self.0;
            // SAFETY: the value's unit lives, and each string is released once.
            unsafe { $body }
        }
    )*};
}

impl<'unit> Cursor<'unit> {
    /// # Safety
    ///
    /// `raw` is of a unit that lives for `'unit`.
    pub(super) unsafe fn new(raw: CXCursor) -> Self {
        Self(raw, PhantomData)
    }

    questions! {
        fn kind(raw) -> CXCursorKind = clang_getCursorKind(raw);
        fn name(raw) -> String = text(clang_getCursorSpelling(raw));
        fn comment(raw) -> String = text(clang_Cursor_getRawCommentText(raw));
        fn place(raw) -> Place = place(clang_getCursorLocation(raw));
        fn extent(raw) -> CXSourceRange = clang_getCursorExtent(raw);
        fn is_system(raw) -> bool = clang_Location_isInSystemHeader(clang_getCursorLocation(raw)) != 0;
        fn is_definition(raw) -> bool = clang_isCursorDefinition(raw) != 0;
        fn is_bit_field(raw) -> bool = clang_Cursor_isBitField(raw) != 0;
        fn is_anonymous_member(raw) -> bool = clang_Cursor_isAnonymousRecordDecl(raw) != 0;
        fn has_macro_parameters(raw) -> bool = clang_Cursor_isMacroFunctionLike(raw) != 0;
        fn offset_in_bits(raw) -> i64 = clang_Cursor_getOffsetOfField(raw);
        fn enumerator_value(raw) -> i64 = clang_getEnumConstantDeclValue(raw);
        fn own_type(raw) -> ClangType<'unit> = wrap(clang_getCursorType(raw));
        fn typedef_target(raw) -> ClangType<'unit> = wrap(clang_getTypedefDeclUnderlyingType(raw));
        fn enum_integer(raw) -> ClangType<'unit> = wrap(clang_getEnumDeclIntegerType(raw));
        fn parameters(raw) -> Vec<Self> = (0..clang_Cursor_getNumArguments(raw))
            .map(|index| Self::new(clang_Cursor_getArgument(raw, index as u32)))
            .collect();
        fn children(raw) -> Vec<Self> = {
            let mut all: Vec<CXCursor> = Vec::new();
            clang_visitChildren(raw, push_child, (&raw mut all).cast());
            all.into_iter().map(|child| Self::new(child)).collect()
        };
        /// With its attributes, and without its body.
        fn declaration_text(raw) -> String = {
            let policy = clang_getCursorPrintingPolicy(raw);
            clang_PrintingPolicy_setProperty(policy, CXPrintingPolicy_TerseOutput, 1);
            let printed = text(clang_getCursorPrettyPrinted(raw, policy));
            clang_PrintingPolicy_dispose(policy);
            printed
        };
        /// The bits of a variable's initial value, if that is an integer.
        fn integer_value(raw) -> Option<i64> = {
            let result = clang_Cursor_Evaluate(raw);
            let is_integer = clang_EvalResult_getKind(result) == CXEval_Int;
            let value = is_integer.then(|| clang_EvalResult_getAsLongLong(result));
            clang_EvalResult_dispose(result);
            value
        };
    }

    pub(super) fn is_users(self) -> bool {
        !self.is_system() && !self.place().file.is_empty()
    }
}

impl PartialEq for Cursor<'_> {
    fn eq(&self, other: &Self) -> bool {
        // SAFETY: the units of both live.
        unsafe { clang_equalCursors(self.0, other.0) != 0 }
    }
}

impl Eq for Cursor<'_> {}

impl Hash for Cursor<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // SAFETY: its unit lives.
        state.write_u32(unsafe { clang_hashCursor(self.0) });
    }
}

fn wrap<'unit>(raw: CXType) -> ClangType<'unit> {
    ClangType(raw, PhantomData)
}

impl<'unit> ClangType<'unit> {
    questions! {
        fn spelling(raw) -> String = text(clang_getTypeSpelling(raw));
        fn canonical(raw) -> Self = wrap(clang_getCanonicalType(raw));
        fn declaration(raw) -> Cursor<'unit> = Cursor::new(clang_getTypeDeclaration(raw));
        /// Without `struct`, `union` or `enum` in front.
        fn named(raw) -> Self = wrap(clang_Type_getNamedType(raw));
        fn pointee(raw) -> Self = wrap(clang_getPointeeType(raw));
        fn element(raw) -> Self = wrap(clang_getElementType(raw));
        fn atomic_value(raw) -> Self = wrap(clang_Type_getValueType(raw));
        fn length(raw) -> usize = usize::try_from(clang_getNumElements(raw)).unwrap_or(0);
        /// `None` for an incomplete type.
        fn size(raw) -> Option<usize> = usize::try_from(clang_Type_getSizeOf(raw)).ok();
        fn alignment(raw) -> usize = usize::try_from(clang_Type_getAlignOf(raw)).unwrap_or(1);
        fn address_space(raw) -> u32 = clang_getAddressSpace(raw);
        fn is_const(raw) -> bool = clang_isConstQualifiedType(raw) != 0;
        fn is_volatile(raw) -> bool = clang_isVolatileQualifiedType(raw) != 0;
        fn parameter_types(raw) -> Vec<Self> = (0..clang_getNumArgTypes(raw))
            .map(|index| wrap(clang_getArgType(raw, index as u32)))
            .collect();
        fn fields(raw) -> Vec<Cursor<'unit>> = {
            let mut all: Vec<CXCursor> = Vec::new();
            clang_Type_visitFields(raw, push_field, (&raw mut all).cast());
            all.into_iter().map(|field| Cursor::new(field)).collect()
        };
    }

    pub(super) fn kind(self) -> CXTypeKind {
        self.0.kind
    }
}

extern "C" fn push_field(field: CXCursor, all: CXClientData) -> CXVisitorResult {
    // SAFETY: `fields` and `children` pass their list, and do not touch it meanwhile.
    unsafe { &mut *all.cast::<Vec<CXCursor>>() }.push(field);
    CXVisit_Continue
}

extern "C" fn push_child(child: CXCursor, _: CXCursor, all: CXClientData) -> CXChildVisitResult {
    push_field(child, all);
    CXChildVisit_Continue
}
