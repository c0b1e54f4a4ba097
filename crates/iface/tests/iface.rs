//! Writing and reading interface files.

use rhc_iface::{Dependency, Header, Interface, PartWriter, Section};
use rhc_span::{Module, Name, Namespace};

fn name(text: &str) -> Name {
    Name::new(Module::named("main", "M"), Namespace::Value, text.into())
}

fn file() -> (Header, Vec<u8>) {
    let dependencies = vec![Dependency { module: Module::named("base", "Prelude"), is_boot: false }];
    let header = Header {
        key: dependencies[0],
        way: Default::default(),
        dependencies,
        inputs: Default::default(),
        files: vec![("a.h".into(), 1)],
        imports: 2,
        object: Some((3, 4)),
        stubs: None,
    };
    let mut types = PartWriter::default();
    types.add_all(Section::Declarations, &[(name("b"), name("x")), (name("a"), name("y"))]);
    types.add(Section::Instances, Some(name("a")), &7_u8);
    let empty = PartWriter::default().finish();
    let bytes =
        Interface { header: header.clone(), usages: empty.clone(), types: types.finish(), code: empty }.encode("build");
    (header, bytes)
}

#[test]
fn entries_are_found_by_section_and_name() {
    let (header, bytes) = file();
    let interface = Interface::decode("build", &bytes).unwrap();
    assert_eq!(interface.header, header);
    assert_eq!(interface.types.get(Section::Declarations, Some(name("a"))), Some(name("y")));
    assert_eq!(interface.types.get(Section::Instances, Some(name("a"))), Some(7_u8));
    assert_eq!(interface.types.get::<u8>(Section::Instances, Some(name("b"))), None);
    assert_eq!(interface.code.get::<u8>(Section::Values, Some(name("a"))), None);
    assert_eq!(interface.types.all(Section::Declarations), [(name("b"), name("x")), (name("a"), name("y"))]);
}

#[test]
fn a_foreign_truncated_or_altered_file_is_refused() {
    let (_, bytes) = file();
    assert!(Interface::decode("other", &bytes).is_none());
    assert!(Interface::decode("build", &[&bytes[..], b"\0"].concat()).is_none());
    for position in 0..bytes.len() {
        let mut altered = bytes.clone();
        altered[position] ^= 0x10;
        assert!(Interface::decode("build", &altered).is_none());
        assert!(Interface::decode("build", &bytes[..position]).is_none());
    }
}

#[test]
fn a_part_that_is_nonsense_is_refused_even_with_the_right_fingerprint() {
    for nonsense in [&[][..], &[0; 16], &[0xff; 48], &[[7; 16], [0; 16]].concat()] {
        let frame =
            [&(nonsense.len() as u64).to_le_bytes()[..], &rhc_iface::fingerprint(nonsense).to_le_bytes(), nonsense];
        let bytes = [&b"rhc interface\nbuild"[..], &frame.concat().repeat(4)].concat();
        assert!(Interface::decode("build", &bytes).is_none());
    }
}

#[test]
fn an_entry_has_the_same_fingerprint_among_other_names() {
    let fingerprint_of_a = |entries: &[(&str, &str)]| {
        let mut writer = PartWriter::default();
        entries.iter().for_each(|(key, value)| writer.add(Section::Declarations, Some(name(key)), &name(value)));
        writer.finish().entry_fingerprint(Section::Declarations, Some(name("a"))).unwrap()
    };
    assert_eq!(fingerprint_of_a(&[("a", "x")]), fingerprint_of_a(&[("b", "y"), ("a", "x")]));
    assert_ne!(fingerprint_of_a(&[("a", "x")]), fingerprint_of_a(&[("a", "y")]));
}
