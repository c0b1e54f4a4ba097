//! The Haskell side of calls from C: `wrapper` imports and exported functions.
//!
//! The runtime calls a function of type `Addr# -> IO ()`. It reads each argument from an eight-byte cell
//! at that address, and writes its result to the first.

use super::foreign::Marshal;
use crate::prelude::*;

const CELL: i64 = 8;

/// The code, and a signature of two C strings. The first has `f` for each argument that C passes as a float, and `w` for
/// the others. The second, for JavaScript, says the same of them and of the result, but has `d` for a `Double`.
pub(super) struct Entry {
    pub code: Expr,
    pub signature: String,
}

impl Checker<'_> {
    /// `ty` is `function -> IO (FunPtr function)`.
    pub(super) fn foreign_wrapper(&mut self, ty: &Type) -> Result<Expr, String> {
        let misshapen = || "a `wrapper` import must have a type like `f -> IO (FunPtr f)`".to_owned();
        let whole = self.foreign_type(ty);
        let Shape::Fun(_, function_type, action) = whole.view() else { return Err(misshapen()) };
        let action = self.foreign_type(action);
        let pointer = action.as_con().filter(|(name, _)| *name == known::io()).ok_or_else(misshapen)?.1[0].clone();
        let result @ Marshal::Boxed(_, Rep::Addr) = self.marshal(&pointer, true)? else { return Err(misshapen()) };

        let (function, [before, after, stable]) =
            (self.local(), [Rep::State, Rep::State, Rep::Addr].map(|rep| self.fresh_of(rep)));
        let Entry { code, signature } = self.foreign_entry(var(function), function_type)?;
        let op = PrimOp::from_name("makeStablePtr#").expect("the checker names only primops that exist");
        let rep = self.fixed_rep(Rep::tuple(&[Rep::State, Rep::Addr]));
        let kept = Arg { value: Expr::Prim(op, vec![lifted(code), self.argument(before)], rep), rep };
        let signature = self.unlifted(Expr::Literal(Literal::Bytes(signature.into_bytes().into())), Rep::Addr);
        let call = ForeignCall { symbol: Some("rhc_make_callback".into()), is_safe: false, result: None };
        let made = self.box_result(call, vec![self.argument(stable), signature, self.argument(after)], result, true);
        Ok(lambda([function, before], case(kept, [(self.match_unboxed([after, stable]), made)])))
    }

    pub(super) fn foreign_entry(&mut self, function: Expr, ty: &Type) -> Result<Entry, String> {
        let (cells, first_state) = (self.fresh_of(Rep::Addr), self.fresh_of(Rep::State));
        let (mut state, mut rest) = (first_state, self.foreign_type(ty));
        let (mut steps, mut arguments, mut signature) = (Vec::new(), Vec::new(), String::new());
        let letter = |marshal| match marshal {
            Marshal::Boxed(_, Rep::Float) => 'f',
            Marshal::Boxed(_, Rep::Double) => 'd',
            _ => 'w',
        };
        while let Shape::Fun(_, argument, result) = rest.clone().view() {
            let marshal = self.boxed_marshal(argument, false)?;
            let (element, rep) = match marshal {
                Marshal::Boxed(constructor, rep) if constructor == known::box_char() => ("WideChar".into(), rep),
                Marshal::Boxed(_, rep) => (format!("{rep:?}"), rep),
                _ => ("Word8".into(), Rep::Word8),
            };
            let bytes = match rep.integer_format() {
                _ if rep == Rep::Float || element == "WideChar" => 4,
                format => format.map_or(CELL, |(bits, _)| i64::from(bits) / 8),
            };
            let operands = vec![
                self.argument(cells),
                self.unboxed_int(arguments.len() as i64 * CELL / bytes),
                self.argument(state),
            ];
            let (read, raw) = (self.primop(&format!("read{element}OffAddr#"), operands), self.fresh_of(rep));
            state = self.fresh_of(Rep::State);
            steps.push((read, self.match_unboxed([state, raw])));
            arguments.push(lifted(match marshal {
                Marshal::Boxed(constructor, _) => apply(self.con(constructor, []), vec![self.argument(raw)]),
                _ => {
                    let zero = self.unlifted(Expr::Literal(Literal::Unboxed(0, rep)), rep);
                    self.test("neWord8#", vec![self.argument(raw), zero])
                }
            }));
            signature.push(letter(marshal));
            rest = self.foreign_type(result);
        }
        let action = rest.as_con().filter(|(name, _)| *name == known::io()).map(|(_, arguments)| arguments[0].clone());
        let marshal = self.boxed_marshal(action.as_ref().unwrap_or(&rest), true)?;
        let signature = format!("{}\0{signature}{}", signature.replace('d', "f"), letter(marshal));
        let value = if action.is_some() {
            arguments.push(self.argument(state));
            let (run, result) =
                (self.unlifted(apply(function, arguments), Rep::tuple(&[Rep::State, Rep::Lifted])), self.local());
            state = self.fresh_of(Rep::State);
            steps.push((run, self.match_unboxed([state, result])));
            var(result)
        } else {
            apply(function, arguments)
        };
        let last = self.write_result(value, marshal, cells, state);
        let body = steps.into_iter().rev().fold(last, |body, (step, pattern)| case(step, [(pattern, body)]));
        Ok(Entry { code: lambda([cells, first_state], body), signature })
    }

    fn boxed_marshal(&mut self, ty: &Type, is_result: bool) -> Result<Marshal, String> {
        match self.marshal(ty, is_result)? {
            Marshal::Unlifted(_) => {
                Err(format!("{} is unlifted, so a function that C calls cannot use it", self.env.show(ty)))
            }
            marshal => Ok(marshal),
        }
    }

    fn match_unboxed(&self, locals: [Local; 2]) -> Pattern {
        Pattern::UnboxedTuple(locals.iter().map(|&local| (bind(local), self.program.tables[local].rep)).collect())
    }

    /// An integer fills its cell, since a C caller may rely on its being extended.
    fn write_result(&mut self, value: Expr, marshal: Marshal, cells: Local, state: Local) -> Expr {
        let (pattern, element, raw) = match marshal {
            Marshal::Boxed(constructor, rep) => {
                let field = self.fresh_of(rep);
                let (pattern, raw) = (self.match_con(constructor, [bind(field)]), self.argument(field));
                match rep.integer_format() {
                    Some((..64, is_signed)) => {
                        let wide = if is_signed { "Int" } else { "Word" };
                        let widen = format!("{}To{wide}#", format!("{rep:?}").to_lowercase());
                        (pattern, wide.into(), self.primop(&widen, vec![raw]))
                    }
                    _ => (pattern, format!("{rep:?}"), raw),
                }
            }
            _ => {
                let whole = self.local();
                (
                    Pattern::Bang(Box::new(bind(whole))),
                    "Int".into(),
                    self.primop("dataToTag#", vec![lifted(var(whole))]),
                )
            }
        };
        let operands = vec![self.argument(cells), self.unboxed_int(0), raw, self.argument(state)];
        let (write, done) = (self.primop(&format!("write{element}OffAddr#"), operands), self.fresh_of(Rep::State));
        let result = Expr::UnboxedTuple(vec![self.argument(done), lifted(self.tuple(vec![]))]);
        case(lifted(value), [(pattern, case(write, [(bind(done), result)]))])
    }
}
