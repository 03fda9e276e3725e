//! Reduces a class file to its visible members, each body a throw, as in a real `android.jar`. The plugin's
//! mockable-jar step fails on real bodies. The format is chapter 4 of the Java Virtual Machine Specification.

use anyhow::{Context, Result, bail};

const JAVA_17: u16 = 61;
const PUBLIC_OR_PROTECTED: u16 = 0x0005;
/// `aconst_null`, `athrow`.
const THROW: [u8; 2] = [0x01, 0xbf];

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        self.0.split_off(..length).context("the class file is cut short")
    }

    fn u16(&mut self) -> Result<u16> {
        Ok(u16::from_be_bytes(self.take(2)?.try_into()?))
    }

    fn u32(&mut self) -> Result<u32> {
        Ok(u32::from_be_bytes(self.take(4)?.try_into()?))
    }
}

/// The stub of a class file.
pub fn stub(class: &[u8]) -> Result<Vec<u8>> {
    let mut reader = Reader(class);
    let mut out = reader.take(6)?.to_vec();
    out.extend(reader.u16()?.min(JAVA_17).to_be_bytes());

    let code_name = skip_constants(&mut reader)?;
    let _flags_name_and_superclass = reader.take(6)?;
    let interfaces = reader.u16()?;
    reader.take(2 * usize::from(interfaces))?;
    out.extend(&class[out.len()..class.len() - reader.0.len()]);

    for _fields_then_methods in 0..2 {
        let mut kept = Vec::new();
        for _ in 0..reader.u16()? {
            kept.extend(member(&mut reader, code_name)?);
        }
        out.extend(u16::try_from(kept.len())?.to_be_bytes());
        out.extend(kept.concat());
    }
    out.extend(reader.0);
    Ok(out)
}

/// Passes over the constant pool, returning the index of the name `Code` if it is there.
fn skip_constants(reader: &mut Reader) -> Result<Option<u16>> {
    let (count, mut index, mut code_name) = (reader.u16()?, 1, None);
    while index < count {
        let tag = reader.take(1)?[0];
        let length = match tag {
            1 => reader.u16()?.into(),
            7 | 8 | 16 | 19 | 20 => 2,
            15 => 3,
            3 | 4 | 9..=12 | 17 | 18 => 4,
            5 | 6 => 8,
            _ => bail!("constant {index} has the unknown tag {tag}"),
        };
        if reader.take(length)? == b"Code" && tag == 1 {
            code_name = Some(index);
        }
        // A long or a double takes two slots.
        index += if matches!(tag, 5 | 6) { 2 } else { 1 };
    }
    Ok(code_name)
}

/// The next field or method with any body replaced, if it is visible.
fn member(reader: &mut Reader, code_name: Option<u16>) -> Result<Option<Vec<u8>>> {
    let [flags, name, descriptor, attributes] = [reader.u16()?, reader.u16()?, reader.u16()?, reader.u16()?];
    let mut out = [flags, name, descriptor, attributes].map(u16::to_be_bytes).concat();
    for _ in 0..attributes {
        let (name, length) = (reader.u16()?, reader.u32()?);
        let mut body = reader.take(length as usize)?.to_vec();
        if Some(name) == code_name {
            let max_locals = body.get(2..4).context("a method body is cut short")?;
            let (max_stack, code_length, no_handlers_or_attributes) = ([0, 1], [0, 0, 0, THROW.len() as u8], [0; 4]);
            body = [&max_stack, max_locals, &code_length, &THROW, &no_handlers_or_attributes].concat();
        }
        out.extend(name.to_be_bytes());
        out.extend(u32::try_from(body.len())?.to_be_bytes());
        out.extend(body);
    }
    Ok((flags & PUBLIC_OR_PROTECTED != 0).then_some(out))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A class whose constants are a long and then `Code`, with one method for each pair of flags and instructions.
    fn class(version: u8, methods: &[(u8, &[u8])]) -> Vec<u8> {
        let mut class = vec![0xca, 0xfe, 0xba, 0xbe, 0, 0, 0, version];
        class.extend(b"\0\x04\x05longlong\x01\0\x04Code");
        class.extend([0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, methods.len() as u8]);
        for &(flags, code) in methods {
            let length = code.len() as u8;
            class.extend([0, flags, 0, 0, 0, 0, 0, 1, 0, 3, 0, 0, 0, 12 + length, 0, 1, 0, 7, 0, 0, 0, length]);
            class.extend(code);
            class.extend([0; 4]);
        }
        class.extend([0, 0]);
        class
    }

    #[test]
    fn visible_methods_throw_and_others_go() {
        let (public, private, protected, body) = (1, 2, 4, &[0, 0, 0xb1][..]);
        let original = class(69, &[(public, body), (private, body), (0, body), (protected, body)]);
        assert_eq!(stub(&original).unwrap(), class(61, &[(public, &THROW), (protected, &THROW)]));
    }

    #[test]
    fn a_truncated_class_is_an_error() {
        let original = class(52, &[(1, &[0xb1])]);
        assert_eq!(stub(&original[..40]).unwrap_err().to_string(), "the class file is cut short");
    }
}
