//! Between a property's value and the way that the key file spells it.

use glib::{EnumClass, EnumValue, ParamSpec, Type, Value, VariantTy, prelude::*};

use crate::platform::settings;

pub fn to_text(value: &Value) -> String {
    let variant = match value.type_() {
        Type::BOOL => value.get::<bool>().unwrap_or_default().to_variant(),
        Type::I32 => value.get::<i32>().unwrap_or_default().to_variant(),
        _ => match EnumValue::from_value(value) {
            Some((_, choice)) => choice.nick().to_variant(),
            None => value.get::<&str>().unwrap_or_default().to_variant(),
        },
    };
    variant.print(false).into()
}

/// `None` where `text` is no value for `property`.
pub fn from_text(text: &str, property: &ParamSpec) -> Option<Value> {
    let parse = |kind| settings::parse(text, kind);
    match property.value_type() {
        Type::BOOL => Some(parse(VariantTy::BOOLEAN)?.get::<bool>()?.into()),
        Type::I32 => Some(parse(VariantTy::INT32)?.get::<i32>()?.into()),
        Type::STRING => Some(parse(VariantTy::STRING)?.str()?.into()),
        choices => {
            EnumClass::with_type(choices)?.to_value_by_nick(parse(VariantTy::STRING)?.str()?)
        }
    }
}
