//! Generates `web/src/core/types.ts` from the shapes that serde gives the types, and checks that it is up to date.

use std::fs;

use gomoku_app::frame::{
    Appearance, BannerKind, CardState, Cell, ColumnKind, Cue, FieldKind, Glyph, MarkKind, Occasion, PageRow,
    PickerStyle, Priority, Role, RowKind, Screen, TileSize, Tone,
};
use gomoku_app::{Action, BoardKey, Capability, Frame, TouchPhase};
use gomoku_drawing::{Layer, Motion, Portrait, RadialGradient, Shading, Step, Stone, Surface};
use serde_reflection::{ContainerFormat, Format, Named, Registry, Tracer, TracerConfig, VariantFormat};

use crate::drawing::Picture;
use crate::messages::{Answer, FileOperation, Input, Order, Setup, SocketNews};

/// Every enum has to be listed, and each struct that no other type holds.
fn registry() -> Registry {
    let mut tracer = Tracer::new(TracerConfig::default().is_human_readable(true));
    macro_rules! trace {
        ($($name:ty),*) => { $(tracer.trace_simple_type::<$name>().unwrap();)* };
    }
    trace!(Stone, MarkKind, RowKind, Portrait, Shading, Step, Motion, Layer, RadialGradient, Surface, Picture);
    trace!(Role, TileSize, PickerStyle, ColumnKind, Priority, Cell);
    trace!(Appearance, BannerKind, CardState, FieldKind, Glyph, Occasion, Tone, Cue, PageRow, Screen, Frame);
    trace!(BoardKey, TouchPhase, Action, Capability, Setup, Answer, SocketNews, Input, FileOperation, Order);
    tracer.registry().unwrap()
}

fn plain(format: &Format) -> String {
    match format {
        Format::TypeName(name) => name.clone(),
        Format::Bool => "boolean".to_owned(),
        Format::Str => "string".to_owned(),
        Format::U8 | Format::U32 | Format::U64 | Format::I32 | Format::F32 => "number".to_owned(),
        Format::Option(inner) => format!("{} | null", plain(inner)),
        Format::Seq(inner) => format!("Array<{}>", plain(inner)),
        other => panic!("there is no TypeScript yet for {other:?}"),
    }
}

fn object(fields: &[Named<Format>]) -> String {
    let fields: Vec<_> = fields.iter().map(|field| format!("{}: {}", field.name, plain(&field.value))).collect();
    format!("{{ {} }}", fields.join("; "))
}

fn variant(Named { name, value }: &Named<VariantFormat>) -> String {
    match value {
        VariantFormat::Unit => format!("\n  | \"{name}\""),
        VariantFormat::NewType(inner) => format!("\n  | {{ {name}: {} }}", plain(inner)),
        VariantFormat::Struct(fields) => format!("\n  | {{ {name}: {} }}", object(fields)),
        other => panic!("there is no TypeScript yet for {other:?}"),
    }
}

fn declaration((name, format): (&String, &ContainerFormat)) -> String {
    let body = match format {
        ContainerFormat::NewTypeStruct(inner) => format!(" {}", plain(inner)),
        ContainerFormat::Struct(fields) => format!(" {}", object(fields)),
        ContainerFormat::Enum(variants) => variants.values().map(variant).collect(),
        other => panic!("there is no TypeScript yet for {other:?}"),
    };
    format!("export type {name} ={body};\n")
}

#[test]
fn the_browser_s_types_are_the_core_s() {
    let heading = "// Generated from the Rust types, which have the documentation: see web/core/src/types.rs.\n\n";
    let generated: String = [heading.to_owned()].into_iter().chain(registry().iter().map(declaration)).collect();
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../src/core/types.ts");
    if fs::read_to_string(file).ok().as_ref() != Some(&generated) {
        fs::write(file, generated).unwrap();
        panic!("web/src/core/types.ts was out of date and has been written again: commit it");
    }
}
