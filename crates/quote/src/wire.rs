//! Trees as bytes. `Language.Haskell.TH.Wire` is the other end, and describes the format.

use crate::Tree;
use rhc_span::{Symbol, with_stack};

const CONSTRUCTOR: u8 = 0;
const STRING: u8 = 1;
const INTEGER: u8 = 2;
const CHARACTER: u8 = 3;
const BYTES: u8 = 4;

impl Tree {
    /// The tree must have no holes.
    pub fn encode(&self) -> Vec<u8> {
        let mut writer = Writer(Vec::new());
        writer.tree(self);
        writer.0
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        Reader(bytes.iter()).tree()
    }
}

struct Writer(Vec<u8>);

impl Writer {
    fn number(&mut self, mut value: usize) {
        while value >= 0x80 {
            self.0.push(value as u8 | 0x80);
            value >>= 7;
        }
        self.0.push(value as u8);
    }

    fn ascii(&mut self, tag: u8, text: &[u8]) {
        self.0.push(tag);
        self.number(text.len());
        self.0.extend(text);
    }

    fn constructor(&mut self, name: &str, arity: usize) {
        self.ascii(CONSTRUCTOR, name.as_bytes());
        self.number(arity);
    }

    fn tree(&mut self, tree: &Tree) {
        with_stack(|| match tree {
            Tree::Con(name, fields) => {
                self.constructor(name, fields.len());
                fields.iter().for_each(|field| self.tree(field));
            }
            Tree::List(items) => {
                for item in items {
                    self.constructor("(:)", 2);
                    self.tree(item);
                }
                self.constructor("[]", 0);
            }
            Tree::String(text) => {
                self.0.push(STRING);
                self.number(text.len());
                text.iter().for_each(|&c| self.number(c as usize));
            }
            Tree::Char(c) => {
                self.0.push(CHARACTER);
                self.number(*c as usize);
            }
            Tree::Int(_) | Tree::Integer(_) => self.ascii(INTEGER, tree.integer().to_string().as_bytes()),
            Tree::Bytes(bytes) => self.ascii(BYTES, bytes),
            Tree::Hole(_) => unreachable!("a tree with holes is compiled, and never sent"),
        });
    }
}

struct Reader<'b>(std::slice::Iter<'b, u8>);

impl<'b> Reader<'b> {
    fn number(&mut self) -> Option<usize> {
        let mut value = 0;
        for shift in (0..usize::BITS).step_by(7) {
            let byte = *self.0.next()?;
            value |= usize::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(value);
            }
        }
        None
    }

    fn bytes(&mut self) -> Option<&'b [u8]> {
        let length = self.number()?;
        let (bytes, rest) = self.0.as_slice().split_at_checked(length)?;
        self.0 = rest.iter();
        Some(bytes)
    }

    fn ascii(&mut self) -> Option<&'b str> {
        std::str::from_utf8(self.bytes()?).ok()
    }

    fn tree(&mut self) -> Option<Tree> {
        let mut items = Vec::new();
        loop {
            return Some(match *self.0.next()? {
                CONSTRUCTOR => match (self.ascii()?, self.number()?) {
                    ("(:)", _) => {
                        items.push(with_stack(|| self.tree())?);
                        continue;
                    }
                    ("[]", _) => Tree::List(items),
                    (name, arity) => {
                        let fields = (0..arity).map(|_| with_stack(|| self.tree())).collect::<Option<_>>()?;
                        Tree::Con(Symbol::new(name).as_str(), fields)
                    }
                },
                STRING => {
                    Tree::String((0..self.number()?).map(|_| Some(self.number()? as u32)).collect::<Option<_>>()?)
                }
                INTEGER => Tree::Integer(self.ascii()?.parse().ok()?),
                CHARACTER => Tree::Char(self.number()? as u32),
                BYTES => Tree::Bytes(self.bytes()?.into()),
                _ => return None,
            });
        }
    }
}
