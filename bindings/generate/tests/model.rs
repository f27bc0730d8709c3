//! What the generator reads from annotated source, what it refuses, and how it notices drift.

use std::fs;

use lurcher_generate::{Declaration, Model, NOTICE, Output, Result, Shape, Type, load};

const BASE: &str = r#"
    uniffi::custom_type!(u128, String, { remote });

    #[derive(uniffi::Record)]
    pub struct Error { pub message: String }

    #[derive(uniffi::Record)]
    pub struct TopicOptions { pub durability: Option<crate::Durability>, pub password: Option<String> }

    #[derive(uniffi::Enum)]
    pub enum Durability { Persisted, Other { name: String } }

    #[derive(Clone, uniffi::Object)]
    pub struct Client(Arc<Inner>);

    #[uniffi::export]
    impl Client {
        /// Makes a topic.
        pub async fn make(&self, name: &str, id: impl Into<u128>, options: TopicOptions) -> Result<Vec<u32>> { body() }
        pub async fn close(&self) -> Result<()> { body() }
    }

    impl Client {
        pub fn rust_only(&self) -> impl Stream { body() }
    }
"#;

fn model_of(source: &str) -> Result<Model> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("lib.rs"), source)?;
    load(folder.path())
}

fn refusal(extra: &str) -> String {
    format!("{:#}", model_of(&format!("{BASE}{extra}")).unwrap_err())
}

#[test]
fn exported_methods_are_read_in_source_order_with_plain_types() {
    let model = model_of(BASE).unwrap();
    assert_eq!(model.methods().map(|it| it.path()).collect::<Vec<_>>(), ["Client.make", "Client.close"]);
    let make = model.object("Client").method("make");
    assert_eq!(make.required().iter().map(|it| it.ty.clone()).collect::<Vec<_>>(), [Type::String, Type::U128]);
    assert_eq!(make.options(), Some("TopicOptions"));
    assert_eq!(make.returns, Some(Type::List(Box::new(Type::U32))));
    assert_eq!(make.doc.inline(|code| code.snake("")), "Makes a topic.");
    assert_eq!(model.enumeration("Durability").shape(), Shape::Open);
    assert!(model.record("TopicOptions").fields[1].is_secret());
    assert!(matches!(model.declarations()[0], Declaration::Enum(it) if it.name == "Durability"));
}

#[test]
fn a_handler_is_noted_and_does_not_cross() {
    let run = "#[uniffi::export] impl Client {
        pub async fn run<F>(&self, name: &str, handler: impl Fn(Item) -> F, options: TopicOptions) where F: Future {}
    }";
    let model = model_of(&format!("{BASE}{run}")).unwrap();
    let (run, make) = (model.object("Client").method("run"), model.object("Client").method("make"));
    assert_eq!(run.parameters.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(), ["name", "options"]);
    assert!(run.takes_handler && !make.takes_handler);
}

#[test]
fn the_hash_follows_layouts_and_ignores_comments() {
    let hash = |source: &str| model_of(source).unwrap().hash();
    assert_eq!(hash(BASE), hash(&BASE.replace("Makes a topic", "Creates one")));
    assert_ne!(hash(BASE), hash(&BASE.replace("Vec<u32>", "Vec<u64>")));
    assert_ne!(hash(BASE), hash(&BASE.replace("Persisted,", "Replicated, Persisted,")));
}

#[test]
fn what_printers_cannot_print_is_refused_by_name() {
    for (source, cause) in [
        ("#[derive(uniffi::Record)] pub struct A { pub n: usize }", "usize"),
        ("#[derive(uniffi::Record)] pub struct A { pub n: Option<Option<u8>> }", "field `n`"),
        ("#[derive(uniffi::Record)] pub struct A { pub client: Client }", "whole result"),
        ("#[derive(uniffi::Record)] pub struct A { #[serde(skip)] pub n: u8 }", "serde(skip)"),
        ("#[derive(uniffi::Record)] pub struct ReadOptions { pub count: u32 }", "`count` must be an Option"),
        ("#[derive(uniffi::Enum)] pub enum A { Pair(u8, u8) }", "must name them"),
        ("#[derive(uniffi::Object)] pub struct Reader;", "Reader needs `async fn close"),
        ("#[uniffi::export] pub trait Handler { fn call(&self); }", "trait Handler"),
    ] {
        let refusal = refusal(source);
        assert!(refusal.contains(cause), "{source}: {refusal}");
    }
}

#[test]
fn the_check_notices_missing_edited_and_stale_files_but_not_handwritten_ones() {
    let root = tempfile::tempdir().unwrap();
    let (text, path) = (format!("// {NOTICE}\n"), |name| root.path().join("sdk").join(name));
    let mut output = Output::new(root.path(), &["sdk"]);
    output.add("sdk/current", &text).unwrap();
    let complaint = || output.check().unwrap_err().to_string();
    assert!(complaint().contains("sdk/current"));

    output.write().unwrap();
    fs::write(path("handwritten"), "// mine").unwrap();
    output.check().unwrap();

    fs::write(path("current"), format!("{text}edited")).unwrap();
    fs::write(path("stale"), &text).unwrap();
    assert!(complaint().contains("sdk/current") && complaint().contains("sdk/stale"));

    output.write().unwrap();
    output.check().unwrap();
    assert!(path("handwritten").exists() && !path("stale").exists());
}
