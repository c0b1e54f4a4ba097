//! Decoding into references. What an interface holds is decoded at most once, and lives as long as the process.

use serde::{Deserialize, Deserializer};

pub fn one<'a, 'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<&'a T, D::Error> {
    Ok(Box::leak(Box::new(rhc_span::with_stack(|| T::deserialize(deserializer))?)))
}

pub fn optional<'a, 'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<&'a T>, D::Error> {
    Ok(Option::<Box<T>>::deserialize(deserializer)?.map(|value| &*Box::leak(value)))
}

pub fn slice<'a, 'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<&'a [T], D::Error> {
    Ok(Vec::deserialize(deserializer)?.leak())
}

pub fn each<'a, 'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<&'a [&'a T], D::Error> {
    let items: &[T] = rhc_span::with_stack(|| slice(deserializer))?;
    Ok(items.iter().collect::<Vec<_>>().leak())
}
