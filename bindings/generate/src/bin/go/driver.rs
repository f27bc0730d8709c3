//! What the vector driver cannot find by reflection: Rust's names, variants, optional fields and codecs.

use std::collections::BTreeSet;

use lurcher_generate::{Code, Declaration, Model, ToSnakeCase, Type};

use crate::spelling::{exported, is_text, private, underlying, variant};

pub fn tables(model: &Model) -> Code {
    let mut code = Code::new("\t");
    code.open("var driverMethods = map[string]driverMethod{");
    for it in model.methods() {
        let owner = it.owner.as_ref().map(|owner| format!("(*{}).", exported(owner))).unwrap_or_default();
        let mut names: Vec<_> = it.parameters.iter().map(|parameter| format!("{:?}", parameter.name)).collect();
        if it.takes_handler {
            names.insert(names.len() - usize::from(it.options().is_some()), "\"handler\"".into());
        }
        let function = format!("{owner}{}", exported(&it.name));
        code.line(format!("{:?}: {{{function}, []string{{{}}}}},", it.path(), names.join(", ")));
    }
    code.close("}").blank().open("var driverVariants = map[string]map[string]driverVariant{");
    for it in model.enums.iter().filter(|it| !is_text(it)) {
        code.open(format!("{:?}: {{", exported(&it.name)));
        for case in &it.variants {
            let value = underlying(model, case).map_or("nil".into(), |go| format!("reflect.TypeFor[{}]()", go.name()));
            let (name, ty) = (case.name.to_snake_case(), variant(&it.name, &case.name));
            code.line(format!("{name:?}: {{reflect.TypeFor[{ty}](), {value}}},"));
        }
        code.close("},");
    }
    code.close("}").blank().open("var driverOptionalFields = map[string]bool{");
    for record in model.records.iter().filter(|it| model.is_output(&it.name)) {
        let optional = record.fields.iter().filter(|field| matches!(field.ty, Type::Option(_)));
        code.lines(
            "",
            optional.map(|field| format!("\"{}.{}\": true,", exported(&record.name), exported(&field.name))),
        );
    }
    code.close("}").blank().open("var driverFieldNames = map[string]string{");
    let variants = model.enums.iter().flat_map(|it| &it.variants);
    let fields = model.records.iter().flat_map(|it| &it.fields).chain(variants.flat_map(|it| &it.fields));
    let names: BTreeSet<_> = fields.map(|field| &field.name).collect();
    code.lines("", names.iter().map(|name| format!("{:?}: {name:?},", exported(name))));
    code.close("}").blank().open("var driverCodecs = map[string]driverCodec{");
    for declaration in model.declarations() {
        let name = match declaration {
            Declaration::Record(it) => &it.name,
            Declaration::Enum(it) => &it.name,
        };
        code.line(format!("{name:?}: codec((*encoder).{0}, (*decoder).{0}),", private(name)));
    }
    code.close("}").blank().open("var driverKinds = []ErrorKind{");
    code.lines("", model.error_kinds().iter().map(|kind| variant("ErrorKind", &kind.name) + ",")).close("}");
    code
}
