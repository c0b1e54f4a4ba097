//! Binders, synonyms, equality, printing and encoding of types.

use rhc_span::codec::{Decoder, Encoder};
use rhc_span::{Module, Name, Namespace, Span};
use rhc_types::{Binder, Definition, Flavour, Meta, Printer, Shape, Skolem, Telescope, Type, Visibility, wired};
use std::cell::{Cell, OnceCell};
use std::hash::{BuildHasher, RandomState};

fn name(text: &str) -> Name {
    Name::new(Module::named("main", "M"), Namespace::Type, text.into())
}

fn skolem(id: u32, text: &str) -> Type {
    Type::new(Shape::Skolem(Skolem { id, name: text.into(), kind: wired::star(), level: 0, span: Span::default() }))
}

fn forall(text: &str, body: Type) -> Type {
    Type::foralls(&[Binder { name: text.into(), kind: wired::star(), visibility: Visibility::Specified }], body)
}

fn show(ty: &Type) -> String {
    let kind_of = |name| wired::early_kind(name).or_else(|| Some(wired::tycon(name)?.kind));
    Printer::new(&kind_of).print(ty)
}

/// `type To b = forall a. a -> b`
fn to(argument: Type) -> Type {
    let body = forall("a", Type::function(Type::bound(0), Type::bound(1)));
    Type::new(Shape::Synonym(name("To"), vec![argument], Definition::new(body)))
}

#[test]
fn closing_and_opening_are_inverse() {
    let variables = [skolem(1, "a"), skolem(2, "b")];
    let ty = Type::function(variables[0].clone(), forall("c", Type::function(Type::bound(0), variables[1].clone())));
    let telescope = Telescope::new(variables.iter().map(|variable| (variable, Visibility::Specified)));
    insta::assert_snapshot!(show(&telescope.quantify(&ty)), @"forall a b. a -> forall c. c -> b");
    assert_eq!(telescope.close(&ty).instantiate(&variables), ty);
}

#[test]
fn expanding_a_synonym_does_not_capture() {
    let ty = forall("x", to(Type::bound(0)));
    insta::assert_snapshot!(show(&ty), @"forall x. To x");
    assert_eq!(ty, forall("x", forall("a", Type::function(Type::bound(0), Type::bound(1)))));
    assert_ne!(ty, forall("x", forall("a", Type::function(Type::bound(0), Type::bound(0)))));
}

#[test]
fn filling_a_head_gives_the_constructors_application() {
    let (level, flavour) = (Cell::new(0), Cell::new(Flavour::Monotype));
    let kind = Type::function(wired::star(), wired::star());
    let head = Type::new(Shape::Meta(Meta { id: 7, name: "m".into(), kind, level, flavour, value: OnceCell::new() }));
    let element = skolem(1, "a");
    let (applied, list) = (head.apply(element.clone()), wired::list_of(element));
    let hasher = RandomState::new();
    assert_ne!(hasher.hash_one(&applied), hasher.hash_one(&list));
    head.as_meta().unwrap().value.set(Type::constant(wired::list())).unwrap();
    assert_eq!(hasher.hash_one(&applied), hasher.hash_one(&list));
    assert_eq!(applied, list);
}

#[test]
fn primitive_kinds_print_without_invisible_arguments() {
    let kind = |name| show(&wired::tycon(name).unwrap().kind);
    insta::assert_snapshot!(kind(wired::primitive("State#")), @"Type -> TYPE (TupleRep '[])");
    insta::assert_snapshot!(
        kind(wired::primitive("Array#")),
        @"forall {l :: Levity}. TYPE (BoxedRep l) -> TYPE (BoxedRep Unlifted)"
    );
}

#[test]
fn encoding_keeps_synonyms_and_binders() {
    let ty = forall("x", Type::qualified(&[Type::con(name("C"), vec![Type::bound(0)])], to(Type::bound(0))));
    let (mut encoder, mut bytes) = (Encoder::default(), vec![]);
    encoder.encode(&ty, &mut bytes);
    let decoded: Type = Decoder::new(&encoder.finish()).unwrap().decode(&bytes).unwrap();
    insta::assert_snapshot!(show(&decoded), @"forall x. C x => To x");
    assert_eq!(decoded, ty);
}
