//! Seeded, well-typed programs that always end. Some of their values are errors, so they also test laziness.

use fastrand::Rng;
use std::fmt::Write;

/// How many lines a program prints for each of its functions.
pub const CALLS: usize = 4;

/// A letter for each type, the type, and its smallest terms.
const TYPES: &[(char, &str, &[&str])] = &[
    ('I', "Int", &["0", "1", "2", "(-3)", "7", "64", "1000003", "maxBound", "minBound"]),
    ('B', "Bool", &["True", "False"]),
    ('W', "Word8", &["0", "1", "128", "255"]),
    ('Z', "Integer", &["0", "(-1)", "9223372036854775807", "(-18446744073709551616)"]),
    ('D', "Double", &["0", "0.5", "(-2)", "1e10"]),
    ('L', "[Int]", &["[]", "[1]", "[3, 1, 2]"]),
    ('M', "Maybe Int", &["Nothing", "Just 5"]),
    ('P', "(Int, Int)", &["(1, 2)"]),
    ('R', "Record", &["Record 1 (2, 3) [4] 0.25"]),
    ('S', "Shape", &["Dot", "Line 1", "Fork Dot 2 (Line 3)"]),
    ('F', "Int -> Int", &["id", "negate", "const 4"]),
    ('A', "IO Int", &["pure 1", "readIORef cell"]),
];

/// The type that a form has (`T` for any), the types of its variables, and its text. `<U12>` is a term of type `U` that
/// may use the first and second variable; `<1>` is the first variable. `U` and `V` are any types.
const FORMS: &[(char, &str, &str)] = &[
    ('T', "U", "let <1> = <U> in <T1>"),
    ('T', "U", "let !<1> = <U> in <T1>"),
    ('T', "UV", "(\\<1> <2> -> <T12>) <U> <V>"),
    ('T', "UV", "let (<1>, <2>) = (<U>, <V>) in <T12>"),
    ('T', "II", "let (<1>, <2>) = <P> in <T12>"),
    ('T', "II", "case <P> of (<1>, <2>) -> <T12>"),
    ('T', "", "if <B> then <T> else <T>"),
    ('T', "", "opaque <T>"),
    ('T', "", "<I> `seq` <T>"),
    ('T', "", "case <I> `mod` 4 of {0 -> <T>; 1 | <B> -> <T>; 3 -> <T>; _ -> <T>}"),
    ('T', "I", "case <M> of {Nothing -> <T>; Just <1> -> <T1>}"),
    ('T', "IIL", "case (<L>, <M>) of {(<1> : _, Just <2>) | <B12> -> <T12>; (_ : <3>, _) -> <T3>; _ -> <T>}"),
    ('T', "IPLD", "case <R> of Record <1> <2> <3> <4> -> <T1234>"),
    ('T', "ISS", "case <S> of {Dot -> <T>; Line <1> -> <T1>; Fork <2> <1> <3> -> <T123>}"),
    ('T', "U", "let k <1> = <T1> in if <B> then k <U> else if <B> then <T> else k <U>"),
    (
        'T',
        "IUV",
        "let go <1> <2> <3> = if <1> <= 0 then <T23> else go (<1> - 1) <U123> <V123> in go (<I> `mod` 4) <U> <V>",
    ),
    ('T', "IT", "let go <1> | <1> <= 0 = <T> | otherwise = let <2> = go (<1> - 1) in <T12> in go (<I> `mod` 3)"),
    (
        'T',
        "IU",
        "let {up <1> <2> = if <1> < 1 then <T2> else down <1> <U2>; down <1> !<2> = up (<1> - 1) <U12>} in up (2 :: Int) <U>",
    ),
    ('T', "IT", "foldr (\\<1> <2> -> <T12>) <T> (take 3 <L>)"),
    ('T', "TI", "foldl' (\\<1> <2> -> <T12>) <T> (take 4 <L>)"),
    (
        'T',
        "TT",
        "runST (newSTRef <T> >>= \\r -> readSTRef r >>= \\<1> -> writeSTRef r <T1> >> readSTRef r >>= \\<2> -> pure <T12>)",
    ),
    ('I', "", "<I> + <I>"),
    ('I', "", "<I> - <I> * <I>"),
    ('I', "", "<I> `div` 8 + <I> `mod` 7 + <I> `rem` 4 + <I> `quot` (-5)"),
    ('I', "", "(<I> .&. <I>) `xor` (<I> `shiftR` 3)"),
    ('I', "", "max <I> <I>"),
    ('I', "", "<F> <I>"),
    ('I', "", "sum <L> + length <L>"),
    ('I', "", "fromIntegral <W> + fromInteger <Z> + fromEnum <B>"),
    ('I', "", "weigh <P> + weigh [<M>] + weigh <S>"),
    ('B', "", "<I> < <I> && <B>"),
    ('B', "", "<I> == 1 || <W> >= <W> || <D> < <D>"),
    ('B', "", "compare <S> <S> == LT || <Z> > <Z>"),
    ('B', "I", "any (\\<1> -> <B1>) <L>"),
    ('W', "", "<W> * <W> + fromIntegral <I>"),
    ('W', "", "complement <W> `shiftL` 1 - <W> `div` 3"),
    ('Z', "", "<Z> * toInteger <I> - <Z>"),
    ('Z', "", "<Z> `div` 3 + 1"),
    ('D', "", "<D> * <D> - fromIntegral <I> / 4"),
    ('L', "", "<I> : <L>"),
    ('L', "", "<L> ++ [<I>, <I>]"),
    ('L', "", "[1 .. <I> `mod` 5]"),
    ('L', "II", "take 6 [<I12> | <1> <- <L>, <B1>, <2> <- take 2 <L1>]"),
    ('L', "", "map <F> (filter even <L>)"),
    ('L', "", "zipWith (-) <L> (take 3 (iterate <F> <I>))"),
    ('L', "", "reverse (takeWhile (> 0) <L>)"),
    ('M', "", "Just <I>"),
    ('M', "I", "<M> >>= \\<1> -> <M1>"),
    ('P', "", "(<I>, <I>)"),
    ('P', "", "<I> `divMod` 3"),
    ('R', "", "Record <I> <P> <L> <D>"),
    ('R', "", "<R> {count = <I>}"),
    ('S', "", "Line <I>"),
    ('S', "", "Fork <S> <I> <S>"),
    ('F', "I", "\\<1> -> <I1>"),
    ('F', "", "<F> . (<I> +)"),
    ('A', "I", "<A> >>= \\<1> -> <A1>"),
    ('A', "", "writeIORef cell <I> >> <A>"),
    ('A', "", "when <B> (modifyIORef cell <F>) >> pure <I>"),
    ('A', "I", "forM_ (take 3 <L>) (\\<1> -> <A1>) >> <A>"),
];

const PREAMBLE: &str = "\
import Control.Exception
import Control.Monad
import Control.Monad.ST
import Data.Bits
import Data.IORef
import Data.List
import Data.STRef
import Data.Word
import System.IO.Unsafe

data Record = Record {count :: !Int, pair :: !(Int, Int), items :: [Int], ratio :: !Double} deriving Show
data Shape = Dot | Line Int | Fork !Shape Int Shape deriving (Eq, Ord, Show)

class Weigh a where weigh :: a -> Int
instance Weigh Int where weigh = id
instance Weigh Shape where weigh shape = case shape of {Fork _ n _ -> n; _ -> 1}
instance (Weigh a, Weigh b) => Weigh (a, b) where weigh (a, b) = weigh a - weigh b
instance Weigh a => Weigh (Maybe a) where weigh = maybe 0 weigh
instance Weigh a => Weigh [a] where weigh = sum . map weigh

opaque :: a -> a
{-# NOINLINE opaque #-}
opaque x = x

cell :: IORef Int
{-# NOINLINE cell #-}
cell = unsafePerformIO (newIORef 0)

-- Which error a value is, and which effects came before it, may depend on the optimiser.
report :: Show a => IO a -> IO ()
{-# NOINLINE report #-}
report action = do
  writeIORef cell 0
  shown <- try (action >>= \\x -> let text = show x in text <$ evaluate (length text))
  putStrLn (either (\\(ErrorCall _) -> \"bottom\") id shown)
";

struct Generator {
    rng: Rng,
    /// Variables in scope and their types.
    scope: Vec<(String, char)>,
    /// The functions so far: the types of their arguments and of their result.
    functions: Vec<(Vec<char>, char)>,
    names: usize,
}

fn spelling(letter: char) -> &'static str {
    TYPES.iter().find(|entry| entry.0 == letter).map_or("", |entry| entry.1)
}

impl Generator {
    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())].clone()
    }

    fn any_type(&mut self) -> char {
        if self.rng.bool() { 'I' } else { self.pick(TYPES).0 }
    }

    /// Whether a function is defined under `seq` depends on eta expansion, so none is bound where it may be forced.
    fn data_type(&mut self) -> char {
        std::iter::repeat_with(|| self.any_type()).find(|letter| !matches!(letter, 'F' | 'A')).unwrap_or('I')
    }

    fn variable(&mut self, letter: char) -> (String, char) {
        self.names += 1;
        (format!("v{}", self.names), letter)
    }

    fn leaf(&mut self, wanted: char) -> String {
        let visible: Vec<String> = self.scope.iter().filter(|it| it.1 == wanted).map(|it| it.0.clone()).collect();
        let smallest = TYPES.iter().find(|entry| entry.0 == wanted).map_or(&[][..], |entry| entry.2);
        match self.rng.u8(..100) {
            0 if !matches!(wanted, 'F' | 'A') => "error \"leaf\"".into(),
            ..85 if !visible.is_empty() => self.pick(&visible[visible.len().saturating_sub(4)..]),
            _ => self.pick(smallest).into(),
        }
    }

    fn term(&mut self, wanted: char, size: usize) -> String {
        let callable: Vec<usize> =
            (0..self.functions.len()).filter(|&index| self.functions[index].1 == wanted).collect();
        let text = match self.rng.u8(..12) {
            _ if size == 0 => self.leaf(wanted),
            0 if !callable.is_empty() && self.scope.len() < 6 => {
                let index = self.pick(&callable);
                let arguments: Vec<String> =
                    self.functions[index].0.clone().iter().map(|&it| self.term(it, size / 3)).collect();
                format!("f{index} {}", arguments.join(" "))
            }
            roll => {
                let letter = if roll < 6 { wanted } else { 'T' };
                let is_forced = |form: &&(char, &str, &str)| matches!(wanted, 'F' | 'A') && form.2.contains("foldl'");
                let forms: Vec<_> = FORMS.iter().filter(|form| form.0 == letter && !is_forced(form)).collect();
                let &(_, variables, text) = self.pick(&forms);
                self.instantiate(variables, text, wanted, size)
            }
        };
        format!("(({text}) :: {})", spelling(wanted))
    }

    fn instantiate(&mut self, variables: &str, mut text: &str, wanted: char, size: usize) -> String {
        let (u, v) = (self.data_type(), self.data_type());
        let resolve =
            |letter| [('T', wanted), ('U', u), ('V', v)].iter().find(|it| it.0 == letter).map_or(letter, |it| it.1);
        let variables: Vec<_> = variables.chars().map(|letter| self.variable(resolve(letter))).collect();
        let variable = |digit: char| variables[digit as usize - '1' as usize].clone();
        let is_hole = |rest: &str| rest.starts_with(|c: char| c.is_ascii_alphanumeric());
        let terms = text.split('<').filter(|rest| rest.starts_with(|c: char| c.is_ascii_uppercase())).count();
        let mut output = String::new();
        while let Some((before, rest)) = text.split_once('<') {
            output.push_str(before);
            let Some((hole, after)) = rest.split_once('>').filter(|_| is_hole(rest)) else {
                output.push('<');
                text = rest;
                continue;
            };
            text = after;
            let first = hole.chars().next().unwrap_or('I');
            if first.is_ascii_digit() {
                output.push_str(&variable(first).0);
            } else {
                let outer = self.scope.len();
                self.scope.extend(hole.chars().skip(1).map(variable));
                let size = self.rng.usize(..=(size - 1) * 2 / terms.max(2));
                output.push_str(&self.term(resolve(first), size));
                self.scope.truncate(outer);
            }
        }
        output + text
    }
}

pub fn program(seed: u64, functions: usize) -> String {
    let mut generator = Generator { rng: Rng::with_seed(seed), scope: vec![], functions: vec![], names: 0 };
    let (mut text, mut main) = (PREAMBLE.to_owned(), "\nmain :: IO ()\nmain = do\n".to_owned());
    for index in 0..functions {
        let arguments: Vec<char> = (0..generator.rng.usize(1..=5)).map(|_| generator.any_type()).collect();
        let result = generator.any_type();
        generator.scope = arguments.iter().map(|&letter| generator.variable(letter)).collect();
        let names: Vec<String> = generator.scope.iter().map(|it| it.0.clone()).collect();
        let types: Vec<String> = arguments.iter().chain([&result]).map(|&it| format!("({})", spelling(it))).collect();
        let pragma = generator.pick(&["", "", "NOINLINE", "NOINLINE", "INLINABLE"]);
        let body = generator.term(result, 30);
        _ = writeln!(text, "\nf{index} :: {}\nf{index} {} = {body}", types.join(" -> "), names.join(" "));
        if !pragma.is_empty() {
            _ = writeln!(text, "{{-# {pragma} f{index} #-}}");
        }
        generator.scope.clear();
        for _ in 0..CALLS {
            let given: Vec<String> = arguments.iter().map(|&letter| generator.term(letter, 1)).collect();
            let (before, after) = match result {
                'A' => ("liftM2 (,) (", ") (readIORef cell)"),
                'F' => ("pure (map (", ") [0, 5])"),
                _ => ("pure (", ")"),
            };
            _ = writeln!(main, "  report ({before}f{index} {}{after})", given.join(" "));
        }
        generator.functions.push((arguments, result));
    }
    text + &main
}
